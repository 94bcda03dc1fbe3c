import { readFileSync } from "node:fs";

/** Runs scripts in one scope, as the site does, and returns the value of an expression there. */
export function load(names, expression) {
  const source = names.map((name) => readFileSync(new URL(`../${name}.js`, import.meta.url), "utf8"));
  return new Function(`${source.join("\n")}\nreturn ${expression};`)();
}
