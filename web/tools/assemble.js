// Makes the site from web/src and what wasm-bindgen wrote.
//   node web/tools/assemble.js BINDGEN_FOLDER SITE_FOLDER
// Files carry their content's hash in their names, so that no cache can pair one version's script with another's wasm.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { iconsFrom } from "./icons.js";

/** @typedef {string | Uint8Array} Content */

/** @param {string} path */
const source = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
/** @param {Content} content */
const digest = (content) => createHash("sha256").update(content).digest();
/** @param {Buffer} hash */
const short = (hash) => hash.toString("hex").slice(0, 12);

/** @param {string} path @param {"esm" | "iife"} format @param {Record<string, unknown>} constants */
function bundle(path, format, constants = {}) {
  const define = Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]));
  const options = { bundle: true, minify: true, target: "es2022", format, define };
  return buildSync({ ...options, entryPoints: [path], loader: { ".html": "text" }, write: false }).outputFiles[0].text;
}

/** Replaces each `{{name}}` in a source file. @param {string} path @param {Record<string, string>} values */
function filled(path, values) {
  return readFileSync(source(path), "utf8").replace(/{{(.+?)}}/g, (_, name) => {
    if (!(name in values)) throw new Error(`${path} names ${name}, which the site does not have`);
    return values[name];
  });
}

const [bindgen, site] = process.argv.slice(2);
if (!site) {
  console.error("usage: node web/tools/assemble.js BINDGEN_FOLDER SITE_FOLDER");
  process.exit(2);
}

/** @type {Record<string, Content>} */
const contents = {};
/** @type {Record<string, string>} each hashed name, by the plain one */
const names = {};
/** @type {Record<string, string>} */
const integrities = {};

/** @param {string} plain @param {Content} content */
function addHashed(plain, content) {
  const hash = digest(content);
  const hashed = `${parse(plain).name}-${short(hash)}${parse(plain).ext}`;
  contents[hashed] = content;
  integrities[hashed] = `sha256-${hash.toString("base64")}`;
  return (names[plain] = hashed);
}

const wasm = readFileSync(join(bindgen, "everdelve_bg.wasm"));
const GAME = {
  script: addHashed("everdelve.js", bundle(join(bindgen, "everdelve.js"), "esm")),
  wasm: addHashed("everdelve.wasm", wasm),
  wasmBytes: wasm.length,
  translations: readdirSync(source("../languages")).map((name) => addHashed(name, readFileSync(source(`../languages/${name}`)))),
};
addHashed("start.js", bundle(source("src/start.js"), "esm", { GAME }));
for (const [name, icon] of Object.entries(iconsFrom(readFileSync(source("../assets/art/icon.svg"), "utf8")))) addHashed(name, icon);

const manifest = filled("src/manifest.webmanifest", names);
const version = short(digest(JSON.stringify([names, manifest, filled("src/index.html", { ...names, version: "" })])));
contents["manifest.webmanifest"] = manifest;
contents["index.html"] = filled("src/index.html", { ...names, version });
// The page comes first, so that a host that is halfway through an upload is found out before the long download.
const files = { "index.html": "", "manifest.webmanifest": "", ...integrities };
contents["service-worker.js"] = bundle(source("worker/service-worker.js"), "iife", { SITE: { version, files } });

rmSync(site, { recursive: true, force: true });
mkdirSync(site, { recursive: true });
for (const [name, content] of Object.entries(contents)) writeFileSync(join(site, name), content);
