// Zooming and panning. The stage is as tall as the diagram and scrolls
// natively, so a plain wheel or one finger always moves the page.

import { clamp, listen, one, rectOf } from "../page/dom.js";
import { distanceBetween, followDrag, MAIN_BUTTON } from "../page/gesture.js";

/** @typedef {{svg: SVGSVGElement, width: number, height: number}} Picture A drawing, with its size before any zoom. */

/** The least scale at which a diagram opens. One that would be smaller opens compact, or scrolls. */
export const READABLE_SCALE = 0.85;
/** The room that is left around a node when it is scrolled into view. */
export const REVEAL_MARGIN = 28;
const LARGEST_SCALE = 3;
/** A diagram shrinks further only if it takes that to show all of it. */
const SMALLEST_SCALE = 0.25;
/** Fit enlarges a small diagram only in full screen, and only this far. */
const LARGEST_FIT_SCALE = 1.5;
/** Fit leaves this much of the window's height free, but never takes the height to be less than the least. */
const FIT_MARGIN = 24;
const LEAST_FIT_HEIGHT = 120;
/** A mouse's wheel reports far larger steps than a touchpad, so they are cut to this. */
const LARGEST_WHEEL_STEP = 25;
/** The larger this is, the more slowly the wheel zooms. */
const WHEEL_DAMPING = 150;

export class Camera {
  /**
   * @param {HTMLElement} stage
   * @param {() => Picture} drawing
   */
  constructor(stage, drawing) {
    this.stage = stage;
    this.drawing = drawing;
    /** @type {(() => void) | undefined} */
    this.onZoom = undefined;
    this.scale = 1;
    /** Whether the reader has chosen a layout or a zoom, which a new window size then leaves alone. */
    this.adjusted = false;
    zoomByWheel(this);
    panByDragging(this);
    zoomByPinching(this);
  }

  isFull() {
    return !!this.stage.closest(".full");
  }

  /** The part of the window in which the diagram can be seen. */
  window() {
    const figure = /** @type {HTMLElement} */ (this.stage.parentElement);
    const { left, right } = rectOf(this.stage);
    const barHeight = this.isFull() ? 0 : one(".bar").offsetHeight;
    const top = barHeight + one("figcaption", figure).offsetHeight;
    const bottom = innerHeight - one(".panels", figure).offsetHeight;
    return new DOMRect(left, top, right - left, bottom - top);
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  pan(x, y) {
    this.stage.scrollBy(x, y);
    if (!this.isFull()) scrollBy(0, y);
  }

  /** @param {number} [scale] */
  resize(scale = this.scale) {
    const { svg, width, height } = this.drawing();
    const smallest = Math.min(SMALLEST_SCALE, this.wholeScale());
    this.scale = clamp(scale, smallest, LARGEST_SCALE);
    svg.style.cssText = `width:${width * this.scale}px;height:${height * this.scale}px;max-width:none`;
    this.onZoom?.();
  }

  /**
   * Zooms about a point of the window: by default the diagram's top if that shows, and else the middle of what does.
   * @param {number} scale
   * @param {number} [x]
   * @param {number} [y]
   */
  zoom(scale, x, y) {
    this.adjusted = true;
    const { svg } = this.drawing();
    const view = this.window();
    const before = rectOf(svg);
    const topShows = before.top >= view.top;
    x ??= view.left + view.width / 2;
    y ??= topShows ? before.top : view.top + view.height / 2;
    this.resize(scale);
    const after = rectOf(svg);
    const growth = after.width / before.width;
    const movedX = after.left + (x - before.left) * growth;
    const movedY = after.top + (y - before.top) * growth;
    this.pan(movedX - x, movedY - y);
  }

  /** The scale at which the diagram is as wide as the stage, less a pixel so that rounding brings no scroll bar. */
  widthScale() {
    return (this.stage.clientWidth - 1) / this.drawing().width;
  }

  openingScale() {
    return clamp(this.widthScale(), READABLE_SCALE, 1);
  }

  /** The scale at which the whole diagram shows. */
  wholeScale() {
    const room = Math.max(LEAST_FIT_HEIGHT, this.window().height - FIT_MARGIN);
    return Math.min(this.widthScale(), room / this.drawing().height);
  }

  fit() {
    this.adjusted = true;
    const largest = this.isFull() ? LARGEST_FIT_SCALE : 1;
    this.resize(Math.min(this.wholeScale(), largest));
    this.reveal(this.drawing().svg, 1);
  }

  /**
   * Scrolls sideways until an element is in the middle of the stage.
   * @param {Element} element
   */
  centreOn(element) {
    const box = rectOf(element);
    const centre = box.left + box.width / 2 - rectOf(this.stage).left;
    this.stage.scrollLeft += centre - this.stage.clientWidth / 2;
  }

  /**
   * Scrolls as little as it takes to show an element.
   * @param {Element} element
   * @param {number} margin
   */
  reveal(element, margin) {
    const box = rectOf(element);
    const view = this.window();
    const x = scrollToShow(box.left - view.left - margin, box.right - view.right + margin);
    const y = scrollToShow(box.top - view.top - margin, box.bottom - view.bottom + margin);
    this.pan(x, y);
  }
}

/**
 * Returns how far to scroll along one axis to show a box. Of one that is too large, the start shows.
 * @param {number} start How far the box starts after the window does.
 * @param {number} end How far it ends after the window does.
 */
function scrollToShow(start, end) {
  const toShowEnd = Math.max(0, end);
  return Math.min(start, toShowEnd);
}

/** @param {Camera} camera */
function zoomByWheel(camera) {
  listen(camera.stage, "wheel", (event) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const step = clamp(event.deltaY, -LARGEST_WHEEL_STEP, LARGEST_WHEEL_STEP);
    const factor = Math.exp(-step / WHEEL_DAMPING);
    camera.zoom(camera.scale * factor, event.clientX, event.clientY);
  }, { passive: false });
}

/** @param {Camera} camera */
function panByDragging(camera) {
  const { stage } = camera;
  listen(stage, "dragstart", (event) => event.preventDefault());
  listen(stage, "pointerdown", (down) => {
    const isOnScrollbar = down.target === stage && down.offsetY >= stage.clientHeight;
    if (down.pointerType === "touch" || down.button !== MAIN_BUTTON || isOnScrollbar) return;
    let last = down;
    followDrag(down, (move) => {
      camera.pan(last.clientX - move.clientX, last.clientY - move.clientY);
      last = move;
    });
  });
}

/** @param {Camera} camera */
function zoomByPinching(camera) {
  let lastSpread = 0;
  /** @param {TouchEvent} event */
  const onTouch = (event) => {
    if (event.touches.length !== 2) return;
    if (event.cancelable) event.preventDefault();
    const [a, b] = event.touches;
    const spread = distanceBetween(a, b);
    if (event.type === "touchmove" && lastSpread) {
      const middleX = (a.clientX + b.clientX) / 2;
      const middleY = (a.clientY + b.clientY) / 2;
      camera.zoom((camera.scale * spread) / lastSpread, middleX, middleY);
    }
    lastSpread = spread;
  };
  listen(camera.stage, "touchstart", onTouch, { passive: false });
  listen(camera.stage, "touchmove", onTouch, { passive: false });
}
