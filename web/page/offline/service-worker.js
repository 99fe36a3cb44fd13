// Keeps one whole version of the site for playing offline.
//
// A version is its page, which lists its other files. Those that the game loads are named by their
// content, so versions can share a cache and never mix. The page is stored last, which is the
// moment at which a version replaces the one before. This script itself is the same for all.

/** @typedef {Record<string, {bytes: number, integrity: string}>} Files */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const SCOPE = worker.registration.scope;
const PAGE = `${SCOPE}index.html`;
/** Caches belong to the origin, which may hold other copies of the site. */
const CACHE = `three-credits ${SCOPE}`;
/** On a line slower than this, the kept version opens, and the new one is kept for next time. */
const PATIENCE_MILLISECONDS = 4000;

const NAMED_BY_CONTENT = /^[^/]+-[0-9a-f]{12}[./]/;
const FILE_LIST = /id="?three-credits-files[^>]*>([^<]*)/;
const HEAD_NOT_SUPPORTED = [405, 501];

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

// A page sends the names of its own files when it is ready.
worker.addEventListener("message", (event) => {
  const keeping = navigator.locks.request(CACHE, async () => {
    const files = await keepCurrentVersion();
    await discardAllBut([...Object.keys(files), ...event.data]);
  });
  // Offline, out of space or in the middle of an upload: the next visit tries again.
  event.waitUntil(keeping.catch(() => {}));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const name = nameOf(request.url);
  if (request.method !== "GET" || name === undefined) return;
  if (isPage(name)) event.respondWith(bestPage(request));
  else if (NAMED_BY_CONTENT.test(name)) event.respondWith(keptOrFetched(name, request));
  else if (!name.includes("/")) event.respondWith(fetchedOrKept(name, request));
});

/** @param {string} url */
function nameOf(url) {
  return url.startsWith(SCOPE) ? url.slice(SCOPE.length).split(/[?#]/)[0] : undefined;
}

/** @param {string | undefined} name */
function isPage(name) {
  return name === "" || name === "index.html";
}

/** @param {string} name */
function kept(name) {
  return caches.match(SCOPE + name, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
}

/**
 * @param {string} name
 * @param {Request} request
 */
async function keptOrFetched(name, request) {
  return (await kept(name)) ?? fetch(request);
}

/**
 * @param {string} name
 * @param {Request} request
 */
function fetchedOrKept(name, request) {
  return fetch(request).catch(async () => (await kept(name)) ?? Response.error());
}

/**
 * The host's page if the host has all of that version, and otherwise the kept one.
 * @param {Request} request
 */
async function bestPage(request) {
  const keptPage = await kept("index.html");
  if (!keptPage) return fetch(request);
  try {
    const signal = AbortSignal.timeout(PATIENCE_MILLISECONDS);
    const { page, files } = await fetchPage(signal);
    const loaded = Object.entries(files ?? {}).filter(([name]) => NAMED_BY_CONTENT.test(name));
    await Promise.all(loaded.map(([name, { bytes }]) => requireUploaded(name, bytes, signal)));
    return page;
  } catch {
    return keptPage;
  }
}

/**
 * `files` is missing if something else has taken this address, which must then be let through.
 * @param {AbortSignal} [signal]
 * @returns {Promise<{page: Response, files?: Files}>}
 */
async function fetchPage(signal) {
  const response = await fetch(PAGE, { cache: "no-cache", signal });
  // The dev server is now on this port, and a kept version would hide its edits and its errors.
  if (response.headers.get("Server-Timing")?.includes("three-credits-serve")) {
    await Promise.all([caches.delete(CACHE), worker.registration.unregister()]);
    return { page: response };
  }
  const content = await response.blob();
  const text = await content.text();
  const list = FILE_LIST.exec(text)?.[1];
  if (!response.ok || !text || (list !== undefined && !text.includes("</html>"))) {
    throw new Error("The page is missing or cut short.");
  }
  // Made anew, because some hosts redirect index.html, and a navigation refuses such a response.
  const page = new Response(content, { headers: response.headers });
  return { page, files: list ? JSON.parse(list) : undefined };
}

/**
 * @param {string} name
 * @param {number} bytes
 * @param {AbortSignal} signal
 */
async function requireUploaded(name, bytes, signal) {
  if (await kept(name)) return;
  const { ok, status, headers } = await fetch(SCOPE + name, {
    method: "HEAD",
    cache: "no-store",
    signal,
  });
  if (HEAD_NOT_SUPPORTED.includes(status)) return;
  const length = headers.has("Content-Encoding") ? null : headers.get("Content-Length");
  // Some hosts answer for a missing file with their front page.
  const isStandIn = headers.get("Content-Type")?.startsWith("text/html");
  if (!ok || isStandIn || (length !== null && Number(length) !== bytes)) {
    throw new Error(`${name} is not all there.`);
  }
}

async function keepCurrentVersion() {
  const { page, files } = await fetchPage();
  if (!files) throw new Error("This address now holds something else.");
  const cache = await caches.open(CACHE);
  const keptText = await (await kept("index.html"))?.text();
  const isNew = keptText !== (await page.clone().text());

  /** @type {[url: string, response: Response][]} */
  const replacements = [];
  // One at a time, to leave the connection to the game.
  for (const [name, { integrity }] of Object.entries(files)) {
    const mayDiffer = isNew && !NAMED_BY_CONTENT.test(name);
    if (!mayDiffer && (await kept(name))) continue;
    const response = await fetchExactly(SCOPE + name, integrity);
    if (mayDiffer) replacements.push([SCOPE + name, response]);
    else await cache.put(SCOPE + name, response);
  }
  for (const [url, response] of replacements) await cache.put(url, response);
  await cache.put(PAGE, page);
  return files;
}

/**
 * The browser's own cache usually has the file already, but may have a stale or broken copy.
 * @param {string} url
 * @param {string} integrity
 */
function fetchExactly(url, integrity) {
  return fetch(url, { integrity, cache: "force-cache" }).catch(() =>
    fetch(url, { integrity, cache: "reload" }),
  );
}

/**
 * Does nothing while a second tab is open, which may be on an older version and need its files.
 * @param {string[]} names
 */
async function discardAllBut(names) {
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (windows.filter(({ url }) => isPage(nameOf(url))).length > 1) return;
  const wanted = new Set([PAGE, ...names.map((name) => SCOPE + name)]);
  const cache = await caches.open(CACHE);
  for (const request of await cache.keys()) {
    if (!wanted.has(request.url)) await cache.delete(request);
  }
}
