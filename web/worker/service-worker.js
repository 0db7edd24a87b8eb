// Keeps one whole version of the site, and serves it with or without a network. src/updates.js is the other side.

import { openCache } from "../src/cache.js";
import offline from "./offline.html";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const PAGE = "index.html";
const NAMES = Object.keys(SITE.files);
/** The rest are icons, languages and the manifest. */
const NEEDED = NAMES.filter((name) => /\.(html|js|wasm)$/.test(name));

/** @param {string} name */
const urlOf = (name) => new URL(name, location.href).href;
/** A file with no hash in its name is told from another version's by a query. @param {string} name */
const keyOf = (name) => urlOf(name) + (SITE.files[name] ? "" : `?${SITE.version}`);

/** Fails for a file that is cut short, or is some other version's, or is a host's page for a missing file. @param {string} name */
async function download(name) {
  const response = await fetch(urlOf(name), { integrity: SITE.files[name], cache: "no-cache" });
  if (!response.ok) throw new Error(`${name} gave ${response.status}`);
  // Some hosts add to a page, so it cannot be checked to the byte.
  if (name === PAGE && !(await response.clone().text()).includes(SITE.version)) throw new Error(`${name} is of another version`);
  // A navigation refuses a response that came by way of a redirect.
  return new Response(response.body, response);
}

/** Fetches what the cache lacks, so a second try goes on from where the first one failed. */
async function fill() {
  const cache = await openCache();
  for (const name of NAMES) {
    if (!(await cache.match(keyOf(name)))) await cache.put(keyOf(name), await download(name));
  }
}

async function dropOtherVersions() {
  // A yet newer version's files must stay. It will clear up in its turn.
  if (worker.registration.installing || worker.registration.waiting) return;
  const cache = await openCache();
  const own = NAMES.map(keyOf);
  for (const { url } of await cache.keys()) if (!own.includes(url)) await cache.delete(url);
}

/** @param {string} name */
function cached(name) {
  return openCache()
    .then((cache) => cache.match(keyOf(name)))
    .catch(() => undefined);
}

/** The host may no longer have this version's files, so if one has been evicted the page is the host's too. @param {Request} request */
async function page(request) {
  const files = await Promise.all(NEEDED.map(cached));
  const kept = files.every(Boolean) ? files[NEEDED.indexOf(PAGE)] : undefined;
  return kept ?? fetch(request, { cache: "no-cache" }).catch(() => new Response(offline, { headers: { "Content-Type": "text/html" } }));
}

worker.addEventListener("install", (event) => event.waitUntil(fill()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions().finally(() => worker.clients.claim())));

worker.addEventListener("message", (event) => {
  if (event.data === "take over") event.waitUntil(worker.skipWaiting());
  // With no network this fails, and the page asks again later.
  if (event.data === "refill") event.waitUntil(fill().catch(() => {}));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const [url] = request.url.split(/[?#]/);
  const name = url === urlOf(".") ? PAGE : NAMES.find((name) => urlOf(name) === url);
  if (name === PAGE) event.respondWith(page(request));
  else if (name) event.respondWith(cached(name).then((kept) => kept ?? fetch(request)));
});
