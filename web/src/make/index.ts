// Make: the recipe, its controls and its maze.

import { checkSize, find, onDrop } from "../dom";
import { Engine } from "../engine";
import type { Control } from "../fields";
import {
  firstRecipe,
  followsTheme,
  isOn,
  randomSeed,
  readLink,
  type Recipe,
  writeLink,
} from "../link";
import { attempt, Cancelled, showProblem } from "../notices";
import type { Made, Row } from "../protocol";
import { Viewport } from "../viewport";
import { offerDownloads } from "./downloads";
import { OUTLINES, RecipeForm } from "./form";

/** A file that an outline came from. It is kept, since inverting needs its margins. */
interface Source {
  role: string;
  file: File;
  words: string;
}

function describe(made: Made, dropped: string[]): string {
  const facts = [
    `${made.places.toLocaleString("en")} ${made.unit}s in ${made.milliseconds.toFixed(1)} ms`,
    made.level === null ? "" : `level ${made.level} of 5`,
    dropped.length === 0 ? "" : `set aside, since it does not apply: ${dropped.join(", ")}`,
    ...made.warnings,
  ];
  return facts.filter(Boolean).join(" · ");
}

export class Make {
  /** The recipe of the maze on screen. */
  recipe: Recipe = new Map();
  /** That, with what is set aside, and any change that has not been made yet or could not be. */
  private draft: Recipe = new Map();
  private source?: Source;
  private beforePolar?: { size: string; rings: string };
  private viewport = new Viewport(find("#make-view"));
  private form: RecipeForm;

  constructor(
    private engine: Engine,
    rows: Row[],
  ) {
    this.form = new RecipeForm(rows);
    const font = () => this.form.control("font").files?.[0];
    find("#make").onchange = ({ target }) => {
      const control = target as Control;
      if (control.form === this.form.form) attempt(() => this.change(control, font()));
    };
    find("#another").onclick = () => attempt(() => this.another());
    find("#clear-outline").onclick = () =>
      attempt(() => {
        this.clearOutline();
        return this.apply();
      });
    onDrop(find("#make"), (file) =>
      attempt(() => this.useSource({ role: "mask", file, words: "" }, true)),
    );
    offerDownloads(rows, () => this.recipe, font);
  }

  /** Shows the link's maze, or else the cause and another maze. */
  async open(): Promise<void> {
    this.draft = readLink();
    await this.apply(null).catch((error: Error) => {
      if (!(error instanceof Cancelled))
        showProblem(`This link's maze cannot be made: ${error.message}`);
      this.draft = firstRecipe();
      return this.apply();
    });
  }

  /** Going back to another job would otherwise bring back an older recipe in the address. */
  updateLink(): void {
    writeLink([...this.recipe]);
  }

  another(): Promise<void> {
    this.draft.set("seed", randomSeed());
    return this.apply();
  }

  private clearOutline(keep = ""): void {
    this.source = undefined;
    for (const name of [...OUTLINES, "areas", "invert-mask"]) this.draft.delete(name);
    for (const name of OUTLINES.filter((name) => name !== keep)) this.form.control(name).value = "";
  }

  private async useSource(source: Source, isNew: boolean): Promise<void> {
    const { role, file, words } = source;
    const base = [...this.draft].filter(
      ([name]) => !isNew || !["size", "tiles", "areas"].includes(name),
    );
    this.engine.cancel();
    const added = await this.engine.run(
      "outline",
      base,
      role,
      checkSize(file),
      words,
      this.form.control("invert-mask").checked,
    );
    this.clearOutline(words ? "mask-text" : role);
    if (isNew) ["size", "tiles"].forEach((name) => this.draft.delete(name));
    added.forEach(([name, value]) => this.draft.set(name, value));
    this.source = source;
    return this.apply(role);
  }

  private async change(control: Control, font?: File): Promise<void> {
    const { name } = control;
    const [file, words] = [
      (control as HTMLInputElement).files?.[0],
      this.form.control("mask-text").value.trim(),
    ];
    control.dataset.sent = control.value;
    if (name === "mask" || name === "reveal")
      return file && this.useSource({ role: name, file, words: "" }, true);
    if (font && words && ["font", "mask-text"].includes(name))
      return this.useSource({ role: "mask", file: font, words }, true);
    if (name === "invert-mask" && this.source) return this.useSource(this.source, false);
    if (name === "font") return;
    if (name === "mask-text") {
      this.clearOutline(name);
      if (words) ["size", "tiles"].forEach((name) => this.draft.delete(name));
    }
    if (name === "shape") {
      this.clearOutline(name);
      ["size", "tiles"].forEach((name) => this.draft.delete(name));
      if (control.value && !this.draft.has("grid")) this.draft.set("grid", "organic");
    }
    const option = this.form.read(control, this.draft);
    if (option === "grid") this.resizeForGrid();
    if (!this.draft.has("seed")) this.draft.set("seed", randomSeed());
    return this.apply(["shape", "mask-text"].includes(option) ? "mask" : option);
  }

  /** A polar maze's size is its rings. The size from before comes back with the next grid. */
  private resizeForGrid(): void {
    const size = this.draft.get("size");
    if (this.draft.get("grid") === "polar" && size) {
      const sides = ["width", "height"].map((side) => this.form.control(side).valueAsNumber);
      this.beforePolar = { size, rings: String(Math.ceil(Math.min(...sides) / 1.6)) };
      this.draft.set("size", this.beforePolar.rings);
    } else if (size && size === this.beforePolar?.rings) {
      this.draft.set("size", this.beforePolar.size);
    }
  }

  /** A link is taken as it is. After a change, what no longer applies is set aside until it does. */
  private async apply(changed: string | null = ""): Promise<void> {
    this.engine.cancel();
    const { options, dropped } =
      changed === null
        ? { options: [...this.draft], dropped: [] }
        : await this.engine.run("settle", [...this.draft], changed);
    const made = await this.engine.run("make", options);
    this.recipe = new Map(options);
    const own: Recipe = new Map(
      this.source && [
        ["mask-text", this.source.words],
        ["invert-mask", String(this.form.control("invert-mask").checked)],
      ],
    );
    this.form.show(this.recipe, made, own);
    this.viewport.show(made, followsTheme(this.recipe) && !isOn(this.recipe, "heatmap"));
    find("#facts").textContent = describe(made, dropped);
    find("#digest").textContent = made.digest;
    find("#command").textContent = made.command;
    const tiled = find<HTMLButtonElement>("#downloads [value=tmx]");
    tiled.disabled = !made.hasTiles;
    tiled.title = made.hasTiles ? "" : "A Tiled map needs square cells on one floor, with no weave";
    this.updateLink();
  }
}
