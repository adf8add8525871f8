// Solve: a route through a file or a picture, between ends that can be clicked.

import { checkSize, find, onDrop } from "./dom";
import { Engine } from "./engine";
import { arrange, field, type Layout } from "./fields";
import { attempt } from "./notices";
import type { Options, Point, Row, Solved } from "./protocol";
import { Viewport } from "./viewport";

const LAYOUT: Layout = {
  from: { hint: "X,Y" },
  to: { hint: "X,Y" },
  "input-format": { hint: "automatic" },
  wall: { hint: "automatic" },
};

export class Solve {
  private engine = new Engine();
  private viewport = new Viewport(find("#solve-view"));
  private form = find<HTMLFormElement>("#ends");
  private ends: [HTMLInputElement, HTMLInputElement];
  /** The file on screen. */
  private file?: File;
  /** The file that was chosen last, which may have been refused. */
  private chosen?: File;
  private shown?: Solved;
  private nextEnd: 0 | 1 = 0;

  constructor(rows: Row[]) {
    const options = arrange(
      rows.filter(({ name }) => name !== "file"),
      LAYOUT,
    );
    find("#ends .fields").append(...options.map((row) => field(row, LAYOUT[row.name])));
    this.ends = [find("#option-from"), find("#option-to")];
    for (const end of this.ends) end.disabled = true;
    const hints = options
      .map(({ name }) => find<HTMLInputElement>(`#option-${name}`))
      .filter((control) => !this.ends.includes(control));
    for (const hint of hints) hint.onchange = () => attempt(() => this.read());

    const chooser = find<HTMLInputElement>("#maze-file");
    const open = (file?: File) => {
      if (!file) return;
      this.chosen = file;
      for (const hint of hints) hint.value = "";
      attempt(() => this.read());
    };
    chooser.onchange = () => open(chooser.files?.[0]);
    onDrop(find("#solve"), open);
    this.form.onsubmit = (event) => event.preventDefault();
    for (const end of this.ends) end.onchange = () => attempt(() => this.solveAgain());
    this.viewport.onClick = (point) => this.file && attempt(() => this.choose(point));
  }

  private async choose(point: Point): Promise<void> {
    const end = this.ends[this.nextEnd];
    const before = end.value;
    this.nextEnd = this.nextEnd === 0 ? 1 : 0;
    try {
      end.value = await this.engine.run("placeAt", point);
      await this.solveAgain();
    } catch (error) {
      [end.value, this.nextEnd] = [before, end === this.ends[0] ? 0 : 1];
      throw error;
    }
    find("#next-click").textContent =
      this.nextEnd === 1 ? "Now click the goal." : "Click again to choose another start.";
  }

  private options(): Options {
    return ([...new FormData(this.form)] as Options).filter(([, value]) => value.trim() !== "");
  }

  /** Reads the chosen file afresh, with the ends that are found in it. */
  private async read(): Promise<void> {
    if (!this.chosen) return;
    const hints = this.options().filter(([name]) => !this.ends.some((end) => end.name === name));
    await this.solve(checkSize(this.chosen), hints);
    this.nextEnd = 0;
  }

  private async solveAgain(): Promise<void> {
    if (!this.file) return;
    const ends = this.options().filter(([name]) => this.ends.some((end) => end.name === name));
    // An end that has been cleared is to be found afresh.
    const isMove = this.shown?.isDrawing && (ends.length === 2 || !this.shown.hasEnds);
    const moved = isMove ? await this.engine.run("moveEnds", ends) : undefined;
    if (moved) this.show(moved);
    else await this.solve(this.file, this.options());
  }

  private async solve(file: File, options: Options): Promise<void> {
    const solved = await this.engine.run("solve", file, options).catch((error: Error) => {
      throw Object.assign(error, { message: `${file.name}: ${error.message}` });
    });
    const isNew = file !== this.file;
    this.file = file;
    if (isNew) for (const end of this.ends) end.value = "";
    this.show(solved);
  }

  private show(solved: Solved): void {
    this.shown = solved;
    this.viewport.show(solved, true);
    const ring = (at: Point, color: string) =>
      this.viewport.circle(
        at,
        Math.max(solved.width, solved.height) / 60,
        `class="end-ring" stroke="${color}"`,
      );
    const rings = [ring(solved.from, "#16a34a"), ring(solved.to, "#dc2626")];
    this.viewport.overlay(...rings.filter((_, end) => solved.hasEnds || this.ends[end]?.value));
    for (const end of this.ends) end.disabled = false;
    if (solved.hasEnds) {
      this.ends[0].value = solved.from.name;
      this.ends[1].value = solved.to.name;
    }
    find("#route").textContent = solved.summary;
    find("#route-notes").textContent = solved.notes.join(" · ");
  }
}
