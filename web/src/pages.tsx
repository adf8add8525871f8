// The five pages. All but Make are fetched when they are first opened, to keep the first load small.

import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { NOT_FETCHED } from "./engine/lane";
import { MakePage } from "./make/page";
import type { Page } from "./state/address";

/** A browser remembers that a script failed, so only a reload fetches it again. */
function Missing() {
  return (
    <section id="problem" class="card" aria-label="A missing page" aria-busy={false}>
      <p role="alert">{NOT_FETCHED}</p>
      <button onClick={() => location.reload()}>Try again</button>
    </section>
  );
}

function onDemand(load: () => Promise<FunctionComponent>): FunctionComponent {
  const loaded = signal<FunctionComponent | undefined>(undefined);
  const show = (content: FunctionComponent) => (loaded.value = content);
  return () => {
    useEffect(() => void load().then(show, () => show(Missing)), []);
    const Content = loaded.value;
    return Content && <Content />;
  };
}

export const CONTENT: Record<Page, [title: string, Content: FunctionComponent]> = {
  make: ["Make", MakePage],
  book: ["Book", onDemand(async () => (await import("./book/page")).BookPage)],
  solve: ["Solve", onDemand(async () => (await import("./solve/page")).SolvePage)],
  play: ["Play", onDemand(async () => (await import("./play/page")).PlayPage)],
  learn: ["Learn", onDemand(async () => (await import("./learn/page")).LearnPage)],
};
