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

/** @type {Record<RunState, string>} */
const STATE_SIGNS = { running: "M-1.8 -3L3 0L-1.8 3Z", succeeded: "M-3.5 0L-1 2.6L3.5 -2.6", failed: "M-2.8 -2.8L2.8 2.8M2.8 -2.8L-2.8 2.8", skipped: "M-3 0L3 0" };

class Walk {
  /** @param {Viewer} viewer */
  constructor(viewer) {
    this.viewer = viewer;
    /** @type {Answer[] | null} */
    this.answers = null;
    this.panel = make("section", { class: "panel walk", "aria-label": "Walk-through", hidden: "" });
    this.prompt = make("div", { "aria-live": "polite" });
    this.button = button("Walk through", () => this.show(this.answers ? null : []), { class: "icon-play", "aria-pressed": "false" });
    this.panel.addEventListener("keydown", (event) => event.key === "Escape" && this.show(null));
  }

  /** @param {Answer[] | null} answers Null ends the walk. */
  show(answers) {
    const { viewer, panel } = this;
    this.answers = answers;
    panel.hidden = !answers;
    this.button.setAttribute("aria-pressed", String(!!answers));
    const run = this.paint();
    if (!answers || !run) {
      this.button.focus({ preventScroll: true });
      return;
    }
    viewer.select(null);
    const node = viewer.nodes.get(run.asking?.id ?? "");
    const back = button("Back", () => this.show(answers.slice(0, -1)), { class: "icon-undo", ...(answers.length ? {} : { disabled: "" }) });
    this.prompt.replaceChildren(...this.describe(run, node));
    panel.replaceChildren(
      button("", () => this.show(null), { class: "close icon-close", title: "End the walk-through" }),
      this.prompt,
      make("p", { class: "actions" }, ...(node ? this.choices(run, node, answers) : []), back, button("Restart", () => this.show([]))));
    viewer.reveal(node ?? viewer.roots[0]);
    one(".actions button:enabled", panel).focus({ preventScroll: true });
  }

  /**
   * @param {Run} run
   * @param {TreeNode | undefined} node
   */
  describe(run, node) {
    const root = this.viewer.roots[0];
    const others = this.viewer.roots.length > 1 && " The other roots were not walked, since nothing says when they run.";
    if (!node) return [headline(root), make("p", { class: "meaning" }, `It has ${run.states.get(root.id)}.`, others)];
    const context = [node, ...ancestorsOf(node)].flatMap((above) => {
      const earlier = above.parent?.kind === "fallback" ? above.parent.children.indexOf(above) : 0;
      return [roundOf(run, above), earlier > 0 && `Alternative ${earlier + 1} of ${above.parent?.children.length}`];
    });
    return [headline(node), make("p", { class: "meaning" }, [...context.filter(Boolean), QUESTIONS[node.kind][0]].join(" · "))];
  }

  /**
   * @param {Run} run
   * @param {TreeNode} node
   * @param {Answer[]} answers
   */
  choices(run, node, answers) {
    /** @type {(text: string, answer: Answer, role: string) => HTMLElement} */
    const choice = (text, answer, role) => button(text, () => this.show([...answers, answer]), { class: "strong " + role });
    const [, yes, no] = QUESTIONS[node.kind];
    const lapses = run.guards.map(({ id }) => choice(`“${this.viewer.nodes.get(id)?.label}” stops holding`, id, "amber"));
    return [choice(yes, true, "green"), choice(no, false, "red"), ...lapses];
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
