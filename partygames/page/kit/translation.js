// The page's own words, in its reader's language. It follows partygames/core/translation.py:
// call `tr` where text is shown, and never at import. What the table sends is already translated.

import { recall, remember } from "./memory.js";

const ENGLISH = "en";
const PATIENCE_MS = 3000; // After that the page goes on in English, until its words arrive.

const { content, dataset } = document.querySelector("meta[name=languages]");

/** By code, each named in itself. The door fills them in. */
export const LANGUAGES = JSON.parse(content);

let current =
  [recall("language"), ...navigator.languages]
    .map((tag) => tag.toLowerCase().split("-")[0])
    .find((code) => Object.keys(LANGUAGES).includes(code)) ?? ENGLISH;
let loaded = { code: ENGLISH, messages: new Map() };

export function language() {
  return current;
}

export function setLanguage(code) {
  current = code;
  remember("language", code);
}

/** Fetches the words of the present language, unless it has them, and calls `show`. */
export function loadLanguage(show) {
  const code = current;
  document.documentElement.lang = code;
  if (code === loaded.code) return show();
  const timer = setTimeout(show, PATIENCE_MS);
  catalogueOf(code).then((catalogue) => {
    clearTimeout(timer);
    if (code === current) loaded = catalogue;
    show();
  });
}

async function catalogueOf(code) {
  const english = { code: ENGLISH, messages: new Map() };
  if (code === ENGLISH) return english;
  try {
    const response = await fetch(`${dataset.folder}/${code}.json`);
    return { code, messages: new Map(Object.entries(await response.json())) };
  } catch {
    return english;
  }
}

/** A whole sentence or label, with its `{named}` values. */
export function tr(text, values) {
  return filled(loaded.messages.get(text) ?? text, values);
}

/** The form that suits `count`, which is also the value `{count}`. */
export function trN(one, many, count, values) {
  const form = loaded.messages.get(one)?.[new Intl.PluralRules(loaded.code).select(count)];
  return filled(form ?? (count === 1 ? one : many), { count, ...values });
}

/** For English that means different things in different places. */
export function trIn(context, text, values) {
  return filled(loaded.messages.get(`${context}\u0004${text}`) ?? text, values);
}

/** Puts a constant in the catalogues, and leaves it in English until it is given to `tr`. */
export function marked(text) {
  return text;
}

export function withCommas(items) {
  return items.filter(Boolean).join(trIn("between the items of a list", ", "));
}

function filled(text, values = {}) {
  return text.replace(/\{(\w+)\}/g, (whole, name) => values[name] ?? whole);
}
