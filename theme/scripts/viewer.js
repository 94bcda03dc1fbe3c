// The diagram's viewer: which drawing shows, what is selected and folded, and the controls for these.

/** The least scale at which a diagram opens. One that would be smaller opens compact, or scrolls. */
const READABLE_SCALE = 0.85;
const ZOOM_STEP = 1.25;
const PAN_STEP = 80;
/** The room that is left around a node when it is scrolled into view. */
const REVEAL_MARGIN = 28;

/** @type {Viewer | undefined} */
let pageViewer;

class Viewer {
  /** @param {HTMLElement} figure */
  constructor(figure) {
    this.figure = figure;
    this.stage = one(".stage", figure);
    this.nodes = readTree();
    this.roots = [...this.nodes.values()].filter((node) => !node.parent);
    /** @type {Map<string, Drawing>} */
    this.drawings = new Map(all("[data-drawing]", figure).map((holder) => {
      const svg = (holder instanceof HTMLTemplateElement ? holder.content : holder).firstElementChild;
      return [holder.dataset.drawing ?? "", new Drawing(/** @type {SVGSVGElement} */ (svg), this.roots)];
    }));
    this.drawing = [...this.drawings.values()][0];
    /** @type {TreeNode | null} */
    this.selected = null;
    /** @type {((node: TreeNode) => Child) | undefined} More for the inspector. */
    this.extra = undefined;
    /** How far the page was scrolled when the diagram filled the screen. */
    this.pageTop = 0;
    this.inspector = make("section", { class: "panel", "aria-label": "Selected node", "aria-live": "polite", hidden: "" });
    this.percent = button("100%", () => this.zoomTo(1), { class: "percent", title: "Actual size" });
    this.camera = new Camera(this.stage, () => this.drawing, () => (this.percent.textContent = Math.round(this.camera.scale * 100) + "%"));
    this.walk = figure.dataset.source === "behavior" ? new Walk(this) : null;
    this.layouts = make("span", { class: "switch", role: "group", "aria-label": "Layout" },
      button("Tidy", () => this.choose(this.drawings.get("tidy"))),
      button("Compact", () => this.choose(this.compact())));
    this.addControls();
    this.listen();
    this.open();
  }

  addControls() {
    fill(this.stage, { role: "application", "aria-label": "Diagram. The arrow keys move between its nodes." }, []);
    one(".name", this.figure).after(make("span", { class: "tools" }, this.walk?.button, this.layouts, make("span", { class: "zoom" },
      button("", () => this.zoomBy(1 / ZOOM_STEP), { class: "icon-minus", title: "Zoom out" }),
      this.percent,
      button("", () => this.zoomBy(ZOOM_STEP), { class: "icon-plus", title: "Zoom in" }),
      button("Fit", () => this.camera.fit(), { title: "Show the whole diagram" }),
      button("", () => this.fillScreen(), { class: "icon-full", title: "Full screen" }))));
    this.stage.after(make("div", { class: "panels" }, this.inspector, this.walk?.panel));
  }

  listen() {
    this.stage.addEventListener("click", (event) => this.onClick(event));
    this.stage.addEventListener("keydown", (event) => this.onKey(event));
    this.inspector.addEventListener("click", (event) => {
      const link = closest(event, "a");
      if (link?.matches("[data-leads]") && this.selected) this.leaveBy(this.selected);
      else if (link) this.fillScreen(false);
    });
    this.inspector.addEventListener("keydown", (event) => event.key === "Escape" && this.deselect());
  }

  unfoldForPrinting() {
    const folded = [...this.nodes.values()].filter((node) => node.folded);
    /** @param {boolean} fold */
    const setAll = (fold) => {
      for (const node of folded) node.folded = fold;
      this.drawing.arrange();
    };
    setAll(false);
    addEventListener("afterprint", () => setAll(true), { once: true });
  }

  focus() {
    this.stage.focus({ preventScroll: true });
  }

  /** The node that the reader is at: the selected one, else the one that a walk-through asks about. */
  current() {
    return this.selected ?? this.walk?.asking ?? null;
  }

  /** @param {TreeNode} node */
  boundsOf(node) {
    return this.drawing.box(node).group.getBoundingClientRect();
  }

  /**
   * Whether all of a node can be seen.
   * @param {TreeNode} node
   * @param {number} [slack] How much wider and higher to take the window to be.
   */
  shows(node, slack = 0) {
    const box = this.boundsOf(node);
    const view = this.camera.window();
    return box.top >= view.top && box.left >= view.left && box.bottom <= view.bottom + slack && box.right <= view.right + slack;
  }

  /** @param {Drawing | undefined} drawing */
  choose(drawing) {
    this.camera.adjusted = true;
    keepInView(this, () => this.use(drawing));
  }

  /** @param {number} factor */
  zoomBy(factor) {
    this.zoomTo(this.camera.scale * factor);
  }

  /** @param {number} scale */
  zoomTo(scale) {
    const node = this.current();
    const zoom = () => this.camera.zoom(scale);
    if (node && this.shows(node)) keepInView(this, zoom);
    else zoom();
  }

  /** @param {Drawing | undefined} drawing */
  isReadable(drawing) {
    return !!drawing && drawing.fullWidth * READABLE_SCALE <= this.stage.clientWidth;
  }

  /** The compact drawing that suits the window. */
  compact() {
    const column = this.drawings.get("compact") ?? this.drawings.get("tidy");
    return this.isReadable(column) ? column : this.drawings.get("narrow") ?? column;
  }

  open() {
    const [first] = this.drawings.values();
    const isChosen = "fixed" in this.figure.dataset && this.isReadable(this.drawings.get("compact") ?? first);
    this.use(isChosen || this.isReadable(first) ? first : this.compact());
  }

  /** @param {Drawing | undefined} drawing */
  use(drawing = this.drawing) {
    this.drawing = drawing;
    if (drawing.svg.parentNode !== this.stage) this.stage.replaceChildren(drawing.svg);
    drawing.measure(this.nodes);
    drawing.arrange();
    this.camera.resize(Math.max(READABLE_SCALE, Math.min(1, (this.stage.clientWidth - 1) / drawing.width)));
    const isTidy = drawing === this.drawings.get("tidy");
    this.layouts.hidden = isTidy && this.compact() === drawing;
    all("button", this.layouts).forEach((choice, index) => choice.setAttribute("aria-pressed", String(isTidy === (index === 0))));
    const box = this.boundsOf(this.current() ?? this.roots[0]);
    this.stage.scrollLeft += box.left + box.width / 2 - this.stage.getBoundingClientRect().left - this.stage.clientWidth / 2;
    this.walk?.paint();
    this.highlight();
  }

  isFull() {
    return this.figure.matches(".full");
  }

  /** @param {boolean} [full] By default, the opposite of now. */
  fillScreen(full = !this.isFull()) {
    if (full === this.isFull()) return;
    if (full) this.pageTop = scrollY;
    keepInView(this, () => {
      this.figure.classList.toggle("full", full);
      if (!this.camera.adjusted) this.open();
      if (!full) scrollTo(0, this.pageTop);
    });
    // Where the browser refuses, the figure still fills the window.
    if (full) pageRoot.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
    this.focus();
  }

  /** @param {TreeNode} node */
  toggleFold(node) {
    if (!node.children.length) return;
    const before = this.boundsOf(node);
    node.folded = !node.folded;
    this.drawing.arrange();
    this.camera.resize();
    const after = this.boundsOf(node);
    this.camera.pan(after.left - before.left, after.top - before.top);
    if (this.selected === node || (node.folded && this.selected && branchOf(node).includes(this.selected))) this.select(node);
    this.focus();
  }

  /** @param {TreeNode} node */
  reveal(node) {
    for (const above of ancestorsOf(node)) if (above.folded) this.toggleFold(above);
    this.camera.reveal(this.drawing.box(node).group, REVEAL_MARGIN);
  }

  /** @param {TreeNode | null} node */
  select(node) {
    const namesNode = location.hash.startsWith("#" + NODE_ANCHOR);
    if (node || namesNode) history.replaceState(history.state, "", node ? addressOf(node) : pageOf(location.href));
    this.selected = node;
    this.highlight();
    this.inspector.hidden = !node;
    this.inspector.replaceChildren();
    if (!node) return;
    const close = button("", () => this.deselect(), { class: "close icon-close", title: "Close" });
    fill(this.inspector, {}, [close, ...describe(node, (n) => this.toggleFold(n)), this.extra?.(node)]);
    this.reveal(node);
  }

  deselect() {
    this.select(null);
    this.focus();
  }

  highlight() {
    for (const old of all(".selected", this.drawing.svg)) old.classList.remove("selected");
    if (this.selected) this.drawing.box(this.selected).group.classList.add("selected");
  }

  selectFromAddress() {
    const [before, id] = location.hash.replace("%3A", ":").split(NODE_ANCHOR);
    const node = before === "#" && this.nodes.get(id);
    if (!node) return;
    this.select(node);
    this.focus();
  }

  /**
   * Makes both Back and the next page's trail return to the node.
   * @param {TreeNode} node
   */
  leaveBy(node) {
    if (node !== this.selected) this.select(node);
    history.replaceState(history.state, "", addressOf(node));
    leaveTrail(node, new URL(node.item.dataset.href ?? "", location.href).href);
  }

  /** @param {Event} event */
  nodeAt(event) {
    return this.nodes.get(closest(event, "[data-id]")?.dataset.id ?? "") ?? null;
  }

  /** @param {MouseEvent} event */
  onClick(event) {
    const node = this.nodeAt(event);
    const href = closest(event, "a")?.getAttribute("href");
    // While editing, only the mark on a Delegate follows its link.
    const follows = href && (href === node?.item.dataset.href ? !this.extra || closest(event, ".mark") : !href.startsWith("#") || href.startsWith("#" + NODE_ANCHOR));
    if (node && closest(event, ".fold")) {
      this.toggleFold(node);
    } else if (node && follows) {
      this.leaveBy(node);
    } else {
      event.preventDefault();
      this.select(node);
    }
  }

  /** @param {TreeNode} node */
  siblings(node) {
    return node.parent?.children ?? this.roots;
  }

  /**
   * Returns the node that an arrow key leads to: up and down the tree, or along its level.
   * @param {TreeNode} node
   * @param {string} key
   */
  neighbour(node, key) {
    if (key === "ArrowUp") return node.parent;
    if (key === "ArrowDown") return node.children[0] ?? this.siblings(node)[this.siblings(node).indexOf(node) + 1];
    let level = this.roots;
    while (!level.includes(node)) level = level.flatMap(shownChildren);
    return level[level.indexOf(node) + (key === "ArrowLeft" ? -1 : 1)];
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const { selected: node, camera } = this;
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key.startsWith("Arrow") && event.shiftKey) {
      camera.pan(PAN_STEP * (Number(key === "ArrowRight") - Number(key === "ArrowLeft")), PAN_STEP * (Number(key === "ArrowDown") - Number(key === "ArrowUp")));
    } else if (key.startsWith("Arrow")) this.select(node ? this.neighbour(node, key) ?? node : this.roots[0]);
    else if (key === "+" || key === "=") this.zoomBy(ZOOM_STEP);
    else if (key === "-") this.zoomBy(1 / ZOOM_STEP);
    else if (key === "0") camera.fit();
    else if (key.toLowerCase() === "f") this.fillScreen();
    else if (key === "Escape" && node) this.select(null);
    else if (key === "Escape") this.fillScreen(false);
    else if (key === " " && node) this.toggleFold(node);
    else if (key === "Enter" && node) all(".actions a", this.inspector)[0]?.click();
    else return;
    event.preventDefault();
  }
}

whenShown(() => {
  const [figure] = all(".diagram");
  pageViewer = figure && new Viewer(figure);
});

document.addEventListener("fullscreenchange", () => document.fullscreenElement || pageViewer?.fillScreen(false));
addEventListener("beforeprint", () => pageViewer?.unfoldForPrinting());
// Only popstate tells of a link to the address that shows already, and only hashchange comes after Back has scrolled.
for (const type of ["popstate", "hashchange"]) addEventListener(type, () => pageViewer?.selectFromAddress());
