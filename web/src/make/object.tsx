// The maze as a thing: to print in 3D, to cut, to plot, or to walk through in a game.

import { rowOf, table } from "../engine/table";
import { Field } from "../ui/fields";
import { act } from "../ui/notices";
import { download } from "./actions";
import { recipeForm } from "./maze";

const NOTES: Record<string, string> = {
  width: "Such as 120mm or 5in",
  ball: "Such as 8mm. With a width, the most cells that fit are taken",
};
/** The options whose controls are here. Buttons stand for the two switches. */
export const OF_OBJECT = [...Object.keys(NOTES), "cut", "plot"];

const FILES = [
  ["3D print", "STL", "stl"],
  ["Two colours", "3MF", "3mf"],
  ["Laser", "SVG", "svg", "cut"],
  ["Laser", "DXF", "dxf", "cut"],
  ["Plotter", "SVG", "svg", "plot"],
] as const;

const GAME_FILES = [
  ["2D tile map", "For Tiled, with its tileset", "tmx"],
  ["3D level", "GLB, for Godot, Unity or Blender", "glb"],
  ["Virtual tabletop", "Universal VTT, with walls and doors", "uvtt"],
] as const;

export function ForGames() {
  return (
    <details>
      <summary>Download for a game</summary>
      <div class="uses">
        {GAME_FILES.map(([use, note, format]) => (
          <button key={use} onClick={() => act(() => download(format))}>
            {use} <small>{note}</small>
          </button>
        ))}
      </div>
    </details>
  );
}

export function MakeItReal() {
  const form = recipeForm();
  return (
    <details class="object">
      <summary>3D print, cut or plot</summary>
      <div class="fields">
        {Object.entries(NOTES).map(([name, note]) => (
          <Field key={name} form={form} row={rowOf(table.maze, name)!} note={note} span="wide" />
        ))}
      </div>
      <div class="toolbar" role="group" aria-label="Download for a machine">
        {FILES.map(([use, name, format, kind]) => (
          <button key={use + name} onClick={() => act(() => download(format, kind))}>
            {use} ({name})
          </button>
        ))}
      </div>
    </details>
  );
}
