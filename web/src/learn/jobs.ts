// The worker's jobs for Learn.

import type { Lesson } from "../../generated/files.js";
import { withFiles } from "../engine/modules";
import type { Figures, Frame, Options } from "../engine/protocol";
import { Memo } from "../engine/results";

const lessons = [new Memo<Lesson>(), new Memo<Lesson>()];

export const learnJobs = {
  async frames(recipes: Options[], step: number): Promise<Frame[]> {
    const { Lesson } = await withFiles();
    const frames = [];
    for (const [side, recipe] of recipes.entries()) {
      const lesson = await lessons[side]!.get(recipe, async () => new Lesson(recipe.flat()));
      const frame = lesson.frame(step);
      frames.push({ ...JSON.parse(frame.facts()), codes: frame.into_bytes() });
    }
    return frames;
  },

  compare: async (options: Options): Promise<Figures> =>
    JSON.parse((await withFiles()).compare(options.flat())),
};
