// Provides what both games' score sheets need: scoring on the server, errors, and the layout.
//
// A score is shown only together with the entries that it was calculated from.

import { actionStatus, runAction } from "../base/actions.js";
import { isRefusal, slowCalls } from "../base/api.js";
import { h } from "../base/dom.js";
import { FOCUS_FALLBACK, focusFirstInvalid } from "../base/focus.js";
import { t } from "../base/i18n.js";
import { sameJson } from "../base/values.js";
import { optionErrorMessage, rulesForm } from "./rules-form.js";
import { relevantOptions, rulesForRequest } from "./rules.js";
import { scoreTable, winnersText } from "./scores.js";
import { button, historyButtons, note, panel, statusLine } from "./widgets.js";

/**
 * Creates the screen of a score sheet. The game's `sheet` provides these members:
 *   record              The record of the entries.
 *   blankFields         The fields that "Clear the sheet" resets, with their blank values.
 *   usesRulesFor(part)  Optional. Returns whether the rules calculate that part of the score.
 *   readEntries()       Returns an object with the `request` to score, or with an `error`, or with
 *                       neither if there is nothing to score. A `remark` is shown with the result.
 *   explainRefusal(refusal)   Converts one of the server's `errors` to an error for the form.
 *                             Returns null if it does not recognise it.
 *   renderForm(error, score)  Builds the form. Either argument may be missing.
 *   renderExtra(score)        Optional. Builds more panels below the result.
 *
 * An error for the form has a `message`, and whatever `renderForm` needs to mark its controls.
 */
export function createSheetScreen(gameType, sheet) {
  const { record, usesRulesFor = () => true } = sheet;

  // The last `request` that the server responded to, with either its `score` or its `refusal`.
  let lastResult = null;

  function scoringOptions() {
    const options = relevantOptions(gameType, record.current.players);
    return options.filter(({ scorePart }) => scorePart && usesRulesFor(scorePart));
  }

  /** Reads the entries, and adds the rules to their request. With invalid rules, it is null. */
  function readSheet() {
    const { request, error, remark } = sheet.readEntries();
    const rules = rulesForRequest(scoringOptions());
    if (!request || !rules) return { request: null, error, remark };
    return { request: { ...request, rules, include: ["details"] }, error, remark };
  }

  async function refresh() {
    const { request } = readSheet();
    if (!request) {
      lastResult = null;
      return;
    }
    if (sameJson(lastResult?.request, request)) return;
    try {
      lastResult = { request, score: await gameType.call("score-sheet", request) };
    } catch (error) {
      if (error.name !== "AbortError") lastResult = null;
      if (!isRefusal(error)) throw error;
      lastResult = { request, refusal: error.errors[0] ?? { pointer: "" } };
    }
  }

  function resultToShow(request) {
    if (!request || !lastResult) return {};
    if (sameJson(lastResult.request, request)) return lastResult;
    // The old result stays while a quick response is on its way, or the page would flicker.
    const expectsQuickResponse = actionStatus.busy && slowCalls.count === 0;
    return expectsQuickResponse ? lastResult : {};
  }

  function render() {
    const { request, error: entryError, remark } = readSheet();
    const { score, refusal } = resultToShow(request);
    let error = entryError;
    if (!error && refusal) error = sheet.explainRefusal(refusal) ?? { message: t.unknownError };
    const options = scoringOptions();
    const errorMessage = error?.message ?? options.map(optionErrorMessage).find(Boolean);
    return [
      h(
        "div",
        { class: "column" },
        sheet.renderForm(error, score),
        sheetToolbar(sheet),
        rulesForm(gameType, options, runAction),
      ),
      h(
        "div",
        { class: "column results" },
        resultPanel(gameType, { request, score, errorMessage, remark }),
        score && sheet.renderExtra?.(score),
      ),
    ];
  }

  return { id: `${gameType.shortName}-sheet`, record, refresh, render };
}

function sheetToolbar({ record, blankFields }) {
  const clear = () => record.change((entries) => Object.assign(entries, blankFields));
  return h(
    "div",
    { class: "buttons toolbar", ...FOCUS_FALLBACK },
    button(t.clearSheet, () => runAction(clear)),
    historyButtons(record, (command) => runAction(() => record.restore(command))),
  );
}

function resultPanel(gameType, result) {
  const { score, errorMessage, remark } = result;
  // A screen reader announces the status line, so the error is repeated in it.
  const spokenError = errorMessage && h("span", { class: "visually-hidden" }, errorMessage);
  return panel(
    t.result,
    statusLine(statusText(gameType, result), spokenError),
    errorMessage && button(errorMessage, focusFirstInvalid, { class: "text-button error-link" }),
    !errorMessage && remark && note(remark),
    score && scoreTable(gameType, score),
  );
}

function statusText(gameType, { request, score, errorMessage }) {
  if (errorMessage) return t.cannotScore;
  if (!score) return request ? t.notScored : t.nothingToScore;
  return score.finished ? winnersText(gameType, score) : t.scoreAfter(score.rounds.length);
}
