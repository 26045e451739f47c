// Chooses the page's language, and provides the texts of that language.

import en from "../locales/en.js";
import ja from "../locales/ja.js";
import { isBoolean } from "./shapes.js";
import { Record } from "./store.js";

/** The codes of the languages for which the page has texts. */
export const LANGUAGES = [en.lang, ja.lang];

const settings = new Record(
  "settings",
  { japanese: isBoolean },
  { japanese: navigator.language.startsWith("ja") },
);

/** The texts of the current language. Read it while drawing, because the language can change. */
export let t;

/** Sets `t` and the document's `lang` from the stored setting. It is called before each redraw. */
export function applyLanguage() {
  t = settings.current.japanese ? ja : en;
  document.documentElement.lang = t.lang;
}

/** Stores the language that is not shown now as the user's choice. */
export function switchLanguage() {
  const japanese = t !== ja;
  settings.amend((stored) => (stored.japanese = japanese));
}
