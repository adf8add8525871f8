// Starts the studio.

import { render } from "preact";
import { App } from "./app";
import { Lane } from "./engine/lane";
import { openShelf } from "./state/shelf";
import { followHistory } from "./state/store";

/** The rest of the site is fetched this long after the first work is done, so as not to slow it. */
const OFFLINE_AFTER_MS = 1000;

function keepForOffline(): void {
  if (Lane.all.value.some((lane) => lane.isBusy.value))
    setTimeout(keepForOffline, OFFLINE_AFTER_MS);
  // Only a secure page can have one, and the studio works without it.
  else navigator.serviceWorker?.register("offline.js").catch(() => undefined);
}

followHistory();
await openShelf();
render(<App />, document.body);
setTimeout(keepForOffline, OFFLINE_AFTER_MS);
