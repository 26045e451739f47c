// Shows the "Last request" panel, which has each operation's latest call and its response.

import { updateLocally } from "../base/actions.js";
import { latestCalls } from "../base/api.js";
import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { copyButton } from "./clipboard.js";
import { button, collapsiblePanel, note } from "./widgets.js";

const MAX_ONE_LINE_JSON_LENGTH = 64;
const MAX_PICTURE_LENGTH = 300;

// What the user has chosen in the panel. It is reset whenever the page makes a new call.
let selection = {};

function updateSelection(changes) {
  updateLocally(() => Object.assign(selection, changes));
}

/**
 * Builds the "Last request" panel. If any call holds secrets, the user must ask to see the calls.
 */
export function inspector(gameType) {
  const calls = [...latestCalls.values()];
  const lastCall = calls.at(-1);
  if (!lastCall) return null;
  if (selection.lastCall !== lastCall) {
    selection = { lastCall, shownCall: lastCall, showsSecrets: false };
  }
  const { shownCall, showsSecrets } = selection;
  // A referee's record holds every secret of its game.
  const holdsSecrets = (body) => body?.record || (body?.state && gameType.hasSecrets(body.state));
  const hasSecrets = calls.some((call) => [call.body, call.responseBody].some(holdsSecrets));
  const toggleSecrets = () => updateSelection({ showsSecrets: !showsSecrets });
  return collapsiblePanel(
    { id: "inspector" },
    [t.lastRequest, h("code", {}, `${lastCall.method} /${lastCall.path}`)],
    note(t.inspectorNote, hasSecrets && t.callsHoldSecrets),
    hasSecrets && button(showsSecrets ? t.hideCalls : t.showCalls, toggleSecrets),
    (showsSecrets || !hasSecrets) && [callButtons(calls, shownCall), callDetails(shownCall)],
  );
}

function callButtons(calls, shownCall) {
  function callButton(call) {
    const operation = call.path.split("/").at(-1);
    const show = () => updateSelection({ shownCall: call });
    return button(operation, show, { "aria-pressed": call === shownCall });
  }
  const attributes = { class: "buttons", role: "group", "aria-label": t.recentCalls };
  return h("div", attributes, calls.map(callButton));
}

function callDetails(call) {
  return [
    call.path.endsWith("/referee/start") && note(t.startDiffers),
    h("div", { class: "call-details" }, requestBlock(call), responseBlock(call)),
  ];
}

function requestBlock(call) {
  const command = curlCommand(call);
  return codeBlock("request", t.request, copyButton(t.copyAsCurl, command, "request"), command);
}

function responseBlock({ status, milliseconds, responseBody = "" }) {
  const summary = status ? `${status} · ${milliseconds} ms` : t.noResponse;
  const text = typeof responseBody === "string" ? responseBody : formatJson(responseBody);
  const shortenPicture = (picture) => `${picture.slice(0, MAX_PICTURE_LENGTH)}…`;
  const shortened = text.replace(/<svg.*<\/svg>/g, shortenPicture);
  return codeBlock("response", t.response, h("code", {}, summary), shortened);
}

function codeBlock(id, title, besideTitle, code) {
  const header = h("header", {}, h("b", {}, title), besideTitle);
  return h("div", {}, header, h("pre", { id, tabindex: 0 }, code));
}

function curlCommand({ path, body }) {
  const url = new URL(path, document.baseURI).href;
  const lines = [`curl ${shellQuote(url)}`];
  if (body) lines.push("-H 'Content-Type: application/json'", `-d ${shellQuote(formatJson(body))}`);
  return lines.join(" \\\n  ");
}

const shellQuote = (text) => `'${text.replaceAll("'", "'\\''")}'`;

/** Formats a value as indented JSON, but keeps each short array or object on one line. */
function formatJson(value, indent = "") {
  const oneLine = JSON.stringify(value);
  if (typeof value !== "object" || oneLine.length <= MAX_ONE_LINE_JSON_LENGTH) return oneLine;
  const isArray = Array.isArray(value);
  const innerIndent = `${indent}  `;
  const lines = Object.entries(value).map(([key, item]) => {
    const label = isArray ? "" : `${JSON.stringify(key)}: `;
    return innerIndent + label + formatJson(item, innerIndent);
  });
  const [opening, closing] = isArray ? ["[", "]"] : ["{", "}"];
  return `${opening}\n${lines.join(",\n")}\n${indent}${closing}`;
}
