// Where instructions apply: lists what a tool loads for a path, and lights it in the tree.
// Go decides what attaches where, and site/pages/contextdata.go writes that into the page.

import { replaceAddress } from "../page/address.js";
import { all, closest, listen, make, one } from "../page/dom.js";

/**
 * @typedef {{path: string, href: string, folder: string, node: string, tokens: number}} ContextFile
 * @typedef {{file: number, why: number, patterns?: {expression: string, isException?: boolean}[]}} Attachment
 * @typedef {{id: string, name: string, note: string, attachments: Attachment[]}} ContextTool
 * @typedef {ContextFile & {why: string}} LoadedFile
 *
 * @typedef {object} ContextData
 * @property {string} chosen
 * @property {string} folderMark
 * @property {ContextTool[]} tools
 * @property {ContextFile[]} files
 * @property {string[]} reasons
 * @property {Record<string, string>} parents
 */

/**
 * Returns what was typed as a clean path from the root, which itself is ".".
 * @param {string} typed
 */
function cleanPath(typed) {
  const names = [];
  for (const name of typed.trim().split(/[/\\]/)) {
    if (name === "..") names.pop();
    else if (name && name !== ".") names.push(name);
  }
  return names.join("/") || ".";
}

/**
 * @param {Attachment} attachment
 * @param {string} folder
 * @param {string} path
 */
function appliesTo({ patterns }, folder, path) {
  const isInFolder = folder === "." || (path + "/").startsWith(folder + "/");
  if (!isInFolder) return false;
  let applies = !patterns;
  for (const { expression, isException } of patterns ?? []) {
    if (new RegExp(expression, "u").test(path)) applies = !isException;
  }
  return applies;
}

/**
 * Returns each file that is loaded once, as Instructions.For does in Go.
 * @param {ContextData} data
 * @param {ContextTool} tool
 * @param {string} path
 */
function loadedFor(data, tool, path) {
  /** @type {Map<string, LoadedFile>} */
  const loaded = new Map();
  for (const attachment of tool.attachments) {
    const file = data.files[attachment.file];
    if (loaded.has(file.href) || !appliesTo(attachment, file.folder, path)) continue;
    const why = data.reasons[attachment.why].split(data.folderMark).join(file.folder + "/");
    loaded.set(file.href, { ...file, why });
  }
  return [...loaded.values()];
}

/**
 * Rounds an estimate to two digits.
 * @param {number} tokens
 */
function tokenCount(tokens) {
  return tokens === 1 ? "1 token" : Number(tokens.toPrecision(2)).toLocaleString("en") + " tokens";
}

/**
 * Lets a path wrap after its slashes.
 * @param {string} path
 */
function breakable(path) {
  return path.split(/(?<=\/)/).flatMap((name) => [name, make("wbr")]);
}

/**
 * @param {HTMLElement} list
 * @param {ContextTool} tool
 * @param {LoadedFile[]} files
 * @param {string} path
 */
function listLoaded(list, tool, files, path) {
  const total = files.reduce((sum, file) => sum + file.tokens, 0);
  const count = files.length === 1 ? "1 file" : `${files.length} files`;
  const when = path === "." ? "at the start" : "for " + path;
  const amount = files.length ? `${count}, about ${tokenCount(total)}` : "Nothing is loaded";
  one("p", list).replaceChildren(make("b", {}, amount), ` in ${tool.name}, ${when}`);
  one("ol", list).replaceChildren(...files.map((file) => make("li", {},
    make("a", { href: file.href }, ...breakable(file.path)),
    make("span", {}, tokenCount(file.tokens)), make("p", {}, file.why))));
  one("small", list).textContent = tool.note;
}

/**
 * Lights the nodes of some files, and the folders above them. A folder that stands for other files stays dark.
 * @param {HTMLElement} figure
 * @param {ContextData} data
 * @param {LoadedFile[]} files
 * @param {boolean} dimsOthers
 */
function lightLoaded(figure, data, files, dimsOthers) {
  const lit = new Set();
  const nodesOfFiles = new Set(data.files.map((file) => file.node));
  for (const file of files) {
    lit.add(file.node);
    for (let id = data.parents[file.node]; id; id = data.parents[id]) {
      if (!nodesOfFiles.has(id)) lit.add(id);
    }
  }
  for (const node of all("[data-id]", figure)) {
    node.classList.toggle("applied", lit.has(node.dataset.id));
    node.classList.toggle("idle", dimsOthers && !lit.has(node.dataset.id));
  }
}

export function startPathChooser() {
  const [figure] = all(".applies");
  if (!figure) return;
  /** @type {ContextData} */
  const data = JSON.parse(one(".data", figure).textContent);
  const form = one("form", figure);
  const list = one(".loaded", figure);
  const toolField = /** @type {HTMLSelectElement} */ (one("select", form));
  const pathField = /** @type {HTMLInputElement} */ (one("input", form));

  const show = () => {
    const tool = data.tools[toolField.selectedIndex];
    const path = cleanPath(pathField.value);
    const files = loadedFor(data, tool, path);
    listLoaded(list, tool, files, path);
    lightLoaded(figure, data, files, location.search !== "");
  };
  const choose = () => {
    const query = new URLSearchParams({ tool: toolField.value, path: pathField.value });
    replaceAddress("?" + query.toString().replaceAll("%2F", "/") + location.hash);
    show();
  };

  const asked = new URLSearchParams(location.search);
  toolField.replaceChildren(...data.tools.map((tool) => make("option", { value: tool.id }, tool.name)));
  toolField.value = data.tools.find((tool) => tool.id === asked.get("tool"))?.id ?? data.chosen;
  pathField.value = asked.get("path") ?? "";
  form.hidden = false;
  list.hidden = false;
  listen(form, "input", choose);
  listen(form, "submit", (event) => event.preventDefault());
  listen(figure, "click", (event) => {
    const folder = closest(event, '[data-kind="folder"]')?.dataset.id;
    if (!folder) return;
    pathField.value = folder === "./" ? "" : folder;
    choose();
  });
  show();
}
