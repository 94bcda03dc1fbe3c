// For serve --edit: changes the tree from its diagram. The server makes every
// edit and decides every refusal; the page then reloads.

/** @typedef {{op: string, id?: string, parent?: string, at?: number, keyword?: string, text?: string, by?: number}} EditRequest */

const PIN_STEP = 20;

class Editor {
  /** @param {Viewer} viewer */
  constructor(viewer) {
    this.viewer = viewer;
    this.busy = false;
    this.status = make("p", { class: "notice", role: "alert" });
    /** @type {[string, string, (node: TreeNode) => void][]} Each action's name, key and work. */
    this.actions = [
      ["Add child", "a", (node) => this.add(node)],
      ["Relabel", "r", (node) => this.relabel(node)],
      ["Kind", "k", (node) => this.ask("Change the kind", kindFields(node), (form) => ({ op: "kind", id: node.id, keyword: keywordIn(form) }))],
      ["Notes", "n", (node) => this.editNotes(node)],
      ["Move", "m", (node) => this.move(node)],
      ["Delete", "Delete", (node) => (viewer.roots.length === 1 && !node.parent ? this.say("The root stays. To remove the whole tree, edit the Markdown.") : this.send({ op: "remove", id: node.id }))],
    ];
    viewer.extra = (node) => make("p", { class: "actions editing" },
      ...this.actions.map(([name, key, work]) => fill(button(name, () => work(node)), { "aria-keyshortcuts": key }, [make("kbd", { "aria-hidden": "true" }, key === "Delete" ? "Del" : key.toUpperCase())])),
      make("span", {}, "Alt + ← → reorders. Alt + ↑ ↓ pins the row."));
    one(".tools", viewer.figure).prepend(make("span", { class: "zoom" },
      button("", () => this.send({ op: "undo" }), { class: "icon-undo", title: "Undo" }),
      button("", () => this.send({ op: "redo" }), { class: "icon-redo", title: "Redo" }),
      button("Reset layout", () => this.send({ op: "reset", id: viewer.selected?.id }))));
    one("figcaption", viewer.figure).append(this.status);
    viewer.figure.classList.add("editable");
    viewer.stage.addEventListener("keydown", (event) => this.onKey(event));
    viewer.stage.addEventListener("dblclick", (event) => viewer.selected && !closest(event, ".fold") && this.relabel(viewer.selected));
    if (viewer.selected) viewer.select(viewer.selected);
  }

  /**
   * @param {string} text
   * @param {HTMLElement} [where]
   */
  say(text, where = this.status) {
    where.textContent = text && text[0].toUpperCase() + text.slice(1);
  }

  /**
   * @param {EditRequest} edit
   * @param {HTMLElement} [status] Where a refusal is shown.
   */
  async send(edit, status = this.status) {
    if (this.busy) return;
    this.busy = true;
    const release = holdReload();
    const { path, version } = one(".title").dataset;
    const answer = await fetch("/_btdoc/edit", { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify({ ...edit, path, version }) })
      .then((response) => response.json())
      .catch(() => ({ error: "btdoc serve --edit is not running" }));
    if (!answer.error) {
      this.viewer.stage.focus({ preventScroll: true });
      reloadInPlace(answer.id || undefined);
      return;
    }
    this.busy = false;
    this.say(`Not changed: ${answer.error}.`, status);
    // If the file has changed, leave time to read why before showing it.
    setTimeout(release, reloadIsDue ? 2500 : 0);
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const node = this.viewer.selected;
    if (!node || event.ctrlKey || event.metaKey) return;
    const key = { F2: "r", Backspace: "Delete", Insert: "a" }[event.key] ?? event.key;
    const action = this.actions.find(([, own]) => own.toLowerCase() === key.toLowerCase());
    const step = key === "ArrowLeft" || key === "ArrowUp" ? -1 : 1;
    if (event.altKey && (key === "ArrowLeft" || key === "ArrowRight")) this.reorder(node, this.viewer.siblings(node).indexOf(node) + step);
    else if (event.altKey && key.startsWith("Arrow")) this.lower(node, step * PIN_STEP);
    else if (action && !event.altKey) action[2](node);
    else return;
    event.preventDefault();
  }

  /**
   * @param {TreeNode} node
   * @param {number} index
   */
  reorder(node, index) {
    if (!node.parent) this.say("A root has no row to move along.");
    else if (index >= 0 && index < node.parent.children.length) this.send({ op: "move", id: node.id, parent: node.parent.id, at: index + 1 });
  }

  /**
   * @param {TreeNode} node
   * @param {number} by
   */
  lower(node, by) {
    if (this.viewer.drawing === this.viewer.drawings.get("tidy")) this.send({ op: "lower", id: node.id, by });
    else this.say("Rows are pinned in the tidy layout; switch to it first.");
  }

  /**
   * Asks for an edit in a dialog, which stays open with its text if the edit is refused.
   * @param {string} title
   * @param {HTMLElement[]} fields
   * @param {(form: FormData) => EditRequest} toEdit
   */
  ask(title, fields, toEdit) {
    const status = make("p", { class: "notice", role: "alert" });
    const form = make("form", {}, make("h2", {}, title), ...fields, status,
      make("p", { class: "actions" }, make("button", { class: "strong blue" }, "Save"), button("Cancel", () => dialog.close())));
    const dialog = make("dialog", { class: "form", "aria-label": title }, form);
    const release = holdReload();
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.send(toEdit(new FormData(form)), status);
    });
    form.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || (closest(event, "textarea, button") && !event.ctrlKey && !event.metaKey) || event.isComposing) return;
      event.preventDefault();
      form.requestSubmit();
    });
    dialog.addEventListener("close", () => {
      dialog.remove();
      release();
    });
    this.viewer.figure.append(dialog);
    dialog.showModal();
  }

  /** @param {TreeNode} node */
  add(node) {
    const { family } = KINDS[node.kind];
    if (family === 0 || (family === 1 && node.children.length)) {
      this.say(`“${node.keyword}” takes ${family ? "only one child" : "no children"}. Add to a squircle, or change this node's kind first.`);
      return;
    }
    const label = field("Label", make("input", { name: "text", required: "", autocomplete: "off" }));
    this.ask("Add a child", [...kindFields(), label], (form) => ({ op: "add", parent: node.id, keyword: keywordIn(form), text: String(form.get("text")) }));
  }

  /** @param {TreeNode} node */
  editNotes(node) {
    const notes = field("Notes, in Markdown", make("textarea", { name: "text", rows: "7" }, node.item.dataset.notes));
    this.ask("Notes", [notes], (form) => ({ op: "notes", id: node.id, text: String(form.get("text")) }));
  }

  /** @param {TreeNode} node */
  move(node) {
    const own = new Set(branchOf(node));
    const parents = [...this.viewer.nodes.values()].filter((other) => KINDS[other.kind].family > 0 && !own.has(other));
    const options = parents.map((other) => new Option(`${other.id}  ${other.keyword}: ${other.label}`, other.id, false, other === node.parent));
    if (!options.length) this.say("There is no other node to move it to.");
    else this.ask("Move to another parent", [field("Parent", make("select", { name: "parent" }, ...options))], (form) => ({ op: "move", id: node.id, parent: String(form.get("parent")) }));
  }

  /**
   * Opens a text box over the node. Enter saves, and Escape cancels.
   * @param {TreeNode} node
   */
  relabel(node) {
    const { viewer } = this;
    const was = node.item.dataset.label ?? "";
    const box = one(".shape", viewer.drawing.box(node).group).getBoundingClientRect();
    const frame = viewer.figure.getBoundingClientRect();
    const input = make("textarea", { class: "relabel", "aria-label": "Label" }, was);
    const width = Math.min(Math.max(box.width, 220), frame.width);
    const left = Math.max(0, Math.min(frame.width - width, box.left - frame.left + (box.width - width) / 2));
    input.style.cssText = `left:${left}px;top:${box.top - frame.top}px;width:${width}px;min-height:${box.height}px`;
    const release = holdReload();
    const close = () => {
      input.onblur = null;
      input.remove();
      viewer.stage.focus({ preventScroll: true });
      release();
    };
    const save = () => (input.value === was ? close() : this.send({ op: "label", id: node.id, text: input.value }));
    input.onblur = save;
    input.onkeydown = (event) => {
      if (event.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
      event.preventDefault();
      if (event.key === "Enter") save();
      else close();
    };
    viewer.figure.append(input);
    input.focus({ preventScroll: true });
    input.select();
  }
}

/**
 * @param {string} name
 * @param {HTMLElement} control
 */
function field(name, control) {
  return make("label", {}, name, control);
}

/**
 * A choice of the eleven kinds, with the number of attempts for a Retry.
 * @param {TreeNode} [node]
 */
function kindFields(node) {
  const kinds = Object.entries(KINDS).filter(([, kind]) => kind.role !== KINDS.step.role).sort(([, a], [, b]) => a.order - b.order);
  const select = make("select", { name: "kind" }, ...kinds.map(([name, kind]) => new Option(kind.keyword, name, false, name === (node?.kind ?? "action"))));
  const count = make("input", { name: "attempts", type: "number", min: "1", required: "", value: String(node?.kind === "retry" ? node.attempts : 3) });
  const attempts = field("Attempts", count);
  const meaning = make("p", { class: "meaning" });
  select.onchange = () => {
    attempts.hidden = count.disabled = select.value !== "retry";
    meaning.textContent = KINDS[select.value].meaning;
  };
  select.dispatchEvent(new Event("change"));
  return [field("Kind", select), meaning, attempts];
}

/** @param {FormData} form */
function keywordIn(form) {
  return KINDS[String(form.get("kind"))].keyword.replace(" N ", ` ${form.get("attempts")} `);
}

whenReady(() => {
  if (pageViewer?.figure.dataset.source !== "behavior") return;
  const editor = new Editor(pageViewer);
  enableDragging(editor);
  document.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y") || document.querySelector("dialog[open], .relabel")) return;
    event.preventDefault();
    editor.send({ op: key === "y" || event.shiftKey ? "redo" : "undo" });
  });
});
