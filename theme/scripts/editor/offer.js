// The dialog that hands the text of a refused edit back, for the user to say which node it is for.

import { make } from "../page/dom.js";
import { pageViewer } from "../viewer/viewer.js";
import { askFor, field, hasRoomForChild, nodeChoice, refusalOf } from "./forms.js";
import { inTurn, refresh, shownFile } from "./save.js";

/** @import { TreeNode } from "../tree/tree.js" */
/** @import { EditRequest, Reply } from "./save.js" */

/**
 * @typedef {object} Role What the chosen node is to an edit.
 * @property {"id" | "parent" | "after"} key
 * @property {string} prompt
 * @property {(node: TreeNode) => boolean} fits
 */

/**
 * @param {EditRequest} edit
 * @returns {Role}
 */
function roleIn(edit) {
  if (edit.op !== "add") return { key: "id", prompt: "Save it to", fits: () => true };
  if (!edit.after) return { key: "parent", prompt: "Add it to", fits: hasRoomForChild };
  return { key: "after", prompt: "Add it after", fits: ({ parent }) => !!parent && hasRoomForChild(parent) };
}

/** The nodes of the page's written tree. An outline has none. */
const writtenNodes = () => (pageViewer?.figure.dataset.source === "behavior" ? pageViewer.ownNodes : []);

/**
 * Returns the one node that has another's label, if there is just one.
 * @param {TreeNode[]} nodes
 * @param {TreeNode} [other]
 */
function onlyNamesake(nodes, other) {
  const namesakes = nodes.filter((node) => node.label === other?.label);
  return namesakes.length === 1 ? namesakes[0] : undefined;
}

/**
 * Shows each change of the file behind a dialog, for as long as one of its elements is in the page.
 * @param {HTMLElement} element
 * @param {() => void} onShown
 */
function followFile(element, onShown) {
  const follow = () => inTurn(async () => {
    if (!element.isConnected) {
      document.removeEventListener("outdated", follow);
      return;
    }
    await refresh(() => {});
    onShown();
  });
  document.addEventListener("outdated", follow);
}

/**
 * Shows the user's text beside what the file has. The choice of nodes follows the file.
 * @param {EditRequest} edit
 * @param {Reply} reply
 */
export function offerAgain(edit, reply) {
  const role = roleIn(edit);
  const choice = nodeChoice([]);
  const noNodes = make("p", { class: "meaning" }, "The file has no node for it now. This list follows the file.");
  const theirs = make("textarea", { readonly: "" });
  const theirField = field("The file has", theirs);
  const mine = make("textarea", { name: "text", autofocus: "" }, edit.text);
  /** @type {TreeNode[]} */
  let nodes = [];
  let file = shownFile();
  let chosen = reply.about;

  const showChosen = () => {
    const node = nodes.find(({ id }) => id === choice.value);
    chosen = node ?? chosen;
    theirs.value = node?.item.dataset[edit.op] ?? "";
    theirField.hidden = !theirs.value;
  };
  /** @param {string} [id] The node to choose. */
  const listNodes = (id) => {
    nodes = writtenNodes().filter(role.fits);
    if (nodes.length) file = shownFile();
    noNodes.hidden = nodes.length > 0;
    choice.replaceChildren(...nodeChoice(nodes, id).options);
    choice.value = nodes.find((node) => node.id === id)?.id ?? "";
    showChosen();
  };
  choice.onchange = showChosen;
  listNodes(reply.stale ? reply.id : edit[role.key]);
  followFile(choice, () => listNodes(onlyNamesake(writtenNodes(), chosen)?.id));

  const fields = [field(role.prompt, choice), noNodes, theirField, field("Your text", mine)];
  const toEdit = () => ({ ...edit, file, [role.key]: choice.value, text: mine.value });
  askFor("Your text is kept", reply.about, fields, toEdit, refusalOf(reply));
}
