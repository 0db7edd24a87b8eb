// Makes a wasm file smaller once it is gzipped, in place. It must still have its functions' names, which it then loses.
//   node web/tools/shrink.js FILE
// gzip looks back only 32 kB, so most of the gain is in putting functions that are alike side by side. `-Oz` inlines,
// which makes them less alike: the file is smaller, and its download larger.

import { readFileSync, writeFileSync } from "node:fs";
import binaryen from "binaryen";

const PASSES = [
  "duplicate-function-elimination",
  "merge-similar-functions",
  "memory-packing",
  "remove-unused-module-elements",
  "coalesce-locals",
  "reorder-locals",
  "vacuum",
  "duplicate-function-elimination",
  "reorder-functions-by-name",
];

/**
 * The copies of a generic function differ in name only by a hash. wasm-bindgen has sorted them by size, which a count in
 * place of the hash keeps.
 * @param {Buffer} wasm
 */
function withCountsForHashes(wasm) {
  let count = 0;
  const next = () => `::h${String(count++).padStart(16, "0")}`;
  return Buffer.from(wasm.toString("latin1").replace(/::h[0-9a-f]{16}/g, next), "latin1");
}

const [path] = process.argv.slice(2);
const module = binaryen.readBinary(withCountsForHashes(readFileSync(path)));
module.runPasses(PASSES);
writeFileSync(path, module.emitBinary());
