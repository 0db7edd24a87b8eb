/** The files that wasm-bindgen made, and the game's languages, under their hashed names. Written in by assemble.js. */
declare const GAME: { script: string; wasm: string; wasmBytes: number; translations: string[] };
