// Play: walking the maze from Make.

import { element, find, parseSvg } from "./dom";
import { Engine } from "./engine";
import { followsTheme } from "./link";
import type { Make } from "./make";
import { attempt } from "./notices";
import type { Point } from "./protocol";
import { Viewport } from "./viewport";

/** In the engine's order: each heading's name, its place on the pad, its sign and its keys. */
const HEADINGS: [name: string, area: string, sign: string, ...codes: string[]][] = [
  ["north", "n", "↑", "ArrowUp", "KeyW", "Numpad8"],
  ["north-east", "ne", "↗", "KeyE", "Numpad9"],
  ["east", "e", "→", "ArrowRight", "KeyD", "Numpad6"],
  ["south-east", "se", "↘", "KeyC", "Numpad3"],
  ["south", "s", "↓", "ArrowDown", "KeyS", "Numpad2"],
  ["south-west", "sw", "↙", "KeyZ", "Numpad1"],
  ["west", "w", "←", "ArrowLeft", "KeyA", "Numpad4"],
  ["north-west", "nw", "↖", "KeyQ", "Numpad7"],
  ["upstairs", "up", "▲", "PageUp"],
  ["downstairs", "down", "▼", "PageDown"],
];

export class Play {
  private engine = new Engine();
  private viewport = new Viewport(find("#play-view"));
  private shortest = 0;
  /** The recipe of the game in hand. */
  private playing = "";
  private pad = HEADINGS.map(([name, area, sign], heading) => {
    const button = element("button", { type: "button", "aria-label": `Go ${name}` }, sign);
    button.style.gridArea = area;
    button.onclick = () => this.move(heading);
    return button;
  });

  constructor(private make: Make) {
    find("#pad").append(...this.pad);
    find("#hint").onclick = () => this.move("hint");
    find("#restart").onclick = () => attempt(() => this.start());
    find("#next-maze").onclick = () => attempt(() => make.another().then(() => this.start()));
    this.viewport.onClick = (point) => this.move(point);
    this.viewport.onDrag = (point) => this.engine.isBusy || this.move(point);
    document.addEventListener("keydown", (event) => {
      if (find("#play").hidden || event.ctrlKey || event.metaKey || event.altKey) return;
      const heading = HEADINGS.findIndex((heading) => heading.includes(event.code));
      if (heading < 0 && event.code !== "KeyH") return;
      event.preventDefault();
      this.move(heading < 0 ? "hint" : heading);
    });
  }

  async open(): Promise<void> {
    if (this.playing !== JSON.stringify([...this.make.recipe])) await this.start();
  }

  private async start(): Promise<void> {
    const { recipe } = this.make;
    this.playing = find("#score").textContent = "";
    this.viewport.clear();
    const board = await this.engine.run("board", [...recipe]);
    [this.shortest, this.playing] = [board.shortest, JSON.stringify([...recipe])];
    this.viewport.show(board, followsTheme(recipe));
    this.move("stay");
  }

  private move(move: number | Point | "stay" | "hint"): void {
    if (this.playing === "") return;
    attempt(async () => {
      const walk = await this.engine.run("walk", move);
      const hint = parseSvg(walk.hint);
      hint.classList.add("hint");
      this.viewport.overlay(
        parseSvg(walk.trail),
        hint,
        this.viewport.circle(walk, walk.radius, 'class="player-dot"'),
      );
      this.viewport.reveal(walk);
      this.pad.forEach((button, heading) => {
        button.ariaDisabled = String(walk.isFinished || !walk.headings.includes(heading));
        button.classList.toggle("hinted", heading === walk.hintHeading);
        button.hidden = heading >= 8 && !walk.headings.includes(heading);
      });
      const advice = walk.hintHeading === null ? "" : ` · go ${HEADINGS[walk.hintHeading]?.[0]}`;
      find("#score").classList.toggle("won", walk.isFinished);
      find("#score").textContent = walk.isFinished
        ? `Finished in ${walk.moves} moves! The shortest way takes ${this.shortest}.`
        : `Moves: ${walk.moves}${advice}`;
    });
  }
}
