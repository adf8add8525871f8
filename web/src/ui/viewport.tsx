// A picture that can be panned and zoomed by mouse, touch or keyboard.

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Box, Picture, Point, Tile } from "../engine/protocol";
import { apart, Camera, clearOf, FITTED } from "./camera";
import { isNarrow } from "./screen";

const ZOOM_STEP = 1.5;
const PAN_STEP = 60;
/** A pointer that moves less than this many pixels has tapped. */
const SLOP = 6;
const PAN_KEYS: Record<string, Point> = {
  ArrowLeft: { x: PAN_STEP, y: 0 },
  ArrowRight: { x: -PAN_STEP, y: 0 },
  ArrowUp: { x: 0, y: PAN_STEP },
  ArrowDown: { x: 0, y: -PAN_STEP },
};

interface Props {
  picture: Picture;
  label: string;
  /** The part to show, if not all. */
  box?: Box;
  /** A point to keep in view. */
  follows?: Point;
  /** SVG in the picture's coordinates. */
  overlay?: ComponentChildren;
  /** HTML over the frame. */
  children?(camera: Camera): ComponentChildren;
  onTap?(point: Point): void;
  /** With this, one finger and the arrow keys no longer pan. */
  onTrace?(point: Point, isFirst: boolean): void;
}

/** One canvas of the frame's size, however large the picture. */
function Pixels({ tiles, camera }: { tiles: Tile[]; camera: Camera }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const density = Math.min(devicePixelRatio, 2);
  const [width, height] = [camera.frame.width * density, camera.frame.height * density];
  const corner = camera.toFrame({ x: 0, y: 0 });
  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context) return;
    context.clearRect(0, 0, width, height);
    context.imageSmoothingEnabled = camera.scale < 2;
    context.imageSmoothingQuality = "medium";
    for (const { x, y, bitmap } of tiles) {
      const from = camera.toFrame({ x, y });
      const to = camera.toFrame({ x: x + bitmap.width, y: y + bitmap.height });
      // Whole pixels leave no seam between tiles.
      const [left, top] = [Math.floor(from.x * density), Math.floor(from.y * density)];
      const [right, bottom] = [Math.ceil(to.x * density), Math.ceil(to.y * density)];
      context.drawImage(bitmap, left, top, right - left, bottom - top);
    }
  }, [tiles, width, height, camera.scale, corner.x, corner.y]);
  return <canvas ref={canvas} width={width} height={height} />;
}

export function Viewport(props: Props) {
  const { picture, follows, onTrace } = props;
  const box = props.box ?? { x: 0, y: 0, width: picture.width, height: picture.height };
  const surface = useRef<HTMLDivElement>(null);
  const zoomIn = useRef<HTMLButtonElement>(null);
  const room = useSignal({ width: 1, height: 1, button: 0 });
  const aim = useSignal(FITTED);
  const gesture = useRef({ pointers: new Map<number, Point>(), travelled: 0 }).current;
  const now = () => new Camera(clearOf(room.value.button, room.value, box), box, aim.value);

  useLayoutEffect(() => {
    const element = surface.current!.parentElement!;
    function measure(): void {
      // A page's styles may have moved the buttons elsewhere.
      const isInside = zoomIn.current?.parentElement?.offsetParent === element;
      const button = isInside ? zoomIn.current!.offsetWidth : 0;
      room.value = { width: element.clientWidth || 1, height: element.clientHeight || 1, button };
    }
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => void (aim.value = FITTED), [box.width, box.height]);
  useEffect(() => {
    if (follows && gesture.pointers.size === 0) aim.value = now().revealing(follows);
  }, [follows?.x, follows?.y, room.value]);

  function inFrame({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = surface.current!.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  function press(event: PointerEvent): void {
    if (event.button !== 0) return;
    surface.current!.setPointerCapture(event.pointerId);
    gesture.travelled = gesture.pointers.size * SLOP;
    gesture.pointers.set(event.pointerId, inFrame(event));
    if (gesture.pointers.size === 1) onTrace?.(now().toPicture(inFrame(event)), true);
  }

  function drag(event: PointerEvent): void {
    const { pointers } = gesture;
    const [before, point] = [pointers.get(event.pointerId), inFrame(event)];
    if (!before) return;
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    pointers.set(event.pointerId, point);
    gesture.travelled += apart(before, point);
    if (onTrace && !other) return onTrace(now().toPicture(point), false);
    if (other) {
      const factor = apart(point, other) / Math.max(apart(before, other), 1);
      aim.value = now().zoomed(factor, now().toPicture(other));
    }
    const share = 1 / pointers.size;
    aim.value = now().panned({ x: (point.x - before.x) * share, y: (point.y - before.y) * share });
  }

  function release(event: PointerEvent): void {
    const isTap = gesture.pointers.delete(event.pointerId) && gesture.travelled < SLOP;
    if (isTap && event.type === "pointerup") props.onTap?.(now().toPicture(inFrame(event)));
    if (follows && gesture.pointers.size === 0) aim.value = now().revealing(follows);
  }

  function roll(event: WheelEvent): void {
    // On a narrow screen the page is long, and the wheel is for scrolling it.
    if (isNarrow.value && !event.ctrlKey) return;
    event.preventDefault();
    const notches = Math.max(-1, Math.min(1, -event.deltaY / 100));
    aim.value = now().zoomed(ZOOM_STEP ** notches, now().toPicture(inFrame(event)));
    if (follows) aim.value = now().revealing(follows);
  }

  /** What is followed stays where it is in the frame. */
  function zoomBy(factor: number): void {
    aim.value = now().zoomed(factor, follows);
    if (follows) aim.value = now().revealing(follows);
  }

  function key(event: KeyboardEvent): void {
    const way = onTrace ? undefined : PAN_KEYS[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (way) aim.value = now().panned(way);
    else if (event.key === "+" || event.key === "=") zoomBy(ZOOM_STEP);
    else if (event.key === "-") zoomBy(1 / ZOOM_STEP);
    else if (event.key === "0") aim.value = FITTED;
    else return;
    event.preventDefault();
  }

  const camera = now();
  const { x, y, width, height } = camera.view;
  const isZoomed = camera.aim.zoom > 1;
  const { frame } = camera;
  const isRowFree =
    room.value.height - camera.fitted.height > room.value.width - camera.fitted.width;
  return (
    <div class="viewport">
      <div
        ref={surface}
        class={onTrace || isZoomed ? "surface held" : "surface"}
        style={{ width: `${frame.width}px`, height: `${frame.height}px` }}
        tabindex={0}
        role="application"
        aria-label={props.label}
        onPointerDown={press}
        onPointerMove={drag}
        onPointerUp={release}
        onPointerCancel={release}
        onWheel={roll}
        onKeyDown={key}
      >
        {picture.tiles && <Pixels tiles={picture.tiles} camera={camera} />}
        <svg viewBox={`${x} ${y} ${width} ${height}`} aria-hidden="true">
          <svg {...box} viewBox={`${box.x} ${box.y} ${box.width} ${box.height}`}>
            <rect class={picture.svg ? "paper" : "paper clear"} {...box} />
            <g class="picture" dangerouslySetInnerHTML={{ __html: picture.svg ?? "" }} />
            {props.overlay}
          </svg>
        </svg>
      </div>
      {props.children?.(camera)}
      <div class={isRowFree ? "zoom" : "zoom upright"}>
        <button aria-label="Zoom out" hidden={!isZoomed} onClick={() => zoomBy(1 / ZOOM_STEP)}>
          −
        </button>
        <button ref={zoomIn} aria-label="Zoom in" onClick={() => zoomBy(ZOOM_STEP)}>
          +
        </button>
      </div>
    </div>
  );
}
