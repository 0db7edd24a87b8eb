// Text fields and file buttons. A browser opens a keyboard or a picker only while it handles the tap, so the game says
// where they are and the page answers the tap itself. src/ui/gestures.rs is the other side.

/** @typedef {{ rect: number[], opens: "keyboard", label: string, text: string, longest: number }} TextZone */
/** @typedef {{ rect: number[], opens: "picker", kind: string }} PickerZone */
/** @typedef {"underway" | "entered" | "left" | "cancelled"} Typing */

/** One byte more than the largest file that the game accepts, so that it can tell and say so. */
const MOST_BYTES_READ = (32 << 20) + 1;

const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("game"));
const field = /** @type {HTMLInputElement} */ (document.getElementById("field"));
const picker = /** @type {HTMLInputElement} */ (document.getElementById("picker"));

/** @type {(TextZone | PickerZone)[]} */
let zones = [];
/** @type {{ label: string, text: string, typing: Typing }[]} */
const edits = [];
/** @type {string | undefined} the label of the field being typed in */
let editing;
/** @type {(kind: string, name: string, bytes: Uint8Array) => void} */
let takeFile = () => {};
let wasPointer = false;

/** @param {string} label @param {string} text @param {Typing} typing */
export function reportEdit(label, text, typing) {
  edits.push({ label, text, typing });
}

/** @param {Typing} typing */
function report(typing) {
  if (editing === undefined) return;
  reportEdit(editing, field.value, typing);
  if (typing === "underway") return;
  editing = undefined;
  field.hidden = true;
  canvas.focus();
}

/** @param {TextZone} zone */
function place({ rect: [left, top, width, height] }) {
  Object.assign(field.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
}

/** Lays a real field over the game's, which brings the keyboard, dead keys, input methods and pasting with it. @param {TextZone} zone */
function edit(zone) {
  report("left");
  editing = zone.label;
  Object.assign(field, { value: zone.text, maxLength: zone.longest, ariaLabel: zone.label, hidden: false });
  place(zone);
  field.focus();
  field.select();
}

/** @param {string} kind */
function pick(kind) {
  picker.value = "";
  picker.onchange = async () => {
    const file = picker.files?.[0];
    if (file) takeFile(kind, file.name, new Uint8Array(await file.slice(0, MOST_BYTES_READ).arrayBuffer()));
  };
  picker.click();
}

let pressedAt = { x: 0, y: 0 };
canvas.addEventListener("pointerdown", ({ offsetX: x, offsetY: y }) => {
  wasPointer = true;
  pressedAt = { x, y };
});
// A key, or a screen reader's press on an element of the mirror.
addEventListener("keydown", () => (wasPointer = false), { capture: true });
addEventListener("click", ({ target }) => target instanceof HTMLButtonElement && (wasPointer = false), { capture: true });
canvas.addEventListener("click", ({ offsetX, offsetY }) => {
  /** @param {TextZone | PickerZone} zone @param {number} x @param {number} y */
  const holds = ({ rect: [left, top, width, height] }, x, y) => x >= left && x < left + width && y >= top && y < top + height;
  const zone = zones.find((zone) => holds(zone, offsetX, offsetY) && holds(zone, pressedAt.x, pressedAt.y));
  if (zone?.opens === "keyboard") edit(zone);
  if (zone?.opens === "picker") pick(zone.kind);
});

field.addEventListener("input", () => report("underway"));
// Going to another window for something to paste is not leaving the field.
field.addEventListener("blur", () => document.hasFocus() && report("left"));
field.addEventListener("keydown", ({ key, isComposing }) => {
  if (key === "Enter" && !isComposing) report("entered");
  if (key === "Escape" && !isComposing) report("cancelled");
});
// The game listens for these on the document, and would paste a second time.
for (const type of ["copy", "cut", "paste"]) field.addEventListener(type, (event) => event.stopPropagation());

export const gestures = {
  /** @param {string} json */
  setZones(json) {
    zones = JSON.parse(json);
    const zone = zones.find((zone) => zone.opens === "keyboard" && zone.label === editing);
    if (zone?.opens === "keyboard") place(zone);
    else report("left");
  },
  takeEdits: () => JSON.stringify(edits.splice(0)),
  /** A tap has opened the picker already, so this is for the keyboard. @param {string} kind */
  pickFile: (kind) => wasPointer || pick(kind),
  /** @param {typeof takeFile} then */
  onFile: (then) => (takeFile = then),
};
