// The diagram's viewer: which drawing shows, what is selected and folded, and the controls for these.

/** The least scale at which a diagram opens. One that would be smaller opens compact, or scrolls. */
const READABLE_SCALE = 0.85;
const ZOOM_STEP = 1.25;
const PAN_STEP = 80;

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
    this.inspector = make("section", { class: "panel", "aria-label": "Selected node", "aria-live": "polite", tabindex: "0", hidden: "" });
    this.percent = button("100%", () => this.camera.zoom(1), { class: "percent", title: "Actual size" });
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
    document.addEventListener("fullscreenchange", () => document.fullscreenElement || this.fillScreen(false));
    addEventListener("hashchange", () => this.selectFromAddress());
    addEventListener("beforeprint", () => {
      const folded = [...this.nodes.values()].filter((node) => node.folded);
      /** @param {boolean} fold */
      const setAll = (fold) => {
        for (const node of folded) node.folded = fold;
        this.drawing.arrange();
      };
      setAll(false);
      addEventListener("afterprint", () => setAll(true), { once: true });
    });
    let width = this.stage.offsetWidth;
    addEventListener("resize", () => {
      if (width !== this.stage.offsetWidth && !this.camera.adjusted) this.open();
      width = this.stage.offsetWidth;
    });
  }

  /** @param {Drawing | undefined} drawing */
  choose(drawing) {
    this.camera.adjusted = true;
    this.use(drawing);
  }

  /** @param {number} factor */
  zoomBy(factor) {
    this.camera.zoom(this.camera.scale * factor);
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
    const box = drawing.box(this.selected ?? this.roots[0]).group.getBoundingClientRect();
    this.stage.scrollLeft += box.left + box.width / 2 - this.stage.getBoundingClientRect().left - this.stage.clientWidth / 2;
    this.walk?.paint();
    this.highlight();
  }

  /** @param {boolean} [full] By default, the opposite of now. */
  fillScreen(full = !this.figure.matches(".full")) {
    if (full === this.figure.matches(".full")) return;
    this.figure.classList.toggle("full", full);
    // Where the browser refuses, the figure still fills the window.
    if (full) pageRoot.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
    if (!this.camera.adjusted) this.open();
    this.stage.focus({ preventScroll: true });
  }

  /** @param {TreeNode} node */
  toggleFold(node) {
    if (!node.children.length) return;
    const { group } = this.drawing.box(node);
    const before = group.getBoundingClientRect();
    node.folded = !node.folded;
    this.drawing.arrange();
    this.camera.resize();
    const after = group.getBoundingClientRect();
    this.camera.pan(after.left - before.left, after.top - before.top);
    if (this.selected === node || (node.folded && this.selected && branchOf(node).includes(this.selected))) this.select(node);
    this.stage.focus({ preventScroll: true });
  }

  /** @param {TreeNode} node */
  reveal(node) {
    for (const above of ancestorsOf(node)) if (above.folded) this.toggleFold(above);
    this.camera.reveal(this.drawing.box(node).group, 28);
  }

  /** @param {TreeNode | null} node */
  select(node) {
    if (node || location.hash.startsWith("#" + NODE_ANCHOR)) history.replaceState(history.state, "", node ? "#" + NODE_ANCHOR + node.id : withoutHash(location.href));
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
    this.stage.focus({ preventScroll: true });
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
    this.stage.focus({ preventScroll: true });
  }

  /**
   * Makes both Back and the next page's trail return to the node.
   * @param {TreeNode} node
   */
  leaveBy(node) {
    history.replaceState(history.state, "", "#" + NODE_ANCHOR + node.id);
    const stop = { title: one("h1").textContent, label: node.label, href: location.href };
    leaveTrail(new URL(node.item.dataset.href ?? "", location.href).href, stop);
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

whenReady(() => {
  const [figure] = all(".diagram");
  if (!figure) return;
  pageViewer = new Viewer(figure);
  pageViewer.selectFromAddress();
});
