// Small helpers for making, finding and listening to elements.

export const pageRoot = document.documentElement;

/** The way from this page to the top of the site. */
export const siteRoot = pageRoot.dataset.root ?? "";

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * Makes an element. Text is only ever added as text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} [attributes]
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {...Child} children
 */
export function makeSVG(tag, attributes, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Record<string, string>} attributes
 * @param {Child[]} children
 */
export function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * @param {string} text
 * @param {() => void} onClick
 * @param {Record<string, string>} [attributes]
 */
export function button(text, onClick, attributes = {}) {
  const made = make("button", { type: "button", ...attributes }, text);
  listen(made, "click", onClick);
  return made;
}

/**
 * Makes a button that shows only an icon, and is named by its title.
 * @param {string} classes
 * @param {string} title
 * @param {() => void} onClick
 */
export function iconButton(classes, title, onClick) {
  return button("", onClick, { "aria-label": title, class: classes, title });
}

/**
 * @param {HTMLElement} toggle
 * @param {boolean} isPressed
 */
export function setPressed(toggle, isPressed) {
  toggle.setAttribute("aria-pressed", String(isPressed));
}

/**
 * Returns the first match, for an element that the page is known to have.
 * @param {string} selector
 * @param {ParentNode} [within]
 */
export function one(selector, within = document) {
  return /** @type {HTMLElement} */ (within.querySelector(selector));
}

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 */
export function all(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/**
 * @param {Event} event
 * @param {string} selector
 */
export function closest(event, selector) {
  return /** @type {HTMLElement | null} */ (event.target instanceof Element ? event.target.closest(selector) : null);
}

/**
 * @template {keyof HTMLElementEventMap} Type
 * @param {EventTarget} target
 * @param {Type} type
 * @param {(event: HTMLElementEventMap[Type]) => void} listener
 * @param {AddEventListenerOptions} [options]
 */
export function listen(target, type, listener, options) {
  target.addEventListener(type, /** @type {EventListener} */ (listener), options);
}

/**
 * @param {EventTarget} target
 * @param {() => void} work
 * @param {AddEventListenerOptions} [options]
 */
export function onEscape(target, work, options) {
  listen(target, "keydown", (event) => {
    if (event.key === "Escape") work();
  }, options);
}

/**
 * Returns an element's place in the window.
 * @param {Element} element
 */
export function rectOf(element) {
  return element.getBoundingClientRect();
}

/** @param {HTMLElement} element */
export function focusWithoutScrolling(element) {
  element.focus({ preventScroll: true });
}

/**
 * @param {number} value
 * @param {number} least It wins if it is more than most.
 * @param {number} most
 */
export function clamp(value, least, most) {
  return Math.max(least, Math.min(most, value));
}

/**
 * Whether Ctrl, ⌘ or Alt is held, which leaves a key to the browser.
 * @param {KeyboardEvent} event
 */
export function isShortcut(event) {
  return event.ctrlKey || event.metaKey || event.altKey;
}

/**
 * Whether a click opens its link in another tab or window.
 * @param {MouseEvent} event
 */
export function opensElsewhere(event) {
  return event.ctrlKey || event.metaKey || event.shiftKey;
}
