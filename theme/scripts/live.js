// For the preview server: reloads when the files change, and keeps the reader's place.

/** While the editor is busy or the reader is typing, a reload waits. */
let reloadHolds = 0;
let reloadIsDue = false;

/**
 * Sums a tree up, as far as a walk-through depends on it.
 * @param {Viewer} viewer
 */
const shapeOf = (viewer) => [...viewer.nodes.values()].map((node) => node.id + node.keyword).join();

/** @param {string} [id] The node to select afterwards, by default the selected one wherever it has gone. */
function reloadInPlace(id) {
  const viewer = pageViewer;
  const select = id ? { id } : { id: viewer?.selected?.id, label: viewer?.selected?.label };
  stored("sessionStorage", "place", {
    path: location.pathname, scrollY, select, sidebar: one(".sidebar").scrollTop,
    view: viewer && {
      drawing: [...viewer.drawings].find(([, drawing]) => drawing === viewer.drawing)?.[0],
      folded: [...viewer.nodes.values()].filter((node) => node.folded).map((node) => [node.id, node.label]),
      shape: shapeOf(viewer), answers: viewer.walk?.answers,
      adjusted: viewer.camera.adjusted, scale: viewer.camera.scale, left: viewer.stage.scrollLeft, top: viewer.stage.scrollTop,
      full: viewer.figure.matches(".full"), focused: viewer.figure.contains(document.activeElement),
    },
  });
  history.scrollRestoration = "manual";
  reloadHolds++;
  location.reload();
}

/** Holds reloads back until the returned function is called. */
function holdReload() {
  reloadHolds++;
  return () => {
    if (--reloadHolds === 0 && reloadIsDue) reloadInPlace();
  };
}

function restorePlace() {
  const place = stored("sessionStorage", "place");
  stored("sessionStorage", "place", null);
  if (place?.path !== location.pathname) return;
  const { view } = place;
  if (pageViewer && view) {
    for (const [id, label] of view.folded) {
      const node = pageViewer.nodes.get(id);
      if (node?.children.length && node.label === label) node.folded = true;
    }
    pageViewer.camera.adjusted = view.adjusted;
    pageViewer.figure.classList.toggle("full", view.full);
    pageViewer.use(pageViewer.drawings.get(view.drawing));
    const { id, label } = place.select;
    const namesakes = [...pageViewer.nodes.values()].filter((node) => node.label === label);
    pageViewer.select((namesakes.length === 1 ? namesakes[0] : pageViewer.nodes.get(id)) ?? null);
    if (view.answers && view.shape === shapeOf(pageViewer)) pageViewer.walk?.show(view.answers);
    if (view.adjusted) pageViewer.camera.resize(view.scale);
    pageViewer.stage.scrollTo(view.left, view.top);
    if (view.focused) pageViewer.stage.focus({ preventScroll: true });
  }
  one(".sidebar").scrollTop = place.sidebar;
  scrollTo(0, place.scrollY);
  // The browser may still jump to the address's anchor.
  addEventListener("load", () => {
    scrollTo(0, place.scrollY);
    history.scrollRestoration = "auto";
  });
}

whenReady(() => {
  restorePlace();
  /** @type {EventSource | undefined} */
  let events;
  // A browser allows few connections to one server, so a hidden tab gives its own up.
  const connect = () => {
    events?.close();
    if (document.hidden) return;
    events = new EventSource("/_btdoc/events");
    events.onmessage = ({ data }) => {
      reloadIsDue = data !== pageRoot.dataset.generation;
      if (reloadIsDue && !reloadHolds) reloadInPlace();
    };
  };
  document.addEventListener("visibilitychange", connect);
  connect();
});
