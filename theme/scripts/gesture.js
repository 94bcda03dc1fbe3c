// A click may open a panel, scroll the page or load another. Whatever that brings
// under the pointer must not take the second click of a double-click.

/** Presses that are this near in time and place are one gesture, even where the browser does not count them. */
const GESTURE_MILLISECONDS = 400;
const GESTURE_PIXELS = 3;

/** @type {Element | null} What the first press of the latest gesture was on. */
let gestureTarget = null;

/** @type {MouseEvent | undefined} */
let latestPress;

/** Whether the latest press must end in no click: it became a drag, or fell on another control than its gesture began on. */
let clickIsVoid = false;

/**
 * The toolbar counts as one control, since its buttons stay where they are when an edit redraws them.
 * @param {Element | null} element
 */
function controlOf(element) {
  return element?.closest("figcaption")?.tagName ?? element?.closest("a, button, summary, [data-id]") ?? null;
}

/** @param {MouseEvent} press */
function continuesGesture(press) {
  if (!latestPress || press.detail > 1) return press.detail > 1;
  const distance = Math.hypot(press.clientX - latestPress.clientX, press.clientY - latestPress.clientY);
  return distance <= GESTURE_PIXELS && press.timeStamp - latestPress.timeStamp < GESTURE_MILLISECONDS;
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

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
