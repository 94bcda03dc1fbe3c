// Deletes and unwraps nodes, says what went, and keeps a stray key from taking one.

import { button } from "../page/dom.js";
import { branchOf } from "../tree/tree.js";
import { isInSight } from "../viewer/sight.js";
import { editWholeFile, pageEditor } from "./editor.js";
import { reportRefusal } from "./forms.js";
import { save } from "./save.js";

/** @import { TreeNode } from "../tree/tree.js" */
/** @import { Editor, Work } from "./editor.js" */

/** A message quotes this many characters of a label at most. */
const LONGEST_QUOTE = 60;

/** @param {TreeNode} node */
function quotedLabel(node) {
  const characters = [...(node.label || node.keyword)];
  const start = characters.slice(0, LONGEST_QUOTE).join("").trimEnd();
  return characters.length > LONGEST_QUOTE ? `“${start}…”` : `“${start}”`;
}

/**
 * @param {"remove" | "unwrap"} op
 * @param {TreeNode} node
 */
function whatWent(op, node) {
  const name = quotedLabel(node);
  if (op === "unwrap") return `Removed ${name}, and kept what was beneath it.`;
  const beneath = branchOf(node).length - 1;
  if (beneath === 0) return `Deleted ${name}.`;
  if (beneath === 1) return `Deleted ${name} and the node beneath it.`;
  return `Deleted ${name} and the ${beneath} nodes beneath it.`;
}

/**
 * Returns what Delete or Unwrap does: for its button, and more cautiously for its key.
 * @param {"remove" | "unwrap"} op
 * @returns {{work: Work, byKey: Work}}
 */
export function removal(op) {
  return {
    work: (editor, node) => removeNode(editor, op, node),
    byKey: (editor, node) => removeByKey(editor, op, node),
  };
}

/** @param {string} text */
function offerUndo(text) {
  pageEditor?.say(text, button("Undo", () => editWholeFile("undo"), { class: "strong blue" }));
}

/**
 * @param {Editor} editor
 * @param {"remove" | "unwrap"} op
 * @param {TreeNode} node
 */
function removeNode(editor, op, node) {
  const edit = { op, id: node.id };
  const report = whatWent(op, node);
  save(edit, editor.file, (reply) => {
    if (reply.error || !pageEditor) return reportRefusal(edit, reply);
    offerUndo(report);
    const hasMovedOn = pageEditor.viewer.selected?.id !== reply.id;
    if (!hasMovedOn) pageEditor.justRemoved = { op, report };
  });
}

/**
 * Removes a node for a key, unless the user may not have meant that node.
 * @param {Editor} editor
 * @param {"remove" | "unwrap"} op
 * @param {TreeNode} node
 */
function removeByKey(editor, op, node) {
  const { viewer, justRemoved } = editor;
  if (justRemoved?.op === op) {
    const name = op === "remove" ? "Delete" : "Unwrap";
    offerUndo(`${justRemoved.report} To ${name.toLowerCase()} ${quotedLabel(node)} too, use the ${name} button.`);
  } else if (isInSight(viewer, node)) {
    removeNode(editor, op, node);
  } else {
    viewer.reveal(node);
    editor.say(`${quotedLabel(node)} was out of sight, so nothing was changed. Press the key again to go ahead.`);
  }
}
