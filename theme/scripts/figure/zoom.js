// The buttons and keys for zoom and full screen, which trees, flowcharts and the map share.

import { all, button, iconButton, make, pageRoot } from "../page/dom.js";

/** @import { Camera } from "./camera.js" */

const ZOOM_STEP = 1.25;

/** @typedef {{camera: Camera, zoomTo: (scale: number) => void, fillScreen: () => void}} Zoomable */

/** @param {Zoomable} viewer */
const zoomIn = (viewer) => viewer.zoomTo(viewer.camera.scale * ZOOM_STEP);

/** @param {Zoomable} viewer */
const zoomOut = (viewer) => viewer.zoomTo(viewer.camera.scale / ZOOM_STEP);

/** @type {Record<string, (viewer: Zoomable) => void>} */
export const ZOOM_KEYS = {
  "+": zoomIn,
  "=": zoomIn,
  "-": zoomOut,
  "0": (viewer) => viewer.camera.fit(),
  "f": (viewer) => viewer.fillScreen(),
  "F": (viewer) => viewer.fillScreen(),
};

/** @param {Zoomable} viewer */
export function zoomButtons(viewer) {
  const { camera } = viewer;
  const percent = button("100%", () => viewer.zoomTo(1), { class: "percent", title: "Actual size" });
  camera.onZoom = () => {
    percent.textContent = Math.round(camera.scale * 100) + "%";
  };
  return make("span", { class: "zoom" },
    iconButton("icon-minus", "Zoom out", () => zoomOut(viewer)),
    percent,
    iconButton("icon-plus", "Zoom in", () => zoomIn(viewer)),
    button("Fit", () => camera.fit(), { title: "Show the whole diagram" }),
    iconButton("icon-full", "Full screen", () => viewer.fillScreen()));
}

/** @type {HTMLElement[]} What lies under the figure that fills the window. */
let covered = [];

export function uncoverPage() {
  for (const element of covered) element.inert = false;
  covered = [];
}

/**
 * Makes a figure fill the window, or puts it back. What it covers takes no focus.
 * @param {HTMLElement} figure
 * @param {boolean} full
 */
export function setFull(figure, full) {
  figure.classList.toggle("full", full);
  uncoverPage();
  if (!full) return;
  for (let inner = figure; inner !== document.body && inner.parentElement; inner = inner.parentElement) {
    const neighbours = all(":scope > :not(dialog)", inner.parentElement);
    covered.push(...neighbours.filter((element) => element !== inner));
  }
  for (const element of covered) element.inert = true;
}

/**
 * Where the browser refuses, a figure still fills the window.
 * @param {boolean} full
 */
export function askForFullScreen(full) {
  if (full) pageRoot.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
}
