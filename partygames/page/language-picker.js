// Choosing this screen's language. The globe is for whoever cannot read the present one.

import { h } from "./kit/dom.js";
import { icon } from "./kit/icons.js";
import { LANGUAGES, language, loadLanguage, setLanguage, tr } from "./kit/translation.js";
import { send } from "./line.js";
import { redraw, state } from "./state.js";

export function languagePicker() {
  const option = ([code, name]) => h("option", { value: code, lang: code }, name);
  const onchange = ({ target }) => choose(target.value);
  const props = { value: language(), onchange, "aria-label": tr("Language") };
  return h(
    "label.language",
    {},
    icon("globe"),
    h("span", { "aria-hidden": true }, LANGUAGES[language()]),
    h("select", props, Object.entries(LANGUAGES).map(option)),
  );
}

function choose(code) {
  setLanguage(code);
  if (state.status === "needs-code") state.reason = ""; // It is in the language that was left.
  loadLanguage(() => {
    send("Speak", { language: language() });
    redraw();
  });
}
