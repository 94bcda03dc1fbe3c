// The walk-through: the reader says how each step turns out, and the diagram shows what follows.

/** The question that each kind asks, and the words for yes and no. */
const QUESTIONS = /** @type {Record<string, string[]>} */ ({
  check: ["Is this so?", "Yes", "No"],
  action: ["How does it turn out?", "Succeeds", "Fails"],
  ask: ["Does the person answer?", "Answers", "No answer"],
  delegate: ["How does it turn out?", "Succeeds", "Fails"],
  repeat: ["A pass is over. Does the condition hold now?", "Yes, stop", "No, go again"],
  guard: ["Does the condition hold?", "Holds", "Does not hold"],
  approval: ["Does the person approve?", "Approves", "Refuses"],
});

class Walk {
  /** @param {Viewer} viewer */
  constructor(viewer) {
    this.viewer = viewer;
    /** @type {Answer[] | null} */
    this.answers = null;
    /** @type {TreeNode | null} */
    this.asking = null;
    this.button = button("Walk through", () => this.show(this.answers ? null : []), { class: "icon-play", "aria-pressed": "false" });
    this.prompt = make("div", { class: "prompt", "aria-live": "polite" });
    this.lapses = make("p", { class: "actions" });
    // These four never move, so each can be pressed again and again without looking.
    this.yes = button("Yes", () => this.answer(true), { class: "strong green" });
    this.no = button("No", () => this.answer(false), { class: "strong red" });
    this.back = button("Back", () => this.show(this.answers?.slice(0, -1) ?? []), { class: "back icon-undo" });
    this.restart = button("Restart", () => this.show([]));
    this.panel = make("section", { class: "panel walk", "aria-label": "Walk-through", hidden: "" },
      button("", () => this.show(null), { class: "close icon-close", title: "End the walk-through" }),
      this.prompt,
      this.lapses,
      make("p", { class: "actions answers" }, this.yes, this.no, this.back, this.restart));
    this.panel.addEventListener("keydown", (event) => event.key === "Escape" && this.show(null));
  }

  /** @param {Answer} answer */
  answer(answer) {
    this.show([...(this.answers ?? []), answer]);
  }

  /** @param {Answer[] | null} answers Null ends the walk. */
  show(answers) {
    const { viewer, yes, no, back } = this;
    this.answers = answers;
    this.panel.hidden = !answers;
    this.button.setAttribute("aria-pressed", String(!!answers));
    const run = this.paint();
    const node = viewer.nodes.get(run?.asking?.id ?? "") ?? null;
    this.asking = node;
    if (!answers || !run) {
      this.button.focus({ preventScroll: true });
      return;
    }
    viewer.select(null);
    this.prompt.replaceChildren(panelText(...(node ? this.question(run, node) : this.outcome(run))));
    this.lapses.replaceChildren(...(node ? run.guards : []).map(({ id }) => this.lapse(id)));
    if (node) [, yes.textContent, no.textContent] = QUESTIONS[node.kind];
    yes.hidden = no.hidden = !node;
    back.disabled = !answers.length;
    viewer.reveal(node ?? viewer.roots[0]);
    const usable = all(".answers :enabled:not([hidden])", this.panel);
    if (!usable.some((control) => control === document.activeElement)) usable[0].focus({ preventScroll: true });
  }

  /** @param {Run} run */
  outcome(run) {
    const root = this.viewer.roots[0];
    const others = this.viewer.roots.length > 1 && " The other roots were not walked, since nothing says when they run.";
    return [headline(root), make("p", { class: "meaning" }, `It has ${run.states.get(root.id)}.`, others)];
  }

  /**
   * The question, with the notes that may decide it: the node's own, then those of the nodes above.
   * @param {Run} run
   * @param {TreeNode} node
   */
  question(run, node) {
    const context = [node, ...ancestorsOf(node)].flatMap((above) => {
      const earlier = above.parent?.kind === "fallback" ? above.parent.children.indexOf(above) : 0;
      return [roundOf(run, above), earlier > 0 && `Alternative ${earlier + 1} of ${above.parent?.children.length}`];
    });
    const notesAbove = ancestorsOf(node).map((above) => {
      const notes = shownNotes(above);
      return notes && make("div", { class: "above" }, headline(above), notes);
    });
    const question = make("p", { class: "meaning" }, [...context.filter(Boolean), QUESTIONS[node.kind][0]].join(" · "));
    return [headline(node), question, shownNotes(node), ...notesAbove];
  }

  /**
   * The answer that an Only while's condition has stopped holding.
   * @param {string} id
   */
  lapse(id) {
    const condition = shownWords(this.viewer.nodes.get(id)?.words ?? []);
    const choice = button(" ", () => this.answer(id), { class: "strong amber" });
    choice.replaceChildren(make("span", {}, "“", ...condition, "” stops holding"));
    return choice;
  }

  /** Marks each node of the current drawing with its state, by sign as well as colour. */
  paint() {
    const { drawing, roots, figure } = this.viewer;
    const run = this.answers && replay(roots[0], this.answers);
    figure.classList.toggle("walking", !!run);
    for (const [node, box] of drawing.boxes) {
      const state = run?.states.get(node.id);
      const round = run ? roundOf(run, node) : "";
      const painted = run ? [state, round, run.asking?.id === node.id].join() : undefined;
      if (painted === box.painted) continue;
      box.painted = painted;
      box.group.querySelector(".state")?.remove();
      for (const part of [box.group, box.edge, box.number]) part?.setAttribute("data-state", state ?? "");
      box.group.classList.toggle("asking", run?.asking?.id === node.id);
      // An edge shares its first stretch with its siblings', so a lit one is drawn last.
      if (state === "running") box.edge?.parentNode?.insertBefore(box.edge, drawing.box(roots[0]).group);
      if (!state) continue;
      box.group.append(makeSVG("g", { class: "state", transform: "translate(24 0)" },
        makeSVG("rect", { x: "-9", y: "-9", height: "18", rx: "9", width: String(round ? 26 + 5.6 * round.length : 18) }),
        makeSVG("path", { class: "knock", d: STATE_SIGNS[state] }),
        round && makeSVG("text", { class: "number", x: "9", y: "3.5" }, round)));
    }
    drawing.arrange();
    return run;
  }
}

/**
 * @param {Run} run
 * @param {TreeNode} node
 */
function roundOf(run, node) {
  const round = run.rounds.get(node.id);
  return round ? (node.kind === "retry" ? `Attempt ${round} of ${node.attempts}` : `Pass ${round}`) : "";
}
