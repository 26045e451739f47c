// The words of the chosen language, as `t`.

import en from "./en.js";
import ja from "./ja.js";
import { remember } from "./store.js";

const settings = remember("settings", () => ({ japanese: navigator.language.startsWith("ja") }));

export let t = settings.japanese ? ja : en;

export function switchLanguage() {
  settings.japanese = !settings.japanese;
  t = settings.japanese ? ja : en;
}
