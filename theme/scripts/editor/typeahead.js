// Keys that are pressed during a save wait for it, and are then played to whatever has the focus.

import { all } from "../page/dom.js";
import { swallow } from "../page/gesture.js";
import { inTurn, saving } from "./save.js";

/**
 * Whether a key is the page's, and not one of the browser's own shortcuts.
 * @param {KeyboardEvent} event
 */
function isPageKey(event) {
  if (isCommand(event)) return /^(z|y|enter)$/i.test(event.key);
  return event.key.length === 1 || /^(Arrow.*|Enter|Escape|Tab|Backspace|Delete|Insert|F2)$/.test(event.key);
}

/**
 * AltGr, which types a character, may be reported as Ctrl and Alt.
 * @param {KeyboardEvent} event
 */
export function isCommand(event) {
  return event.metaKey || (event.ctrlKey && !event.altKey);
}

/**
 * Types a replayed key into a form's control. A browser does that only for real keys.
 * @param {KeyboardEvent} event
 * @param {HTMLElement} control
 */
function typeInto(event, control) {
  const { key } = event;
  const dialog = control.closest("dialog");
  if (key === "Escape") {
    dialog?.close();
  } else if (key === "Tab" && dialog) {
    const controls = all(":is(input, select, textarea, button):enabled", dialog);
    controls[controls.indexOf(control) + (event.shiftKey ? -1 : 1)]?.focus();
  } else if (control instanceof HTMLSelectElement) {
    chooseByKey(control, key);
  } else if (control instanceof HTMLButtonElement) {
    if (key === "Enter" || key === " ") control.click();
  } else if (key === "Backspace" || key === "Delete") {
    document.execCommand(key === "Delete" ? "forwardDelete" : "delete");
  } else if (key === "ArrowLeft" || key === "ArrowRight") {
    const direction = key === "ArrowLeft" ? "left" : "right";
    getSelection()?.modify(event.shiftKey ? "extend" : "move", direction, "character");
  } else if (key.length === 1 || key === "Enter") {
    document.execCommand("insertText", false, key === "Enter" ? "\n" : key);
  }
}

/**
 * @param {HTMLSelectElement} select
 * @param {string} key
 */
function chooseByKey(select, key) {
  const options = [...select.options];
  const at = select.selectedIndex;
  const fromNext = [...options.slice(at + 1), ...options];
  const byInitial = fromNext.find((option) => option.text[0].toLowerCase() === key.toLowerCase());
  const chosen = { ArrowUp: options[at - 1], ArrowDown: options[at + 1] }[key] ?? byInitial;
  if (!chosen) return;
  chosen.selected = true;
  select.dispatchEvent(new Event("change"));
}

/** @param {KeyboardEvent} event */
function playKey(event) {
  const control = /** @type {HTMLElement} */ (document.activeElement);
  const isUnhandled = control.dispatchEvent(new KeyboardEvent("keydown", event));
  if (isUnhandled && !isCommand(event) && control.matches("input, select, textarea, button")) typeInto(event, control);
}

export function holdKeysWhileSaving() {
  addEventListener("keydown", (event) => {
    if (!saving || !isPageKey(event)) return;
    swallow(event);
    if (!event.repeat) inTurn(() => playKey(event));
  }, true);
}
