// What a behavior tree means. A run is a pure function of the answers so far,
// so going back is dropping the last answer.

/**
 * @typedef {{id: string, kind: string, attempts: number, children: Runnable[], callee?: Callee | null}} Runnable
 * @typedef {"running" | "succeeded" | "failed" | "skipped"} RunState
 *
 * @typedef {{file: string, root: Runnable | null}} Callee
 * The written tree that a Delegate leads to. Its root is null until it is loaded. No other tree has its ids.
 *
 * @typedef {boolean | string} Answer
 * Yes or no to the question, or the id of a guard that has stopped holding.
 *
 * @typedef {object} Run
 * @property {Map<string, RunState>} states By id. A node that has not been reached has none.
 * @property {Map<string, number>} rounds The attempt of each Retry, and the pass of each Repeat.
 * @property {Runnable | null} asking The node whose outcome, condition or approval is needed next.
 * @property {Runnable | null} awaiting The Delegate whose tree must be loaded before the run can go on.
 * @property {Runnable[]} guards Those that could stop holding now.
 */

/** Unwinds a run: to its top when it needs an answer or a tree, or to the guard with this id. */
class Unwind {
  /** @param {string} [guard] */
  constructor(guard) {
    this.guard = guard;
  }
}

/**
 * Returns a node and all that it could run, as far as that is loaded.
 * @param {Runnable} node
 * @returns {Runnable[]}
 */
function reachOf(node) {
  const below = node.callee?.root ? [node.callee.root, ...node.children] : node.children;
  return [node, ...below.flatMap(reachOf)];
}

/**
 * @param {Runnable} root
 * @param {Answer[]} answers
 * @param {string} file The one that holds the root.
 * @returns {Run}
 */
export function replay(root, answers, file) {
  /** @type {Run} */
  const run = { states: new Map(), rounds: new Map(), asking: null, awaiting: null, guards: [] };
  /** The files on the way to the node that runs. None is entered twice, so a circle ends. */
  const entered = new Set([file]);
  let used = 0;

  /** @param {Runnable} node */
  const ask = (node) => {
    const answer = answers[used++];
    if (typeof answer === "boolean") return answer;
    if (answer === undefined) run.asking = node;
    throw new Unwind(answer);
  };

  /**
   * Runs the child of a decorator, such as a Retry, afresh. A decorator without a child fails.
   * @param {Runnable} node
   * @param {number} [round]
   */
  const runChild = (node, round) => {
    if (round) run.rounds.set(node.id, round);
    for (const { id } of reachOf(node).slice(1)) {
      run.states.delete(id);
      run.rounds.delete(id);
    }
    return node.children.length > 0 && runNode(node.children[0]);
  };

  /** @type {Record<string, (node: Runnable) => boolean>} */
  const meanings = {
    sequence: (node) => node.children.every(runNode),
    fallback: (node) => node.children.some(runNode),
    parallel(node) {
      for (const child of node.children) run.states.set(child.id, "running");
      return node.children.map(runNode).every(Boolean);
    },
    retry(node) {
      for (let attempt = 1; attempt <= node.attempts; attempt++) {
        const asked = used;
        if (runChild(node, attempt)) return true;
        if (used === asked) break; // nothing was asked, so every attempt would end alike
      }
      return false;
    },
    repeat(node) {
      for (let pass = 1; runChild(node, pass); pass++) if (ask(node)) return true;
      return false;
    },
    guard(node) {
      if (!ask(node)) return false;
      const outer = run.guards;
      run.guards = [...outer, node];
      let succeeded = false;
      try {
        succeeded = runChild(node);
      } catch (thrown) {
        if (!(thrown instanceof Unwind) || thrown.guard !== node.id) throw thrown;
      }
      run.guards = outer;
      return succeeded;
    },
    approval: (node) => ask(node) && runChild(node),
    delegate(node) {
      const { callee } = node;
      if (!callee || entered.has(callee.file)) return ask(node);
      if (!callee.root) {
        run.awaiting = node;
        throw new Unwind();
      }
      entered.add(callee.file);
      try {
        return runNode(callee.root);
      } finally {
        entered.delete(callee.file);
      }
    },
  };

  /** @type {(node: Runnable) => boolean} */
  const runNode = (node) => {
    run.states.set(node.id, "running");
    const succeeded = (meanings[node.kind] ?? ask)(node);
    run.states.set(node.id, succeeded ? "succeeded" : "failed");
    for (const { id } of reachOf(node)) {
      if ((run.states.get(id) ?? "running") === "running") run.states.set(id, "skipped");
    }
    return succeeded;
  };

  try {
    runNode(root);
  } catch (thrown) {
    if (!(thrown instanceof Unwind)) throw thrown;
  }
  return run;
}
