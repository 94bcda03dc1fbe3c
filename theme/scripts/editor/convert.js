// Turns an outline into a behavior tree, after showing what that does to the file.

import { button, make, one } from "../page/dom.js";
import { pageViewer } from "../viewer/viewer.js";
import { askFor } from "./forms.js";
import { post, shownFile } from "./save.js";
import { editToken, isCurrentToken } from "./token.js";

/** @type {Record<string, string>} */
const DIFF_CLASSES = { "+": "green", "-": "red", "@": "quiet" };

/** @param {string} diff A unified diff. */
function diffView(diff) {
  const lines = diff.split("\n").slice(2); // The first two lines name the file.
  const spans = lines.map((line) => make("span", { class: DIFF_CLASSES[line[0]] ?? "" }, line + "\n"));
  return make("pre", { class: "change", tabindex: "0", "aria-label": "The change to the file" }, ...spans);
}

async function previewConversion() {
  const { diff, error } = await post({ op: "preview" }, shownFile());
  const fields = diff ? [diffView(diff)] : [];
  const notice = error && `It cannot be converted: ${error}.`;
  askFor("Convert to a behavior tree", undefined, fields, () => (diff ? { op: "convert" } : null), notice);
}

export function canConvert() {
  const showsOutline = pageViewer?.figure.dataset.source === "outline";
  return showsOutline && "editable" in shownFile() && isCurrentToken(editToken());
}

export function offerConversion() {
  if (canConvert()) one(".diagram .tools").prepend(button("Convert to a tree", previewConversion));
}
