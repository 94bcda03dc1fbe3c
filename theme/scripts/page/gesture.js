// Tells clicks, double-clicks and drags apart. The first click of a double-click may open a panel or scroll the page.
// If that brings another control under the pointer, the second click is ignored.

import { closest, onEscape } from "./dom.js";

/** Presses that are this near in time and place are one gesture, even where the browser does not count them. */
const GESTURE_MILLISECONDS = 400;
const GESTURE_PIXELS = 3;

/** A press that moves further than this is a drag. */
const DRAG_THRESHOLD = 5;
export const MAIN_BUTTON = 0;

/** @type {Element | null} What the first press of the latest gesture was on. */
export let gestureTarget = null;

/** @type {MouseEvent | undefined} */
let latestPress;

/** Whether the latest press ends in no click: it became a drag, or left the control that its gesture began on. */
let clickIsVoid = false;

/**
 * The toolbar counts as one control, since its buttons stay where they are when an edit redraws them.
 * @param {Element | null} element
 */
function controlOf(element) {
  return element?.closest("figcaption")?.tagName ?? element?.closest("a, button, summary, [data-id]") ?? null;
}

/**
 * @param {MouseEvent | Touch} a
 * @param {MouseEvent | Touch} b
 */
export function distanceBetween(a, b) {
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
}

/** @param {MouseEvent} press */
function continuesGesture(press) {
  const isCountedByBrowser = press.detail > 1;
  if (isCountedByBrowser) return true;
  if (!latestPress) return false;
  const isNear = distanceBetween(press, latestPress) <= GESTURE_PIXELS;
  const isSoon = press.timeStamp - latestPress.timeStamp < GESTURE_MILLISECONDS;
  return isNear && isSoon;
}

/** @param {Event} event */
export function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * Follows a pointer from where it went down. Once it has moved, it is a drag, and ends in no click.
 * @param {PointerEvent} down
 * @param {(move: PointerEvent) => void} onMove
 * @param {(dropped: boolean) => void} [onEnd] Called after a drag; Escape cancels one.
 */
export function followDrag(down, onMove, onEnd) {
  const listening = new AbortController();
  const { signal } = listening;
  let dragging = false;
  /** @param {boolean} dropped */
  const end = (dropped) => {
    listening.abort();
    if (!dragging) return;
    clickIsVoid = true;
    onEnd?.(dropped);
  };
  addEventListener("pointermove", (move) => {
    dragging ||= distanceBetween(move, down) > DRAG_THRESHOLD;
    if (dragging) onMove(move);
  }, { signal });
  addEventListener("pointerup", () => end(true), { signal });
  addEventListener("pointercancel", () => end(false), { signal });
  onEscape(window, () => end(false), { signal });
}

export function watchGestures() {
  addEventListener("mousedown", (press) => {
    const target = closest(press, "*");
    if (!continuesGesture(press)) gestureTarget = target;
    latestPress = press;
    clickIsVoid = controlOf(target) !== controlOf(gestureTarget);
    if (clickIsVoid) swallow(press);
  }, true);
  addEventListener("click", (click) => {
    const isFromPointer = click.detail > 0;
    if (isFromPointer && clickIsVoid) swallow(click);
    clickIsVoid = false;
  }, true);
}
