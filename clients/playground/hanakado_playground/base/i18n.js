// The words of the chosen language, as `t`.

import en from "../words/en.js";
import ja from "../words/ja.js";
import { flag } from "./shapes.js";
import { Record } from "./store.js";

const japanese = navigator.language.startsWith("ja");
const settings = new Record("settings", { japanese: flag }, { japanese });

export let t;

export function applyLanguage() {
  t = settings.now.japanese ? ja : en;
  document.documentElement.lang = t.lang;
}

export const switchLanguage = () => settings.amend((draft) => (draft.japanese = t !== ja));
