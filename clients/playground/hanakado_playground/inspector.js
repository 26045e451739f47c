// Shows the latest calls, each as a curl command with its answer.

import { edit } from "./actions.js";
import { calls } from "./api.js";
import { h } from "./dom.js";
import { t } from "./i18n.js";
import { button, foldout, note } from "./widgets.js";

const LINE_LENGTH = 64;

let chosen = null; // holds only until the next call
let copied = null;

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

async function copy(call) {
  try {
    await navigator.clipboard.writeText(asCurl(call));
    edit(() => (copied = call));
  } catch {
    // A page on plain HTTP has no clipboard, but its reader can copy a selection.
    getSelection().selectAllChildren(document.getElementById("request"));
  }
}

export function inspector() {
  const answered = calls.filter((call) => call.status !== undefined);
  const latest = answered.at(-1);
  if (!latest) return null;
  const shown = chosen?.latest === latest ? chosen.call : latest;
  const chip = (call) =>
    button(call.path.split("/").at(-1), () => edit(() => (chosen = { call, latest })), {
      "aria-pressed": call === shown,
    });
  return foldout(
    "inspector",
    [t.lastRequest, h("code", {}, `${latest.method} /${latest.path}`)],
    note(t.inspectorNote),
    h("div", { class: "calls", role: "group", "aria-label": t.recentCalls }, answered.map(chip)),
    h("div", { class: "exchange" }, request(shown), answer(shown)),
  );
}

const listing = (id, title, extra, text) =>
  h("div", {}, h("header", {}, h("h3", {}, title), extra), h("pre", { id, tabindex: 0 }, text));

function request(call) {
  const label = copied === call ? t.copied : t.copyAsCurl;
  return listing(
    "request",
    t.request,
    button(label, () => copy(call)),
    asCurl(call),
  );
}

function answer({ status, milliseconds, answer: body = "" }) {
  const summary = status ? `${status} · ${milliseconds} ms` : t.noAnswer;
  const text = typeof body === "string" ? body : pretty(body);
  return listing("answer", t.response, h("code", {}, summary), text);
}
