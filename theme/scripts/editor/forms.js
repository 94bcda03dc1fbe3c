// The dialogs and the label box. What is typed in them is never lost to a refusal.

import { button, clamp, closest, focusWithoutScrolling, listen, make, one, rectOf } from "../page/dom.js";
import { holdReload } from "../preview/live.js";
import { KINDS } from "../tables.js";
import { headline } from "../tree/tree.js";
import { pageViewer } from "../viewer/viewer.js";
import { askBeforeDiscarding } from "./discard.js";
import { pageEditor } from "./editor.js";
import { offerAgain } from "./offer.js";
import { save, saving, shownFile } from "./save.js";
import { isCommand } from "./typeahead.js";

/** @import { TreeNode } from "../tree/tree.js" */
/** @import { Viewer } from "../viewer/viewer.js" */
/** @import { EditRequest, Reply } from "./save.js" */

const NARROWEST_LABEL_BOX = 220;
const DEFAULT_ATTEMPTS = 3;

/** @type {Record<string, string>} Default labels. Other kinds need a condition or a name from the author. */
const WRAPPER_LABELS = { approval: "This step", retry: "This step" };

/** @param {TreeNode} node */
export function hasRoomForChild(node) {
  const { family } = KINDS[node.kind];
  return family === "composite" || (family === "decorator" && !node.children.length);
}

/** @param {Reply} reply */
export const refusalOf = (reply) => `Not saved: ${reply.error}.`;

/**
 * @param {string} name
 * @param {HTMLElement} control
 */
export function field(name, control) {
  return make("label", {}, name, control);
}

/**
 * A choice of the kinds that authors write, with the number of attempts for a Retry.
 * @param {string} chosen
 * @param {number} [attemptsNow]
 * @param {(name: string) => boolean} [isOffered]
 */
export function kindFields(chosen, attemptsNow, isOffered = () => true) {
  const kinds = Object.entries(KINDS).filter(([name, kind]) => kind.origin === "written" && isOffered(name));
  const options = kinds.map(([name, kind]) => new Option(kind.keyword, name, false, name === chosen));
  const select = make("select", { name: "kind" }, ...options);
  const count = make("input", { name: "attempts", type: "number", min: "1", required: "" });
  count.value = String(chosen === "retry" ? attemptsNow : DEFAULT_ATTEMPTS);
  const attempts = field("Attempts", count);
  const meaning = make("p", { class: "meaning" });
  select.onchange = () => {
    const isRetry = select.value === "retry";
    attempts.hidden = !isRetry;
    count.disabled = !isRetry;
    meaning.textContent = KINDS[select.value].meaning;
  };
  select.dispatchEvent(new Event("change"));
  return [field("Kind", select), meaning, attempts];
}

/** The field in which a dialog starts. */
export function labelField(value = "") {
  return field("Label", make("input", { name: "text", required: "", autocomplete: "off", autofocus: "", value }));
}

/** The kind and label of a node that wraps another. The label follows the kind until the user types one. */
export function wrapperFields() {
  const kinds = kindFields("approval", undefined, (name) => KINDS[name].family !== "leaf");
  const label = labelField(WRAPPER_LABELS.approval);
  const select = /** @type {HTMLSelectElement} */ (one("select", kinds[0]));
  const input = /** @type {HTMLInputElement} */ (one("input", label));
  listen(select, "change", () => {
    input.defaultValue = WRAPPER_LABELS[select.value] ?? "";
  });
  return [...kinds, label];
}

/** @param {FormData} form */
export function keywordIn(form) {
  return KINDS[String(form.get("kind"))].keyword.replace(" N ", ` ${form.get("attempts")} `);
}

/**
 * A choice of nodes. Unless one of them has the given id, the user must choose.
 * @param {TreeNode[]} nodes
 * @param {string} [id]
 */
export function nodeChoice(nodes, id) {
  const options = nodes.map((node) => {
    const text = `${node.id}  ${node.keyword}: ${node.label}`;
    return new Option(text, node.id, false, node.id === id);
  });
  if (!options.some((option) => option.selected)) options.unshift(new Option("Choose a node", ""));
  return make("select", { name: "node", required: "" }, ...options);
}

/**
 * Asks for an edit in a dialog, which stays open with its text if the edit is refused.
 * @param {string} title
 * @param {TreeNode | undefined} node What the edit is about.
 * @param {HTMLElement[]} fields Without any, there is nothing to save.
 * @param {(form: FormData) => EditRequest | null} toEdit Null means that nothing was changed.
 * @param {string} [notice]
 */
export function askFor(title, node, fields, toEdit, notice) {
  const file = shownFile();
  const status = make("p", { class: "notice", role: "alert" }, notice);
  const actions = make("p", { class: "actions" },
    fields.length > 0 && make("button", { class: "strong blue" }, "Save"),
    button(fields.length ? "Cancel" : "Close", () => close()));
  const form = make("form", {}, make("h2", {}, title), node && headline(node), status, ...fields, actions);
  const dialog = make("dialog", { class: "form", "aria-label": title }, form);
  const release = holdReload();
  const close = () => {
    if (!dialog.isConnected) return;
    dialog.remove();
    pageViewer?.focus();
    release();
  };
  listen(form, "submit", (event) => {
    event.preventDefault();
    if (saving) return;
    const edit = toEdit(new FormData(form));
    if (!edit) return close();
    save(edit, file, (reply) => {
      const canTryAgain = reply.error && !reply.stale && dialog.isConnected;
      if (canTryAgain) {
        status.textContent = refusalOf(reply);
        return;
      }
      close();
      reportRefusal(edit, reply);
    });
  });
  listen(form, "keydown", (event) => {
    const hasOwnEnter = closest(event, "textarea, button") && !isCommand(event);
    if (event.key !== "Enter" || hasOwnEnter || event.isComposing) return;
    event.preventDefault();
    form.requestSubmit();
  });
  listen(dialog, "close", close);
  askBeforeDiscarding(dialog, !!notice, close);
  document.body.append(dialog);
  dialog.showModal();
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.select();
}

/**
 * Says why an edit was refused, if it was.
 * @param {EditRequest} edit
 * @param {Reply} reply
 */
export function reportRefusal(edit, reply) {
  if (!reply.error) return;
  if (edit.text) offerAgain(edit, reply);
  else if (pageEditor) pageEditor.say(refusalOf(reply));
  else askFor("Nothing was changed", undefined, [], () => null, refusalOf(reply));
}

/**
 * Places the label box over a node's middle, as far as that keeps it within the figure.
 * @param {Viewer} viewer
 * @param {TreeNode} node
 */
function labelBoxStyle(viewer, node) {
  const box = rectOf(one(".shape", viewer.drawing.box(node).group));
  const frame = rectOf(viewer.figure);
  const width = Math.min(Math.max(box.width, NARROWEST_LABEL_BOX), frame.width);
  const centredLeft = box.left - frame.left + (box.width - width) / 2;
  const left = clamp(centredLeft, 0, frame.width - width);
  return `left:${left}px;top:${box.top - frame.top}px;width:${width}px;min-height:${box.height}px`;
}

/**
 * Opens a text box over a node. Enter saves, and so does going elsewhere in the page. Escape cancels.
 * @param {Viewer} viewer
 * @param {TreeNode} node
 */
export function openLabelBox(viewer, node) {
  viewer.reveal(node);
  const was = node.item.dataset.label ?? "";
  const input = make("textarea", { class: "relabel", "aria-label": "Label" }, was);
  input.style.cssText = labelBoxStyle(viewer, node);
  const release = holdReload();
  const close = () => {
    input.onblur = null;
    input.remove();
    pageViewer?.focus();
    release();
  };
  const finish = () => {
    if (input.value === was) return close();
    input.onblur = null;
    const edit = { op: "label", id: node.id, text: input.value };
    save(edit, shownFile(), (reply) => {
      close();
      reportRefusal(edit, reply);
    });
  };
  input.onblur = () => {
    // The box is still the page's active element when the user has only gone to another tab or window.
    const willReturn = document.activeElement === input || document.querySelector("dialog[open]");
    if (!willReturn) finish();
  };
  input.onkeydown = (event) => {
    const endsTyping = event.key === "Enter" || event.key === "Escape";
    if (event.isComposing || !endsTyping) return;
    event.preventDefault();
    if (event.key === "Enter") finish();
    else close();
  };
  viewer.figure.append(input);
  focusWithoutScrolling(input);
  input.select();
}
