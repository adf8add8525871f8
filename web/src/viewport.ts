// A picture that can be panned and zoomed by pointer, touch or keyboard.

import { element, parseSvg } from "./dom";
import type { Picture, Point } from "./protocol";

const ZOOM_STEP = 1.4;
const PAN_STEP = 60;
/** A pointer that moves less than this many pixels has clicked. */
const SLOP = 5;
const PAN_KEYS: Record<string, Point> = {
  ArrowLeft: { x: 1, y: 0 },
  ArrowRight: { x: -1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
};

export class Viewport {
  readonly surface: HTMLElement;
  /** Called with a point of the picture. */
  onClick?: (point: Point) => void;
  /** Set this, and dragging or the arrow keys no longer pan. */
  onDrag?: (point: Point) => void;

  private picture = element("div", { class: "picture" });
  private size = { width: 1, height: 1 };
  private view = { x: 0, y: 0, scale: 1 };
  private pointers = new Map<number, Point>();
  private travelled = 0;
  private isFitted = true;

  constructor(container: HTMLElement) {
    this.surface = element(
      "div",
      {
        class: "surface",
        tabindex: "0",
        role: "application",
        "aria-label": container.dataset.label ?? "",
      },
      this.picture,
    );
    const button = (label: string, text: string, action: () => void) =>
      Object.assign(element("button", { type: "button", "aria-label": label }, text), {
        onclick: action,
      });
    const zoom = [
      button("Zoom in", "+", () => this.zoom(ZOOM_STEP)),
      button("Zoom out", "−", () => this.zoom(1 / ZOOM_STEP)),
      button("Fit", "Fit", () => this.fit()),
    ];
    container.classList.add("viewport");
    container.append(this.surface, element("div", { class: "zoom" }, ...zoom));
    new ResizeObserver(() => this.isFitted && this.fit()).observe(this.surface);
    this.listen();
  }

  /** Keeps the view if the new picture is of the same size. */
  show({ width, height, svg, bitmap }: Picture, followsTheme: boolean): void {
    const canvas = element("canvas", { width: String(width), height: String(height) });
    if (bitmap) canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(bitmap);
    this.picture.replaceChildren(svg === undefined ? canvas : parseSvg(svg));
    this.picture.classList.toggle("themed", followsTheme);
    Object.assign(this.picture.style, { width: `${width}px`, height: `${height}px` });
    const isSameSize = width === this.size.width && height === this.size.height;
    this.size = { width, height };
    if (!isSameSize) this.fit();
  }

  clear(): void {
    this.picture.replaceChildren();
  }

  /** Replaces what lies over the picture. */
  overlay(...layers: Element[]): void {
    [...this.picture.children].slice(1).forEach((layer) => layer.remove());
    this.picture.append(...layers);
  }

  /** A layer with a circle at a point of the picture. */
  circle({ x, y }: Point, radius: number, attributes: string): Element {
    const box = `viewBox="0 0 ${this.size.width} ${this.size.height}"`;
    return parseSvg(
      `<svg xmlns="http://www.w3.org/2000/svg" ${box}><circle cx="${x}" cy="${y}" r="${radius}" ${attributes}/></svg>`,
    );
  }

  /** Pans as little as brings a point of the picture well into view. */
  reveal(point: Point): void {
    const shift = (at: number, length: number) =>
      Math.min(Math.max(at, length * 0.2), length * 0.8) - at;
    const { x, y, scale } = this.view;
    if (!this.isFitted)
      this.pan(
        shift(x + point.x * scale, this.surface.clientWidth),
        shift(y + point.y * scale, this.surface.clientHeight),
      );
  }

  private get fittingScale(): number {
    // The zoom buttons stand beside the picture, or below it on a narrow screen.
    const [beside, below] = innerWidth > 832 ? [80, 0] : [0, 40];
    return Math.max(
      1e-4,
      Math.min(
        (this.surface.clientWidth - beside) / this.size.width,
        (this.surface.clientHeight - below) / this.size.height,
      ),
    );
  }

  private fit(): void {
    const scale = this.fittingScale;
    const spare = this.surface.clientHeight - this.size.height * scale;
    this.view = {
      x: (this.surface.clientWidth - this.size.width * scale) / 2,
      y: Math.min(spare / 2, innerWidth > 832 ? spare : spare - 40),
      scale,
    };
    this.pan(0, 0);
    this.isFitted = true;
  }

  private pan(across: number, down: number): void {
    const { view, size, surface } = this;
    const within = (at: number, picture: number, frame: number) =>
      Math.min(Math.max(at, 40 - picture), frame - 40);
    view.x = within(view.x + across, size.width * view.scale, surface.clientWidth);
    view.y = within(view.y + down, size.height * view.scale, surface.clientHeight);
    this.picture.style.transform = `translate(${view.x}px, ${view.y}px) scale(${view.scale})`;
    this.picture.classList.toggle("magnified", view.scale > 2);
    this.isFitted = false;
  }

  private zoom(
    factor: number,
    about: Point = { x: this.surface.clientWidth / 2, y: this.surface.clientHeight / 2 },
  ): void {
    const [before, fitting] = [this.view.scale, this.fittingScale];
    this.view.scale = Math.min(Math.max(before * factor, fitting / 2), Math.max(24, 2 * fitting));
    const change = 1 - this.view.scale / before;
    this.pan((about.x - this.view.x) * change, (about.y - this.view.y) * change);
  }

  private onSurface({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.surface.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  private inPicture({ x, y }: Point): Point {
    return { x: (x - this.view.x) / this.view.scale, y: (y - this.view.y) / this.view.scale };
  }

  private drag(event: PointerEvent): void {
    const [before, now] = [this.pointers.get(event.pointerId), this.onSurface(event)];
    if (!before) return;
    const apart = (one: Point, other: Point) => Math.hypot(one.x - other.x, one.y - other.y);
    const other = [...this.pointers].find(([id]) => id !== event.pointerId)?.[1];
    this.pointers.set(event.pointerId, now);
    this.travelled += apart(before, now);
    if (other)
      this.zoom(apart(now, other) / Math.max(apart(before, other), 1), {
        x: (now.x + other.x) / 2,
        y: (now.y + other.y) / 2,
      });
    if (this.onDrag && !other) return this.onDrag(this.inPicture(now));
    this.surface.classList.add("moving");
    this.pan((now.x - before.x) / this.pointers.size, (now.y - before.y) / this.pointers.size);
  }

  private listen(): void {
    const { surface } = this;
    surface.onpointerdown = (event) => {
      surface.setPointerCapture(event.pointerId);
      this.travelled = this.pointers.size * SLOP;
      this.pointers.set(event.pointerId, this.onSurface(event));
    };
    surface.onpointermove = (event) => this.drag(event);
    surface.onpointerup = surface.onpointercancel = (event) => {
      this.pointers.delete(event.pointerId);
      surface.classList.remove("moving");
      if (event.type === "pointerup" && this.travelled < SLOP)
        this.onClick?.(this.inPicture(this.onSurface(event)));
    };
    const wheel = (event: WheelEvent) => {
      event.preventDefault();
      this.zoom(ZOOM_STEP ** Math.max(-1, Math.min(1, -event.deltaY / 100)), this.onSurface(event));
    };
    surface.addEventListener("wheel", wheel, { passive: false });
    surface.onkeydown = (event) => {
      const way = this.onDrag ? undefined : PAN_KEYS[event.key];
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (way) this.pan(way.x * PAN_STEP, way.y * PAN_STEP);
      else if ("+=-".includes(event.key)) this.zoom(event.key === "-" ? 1 / ZOOM_STEP : ZOOM_STEP);
      else if (event.key === "0") this.fit();
      else return;
      event.preventDefault();
    };
  }
}
