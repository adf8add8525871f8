// What the engine makes of a part of the state: a maze, a book, a route. What the visitor enters
// goes into the state at once, good or bad. The result follows it, and the last good one is kept.

import { batch, computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { MazeError } from "../../package/src/errors.js";
import { Cancelled, Lane } from "../engine/lane";
import type { Row } from "../engine/protocol";
import { explain } from "../engine/table";
import type { Page } from "./address";
import { filesIn } from "./shelf";
import { amend, arrivals, go, mirrorNow, type State, state } from "./store";
import { discarding } from "./undo";

/** Typing has paused when no key has come for this long. */
const PAUSE_MS = 450;
/** Work that took less than this is done again at each key, without waiting for a pause. */
const QUICK_MS = 100;

export interface Source<Input, Result> {
  page: Page;
  /** The controls that its messages may name. */
  rows: Row[];
  read(state: State): Input;
  write(input: Input): Partial<State>;
  /**
   * Fills in what only the engine can work out, such as a picture's outline. It must leave a
   * complete input as it is. What it returns replaces the input in the state.
   */
  complete?(input: Input, lane: Lane): Promise<Input>;
  work(input: Input, lane: Lane): Promise<Result>;
  /** What a change discards of the visitor's work, as a sentence, if it discards any. */
  loss?(before: Input, after: Input, control?: string): string | undefined;
  /** The controls that stand for an option, if they do not have its name. */
  controls?: Record<string, string[]>;
}

export type Change<Input> = (input: Input) => Input;

/** Why the input has no result. */
export interface Problem {
  text: string;
  /** The options that it is about. Its text belongs at the control of the first. */
  options: string[];
  /** Whether the same input may yet succeed, as after Cancel or with the connection back. */
  isPassing?: boolean;
}

/** What is on the page has no result, so it cannot be printed or saved. */
export class Refused extends Error {
  constructor(readonly problem: Problem) {
    super(problem.options.length > 0 ? `Change this first. ${problem.text}` : problem.text);
  }
}

/** It changes when the input does, or a file that it names. */
function keyOf(input: unknown): string {
  const json = JSON.stringify(input);
  return json + filesIn(json).map(([, file]) => file.stamp);
}

export class Derived<Input, Result> {
  readonly lane = new Lane();
  readonly input: ReadonlySignal<Input>;
  /** The last good result. It is of an earlier input unless `isCurrent`. */
  readonly result = computed(() => this.good.value?.result);
  readonly isCurrent = computed(() => this.good.value?.key === this.key.value);
  /** A value that is half typed is not yet a mistake. */
  readonly problem = computed(() => {
    const failed = this.failed.value;
    return failed?.key === this.key.value && !this.typing.value ? failed.problem : undefined;
  });
  readonly isIdle = computed(() => !this.isDue.value && !this.work.value && !this.typing.value);

  private key = computed(() => keyOf(this.input.value));
  private good = signal<{ key: string; result: Result } | undefined>(undefined);
  private failed = signal<{ key: string; problem: Problem } | undefined>(undefined);
  private isDue = computed(
    () => !this.isCurrent.value && this.failed.value?.key !== this.key.value,
  );
  private work = signal<Promise<void> | undefined>(undefined);
  /** The timer that ends the typing. */
  private typing = signal<number | undefined>(undefined);
  /** The control that was last typed in. Back undoes a whole visit to it. */
  private typedIn?: string;
  /** The control that made the latest change. */
  private touched?: string;
  private lastProblem?: Problem;
  private isQuick = signal(true);
  private requests: (() => Promise<void>)[] = [];
  /** The key of the input that is being worked on. */
  private doing?: string;

  constructor(private source: Source<Input, Result>) {
    this.input = computed(() => source.read(state.value));
    arrivals.subscribe(() => {
      this.touched = undefined;
      this.finishTyping();
    });
    effect(() => {
      const key = this.key.value;
      const isWanted = this.isWanted();
      untracked(() => {
        if (this.doing !== undefined && this.doing !== key) this.abandon();
        if (this.failed.value?.key !== key) this.retry();
        if (isWanted) this.work.value ??= this.workOff();
      });
    });
  }

  /** Puts a change into the state. Back undoes it. */
  enter(change: Change<Input>, control?: string): void {
    batch(() => {
      this.finishTyping();
      this.put(change, go, control);
    });
  }

  /** The same, for one key of many. */
  type(control: string, change: Change<Input>): void {
    const record = this.typedIn === control ? amend : go;
    this.typedIn = control;
    clearTimeout(this.typing.value);
    batch(() => {
      this.typing.value = window.setTimeout(() => (this.typing.value = undefined), PAUSE_MS);
      this.put(change, record, control);
    });
  }

  finishTyping(): void {
    clearTimeout(this.typing.peek());
    this.typing.value = this.typedIn = undefined;
    mirrorNow();
  }

  /**
   * For a button whose change the engine has to work out. Presses are taken in turn, and the
   * change applies to the input as it is by then. If the engine refuses, this rejects.
   */
  request(
    ask: (input: Input, lane: Lane) => Promise<Change<Input>>,
    control?: string,
  ): Promise<void> {
    return new Promise((resolve, reject) => {
      const answer = async () => this.enter(await ask(this.input.value, this.lane), control);
      this.requests.push(() => answer().then(resolve, reject));
      this.work.value ??= this.workOff();
    });
  }

  retry(): void {
    this.failed.value = undefined;
  }

  /** The problem, if this option is the first that it is about. */
  problemWith(option: string): string | undefined {
    const problem = this.problem.value;
    return problem?.options[0] === option ? problem.text : undefined;
  }

  /** The input and its result, once all that was entered has been worked on. */
  async settled(): Promise<[Input, Result]> {
    this.finishTyping();
    while (this.work.value) await this.work.value;
    const problem = this.problem.value;
    if (problem) throw new Refused(problem);
    // The visitor has left the page.
    if (!this.isCurrent.value) throw new Cancelled();
    return [this.input.value, this.good.value!.result];
  }

  private put(change: Change<Input>, record: typeof go, control?: string): void {
    const before = this.input.value;
    const after = change(before);
    const loss = this.source.loss?.(before, after, control);
    const write = () => record(this.source.write(after));
    this.touched = control;
    if (loss) discarding(loss, write);
    else write();
  }

  private isWanted(): boolean {
    const isShown = state.value.page === this.source.page;
    return isShown && this.isDue.value && (this.isQuick.value || !this.typing.value);
  }

  private abandon(): void {
    this.doing = undefined;
    this.lane.cancel();
  }

  private async workOff(): Promise<void> {
    // The caller must have noted this work before any of it ends.
    await Promise.resolve();
    for (;;) {
      const request = this.requests.shift();
      if (request) await request();
      else if (this.isWanted()) await this.follow();
      else break;
    }
    this.work.value = undefined;
  }

  private async follow(): Promise<void> {
    const began = performance.now();
    let key = (this.doing = this.key.value);
    try {
      const { source, lane } = this;
      const input = (await source.complete?.(this.input.value, lane)) ?? this.input.value;
      if (this.doing !== key) return;
      if (keyOf(input) !== key) {
        this.doing = undefined;
        amend(source.write(input));
        key = this.doing = this.key.value;
      }
      const result = await source.work(this.input.value, lane);
      this.lastProblem = undefined;
      this.good.value = { key, result };
    } catch (error) {
      if (this.doing !== key) return;
      this.lastProblem = this.problemOf(error);
      this.failed.value = { key, problem: this.lastProblem };
    } finally {
      this.doing = undefined;
      this.isQuick.value = performance.now() - began < QUICK_MS;
    }
  }

  private problemOf(error: unknown): Problem {
    const text = explain(error, this.source.rows);
    if (!(error instanceof MazeError)) return { text, options: [], isPassing: true };
    // A refusal stays at its control while others are changed.
    if (text === this.lastProblem?.text) return this.lastProblem;
    const named = error.refusal.options.flatMap((name) => this.source.controls?.[name] ?? name);
    // Of several controls, or of none, the visitor is looking at the one that was just changed.
    const { touched } = this;
    const isBlamed = touched && (named.length === 0 || named.includes(touched));
    return { text, options: [...new Set(isBlamed ? [touched, ...named] : named)] };
  }
}
