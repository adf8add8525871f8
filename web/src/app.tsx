// The frame round the five pages.

import { computed, useSignalEffect } from "@preact/signals";
import { CONTENT } from "./pages";
import { resumed } from "./play/progress";
import { type Page, PAGES, toFragment } from "./state/address";
import { state } from "./state/store";
import { clearNotice, Notices } from "./ui/notices";

const page = computed(() => state.value.page);

function Link({ to }: { to: Page }) {
  const own = to === "play" ? resumed.value : [];
  const stay = (event: Event) => to === page.value && event.preventDefault();
  return (
    <a href={toFragment(to, own)} aria-current={to === page.value && "page"} onClick={stay}>
      {CONTENT[to][0]}
    </a>
  );
}

export function App() {
  const [title, Content] = CONTENT[page.value];
  useSignalEffect(() => {
    document.title = `${CONTENT[page.value][0]} · Mazesmith`;
    clearNotice();
    scrollTo(0, 0);
  });
  return (
    <>
      <header>
        <h1>
          <img src="icon.svg" alt="" width="28" height="28" /> <span>Mazesmith</span>
        </h1>
        <nav aria-label="Pages">
          {PAGES.map((to) => (
            <Link key={to} to={to} />
          ))}
        </nav>
        {/* Only this tab has the class list, so the manual takes another. */}
        <a
          class="manual"
          href="manual/index.html"
          target="_blank"
          aria-label="Manual"
          title="Manual"
        >
          ?
        </a>
      </header>
      <aside aria-label="Notices">
        <Notices />
      </aside>
      <main class={page.value} aria-label={title}>
        <Content />
      </main>
    </>
  );
}
