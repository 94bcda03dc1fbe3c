// What the Go side puts in the scripts' scope.

/** One row of the table of kinds. */
interface Kind {
  keyword: string;
  meaning: string;
  /** A leaf takes no children, a decorator one, and a composite any number. */
  family: "leaf" | "decorator" | "composite";
  /** Whether authors write this kind, or btdoc infers it from their prose. */
  origin: "written" | "inferred";
}

/** The kinds by name, in the order in which they are offered. A node of the map has none of them. */
declare const KINDS: Record<string, Kind>;

/** The least room between neighbours in the tidy layout. */
declare const SIBLING_GAP: number;

/** The radius of an edge's corners. */
declare const EDGE_RADIUS: number;

/** What stands before a node's id in its anchor. */
declare const NODE_ANCHOR: string;

/** What the anchor of an outline's step starts with, unless the step has an anchor of its own. */
declare const STEP_ANCHOR: string;

/** The name of the script, beside a file's page, that holds its diagram for other pages. */
declare const INSET_FILE: string;

/** The path that is drawn for each state of a node in a walk-through. */
declare const STATE_SIGNS: Record<string, string>;

interface Window {
  /** Each file of the search index calls this with its name and its value. */
  btdocSearch: (name: string, value: unknown) => void;
  /** Each inset calls this with its markup. */
  btdocInset: (html: string) => void;
}
