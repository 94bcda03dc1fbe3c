// Escape asks before it closes a dialog that holds unsaved text.

import { button, listen, make, one } from "../page/dom.js";

/**
 * Puts the question in the place of the dialog's buttons. Escape again, or more typing, withdraws it.
 * @param {HTMLDialogElement} dialog
 * @param {boolean} opensUnsaved Whether the text that it opens with is the user's own.
 * @param {() => void} close
 */
export function askBeforeDiscarding(dialog, opensUnsaved, close) {
  const text = /** @type {HTMLInputElement | HTMLTextAreaElement | null} */ (dialog.querySelector("[name=text]"));
  if (!text) return;
  const isUnsaved = () => text.value !== "" && (opensUnsaved || text.value !== text.defaultValue);
  const actions = one(".actions", dialog);
  const withdraw = () => {
    question.replaceWith(actions);
    text.focus();
  };
  const keep = button("Keep editing", withdraw, { class: "strong blue" });
  const question = make("p", { class: "actions question", role: "group", "aria-label": "Discard your text?" },
    make("b", {}, "Discard your text?"), keep, button("Discard", close));
  /** @param {Event} event */
  const onLeave = (event) => {
    if (!question.isConnected && !isUnsaved()) return;
    event.preventDefault();
    if (question.isConnected) return withdraw();
    actions.replaceWith(question);
    keep.focus();
  };
  // A browser lets a page refuse only the first of several cancel events, so the key itself is taken.
  listen(dialog, "keydown", (event) => {
    if (event.key === "Escape" && !event.isComposing) onLeave(event);
  });
  listen(dialog, "cancel", onLeave);
  listen(dialog, "input", () => question.replaceWith(actions));
}
