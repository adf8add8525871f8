// Keeps the recipe's controls and a recipe in step.

import { find } from "../dom";
import { type Control, defaultChoice } from "../fields";
import { isOn, type Recipe } from "../link";
import type { Made, Row } from "../protocol";
import { recipeFields, SIDES as SIDE_LABELS } from "./fields";

const SIDES = Object.keys(SIDE_LABELS);
export const OUTLINES = ["shape", "mask", "mask-text", "reveal"];

export class RecipeForm {
  readonly form = find<HTMLFormElement>("#recipe");

  constructor(private rows: Row[]) {
    // The switches over the maze are already there.
    this.form.append(...recipeFields(rows.filter(({ name }) => !this.control(name))));
    this.form.onsubmit = (event) => event.preventDefault();
  }

  control<T extends Control = HTMLInputElement>(name: string): T {
    return this.form.elements.namedItem(name) as T;
  }

  /** Puts a control's value into the recipe, and returns the option that it belongs to. */
  read({ name, type, value }: Control, recipe: Recipe): string {
    if (SIDES.includes(name)) {
      const [width, height, floors] = SIDES.map((side) => this.control(side).value || "1");
      recipe.delete("tiles");
      recipe.set(
        "size",
        [
          width,
          recipe.get("grid") === "polar" ? width : height,
          ...(floors === "1" ? [] : [floors]),
        ].join("x"),
      );
      return name === "floors" ? name : "size";
    }
    const text = type === "checkbox" ? (this.control(name).checked ? "true" : "") : value.trim();
    if (text === "") recipe.delete(name);
    else recipe.set(name, text);
    if (name === "tiles") recipe.delete("size");
    return name;
  }

  /** `own` is what a picture or a font's word was given with, which the recipe no longer shows. */
  show(recipe: Recipe, made: Made, own: Recipe): void {
    const shown = new Map([...recipe, ...own]);
    SIDES.forEach((side, at) => shown.set(side, String(made.size[at])));
    const hasOutline = OUTLINES.some((name) => recipe.has(name));
    const reasons: Record<string, string | undefined> = {
      ...made.ruledOut,
      "mask-text": made.ruledOut.mask,
      shape: made.ruledOut.mask,
      height: recipe.get("grid") === "polar" ? "Width is the rings" : undefined,
    };
    for (const control of this.form.elements as Iterable<Control>) {
      const { name, type } = control;
      if (name === "") continue;
      const row = this.rows.find((row) => row.name === name);
      const value = shown.get(name) ?? (row && defaultChoice(row)) ?? "";
      if (type === "checkbox") this.control(name).checked = isOn(shown, name);
      else if (type === "select-one") control.value = value.toLowerCase();
      // A visitor may already be typing the next value.
      else if (
        type !== "file" &&
        (control !== document.activeElement || control.value === control.dataset.sent)
      )
        control.value = value;
      control.disabled = reasons[name] !== undefined;
      const summary = row?.choices.find(
        (choice) => name === "algorithm" && choice[0] === control.value,
      )?.[1];
      const note = document.getElementById(`${control.id}-note`);
      // The engine's reason ends with every way out, for which only the tooltip has room.
      if (note)
        note.textContent = reasons[name]?.split(";")[0] ?? summary ?? note.dataset.usual ?? "";
      control.title = reasons[name] ?? control.parentElement?.title ?? "";
    }
    find("#clear-outline").hidden = !hasOutline;
  }
}
