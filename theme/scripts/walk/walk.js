// The walk-through: the reader says how each step turns out, and the diagram shows what follows.

import { all, button, focusWithoutScrolling, iconButton, make, makeSVG, onEscape, setPressed } from "../page/dom.js";
import { STATE_SIGNS } from "../tables.js";
import { insetBeside } from "../tree/loading.js";
import { ancestorsOf, headline, shownWords } from "../tree/tree.js";
import { loadFailure, panelText, shownNotes } from "../viewer/inspector.js";
import { attachInset, fetchInset } from "../viewer/opening.js";
import { pageViewer } from "../viewer/viewer.js";
import { replay } from "./run.js";

/** @import { Drawing } from "../tree/drawing.js" */
/** @import { TreeNode } from "../tree/tree.js" */
/** @import { Viewer } from "../viewer/viewer.js" */
/** @import { Answer, Run, RunState } from "./run.js" */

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

/** A node's state is shown in a badge: a disc, which a round's text widens by its padding and its letters. */
const BADGE_SIZE = 18;
const BADGE_PADDING = 8;
const BADGE_LETTER_WIDTH = 5.6;

export class Walk {
  /** @param {Viewer} viewer */
  constructor(viewer) {
    this.viewer = viewer;
    /** @type {Answer[] | null} */
    this.answers = null;
    /** @type {TreeNode | null} */
    this.asking = null;
    /** Whether the tree that comes next is being loaded. There is no question to answer until then. */
    this.isLoading = false;
    const startOrEnd = () => this.show(this.answers ? null : []);
    const end = () => this.show(null);
    const goBack = () => this.show(this.answers?.slice(0, -1) ?? []);
    this.button = button("Walk through", startOrEnd, { class: "icon-play", "aria-pressed": "false" });
    this.prompt = make("div", { class: "prompt", "aria-live": "polite" });
    /** Has a button for each Only while that could stop holding now. */
    this.guards = make("p", { class: "actions" });
    // These four never move, so each can be pressed again and again without looking.
    this.yes = button("Yes", () => this.answer(true), { class: "strong green" });
    this.no = button("No", () => this.answer(false), { class: "strong red" });
    this.back = button("Back", goBack, { class: "back icon-undo" });
    const restart = button("Restart", () => this.show([]));
    this.panel = make("section", { class: "panel walk", "aria-label": "Walk-through", hidden: "" },
      iconButton("close icon-close", "End the walk-through", end),
      this.prompt,
      this.guards,
      make("p", { class: "actions answers" }, this.yes, this.no, this.back, restart));
    onEscape(this.panel, end);
  }

  /** @param {Answer} answer */
  answer(answer) {
    if (!this.isLoading) this.show([...(this.answers ?? []), answer]);
  }

  /** Runs the answers so far, through every tree that has been loaded. */
  run() {
    const { viewer, answers } = this;
    if (!answers) return null;
    for (;;) {
      const run = replay(viewer.roots[0], answers, insetBeside(""));
      const awaited = viewer.nodes.get(run.awaiting?.id ?? "");
      if (!awaited || !attachInset(viewer, awaited)) return run;
    }
  }

  /**
   * Loads a Delegate's tree and goes on. If that fails, the reader is asked for the Delegate's outcome.
   * @param {TreeNode} node
   */
  async enter(node) {
    const { viewer, answers } = this;
    await fetchInset(viewer, node);
    if (!node.inset) node.callee = null;
    if (viewer === pageViewer && this.answers === answers) this.show(answers);
  }

  /** @param {Answer[] | null} answers Null ends the walk. */
  show(answers) {
    const { viewer, yes, no } = this;
    this.answers = answers;
    this.panel.hidden = !answers;
    setPressed(this.button, !!answers);
    const run = this.paint();
    const node = viewer.nodes.get((run?.asking ?? run?.awaiting)?.id ?? "") ?? null;
    this.asking = node;
    this.isLoading = !!run?.awaiting;
    if (node && this.isLoading) this.enter(node);
    if (!answers || !run) {
      focusWithoutScrolling(this.button);
      return;
    }
    viewer.select(null);
    const text = node ? questionText(run, node) : outcomeText(run, viewer.roots);
    this.prompt.replaceChildren(panelText(...text));
    const guards = node ? run.guards : [];
    this.guards.replaceChildren(...guards.map(({ id }) => stopsHoldingButton(this, id)));
    if (node) {
      const [, yesWords, noWords] = QUESTIONS[node.kind];
      yes.textContent = yesWords;
      no.textContent = noWords;
    }
    yes.hidden = !node;
    no.hidden = !node;
    this.back.disabled = !answers.length;
    viewer.reveal(node ?? viewer.roots[0]);
    const usable = all(".answers :enabled:not([hidden])", this.panel);
    const hasFocus = usable.some((control) => control === document.activeElement);
    if (!hasFocus) focusWithoutScrolling(usable[0]);
  }

  /** Marks each node that shows with its state, by sign as well as colour. */
  paint() {
    const { drawing, figure } = this.viewer;
    const run = this.run();
    figure.classList.toggle("walking", !!run);
    for (const shown of drawing.withInsets()) paintStates(shown, run);
    drawing.arrange();
    return run;
  }
}

/**
 * @param {Drawing} drawing
 * @param {Run | null} run
 */
function paintStates(drawing, run) {
  for (const [node, box] of drawing.boxes) {
    const { group, edge, number } = box;
    const state = run?.states.get(node.id);
    const round = run ? roundOf(run, node) : "";
    const isAsking = run?.asking?.id === node.id;
    node.inset?.frame.edge.setAttribute("data-state", run?.states.get(node.callee?.root?.id ?? "") ?? "");
    const painted = run ? [state, round, isAsking].join() : undefined;
    if (painted === box.painted) continue;
    box.painted = painted;
    group.querySelector(".state")?.remove();
    for (const part of [group, edge, number]) part?.setAttribute("data-state", state ?? "");
    group.classList.toggle("asking", isAsking);
    // An edge shares its first stretch with its siblings', so a lit one is drawn last, just before the nodes.
    if (state === "running" && edge) drawing.box(drawing.roots[0]).group.before(edge);
    if (state) group.append(stateBadge(state, round));
  }
}

/**
 * @param {Run} run One that has ended.
 * @param {TreeNode[]} roots
 */
function outcomeText(run, roots) {
  const [root] = roots;
  const others = roots.length > 1 && " The other roots were not walked, since nothing says when they run.";
  return [headline(root), make("p", { class: "meaning" }, `It has ${run.states.get(root.id)}.`, others)];
}

/**
 * The question, with the notes that may decide it: the node's own, then those of the nodes above.
 * @param {Run} run
 * @param {TreeNode} node
 */
function questionText(run, node) {
  const ancestors = ancestorsOf(node);
  const progress = [node, ...ancestors].flatMap((each) => [roundOf(run, each), alternativeOf(each)]);
  const file = node.within && "In " + node.within.title;
  const isCircle = node.kind === "delegate" && node.callee && run.asking === node;
  const circle = isCircle && "Its file is running already, and is not entered again";
  const question = run.awaiting ? "Loading its tree…" : QUESTIONS[node.kind][0];
  const line = [file, ...progress, circle, question].filter(Boolean).join(" · ");
  const notesAbove = ancestors.map((above) => {
    const notes = shownNotes(above);
    return notes && make("div", { class: "above" }, headline(above), notes);
  });
  return [headline(node), make("p", { class: "meaning" }, line), loadFailure(node), shownNotes(node), ...notesAbove];
}

/**
 * Names the attempt of a Retry or the pass of a Repeat, and is empty for any other node.
 * @param {Run} run
 * @param {TreeNode} node
 */
function roundOf(run, node) {
  const round = run.rounds.get(node.id);
  if (!round) return "";
  return node.kind === "retry" ? `Attempt ${round} of ${node.attempts}` : `Pass ${round}`;
}

/**
 * Names the turn of a Try in order's later child, and is empty for any other node.
 * @param {TreeNode} node
 */
function alternativeOf(node) {
  if (node.parent?.kind !== "fallback") return "";
  const alternatives = node.parent.children;
  const turn = alternatives.indexOf(node) + 1;
  return turn > 1 ? `Alternative ${turn} of ${alternatives.length}` : "";
}

/**
 * The answer that an Only while's condition has stopped holding.
 * @param {Walk} walk
 * @param {string} id
 */
function stopsHoldingButton(walk, id) {
  const condition = shownWords(walk.viewer.nodes.get(id)?.words ?? []);
  const choice = button("", () => walk.answer(id), { class: "strong amber" });
  choice.append(make("span", {}, "“", ...condition, "” stops holding"));
  return choice;
}

/**
 * @param {RunState} state
 * @param {string} round
 */
function stateBadge(state, round) {
  const width = round ? BADGE_SIZE + BADGE_PADDING + BADGE_LETTER_WIDTH * round.length : BADGE_SIZE;
  return makeSVG("g", { class: "state", transform: "translate(24 0)" },
    makeSVG("rect", { x: "-9", y: "-9", height: String(BADGE_SIZE), rx: "9", width: String(width) }),
    makeSVG("path", { class: "knock", d: STATE_SIGNS[state] }),
    round && makeSVG("text", { class: "number", x: "9", y: "3.5" }, round));
}
