// What the Go side puts in the scripts' scope.

/** One row of the table of kinds. family is 0 for a leaf, 1 for a hexagon and 2 for a squircle. */
interface Kind {
  keyword: string;
  meaning: string;
  family: number;
  role: string;
  order: number;
}

declare const KINDS: Record<string, Kind>;

/** The path that is drawn for each state of a node in a walk-through. */
declare const STATE_SIGNS: Record<string, string>;

/** A heading or node: its anchor, text and notes. */
type IndexedPlace = [string, string, string];

/** A page: its address, title, type, path, description and places. */
type IndexedPage = [string, string, string, string, string, IndexedPlace[]];

interface Window {
  /** Set by search.js. */
  btdocIndex?: IndexedPage[];
}
