// The field for a quiz, which a single maze and a set of worksheets share.

import type { Row } from "../engine/protocol";
import { valueOf } from "../state/options";
import { Field, type Form } from "../ui/fields";
import { SUMS } from "./choices";

const EXAMPLE = "dog = chien\nWhat is the capital of Peru? = Lima";

/** The line break tells the engine that this is a list, and not a file's name. */
export const asList = (typed: string): string => (/^(own:.*)?$/.test(typed) ? typed : `${typed}\n`);

/** The kind of sums that a quiz asks for, unless it is a list of questions. */
export const sumsIn = (quiz: string) =>
  SUMS.find(({ id }) => quiz.startsWith(`${id}:`) && !quiz.includes("\n"));

/** It takes the numbers for sums, or else a list of questions under the row's label. */
export function QuizField<Input>({ form, row }: { form: Form<Input>; row: Row }) {
  const quiz = valueOf(form.options, "quiz") ?? "";
  const sums = sumsIn(quiz);
  return sums ? (
    <Field
      form={form}
      row={{ ...row, label: sums.asks }}
      value={quiz.slice(sums.id.length + 1)}
      toText={(typed) => `${sums.id}:${typed}`}
      note={sums.usual.includes("-") ? "Such as 7, 2-5 or 2,5,10" : undefined}
      span="wide"
    />
  ) : (
    <Field
      form={form}
      row={row}
      value={quiz.replace(/\n$/, "")}
      toText={asList}
      lines={4}
      placeholder={EXAMPLE}
      span="wide"
    />
  );
}
