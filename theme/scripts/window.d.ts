// What the scripts that btdoc writes beside the pages call when they are loaded.

interface Window {
  /** Each file of the search index calls this with its name and its value. */
  btdocSearch: (name: string, value: unknown) => void;
  /** Each inset calls this with its markup. */
  btdocInset: (html: string) => void;
}
