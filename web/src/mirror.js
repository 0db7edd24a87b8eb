// The interface as real elements, for screen readers and the Tab key. They lie unseen over what the canvas draws.
// src/ui/access/outline.rs is the other side.

import { reportEdit } from "./gestures.js";

/**
 * @typedef {object} Item
 * @property {string} id
 * @property {"text" | "heading" | "button" | "checkbox" | "list" | "field" | "progress" | "dialog" | "status"} role
 * @property {string} label
 * @property {string} value
 * @property {boolean | null} is_on
 * @property {boolean} is_disabled
 * @property {number[]} rect left, top, width and height
 */

const TAGS = { text: "p", heading: "h2", button: "button", checkbox: "button", list: "button", field: "input", progress: "div", dialog: "div", status: "p" };
/** @type {Partial<Record<Item["role"], string>>} */
const ROLES = { checkbox: "checkbox", progress: "progressbar", dialog: "dialog" };

const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("game"));
const root = /** @type {HTMLElement} */ (document.getElementById("mirror"));
const news = /** @type {HTMLElement} */ (document.getElementById("news"));

/** @type {Map<string, HTMLElement>} by role and id */
let elements = new Map();
/** @type {{ id: string, action: "click" | "focus" }[]} */
const actions = [];
/** @type {string | null} what had the game's focus in the last outline */
let gameFocus = null;
/** After a press on the canvas, the page's focus stays there. */
let wasPointer = false;

/** @param {HTMLInputElement} field */
function listenToTyping(field) {
  let isOpen = false;
  /** @param {import("./gestures.js").Typing} typing */
  const report = (typing) => {
    if (isOpen || typing !== "left") reportEdit(field.ariaLabel ?? "", field.value, typing);
    isOpen = typing === "underway";
  };
  field.autocomplete = "off";
  field.addEventListener("input", () => report("underway"));
  field.addEventListener("blur", () => document.hasFocus() && report("left"));
  field.addEventListener("keydown", ({ key, isComposing }) => {
    if (key === "Enter" && !isComposing) report("entered");
    if (key === "Escape" && !isComposing) {
      report("cancelled");
      canvas.focus();
    }
  });
  // The game listens for these on the document, and would paste a second time.
  for (const type of ["copy", "cut", "paste"]) field.addEventListener(type, (event) => event.stopPropagation());
}

/** @param {Item} item */
function create({ id, role }) {
  const element = document.createElement(TAGS[role]);
  if (ROLES[role]) element.setAttribute("role", ROLES[role]);
  if (role === "list") element.setAttribute("aria-haspopup", "true");
  if (role === "dialog") {
    element.tabIndex = -1;
    return element;
  }
  element.addEventListener("focus", () => actions.push({ id, action: "focus" }));
  if (element instanceof HTMLInputElement) listenToTyping(element);
  if (element instanceof HTMLButtonElement) element.addEventListener("click", () => actions.push({ id, action: "click" }));
  return element;
}

/** A screen reader takes even an equal value for a change. @param {HTMLElement} element @param {string} name @param {unknown} value */
function setAttribute(element, name, value) {
  if (value === null) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

/** @param {HTMLElement} element @param {string} text */
function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {HTMLElement} element @param {Item} item */
function update(element, { role, label, value, is_on, is_disabled, rect: [left, top, width, height] }) {
  if (role === "field" || role === "progress" || role === "dialog") setAttribute(element, "aria-label", label);
  else setText(element, value ? `${label}: ${value}` : label);
  if (element instanceof HTMLInputElement && element !== document.activeElement) element.value = value;
  setAttribute(element, role === "checkbox" ? "aria-checked" : "aria-pressed", is_on);
  setAttribute(element, "disabled", is_disabled ? "" : null);
  if (role !== "dialog") Object.assign(element.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
}

/** Moves as few as it can, since an element that is moved loses the focus. @param {HTMLElement} parent @param {HTMLElement[]} children */
function arrange(parent, children) {
  const wanted = new Set(/** @type {Element[]} */ (children));
  for (const old of [...parent.children]) if (!wanted.has(old)) old.remove();
  children.forEach((child, index) => parent.children[index] === child || parent.insertBefore(child, parent.children[index] ?? null));
}

/** @param {string} json */
function showOutline(json) {
  const { items, focus } = /** @type {{ items: Item[], focus: string | null }} */ (JSON.parse(json));
  const hadFocus = /** @type {HTMLElement | null} */ (root.contains(document.activeElement) ? document.activeElement : null);
  /** @type {typeof elements} */
  const next = new Map();
  /** @type {HTMLElement | undefined} */
  let focused;
  for (const item of items) {
    if (item.role === "status") {
      setText(news, item.label);
      continue;
    }
    const key = `${item.role} ${item.id}`;
    const element = elements.get(key) ?? create(item);
    update(element, item);
    next.set(key, element);
    if (item.id === focus) focused = element;
  }
  elements = next;
  // While a dialog is open it comes first, and holds all the rest.
  const [first, ...rest] = next.values();
  const isDialog = items[0]?.role === "dialog";
  arrange(root, isDialog ? [first] : [...next.values()]);
  if (isDialog) arrange(first, rest);

  // The game's answer to the page's own move of the focus comes late, and must not undo a second move.
  const hasGameMoved = focus !== gameFocus && !actions.length && (hadFocus || document.activeElement === canvas);
  if (focused && hasGameMoved && !wasPointer) focused.focus({ preventScroll: true });
  else if (hadFocus && hadFocus !== document.activeElement) (hadFocus.isConnected ? hadFocus : canvas).focus({ preventScroll: true });
  gameFocus = focus;
}

/** Tab is the browser's, so that it can leave the page. Other keys are the game's, but for typing and pressing. @param {KeyboardEvent} event */
function routeKey(event) {
  if (!event.isTrusted) return;
  wasPointer = false;
  const { key, target } = event;
  if (key === "Tab") return event.stopPropagation();
  const isPress = (key === "Enter" || key === " ") && target instanceof HTMLButtonElement;
  if (!(target instanceof HTMLElement) || !root.contains(target) || target instanceof HTMLInputElement || isPress) return;
  // Enter and Space press only what has the page's focus.
  if (key === "Enter" || key === " ") return event.preventDefault();
  if (!canvas.dispatchEvent(new KeyboardEvent(event.type, event))) event.preventDefault();
}

addEventListener("keydown", routeKey, { capture: true });
addEventListener("keyup", routeKey, { capture: true });
canvas.addEventListener("pointerdown", () => (wasPointer = true));

export const mirror = {
  showOutline,
  takeActions: () => JSON.stringify(actions.splice(0)),
};
