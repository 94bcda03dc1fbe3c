// Helpers that the other files share.

const pageRoot = document.documentElement;

/** The way from this page to the top of the site. */
const siteRoot = pageRoot.dataset.root ?? "";

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * Makes an element. Text is only ever added as text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} [attributes]
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function make(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {...Child} children
 */
function makeSVG(tag, attributes, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Record<string, string>} attributes
 * @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * Makes a button. One with only an icon is named by its title.
 * @param {string} text
 * @param {() => void} onClick
 * @param {Record<string, string>} [attributes]
 */
function button(text, onClick, attributes = {}) {
  const made = make("button", { type: "button", ...(text ? {} : { "aria-label": attributes.title }), ...attributes }, text);
  made.addEventListener("click", onClick);
  return made;
}

/**
 * Returns the first match, for an element that the page is known to have.
 * @param {string} selector
 * @param {ParentNode} [within]
 */
function one(selector, within = document) {
  return /** @type {HTMLElement} */ (within.querySelector(selector));
}

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 */
function all(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/**
 * @param {Event} event
 * @param {string} selector
 */
function closest(event, selector) {
  return /** @type {HTMLElement | null} */ (event.target instanceof Element ? event.target.closest(selector) : null);
}

/**
 * Reads a stored value, or with a third argument stores one. A browser may forbid both.
 * @param {"localStorage" | "sessionStorage"} where
 * @param {string} key
 * @param {unknown} [value]
 * @returns {any}
 */
function stored(where, key, value) {
  try {
    if (value === undefined) return JSON.parse(window[where].getItem("btdoc:" + key) ?? "null");
    window[where].setItem("btdoc:" + key, JSON.stringify(value));
  } catch {
    // The page works without.
  }
  return null;
}

/** @param {() => void} start */
function whenReady(start) {
  document.addEventListener("DOMContentLoaded", start);
}

/** @type {(() => void)[]} */
const contentStarters = [];

/**
 * Runs start when the page's content is first shown, and again whenever the editor replaces it.
 * @param {() => void} start
 */
function whenShown(start) {
  contentStarters.push(start);
}

function showContent() {
  for (const start of contentStarters) start();
}
