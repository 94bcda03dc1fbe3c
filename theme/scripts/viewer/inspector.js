// What the viewer shows of the selected node. All of it is copied from the page, or from the node's inset.

import { all, button, listen, make, one } from "../page/dom.js";
import { KINDS, STEP_ANCHOR } from "../tables.js";
import { canOpen } from "../tree/inset.js";
import { addressOf, branchOf, hashInOwnPage, headline, ownID, sourceOf } from "../tree/tree.js";
import { toggleInset } from "./opening.js";

/** @import { Child } from "../page/dom.js" */
/** @import { TreeNode } from "../tree/tree.js" */
/** @import { Viewer } from "./viewer.js" */

/** The share of a panel's height by which its More button scrolls. */
const MORE_SHARE = 0.7;
/** Text that runs no further than this past its panel's bottom counts as all shown. */
const OVERFLOW_SLACK = 2;

/**
 * Returns what holds the text of a node's file.
 * @param {TreeNode} node
 */
function contentOf(node) {
  return node.within?.content ?? document;
}

/**
 * Returns the element that an outline's step links to.
 * @param {TreeNode} node
 */
function stepStart(node) {
  const href = all(".label > a", node.item)[0]?.getAttribute("href");
  const isInferred = KINDS[node.kind]?.origin === "inferred";
  const hash = hashInOwnPage(node, href ?? "");
  if (!isInferred || !hash) return null;
  return contentOf(node).getElementById(decodeURIComponent(hash.slice(1)));
}

/**
 * Returns the sentence or the block of code of the control or effect that a step is drawn as.
 * @param {TreeNode} node
 */
function sentenceOf(node) {
  return contentOf(node).getElementById(node.item.dataset.sentence ?? "");
}

/**
 * Quotes the sentence of a control or an effect that hangs beneath a step.
 * A step's own text holds its sentence already.
 * @param {TreeNode} node
 */
function shownSentence(node) {
  const sentence = sentenceOf(node);
  if (!sentence?.matches("span") || sentence !== stepStart(node)) return null;
  const quote = make("p", { class: "sentence prose " + node.item.parentElement?.className, dir: "auto" });
  return copied([...sentence.childNodes], quote);
}

/**
 * Returns the text of a case that opens with a sentence: its row, its item, or its paragraph with what that introduces.
 * @param {Element} sentence
 * @returns {Element[]}
 */
function caseText(sentence) {
  const holder = sentence.closest("tr, li, p") ?? sentence;
  /** @param {Element} element */
  const asBlock = (element) => copied([...element.childNodes], make("div", { class: "case" })) || element;
  if (holder.matches("tr")) return [...holder.children].map(asBlock);
  if (holder.matches("li")) return [asBlock(holder)];
  const blocks = [holder];
  let next = holder.nextElementSibling;
  while (next?.matches("pre, ul, ol, blockquote, .table")) {
    blocks.push(next);
    next = next.nextElementSibling;
  }
  return blocks;
}

/**
 * Returns the text of each case of a One of.
 * @param {TreeNode} node
 * @returns {Node[]}
 */
function choiceText(node) {
  const blocks = node.children.flatMap((arm) => {
    const start = stepStart(arm);
    if (start?.matches("li, span")) return caseText(start);
    return [headline(arm), ...notesOf(arm)];
  });
  return [...new Set(blocks)];
}

/**
 * Returns a node's notes, or a step's text.
 * @param {TreeNode} node
 * @returns {Node[]}
 */
function notesOf(node) {
  const start = stepStart(node);
  if (!start) return all(":scope > .notes > *, :scope > .comment", node.item.parentElement ?? node.item);
  const isOwnSentence = start === sentenceOf(node);
  const isQuotedAlready = isOwnSentence && start.matches("span"); // See shownSentence.
  if (!node.parent || isQuotedAlready) return [];
  if (node.item.dataset.as === "choice") return choiceText(node);
  if (node.item.dataset.as === "case" && start.matches("span")) return caseText(start);
  if (isOwnSentence && start.matches("pre")) return [start];
  if (start.matches("li, span")) return [...start.childNodes];
  return blocksOfStep(node, start);
}

/**
 * Returns the blocks from a step's heading or paragraph up to the next step, or to the end of the section.
 * @param {TreeNode} node
 * @param {Element} start
 */
function blocksOfStep(node, start) {
  /** @type {Element[]} */
  const blocks = start.matches("p:not(.tags)") ? [start] : [];
  /** @type {Set<Element | null>} */
  const ownSteps = new Set(branchOf(node).map(stepStart));
  for (let block = start.nextElementSibling; block; block = block.nextElementSibling) {
    const startsOtherStep = block.id.startsWith(STEP_ANCHOR) && !ownSteps.has(block);
    const endsSection = /^H\d$/.test(block.tagName) && block.tagName <= start.tagName;
    if (startsOtherStep || endsSection) break;
    blocks.push(block);
  }
  return blocks;
}

/**
 * Fills an element with copies, and returns it. It returns false if there is nothing to copy.
 * @param {Node[]} originals
 * @param {HTMLElement} into
 */
function copied(originals, into) {
  into.append(...originals.map((original) => original.cloneNode(true)));
  for (const named of all("[id]", into)) named.removeAttribute("id");
  for (const marked of all(".marked", into)) marked.classList.remove("marked");
  return originals.length > 0 && into;
}

/** @param {TreeNode} node */
export function shownNotes(node) {
  return copied(notesOf(node), make("div", { class: "prose" }));
}

/**
 * Marks the selected node's place in the text. That of a One of is the start of each case.
 * @param {TreeNode | null} node
 */
export function markInText(node) {
  for (const old of all(".marked")) old.classList.remove("marked");
  if (!node?.parent || node.within) return;
  const nodes = node.item.dataset.as === "choice" ? node.children : [node];
  for (const each of nodes) (sentenceOf(each) ?? stepStart(each))?.classList.add("marked");
}

/**
 * The text of a panel. It scrolls, and says so while there is more below.
 * @param {...Child} children
 */
export function panelText(...children) {
  const text = make("div", { class: "text", tabindex: "0" }, ...children);
  const scrollOn = () => text.scrollBy(0, text.clientHeight * MORE_SHARE);
  const more = button("More", scrollOn, { class: "icon-down", tabindex: "-1" });
  const showMore = () => {
    const heightBelow = text.scrollHeight - text.scrollTop - text.clientHeight;
    text.classList.toggle("cut", heightBelow > OVERFLOW_SLACK);
  };
  text.append(make("p", { class: "more" }, more));
  listen(text, "scroll", showMore);
  new ResizeObserver(showMore).observe(text);
  return text;
}

/** @param {TreeNode} node */
function copyLinkButton(node) {
  const copy = button("Copy link", async () => {
    try {
      await navigator.clipboard.writeText(addressOf(node));
      copy.textContent = "Copied";
    } catch {
      copy.textContent = "Copy it from the address bar";
    }
  });
  return copy;
}

/**
 * Names the node's line, and its file if that is not the page's, as a link to the forge if that is known.
 * @param {TreeNode} node
 */
function sourceLine(node) {
  const { line, path = node.within?.path } = node.item.dataset;
  if (!line) return null;
  const href = sourceOf(node);
  if (href) return make("a", { class: "button", href }, `${path ?? "Source"}, line ${line}`);
  return make("span", {}, path ? `${path}, line ${line}` : `Line ${line}`);
}

/**
 * Leads to a step's text, in this page or in that of the node's own file.
 * @param {TreeNode} node
 * @param {Element} start
 */
function readLink({ within }, start) {
  const href = (within?.page ?? "") + "#" + encodeURIComponent(start.id);
  const text = within ? "Read it in its file" : "Read it in place";
  return make("a", { class: "button", href, "data-reads": "" }, text);
}

/**
 * @param {Viewer} viewer
 * @param {TreeNode} node
 */
function insetButton(viewer, node) {
  const attributes = { "aria-expanded": String(node.isOpen), "aria-keyshortcuts": "O" };
  return button(node.isOpen ? "Hide its diagram" : "Show its diagram", () => toggleInset(viewer, node), attributes);
}

/** @param {TreeNode} node */
export function loadFailure(node) {
  return node.failedToLoad && make("p", { class: "meaning" }, "Its diagram could not be loaded.");
}

/**
 * @param {Viewer} viewer
 * @param {TreeNode} node
 */
export function describe(viewer, node) {
  const { href, target } = node.item.dataset;
  const start = sentenceOf(node) ?? stepStart(node);
  const about = all(":scope > .about", node.item)[0]?.textContent;
  const meaning = node.kind === "step" ? about : KINDS[node.kind]?.meaning;
  const findings = all(`.findings > [data-node="${ownID(node)}"]`, node.within?.content ?? one("main"));
  const listedFindings = findings.filter((finding) => !finding.closest(".panel"));
  const text = panelText(
    headline(node),
    meaning && make("p", { class: "meaning" }, meaning),
    loadFailure(node),
    copied(listedFindings, make("ul", { class: "findings" })),
    shownSentence(node),
    shownNotes(node));
  const actions = make("p", { class: "actions" },
    href && make("a", { class: "button strong teal", href, "data-opens": "" }, "Open " + target),
    canOpen(node) && insetButton(viewer, node),
    start && readLink(node, start),
    node.children.length > 0 && button(node.folded ? "Expand" : "Collapse", () => viewer.toggleFold(node)),
    navigator.clipboard && copyLinkButton(node),
    sourceLine(node));
  return [text, actions];
}
