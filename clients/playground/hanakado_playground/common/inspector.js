// Shows the latest call of each operation, as a curl command with its answer.

import { edit } from "../base/actions.js";
import { calls } from "../base/api.js";
import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { copyOrSelect } from "./links.js";
import { button, foldout, note } from "./widgets.js";

const LINE_LENGTH = 64;
const SHOWN_TEXT = 300; // of a picture

let asked = {}; // what the reader chose, which holds only until the next call

/** JSON with each short array or object on one line. */
function pretty(value, indent = "") {
  const flat = JSON.stringify(value);
  if (typeof value !== "object" || flat.length <= LINE_LENGTH) return flat;
  const inner = `${indent}  `;
  const label = (key) => (Array.isArray(value) ? "" : `${JSON.stringify(key)}: `);
  const lines = Object.entries(value).map(
    ([key, item]) => inner + label(key) + pretty(item, inner),
  );
  return `${flat[0]}\n${lines.join(",\n")}\n${indent}${flat.at(-1)}`;
}

const shellQuote = (text) => `'${text.replaceAll("'", "'\\''")}'`;

function asCurl({ path, body }) {
  const words = [`curl ${shellQuote(new URL(path, document.baseURI).href)}`];
  if (body) words.push("-H 'Content-Type: application/json'", `-d ${shellQuote(pretty(body))}`);
  return words.join(" \\\n  ");
}

const ask = (wishes) => edit(() => Object.assign(asked, wishes));

export function inspector(game) {
  const latest = [...calls.values()].at(-1);
  if (!latest) return null;
  if (asked.latest !== latest) asked = { latest, call: latest, unveiled: false };
  const { unveiled } = asked;
  const states = [...calls.values()].flatMap(({ body, answer }) => [body?.state, answer?.state]);
  const hasSecrets = states.some((state) => state && game.hasSecrets(state));
  return foldout(
    { id: "inspector" },
    [t.lastRequest, h("code", {}, `${latest.method} /${latest.path}`)],
    note(t.inspectorNote, hasSecrets && t.callsHoldSecrets),
    hasSecrets && button(unveiled ? t.hideCalls : t.showCalls, () => ask({ unveiled: !unveiled })),
    (unveiled || !hasSecrets) && exchange(asked.call),
  );
}

function exchange(shown) {
  const chip = (call) =>
    button(call.path.split("/").at(-1), () => ask({ call }), { "aria-pressed": call === shown });
  const chips = [...calls.values()].map(chip);
  return [
    h("div", { class: "buttons", role: "group", "aria-label": t.recentCalls }, chips),
    h("div", { class: "exchange" }, request(shown), answer(shown)),
  ];
}

const listing = (id, title, extra, text) =>
  h("div", {}, h("header", {}, h("b", {}, title), extra), h("pre", { id, tabindex: 0 }, text));

function request(call) {
  const copy = async () => (await copyOrSelect(asCurl(call), "request")) && ask({ copied: call });
  const label = asked.copied === call ? t.copied : t.copyAsCurl;
  return listing("request", t.request, button(label, copy), asCurl(call));
}

function answer({ status, milliseconds, answer: body = "" }) {
  const summary = status ? `${status} · ${milliseconds} ms` : t.noAnswer;
  const text = typeof body === "string" ? body : pretty(body);
  const cut = text.replace(/<svg.*<\/svg>/g, (picture) => `${picture.slice(0, SHOWN_TEXT)}…`);
  return listing("answer", t.response, h("code", {}, summary), cut);
}
