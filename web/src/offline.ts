// The service worker. It keeps one whole build of the site, so that its parts always match.

/** The build gives these. */
declare const FILES: string[];
declare const VERSION: string;

interface Lasting extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const worker = self as unknown as {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  addEventListener(type: string, listener: (event: Lasting) => void): void;
};
/** Several copies of the site may share a host. */
const PREFIX = `mazesmith ${worker.registration.scope} `;
const NAME = PREFIX + VERSION;
const PAGE = "index.html";

const addressOf = (name: string) => new URL(name, worker.registration.scope).href;

/** The file at each of the studio's addresses. Hosts give the page three, and redirect among them. */
const OWN = new Map([
  ...FILES.map((file) => [addressOf(file), file] as const),
  [addressOf("./"), PAGE],
  [addressOf("index"), PAGE],
]);

async function store(cache: Cache, file: string): Promise<void> {
  const response = await fetch(file, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${file} could not be fetched`);
  // A browser will not open a page from a response that was redirected, but will from its copy.
  await cache.put(file, new Response(response.body, { headers: response.headers }));
}

async function install(): Promise<void> {
  const cache = await caches.open(NAME);
  await Promise.all(FILES.map((file) => store(cache, file)));
}

async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== NAME);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function answer(file: string, request: Request): Promise<Response> {
  const cache = await caches.open(NAME);
  return (await cache.match(file, { ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const file = OWN.get(origin + pathname);
  // Any other address, such as a page of the manual, is left to the browser.
  if (file && event.request.method === "GET") event.respondWith(answer(file, event.request));
});

export {};
