// Fails if the page uses something that iOS 15.4 lacks, by MDN's browser-compat-data.
// It goes by names, so it misses a new method that shares its name with an old one.
// Given files, it checks those in place of the page's.

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { parse } from "acorn";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const OLDEST = "15.4";
const PAGE = "partygames/page";
/** The page does without these where they are missing. */
const OPTIONAL = new Set([
  "getCoalescedEvents",
  "hasBeenActive",
  "overscroll-behavior",
  "overscroll-behavior: none",
  "userActivation",
  "vibrate",
  "wakeLock",
]);

function works(feature) {
  const isOldEnough = (version) =>
    version.replace("≤", "").localeCompare(OLDEST, "en", { numeric: true }) <= 0;
  return [feature.__compat?.support.safari_ios ?? []]
    .flat()
    .some(({ version_added: added, flags }) => added && !flags && isOldEnough(added));
}

/** The names, down to that depth, that work nowhere in these parts of the data. */
function tooNew(depth, ...parts) {
  const verdicts = new Map();
  const visit = (node, left) => {
    for (const [key, feature] of Object.entries(node)) {
      if (key === "__compat") continue;
      const name = key.replace(/_static$/, "");
      if (feature.__compat) verdicts.set(name, verdicts.get(name) || works(feature));
      if (left > 1) visit(feature, left - 1);
    }
  };
  for (const part of parts) visit(part, depth);
  return (name) => verdicts.get(name) === false;
}

const { css, api, javascript } = data;
const isNewUnit = (unit) =>
  (/^cq/.test(unit) && !works(css.types.length.container_query_length_units)) ||
  tooNew(1, css.types.length)(unit);
const CSS_CHECKS = [
  [/^\s*([a-z-]+): /gm, tooNew(1, css.properties)],
  [/([a-z\d-]+)\(/g, tooNew(3, css.types, css.selectors)],
  [/\S:([a-z-]+)/g, tooNew(1, css.selectors)],
  [/@([a-z-]+)/g, tooNew(1, css["at-rules"])],
  [/[\s(]-?[\d.]+([a-z]+)/g, isNewUnit],
  [/(&)/g, () => !works(css.selectors.nesting)],
  [/@media[^{]*([<>]=?)/g, () => !works(css["at-rules"].media.range_syntax)],
];

function* faultsInStyles(source) {
  const text = source.replace(/\/\*.*?\*\//gs, "");
  for (const [pattern, isNew] of CSS_CHECKS) {
    for (const [, name] of text.matchAll(pattern)) if (isNew(name)) yield name;
  }
  for (const [, property, value] of text.matchAll(/^\s*([a-z-]+): ([a-z-]+);/gm)) {
    const feature = css.properties[property]?.[value];
    // A touch screen has no cursor, and the data leaves out the values of a prefixed property.
    if (feature && !["cursor", "user-select"].includes(property) && !works(feature)) {
      yield `${property}: ${value}`;
    }
  }
}

const isNewMember = tooNew(2, api, javascript.builtins);
const isNewGlobal = tooNew(1, api, api.Window, javascript.builtins);

function* nodesIn(node) {
  if (node.type) yield node;
  for (const child of Object.values(node)) {
    if (child && typeof child === "object") yield* nodesIn(child);
  }
}

function* faultsInScript(source, ownNames) {
  for (const node of nodesIn(parsed(source))) {
    if (node.type === "StaticBlock") yield "a static block";
    if (/\(\?<[=!]/.test(node.regex?.pattern)) yield "a lookbehind";
    const member = node.type === "MemberExpression" && !node.computed && node.property.name;
    if (isNewMember(member) && !ownNames.has(member)) yield member;
    const { name } = node.callee ?? node.object ?? {};
    if (isNewGlobal(name) && !ownNames.has(name)) yield name;
  }
}

/** Newer syntax than this is an error. */
function parsed(source) {
  return parse(source, { ecmaVersion: 2022, sourceType: "module" });
}

/** What the page itself declares or assigns, which is then no browser's feature. */
function namesIn(source) {
  return [...nodesIn(parsed(source))].map(
    (node) => (node.key ?? node.id ?? node.local ?? node.left?.property)?.name,
  );
}

const given = process.argv.slice(2);
const files = given.length
  ? given
  : readdirSync(PAGE, { recursive: true }).map((file) => `${PAGE}/${file}`);
const read = (ending) =>
  files.filter((file) => file.endsWith(ending)).map((file) => [file, readFileSync(file, "utf8")]);
const ownNames = new Set(read(".js").flatMap(([, source]) => namesIn(source)));
const found = [
  ...read(".css").map(([file, source]) => [file, faultsInStyles(source)]),
  ...read(".js").map(([file, source]) => [file, faultsInScript(source, ownNames)]),
];
for (const [file, faults] of found) {
  for (const name of new Set(faults)) {
    if (OPTIONAL.has(name)) continue;
    console.error(`${file}: iOS ${OLDEST} does not have ${name}`);
    process.exitCode = 1;
  }
}
