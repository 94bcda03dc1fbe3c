// Zooming and panning. The stage is as tall as the diagram and scrolls
// natively, so a plain wheel or one finger always moves the page.

const LARGEST_SCALE = 3;
const DRAG_THRESHOLD = 5;

class Camera {
  /**
   * @param {HTMLElement} stage
   * @param {() => Drawing} drawing
   * @param {() => void} onZoom
   */
  constructor(stage, drawing, onZoom) {
    this.stage = stage;
    this.drawing = drawing;
    this.onZoom = onZoom;
    this.scale = 1;
    /** Whether the reader has chosen a layout or a zoom, which a new window size then leaves alone. */
    this.adjusted = false;
    stage.addEventListener("wheel", (event) => {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      this.zoom(this.scale * Math.exp(-Math.max(-25, Math.min(25, event.deltaY)) / 150), event.clientX, event.clientY);
    }, { passive: false });
    stage.addEventListener("dragstart", (event) => event.preventDefault());
    stage.addEventListener("pointerdown", (event) => {
      const onScrollbar = event.target === stage && event.offsetY >= stage.clientHeight;
      if (event.pointerType === "touch" || event.button !== 0 || onScrollbar) return;
      let last = event;
      followDrag(event, (move) => {
        this.pan(last.clientX - move.clientX, last.clientY - move.clientY);
        last = move;
      });
    });
    this.listenForPinch();
  }

  listenForPinch() {
    let spread = 0;
    for (const type of /** @type {const} */ (["touchstart", "touchmove"])) {
      this.stage.addEventListener(type, (event) => {
        if (event.touches.length !== 2) return;
        if (event.cancelable) event.preventDefault();
        const [a, b] = event.touches;
        const now = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
        if (type === "touchmove" && spread) this.zoom((this.scale * now) / spread, (a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2);
        spread = now;
      }, { passive: false });
    }
  }

  /** The part of the window in which the diagram can be seen. */
  window() {
    const figure = /** @type {HTMLElement} */ (this.stage.parentElement);
    const { left, right } = this.stage.getBoundingClientRect();
    const covered = one(".panels", figure).offsetHeight;
    const top = one("figcaption", figure).offsetHeight + (figure.matches(".full") ? 0 : one(".bar").offsetHeight);
    return new DOMRect(left, top, right - left, innerHeight - covered - top);
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  pan(x, y) {
    this.stage.scrollBy(x, y);
    if (!this.stage.closest(".full")) scrollBy(0, y);
  }

  /** @param {number} [scale] */
  resize(scale = this.scale) {
    const { svg, width, height } = this.drawing();
    this.scale = Math.max(Math.min(0.25, this.wholeScale()), Math.min(LARGEST_SCALE, scale));
    svg.style.cssText = `width:${width * this.scale}px;height:${height * this.scale}px;max-width:none`;
    this.onZoom();
  }

  /**
   * Zooms about a point of the window, by default the middle of what shows.
   * @param {number} scale
   * @param {number} [x]
   * @param {number} [y]
   */
  zoom(scale, x, y) {
    this.adjusted = true;
    const { svg } = this.drawing();
    const view = this.window();
    const before = svg.getBoundingClientRect();
    x ??= view.left + view.width / 2;
    y ??= before.top >= view.top ? before.top : view.top + view.height / 2;
    this.resize(scale);
    const after = svg.getBoundingClientRect();
    const growth = after.width / before.width;
    this.pan(after.left + (x - before.left) * growth - x, after.top + (y - before.top) * growth - y);
  }

  /** The scale at which the whole diagram shows. */
  wholeScale() {
    const { width, height } = this.drawing();
    return Math.min((this.stage.clientWidth - 1) / width, Math.max(120, this.window().height - 24) / height);
  }

  fit() {
    this.adjusted = true;
    this.resize(Math.min(this.wholeScale(), this.stage.closest(".full") ? 1.5 : 1));
    this.reveal(this.drawing().svg, 0);
  }

  /**
   * Scrolls as little as it takes to show an element.
   * @param {Element} element
   * @param {number} margin
   */
  reveal(element, margin) {
    const box = element.getBoundingClientRect();
    const view = this.window();
    /** @type {(before: number, after: number) => number} */
    const needed = (before, after) => (before < margin ? before - margin : Math.min(before - margin, Math.max(0, after + margin)));
    this.pan(needed(box.left - view.left, box.right - view.right), needed(box.top - view.top, box.bottom - view.bottom));
  }
}

/**
 * Follows a pointer from where it went down. Once it has moved, it is a drag, and ends in no click.
 * @param {PointerEvent} down
 * @param {(move: PointerEvent) => void} onMove
 * @param {(dropped: boolean) => void} [onEnd] Called after a drag; Escape cancels one.
 */
function followDrag(down, onMove, onEnd) {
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
    dragging ||= Math.hypot(move.clientX - down.clientX, move.clientY - down.clientY) > DRAG_THRESHOLD;
    if (dragging) onMove(move);
  }, { signal });
  addEventListener("pointerup", () => end(true), { signal });
  addEventListener("pointercancel", () => end(false), { signal });
  addEventListener("keydown", (event) => event.key === "Escape" && end(false), { signal });
}
