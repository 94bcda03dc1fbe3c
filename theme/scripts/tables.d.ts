// The types of tables.js, which is not a file: site/pages/script.go writes its code from Go's own values.

/** One row of the table of kinds. */
export interface Kind {
  keyword: string;
  meaning: string;
  /** A leaf takes no children, a decorator one, and a composite any number. */
  family: "leaf" | "decorator" | "composite";
  /** Whether authors write this kind, or btdoc infers it from their prose. */
  origin: "written" | "inferred";
}

/** The kinds by name, in the order in which they are offered. A node of the map has none of them. */
export const KINDS: Record<string, Kind>;

/** The least room between neighbours in the tidy layout. */
export const SIBLING_GAP: number;

/** The radius of an edge's corners. */
export const EDGE_RADIUS: number;

/** What stands before a node's id in its anchor. */
export const NODE_ANCHOR: string;

/** What the anchor of an outline's step starts with, unless the step has an anchor of its own. */
export const STEP_ANCHOR: string;

/** The name of the script, beside a file's page, that holds its diagram for other pages. */
export const INSET_FILE: string;

/** The path that is drawn for each state of a node in a walk-through. */
export const STATE_SIGNS: Record<string, string>;
