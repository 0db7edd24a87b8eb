// The PNG icons that home screens want, drawn from the game's own.

import { Resvg } from "@resvg/resvg-js";

const BACKDROP = "#2e2160";

/** @param {string} svg @param {number} pixels */
const draw = (svg, pixels) => new Resvg(svg, { fitTo: { mode: "width", value: pixels }, font: { loadSystemFonts: false } }).render().asPng();

/** On an opaque square, for systems that cut their own shape out of it. @param {string} svg @param {number} share of the width */
function padded(svg, share) {
  const margin = (1 - share) / 2;
  const image = `<image href="data:image/svg+xml;base64,${btoa(svg)}" x="${margin * 100}%" y="${margin * 100}%" width="${share * 100}%" height="${share * 100}%"/>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64"><rect width="64" height="64" fill="${BACKDROP}"/>${image}</svg>`;
}

/** @param {string} svg */
export function iconsFrom(svg) {
  return {
    "icon.svg": svg,
    "icon-192.png": draw(svg, 192),
    "icon-512.png": draw(svg, 512),
    // A mask may leave only a circle four fifths as wide.
    "icon-maskable.png": draw(padded(svg, 0.64), 512),
    "icon-apple.png": draw(padded(svg, 0.86), 180),
  };
}
