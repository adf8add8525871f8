// What is drawn over the board: the trail, the things that are left, a hint and the player.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Board, Thing, Way } from "../engine/protocol";
import { agreement, ARROWS } from "./arrows";
import { holds, spotOf, stairsOf, toPath, type Walk } from "./walk";

/** The dot's radius, in the board's pitch. It fits a path, and is smaller only in a small cell. */
const DOT = { least: 0.2, most: 0.28, ofCell: 0.62 };
/** A way within about 25 degrees of its key needs no sign. */
const PLAIN = 0.9;

interface Props {
  board: Board;
  walk: Walk;
  /** By arrow key. */
  ways: (Way | undefined)[];
  hint: number[];
}

const Token = ({ svg, isFaded }: { svg: string; isFaded?: boolean }) => (
  <g class={isFaded ? "opened" : undefined} dangerouslySetInnerHTML={{ __html: svg }} />
);

/** Where it is not plain which key leads where, each door shows its key. */
function Signs({ ways, size }: Pick<Props, "ways"> & { size: number }) {
  const isPlain = (way: Way, at: number) => agreement(way, ARROWS[at]!) > PLAIN;
  return ways.map((way, at) => {
    if (!way || ways.some((other, key) => other === way && (key < at || isPlain(way, key))))
      return null;
    const { x, y } = way.leaves;
    return (
      <g key={at} class="sign" transform={`translate(${x} ${y}) rotate(${90 * at}) scale(${size})`}>
        <circle r="0.7" />
        <path d="M0 .4V-.4M-.3-.1 0-.4 .3-.1" />
      </g>
    );
  });
}

export function Marks({ board, walk, ways, hint }: Props) {
  const { x, y, radius } = spotOf(board, walk);
  const size = Math.min(
    Math.max(DOT.ofCell * radius, DOT.least * board.pitch),
    DOT.most * board.pitch,
  );
  const left = [...board.keys, ...board.items].filter((thing) => !holds(walk, thing));
  return (
    <g stroke-width={size}>
      <path class="trail" d={toPath(board, walk.trail)} />
      <path class="hint" d={toPath(board, hint)} stroke-dasharray={`0 ${1.8 * size}`} />
      {board.keys.map((key) => (
        <Token key={key.cell} svg={key.door} isFaded={holds(walk, key)} />
      ))}
      {left.map(({ cell, svg }) => (
        <Token key={cell} svg={svg} />
      ))}
      <circle class="player" cx={x} cy={y} r={size} />
      {/* The dot hides the marks of the stairs, so it shows them itself. */}
      <g class="steps" transform={`translate(${x} ${y}) scale(${size})`}>
        {stairsOf(board, walk, 1) && <path d="M0-.8 .5-.1H-.5Z" />}
        {stairsOf(board, walk, -1) && <path d="M0 .8 .5 .1H-.5Z" />}
      </g>
      <Signs ways={ways} size={size} />
    </g>
  );
}

/** A thing as the board has it, alone. */
export function Held({ thing, label }: { thing: Thing; label: string }) {
  const picture = useRef<SVGSVGElement>(null);
  useLayoutEffect(() => {
    const { x, y, width, height } = picture.current!.getBBox();
    picture.current!.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
  }, [thing]);
  return (
    <svg ref={picture} role="img" aria-label={label}>
      <Token svg={thing.svg} />
    </svg>
  );
}
