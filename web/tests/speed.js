// The browser's row of the benchmark: `cargo xtask bench browser`.

import { launch, press, textOf } from "./studio.js";

const TURNS = 12;
const studio = await launch();

/** The milliseconds that the studio's worker takes while the page has nothing to draw. */
const timeUndisturbed = (page, seed) =>
  page.evaluate((seed) => {
    window.engine ??= new Worker("worker.js", { type: "module" });
    const options = Object.entries({ size: "1000", seed });
    window.engine.postMessage({ job: "make", inputs: [options], files: {} });
    return new Promise((resolve) => {
      window.engine.onmessage = ({ data }) => resolve(data.result.milliseconds);
    });
  }, String(seed));

await studio.visit("?size=1000&seed=1", async (page) => {
  const bytes = [...studio.served.values()].reduce((sum, file) => sum + file.length, 0);
  const [alone, drawing, native] = [[], [], []];
  for (let turn = 0; turn < TURNS; turn++) {
    await press(page, "New maze");
    drawing.push(Number((await textOf(page, "#facts")).match(/in ([\d.]+) ms/)[1]));
    const report = JSON.parse(
      studio.mazesmith("compare", "lattice", "--size", "1000", "--runs", "2", "--json"),
    );
    native.push(report.algorithms[0].metrics.time_ms.mean);
    alone.push(await timeUndisturbed(page, turn));
  }
  const theirs = Math.min(...native);
  const compared = (times) => {
    const ours = Math.min(...times);
    return `${ours.toFixed(1)} ms (${(ours / theirs).toFixed(2)}x)`;
  };
  console.log(`\n1000x1000 takes ${theirs.toFixed(1)} ms natively.`);
  console.log(
    `Chromium takes ${compared(alone)}, or ${compared(drawing)} while the page is drawn.`,
  );

  const frameRate = await page.evaluate(async () => {
    const surface = document.querySelector(".surface");
    const [frames, before] = [120, performance.now()];
    for (let frame = 0; frame < frames; frame++) {
      surface.dispatchEvent(
        new KeyboardEvent("keydown", {
          key: frame < 6 ? "+" : ["ArrowLeft", "ArrowRight"][frame % 2],
        }),
      );
      await new Promise(requestAnimationFrame);
    }
    return (1000 * frames) / (performance.now() - before);
  });
  console.log(
    `It pans at ${frameRate.toFixed(0)} frames a second. The first load is ${bytes} bytes with gzip.`,
  );
});
await studio.close();
