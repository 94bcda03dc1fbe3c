// Changes the tree from its diagram. The server makes every
// edit and decides every refusal; the page then shows the file afresh.

import { button, closest, fill, iconButton, listen, make, one } from "../page/dom.js";
import { gestureTarget } from "../page/gesture.js";
import { KINDS } from "../tables.js";
import { branchOf } from "../tree/tree.js";
import { ARROWS } from "../viewer/keys.js";
import { keepInView } from "../viewer/sight.js";
import { pageViewer } from "../viewer/viewer.js";
import { canConvert } from "./convert.js";
import { enableDragging } from "./drag.js";
import {
  askFor, field, hasRoomForChild, keywordIn, kindFields, labelField, nodeChoice, openLabelBox, reportRefusal,
  wrapperFields,
} from "./forms.js";
import { removal } from "./remove.js";
import { inTurn, save, saving, shownFile } from "./save.js";
import { editToken, isCurrentToken, isStorageBlocked } from "./token.js";
import { isCommand } from "./typeahead.js";

/** @import { TreeNode } from "../tree/tree.js" */
/** @import { Viewer } from "../viewer/viewer.js" */
/** @import { EditRequest } from "./save.js" */

const PIN_STEP = 20;

/** @typedef {(editor: Editor, node: TreeNode) => void} Work */

/** @type {{name: string, key: string, work: Work, byKey?: Work}[]} */
const ACTIONS = [
  { name: "Add child", key: "A", work: (editor, node) => editor.add(node) },
  { name: "Add sibling", key: "S", work: (editor, node) => editor.addSibling(node) },
  { name: "Wrap", key: "W", work: (editor, node) => editor.wrap(node) },
  { name: "Unwrap", key: "U", ...removal("unwrap") },
  { name: "Relabel", key: "R", work: (editor, node) => openLabelBox(editor.viewer, node) },
  { name: "Kind", key: "K", work: (editor, node) => editor.changeKind(node) },
  { name: "Notes", key: "N", work: (editor, node) => editor.editNotes(node) },
  { name: "Move", key: "M", work: (editor, node) => editor.move(node) },
  { name: "Delete", key: "Delete", ...removal("remove") },
];

/** @type {Record<string, string>} */
const OTHER_KEYS = { F2: "R", Backspace: "Delete", Insert: "A" };

/** @type {Editor | undefined} */
export let pageEditor;

/**
 * Returns the selected node if it can be edited, which one of another file cannot.
 * @param {Viewer | undefined} viewer
 */
function editableSelection(viewer) {
  return viewer?.selected?.within ? null : viewer?.selected;
}

/** @param {string} key */
function actionFor(key) {
  const wanted = (OTHER_KEYS[key] ?? key).toLowerCase();
  return ACTIONS.find((action) => action.key.toLowerCase() === wanted);
}

/**
 * Does a key's action to the selected node, once any save is over.
 * @param {string} key
 * @param {boolean} [isByKey] Whether the key itself was pressed, and not its button.
 */
function act(key, isByKey) {
  const isBeingRemoved = saving?.op === "remove" && saving.id === pageViewer?.selected?.id;
  if (isBeingRemoved) return;
  inTurn(() => {
    const node = editableSelection(pageEditor?.viewer);
    const action = actionFor(key);
    if (!pageEditor || !node || !action) return;
    if (isByKey && action.byKey) action.byKey(pageEditor, node);
    else action.work(pageEditor, node);
  });
}

/** @param {"undo" | "redo" | "reset"} op */
export function editWholeFile(op) {
  inTurn(() => {
    if (pageEditor) pageEditor.send({ op, id: editableSelection(pageEditor.viewer)?.id });
    else save({ op }, shownFile(), () => {}); // a conversion that was undone can be redone
  });
}

function editingButtons() {
  const buttons = ACTIONS.map(({ name, key }) => {
    const hint = make("kbd", { "aria-hidden": "true" }, key.slice(0, 3));
    return fill(button(name, () => act(key)), { "aria-keyshortcuts": key }, [hint]);
  });
  const arrowsHint = make("span", {}, "Alt + ← → reorders. Alt + ↑ ↓ pins the row.");
  return make("p", { class: "actions editing" }, ...buttons, arrowsHint);
}

export class Editor {
  /** @param {Viewer} viewer */
  constructor(viewer) {
    this.viewer = viewer;
    this.file = shownFile();
    this.status = make("p", { class: "notice", role: "alert" });
    /** @type {{op: string, report: string} | null} The removal that made the selection, if one did. */
    this.justRemoved = null;
    listen(this.status, "click", () => this.status.replaceChildren());
    viewer.editControls = (node) => {
      this.status.replaceChildren(); // The message was about the previous selection.
      this.justRemoved = null;
      if (node.within) return make("p", { class: "actions" }, make("span", {}, "It is edited on its own file’s page."));
      return editingButtons();
    };
    one(".tools", viewer.figure).prepend(make("span", { class: "zoom" },
      iconButton("icon-undo", "Undo", () => editWholeFile("undo")),
      iconButton("icon-redo", "Redo", () => editWholeFile("redo")),
      button("Reset layout", () => editWholeFile("reset"))));
    one("figcaption", viewer.figure).append(this.status);
    viewer.figure.classList.add("editable");
    enableDragging(this);
  }

  /**
   * @param {string} text
   * @param {HTMLElement} [undo] With this button, the text tells of what was done, and not of a refusal.
   */
  say(text, undo) {
    keepInView(this.viewer, () => {
      this.status.classList.toggle("done", !!undo);
      this.status.replaceChildren();
      fill(this.status, {}, [make("span", {}, text), undo]);
    });
  }

  /**
   * Saves an edit whose ids are this editor's, even if another edit comes first.
   * @param {EditRequest} edit
   */
  send(edit) {
    inTurn(() => save(edit, this.file, (reply) => reportRefusal(edit, reply)));
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const node = editableSelection(this.viewer);
    const { key, altKey } = event;
    if (!node || event.ctrlKey || event.metaKey) return;
    const [x, y] = ARROWS[key] ?? [0, 0];
    if (altKey && x) this.reorder(node, this.viewer.siblings(node).indexOf(node) + x);
    else if (altKey && y) this.lower(node, y * PIN_STEP);
    else if (!altKey && !event.repeat && actionFor(key)) act(key, true);
    else return;
    event.preventDefault();
  }

  /**
   * @param {TreeNode} node
   * @param {number} index
   */
  reorder(node, index) {
    const { id, parent } = node;
    if (!parent) {
      this.say("A root has no row to move along.");
      return;
    }
    const isInRow = index >= 0 && index < parent.children.length;
    if (isInRow) this.send({ op: "move", id, parent: parent.id, at: index + 1 });
  }

  /**
   * @param {TreeNode} node
   * @param {number} by
   */
  lower(node, by) {
    if (this.viewer.isTidy()) this.send({ op: "lower", id: node.id, by });
    else this.say("Rows are pinned in the tidy layout; switch to it first.");
  }

  /**
   * @param {TreeNode} node
   * @param {TreeNode} [sibling] The child that the new one follows. By default the last.
   */
  add(node, sibling) {
    if (!hasRoomForChild(node)) {
      const limit = KINDS[node.kind].family === "leaf" ? "no children" : "only one child";
      this.say(`“${node.keyword}” takes ${limit}. Add to another node, or change this one's kind first.`);
      return;
    }
    const place = sibling ? { after: sibling.id } : { parent: node.id };
    askFor(sibling ? "Add a sibling, after" : "Add a child", sibling ?? node, [...kindFields("action"), labelField()],
      (form) => ({ op: "add", ...place, keyword: keywordIn(form), text: String(form.get("text")) }));
  }

  /** @param {TreeNode} node */
  addSibling(node) {
    if (node.parent) this.add(node.parent, node);
    else this.say("A root has no siblings. Wrap it first.");
  }

  /** @param {TreeNode} node */
  wrap(node) {
    askFor("Wrap in a new node", node, wrapperFields(),
      (form) => ({ op: "wrap", id: node.id, keyword: keywordIn(form), text: String(form.get("text")) }));
  }

  /** @param {TreeNode} node */
  changeKind(node) {
    askFor("Change the kind", node, kindFields(node.kind, node.attempts),
      (form) => ({ op: "kind", id: node.id, keyword: keywordIn(form) }));
  }

  /** @param {TreeNode} node */
  editNotes(node) {
    const notes = make("textarea", { name: "text", class: "long" }, node.item.dataset.notes);
    const was = notes.value;
    askFor("Edit the notes", node, [field("Notes, in Markdown", notes)],
      () => (notes.value === was ? null : { op: "notes", id: node.id, text: notes.value }));
  }

  /** @param {TreeNode} node */
  move(node) {
    const own = new Set(branchOf(node));
    /** @param {TreeNode} other */
    const canTakeIt = (other) => hasRoomForChild(other) && !own.has(other);
    const parents = this.viewer.ownNodes.filter((other) => other === node.parent || canTakeIt(other));
    if (!parents.length) {
      this.say("There is no other node to move it to.");
      return;
    }
    const parent = nodeChoice(parents, node.parent?.id);
    askFor("Move to another parent", node, [field("Parent", parent)],
      () => (parent.value === node.parent?.id ? null : { op: "move", id: node.id, parent: parent.value }));
  }
}

export function startEditor() {
  pageEditor = undefined;
  if (pageViewer?.figure.dataset.source !== "behavior") return;
  if (isCurrentToken(editToken())) {
    pageEditor = new Editor(pageViewer);
    return;
  }
  const blocked = isStorageBlocked() && " The browser blocks this site’s storage, so allow that first.";
  pageViewer.figure.before(make("p", { class: "locked" },
    make("b", {}, "Read-only."), " To edit, open the address that ", make("code", {}, "btdoc serve --edit"),
    " printed in the terminal, with its token.", blocked));
}

/** Asks where the first click was, since that may have scrolled the node away from under the second. */
export function relabelOnDoubleClick() {
  const isOnNode = gestureTarget?.closest(".editable [data-id]");
  const isOnControl = gestureTarget?.closest(".fold, .opener");
  if (isOnNode && !isOnControl) act("R");
}

/** @param {KeyboardEvent} event */
export function onEditorKey(event) {
  const key = event.key.toLowerCase();
  const isTyping = document.querySelector("dialog[open], .relabel") ?? closest(event, "input, textarea, select");
  if (isTyping || event.defaultPrevented) return;
  const isUndoOrRedo = isCommand(event) && (key === "z" || key === "y");
  if (!isUndoOrRedo) {
    pageEditor?.onKey(event);
    return;
  }
  if (!pageEditor && !canConvert()) return;
  event.preventDefault();
  editWholeFile(key === "y" || event.shiftKey ? "redo" : "undo");
}
