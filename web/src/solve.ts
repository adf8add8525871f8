// Solve: a route through a file or a picture, between ends that can be clicked.

import { checkSize, find, onDrop } from "./dom";
import { Engine } from "./engine";
import { attempt } from "./notices";
import type { Options, Point } from "./protocol";
import { Viewport } from "./viewport";

export class Solve {
  private engine = new Engine();
  private viewport = new Viewport(find("#solve-view"));
  private ends = [find<HTMLInputElement>("#from"), find<HTMLInputElement>("#to")] as const;
  private file?: File;
  private nextEnd: 0 | 1 = 0;

  constructor() {
    const chooser = find<HTMLInputElement>("#maze-file");
    const open = (file?: File) =>
      file && attempt(() => this.solve(checkSize(file), []).then(() => (this.nextEnd = 0)));
    chooser.onchange = () => open(chooser.files?.[0]);
    onDrop(find("#solve"), open);
    find("#ends").onsubmit = (event) => event.preventDefault();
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

  private async solveAgain(): Promise<void> {
    const given = this.ends.filter((end) => end.value.trim() !== "");
    if (this.file)
      await this.solve(
        this.file,
        given.map((end) => [end.name, end.value]),
      );
  }

  private async solve(file: File, ends: Options): Promise<void> {
    const solved = await this.engine.run("solve", file, ends).catch((error: Error) => {
      throw Object.assign(error, { message: `${file.name}: ${error.message}` });
    });
    this.file = file;
    this.viewport.show(solved, true);
    const ring = (at: Point, color: string) =>
      this.viewport.circle(
        at,
        Math.max(solved.width, solved.height) / 60,
        `class="end-ring" stroke="${color}"`,
      );
    this.viewport.overlay(ring(solved.from, "#16a34a"), ring(solved.to, "#dc2626"));
    Object.assign(this.ends[0], { value: solved.from.name, disabled: false });
    Object.assign(this.ends[1], { value: solved.to.name, disabled: false });
    find("#route").textContent = solved.summary;
    find("#route-notes").textContent = solved.notes.join(" · ");
  }
}
