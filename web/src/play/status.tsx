// What the page tells the player: the score, what they hold, and what to do next.

import type { Question } from "../../package/src/types.js";
import type { Board, Way } from "../engine/protocol";
import { ARROWS } from "./arrows";
import { Held } from "./marks";
import { counted } from "./progress";
import type { Game } from "./saved";
import { type Barrier, here, holds, itemsLeft, spotOf, stairsOf, type Walk } from "./walk";

export const STAIRS = [
  { name: "upstairs", sign: "▲", rise: 1, code: "PageUp" },
  { name: "downstairs", sign: "▼", rise: -1, code: "PageDown" },
];
/** The buttons of the pad. The ways that they take are always in this order. */
export const BUTTONS = [...ARROWS, ...STAIRS];

const STOPPED: Record<Barrier, string> = {
  door: "This door is locked. Find the key with its shape.",
  arrow: "You cannot go against an arrow.",
};

export const clock = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

function aimOf({ keys, items, oneWay, questions, floors }: Board): string {
  const rules = [
    keys.length > 0 && "A key opens the door with its shape.",
    items.length > 0 && "Collect every star.",
    oneWay.length > 0 && "Never go against an arrow.",
    questions.length > 0 && "At each question, follow the right answer.",
    floors.length > 1 && "The small brown arrows are stairs.",
  ];
  return rules.filter(Boolean).join(" ") || "Find the way from the start to the goal.";
}

function remarkOn(board: Board, walk: Walk): string {
  const left = itemsLeft(board, walk);
  const isFresh = walk.trail.length > 1 && board.keys.some(({ cell }) => cell === here(walk));
  const stairs = STAIRS.filter(({ rise }) => stairsOf(board, walk, rise));
  if (here(walk) === board.goal) return `Collect ${counted(left, "more star")} first.`;
  if (isFresh) return "You have the key. Its door is open.";
  if (stairs.length === 2) return "Stairs go up and down from here.";
  if (stairs.length === 1) return `Tap the dot to go ${stairs[0]!.name}.`;
  return aimOf(board);
}

interface Props {
  board: Board;
  game: Game;
  /** By the pad's button. */
  ways: (Way | undefined)[];
  hint?: number[];
  onGo(cell: number): void;
}

function Asked({ question, board, ways, onGo }: Props & { question: Question }) {
  // Their cells' order would give the right one away.
  const answers = question.answers.toSorted((one, other) => one.text.localeCompare(other.text));
  return (
    <div
      id="question"
      role="group"
      aria-label={`Question ${board.questions.indexOf(question) + 1}`}
    >
      <b>{question.text}</b>
      <div class="row">
        {answers.map(({ cell, text }) => (
          <button key={cell} onClick={() => onGo(cell)}>
            {BUTTONS[ways.findIndex((way) => way?.to === cell)]?.sign} {text}
          </button>
        ))}
      </div>
    </div>
  );
}

function Saying(props: Props) {
  const { board, game, ways, hint } = props;
  const { walk } = game;
  if (game.isFinished) {
    return (
      <p id="finish">
        <b>You made it!</b> {counted(walk.moves, "move")} in {clock(game.seconds)}. The shortest way
        takes {board.shortest}.
      </p>
    );
  }
  const question = board.questions.find(({ cell }) => cell === here(walk));
  const hinted = BUTTONS[ways.findIndex((way) => way && way.to === hint?.[1])];
  const advice =
    hint?.length === 0
      ? "You can no longer reach the goal. Press Restart."
      : hinted && `Go ${hinted.name}.`;
  const urgent = [walk.stoppedBy && STOPPED[walk.stoppedBy], advice].filter(Boolean).join(" ");
  return (
    <>
      {question && <Asked {...props} question={question} />}
      {urgent ? <b>{urgent}</b> : !question && <p>{remarkOn(board, walk)}</p>}
    </>
  );
}

function Hand({ board, walk }: { board: Board; walk: Walk }) {
  const [star] = board.items;
  const keys = board.keys.filter((key) => holds(walk, key));
  return (
    <p id="hand">
      {star && (
        <span>
          <Held thing={star} label="Stars:" /> {board.items.length - itemsLeft(board, walk)} of{" "}
          {board.items.length}
        </span>
      )}
      {board.keys.length > 0 && keys.length === 0 && <small>No keys yet</small>}
      {keys.map((key) => (
        <Held key={key.cell} thing={key} label={`Key ${board.keys.indexOf(key) + 1}`} />
      ))}
    </p>
  );
}

export function Status(props: Props) {
  const { board, game } = props;
  return (
    <>
      <div id="says" aria-live="polite" tabindex={0}>
        <Saying {...props} />
      </div>
      <div class="score">
        <p id="score">
          <span>Moves: {game.walk.moves}</span>
          <span id="timer" role="timer">
            {clock(game.seconds)}
          </span>
          {board.floors.length > 1 && <span>Floor {spotOf(board, game.walk).floor}</span>}
        </p>
        <Hand board={board} walk={game.walk} />
      </div>
    </>
  );
}
