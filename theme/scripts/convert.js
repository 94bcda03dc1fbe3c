// For serve --edit: turns an outline into a behavior tree, after showing what that does to the file.

/** @type {Record<string, string>} */
const DIFF_CLASSES = { "+": "green", "-": "red", "@": "quiet" };

/** @param {string} diff A unified diff. */
function diffView(diff) {
  const lines = diff.split("\n").slice(2); // which name the file
  const spans = lines.map((line) => make("span", { class: DIFF_CLASSES[line[0]] ?? "" }, line + "\n"));
  return make("pre", { class: "change", tabindex: "0", "aria-label": "The change to the file" }, ...spans);
}

async function previewConversion() {
  const { diff, error } = await post({ op: "preview" }, shownFile());
  const fields = diff ? [diffView(diff)] : [];
  const notice = error && `It cannot be converted: ${error}.`;
  askFor("Convert to a behavior tree", undefined, fields, () => (diff ? { op: "convert" } : null), notice);
}

function canConvert() {
  return pageViewer?.figure.dataset.source === "outline" && "editable" in shownFile() && isCurrentToken(editToken());
}

whenShown(() => {
  if (canConvert()) one(".diagram .tools").prepend(button("Convert to a tree", previewConversion));
});
