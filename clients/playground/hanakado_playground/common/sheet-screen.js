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
import { INCLUDE_FOR_A_SCORE, scoreTable, winnersText } from "./scores.js";
import { clearSheet, labelsOfSheet } from "./sheet-record.js";
import { button, historyButtons, note, panel, statusLine } from "./widgets.js";

/**
 * Creates the screen of a score sheet. The game's `sheet` provides these members:
 *   record              The record of the entries, from `createSheetRecord`.
 *   blankFields         The fields that "Clear the sheet" resets, with their blank values.
 *   usesRulesFor(part)  Optional. Returns whether the rules calculate that part of the score.
 *   readEntries()       Returns an object with the `request` to score, or with an `error`, or with
 *                       neither if there is nothing to score. A `remark` is shown with the result.
 *                       `isHalfEntered` says that the user is clearly not done yet.
 *   findFaults(request) Optional. Fetches a list of all that is wrong with a refused request.
 *                       Without it, the faults are the `errors` of the server's refusal.
 *   explainFaults(faults)     Converts those to an error for the form, if it recognises them.
 *   renderForm(error, score)  Builds the form. Either argument may be missing.
 *   renderExtra(score, labels)  Optional. Builds more panels below the result.
 *
 * An error for the form has a `message`, and whatever `renderForm` needs to mark its controls.
 */
export function createSheetScreen(gameType, sheet) {
  const { record, usesRulesFor = () => true } = sheet;

  // The last `request` that the server responded to, with either its `score` or its `faults`.
  let lastResult = null;

  function scoringOptions() {
    const options = relevantOptions(gameType, record.current.players);
    return options.filter(({ scorePart }) => scorePart && usesRulesFor(scorePart));
  }

  /** Reads the entries, and completes their request. With invalid rules, the request is null. */
  function readSheet() {
    const entries = sheet.readEntries();
    const rules = rulesForRequest(scoringOptions());
    if (!entries.request || !rules) return { ...entries, request: null };
    const include = [...INCLUDE_FOR_A_SCORE, "warnings"];
    const wording = labelsOfSheet(gameType, record).wording();
    return { ...entries, request: { ...entries.request, rules, include, ...wording } };
  }

  async function fetchResult(request) {
    try {
      return { request, score: await gameType.call("score-sheet", request) };
    } catch (error) {
      if (!isRefusal(error)) throw error;
      return { request, faults: (await sheet.findFaults?.(request)) ?? error.errors };
    }
  }

  async function refresh() {
    const { request } = readSheet();
    if (sameJson(lastResult?.request, request)) return;
    try {
      lastResult = request && (await fetchResult(request));
    } catch (error) {
      if (error.name !== "AbortError" && !hasResultFor(request)) lastResult = null;
      throw error;
    }
  }

  /** A result is still right when only the language or the names have changed. */
  function hasResultFor(request) {
    const withoutWording = ({ names, language, ...entries }) => entries;
    return lastResult && sameJson(withoutWording(lastResult.request), withoutWording(request));
  }

  function resultToShow(request) {
    if (!request || !lastResult) return {};
    if (hasResultFor(request)) return lastResult;
    // The old result stays while a quick response is on its way, or the page would flicker.
    const expectsQuickResponse = actionStatus.busy && slowCalls.count === 0;
    return expectsQuickResponse ? lastResult : {};
  }

  function render() {
    const entries = readSheet();
    const labels = labelsOfSheet(gameType, record);
    const { score, faults } = resultToShow(entries.request);
    let { error } = entries;
    if (!error && faults) error = sheet.explainFaults(faults) ?? { message: t.unknownError };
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
        { class: "column results", ...FOCUS_FALLBACK },
        resultPanel(gameType, labels, { ...entries, score, errorMessage }),
        score && sheet.renderExtra?.(score, labels),
      ),
    ];
  }

  return { id: `${gameType.shortName}-sheet`, record, refresh, render };
}

function sheetToolbar({ record, blankFields }) {
  return h(
    "div",
    { class: "buttons toolbar", ...FOCUS_FALLBACK },
    button(t.clearSheet, () => runAction(() => clearSheet(record, blankFields))),
    historyButtons(record, (command) => runAction(() => record.restore(command))),
  );
}

function resultPanel(gameType, labels, result) {
  const { score, errorMessage, remark, isHalfEntered } = result;
  // A screen reader announces the status line, so the error is repeated in it.
  const spokenError = errorMessage && h("span", { class: "visually-hidden" }, errorMessage);
  return panel(
    t.result,
    statusLine(statusText(labels, result), spokenError),
    errorMessage && button(errorMessage, focusFirstInvalid, { class: "text-button error-link" }),
    !errorMessage && remark && note(remark),
    score?.warnings.length > 0 && warningsBox(gameType, score.warnings, isHalfEntered),
    score && scoreTable(gameType, score, labels, { isSheet: true }),
  );
}

/** Pieces are always missing from a sheet that is half entered, so its warnings are quiet. */
function warningsBox(gameType, warnings, isHalfEntered) {
  return h(
    "div",
    { id: "warnings", class: isHalfEntered ? "note" : "warning", role: "note" },
    h("b", {}, isHalfEntered ? t.notCompleteYet : gameType.word("score.warnings")),
    warnings.map(({ text }) => h("p", {}, text)),
  );
}

function statusText(labels, { request, score, errorMessage }) {
  if (errorMessage) return t.cannotScore;
  if (!score) return request ? t.notScored : t.nothingToScore;
  return score.finished ? winnersText(score, labels) : t.scoreAfter(score.rounds.length);
}
