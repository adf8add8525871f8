// Learn: two algorithms side by side, step by step, with their figures.

import { element, find } from "../dom";
import { Engine } from "../engine";
import { randomSeed } from "../link";
import { attempt, showProblem } from "../notices";
import type { Choice, Options } from "../protocol";
import { Pane } from "./pane";

const RUNS = 200;

export class Learn {
  private engine = new Engine();
  private panes: [Pane, Pane];
  private slider = find<HTMLInputElement>("#position");
  private seed = "1";
  private isPlaying = false;
  private wasOpened = false;

  constructor(algorithms: Choice[]) {
    this.panes = [
      new Pane(algorithms, "First algorithm", "block"),
      new Pane(algorithms, "Second algorithm", "lattice"),
    ];
    find("#lessons").append(...this.panes.map((pane) => pane.card));
    find("#lessons").onchange = find("#lesson-size").onchange = () => attempt(() => this.record());
    find("#reshuffle").onclick = () => {
      this.seed = randomSeed();
      attempt(() => this.record());
    };
    const stepBy = (steps: number) => () => {
      this.pause();
      this.slider.valueAsNumber += steps;
      attempt(() => this.draw());
    };
    find("#step-back").onclick = stepBy(-1);
    find("#step-on").onclick = stepBy(1);
    this.slider.oninput = stepBy(0);
    find("#run").onclick = () => (this.isPlaying ? this.pause() : attempt(() => this.play()));
  }

  async open(): Promise<void> {
    if (this.wasOpened) return;
    this.wasOpened = true;
    await this.record();
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches && !find("#learn").hidden)
      this.play().catch(showProblem);
  }

  pause(): void {
    this.isPlaying = false;
    find("#run").textContent = "Play";
  }

  private async play(): Promise<void> {
    this.isPlaying = true;
    find("#run").textContent = "Pause";
    if (this.slider.value === this.slider.max) this.slider.value = "0";
    let [before, owed] = [performance.now(), 0];
    while (this.isPlaying) {
      const now = await new Promise<number>(requestAnimationFrame);
      owed +=
        (Math.min(now - before, 500) / 1000) * Number(find<HTMLSelectElement>("#speed").value);
      before = now;
      if (owed < 1 || !this.isPlaying) continue;
      this.slider.valueAsNumber += Math.floor(owed);
      owed %= 1;
      if (this.slider.value === this.slider.max) this.pause();
      await this.draw();
    }
  }

  private async draw(): Promise<void> {
    const frames = await this.engine.run("frames", this.slider.valueAsNumber);
    this.slider.max = String(Math.max(...frames.map((frame) => frame.steps)));
    frames.forEach((frame, side) => this.panes[side]?.show(frame, this.isPlaying));
  }

  private async record(): Promise<void> {
    const size = find<HTMLSelectElement>("#lesson-size").value;
    const shared: Options = [
      ["size", size],
      ["seed", this.seed],
    ];
    const [one, other] = [this.panes[0].algorithm.value, this.panes[1].algorithm.value];
    await this.engine.run(
      "record",
      [one, other].map((name): Options => [["algorithm", name], ...shared]),
    );
    this.slider.value = "0";
    await this.draw();

    const { rows, verdict } = await this.engine.run("compare", [
      ...shared,
      ["algorithms", `${one},${other}`],
      ["runs", String(RUNS)],
    ]);
    const heads = ["Measure", one, other].map((name) => element("th", { scope: "col" }, name));
    const body = rows.map(({ label, summary, figures }) =>
      element(
        "tr",
        {},
        element("th", { scope: "row" }, label, element("small", {}, summary)),
        ...figures.map((figure) => element("td", {}, figure)),
      ),
    );
    find("#figures").replaceChildren(
      element(
        "caption",
        { class: "caption" },
        `Means of ${RUNS} mazes of ${size} cells, ± 95% intervals.`,
      ),
      element("thead", {}, element("tr", {}, ...heads)),
      element("tbody", {}, ...body),
    );
    find("#verdict").replaceChildren(...verdict.map((sentence) => element("li", {}, sentence)));
  }
}
