// What the scripts that btdoc writes beside the pages call when they are loaded.

interface Window {
  /** Each file of the search index calls this with its name, its value and the edition of the site. */
  btdocSearch: (name: string, value: unknown, edition: string) => void;
  /** Each inset calls this with its markup. */
  btdocInset: (html: string) => void;
}
