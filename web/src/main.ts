// Starts the four jobs, and shows the one that the address names.

import { find } from "./dom";
import { Engine } from "./engine";
import { Learn } from "./learn";
import { Make } from "./make";
import { clearNotices, showProblem } from "./notices";
import { Play } from "./play";
import { Solve } from "./solve";

const JOBS = ["#make", "#learn", "#play", "#solve"];

function showJob(): string {
  const shown = JOBS.includes(location.hash) ? location.hash : "#make";
  for (const job of JOBS) {
    find(job).hidden = job !== shown;
    find(`nav [href="${job}"]`).ariaCurrent = job === shown ? "page" : null;
  }
  scrollTo(0, 0);
  return shown;
}

async function start(): Promise<void> {
  const engine = new Engine();
  showJob();
  // Unlike hashchange, this also comes when Back leads to another recipe.
  addEventListener("popstate", showJob);
  const table = await engine.run("table");
  const make = new Make(engine, table.maze);
  const learn = new Learn(table.maze.find(({ name }) => name === "algorithm")?.choices ?? []);
  const play = new Play(make);
  new Solve(table.reading);
  await make.open();

  const enter = () => {
    const job = showJob();
    make.updateLink();
    learn.pause();
    (job === "#learn" ? learn : job === "#play" ? play : undefined)?.open().catch(showProblem);
  };
  addEventListener("popstate", () => {
    clearNotices();
    enter();
  });
  enter();
}

start().catch(showProblem);
