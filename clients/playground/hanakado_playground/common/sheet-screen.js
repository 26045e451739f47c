// Provides what both games' score sheets need: scoring on the server, errors, and the layout.
//
// A score is shown only together with the entries that it was calculated from.

import { actionStatus, runAction } from "../base/actions.js";
import { isRefusal, slowCalls } from "../base/api.js";
import { h } from "../base/dom.js";
import { FOCUS_FALLBACK, focusFirstInvalid, focusMarked } from "../base/focus.js";
import { t } from "../base/i18n.js";
import { sameJson } from "../base/values.js";
import { optionErrorMessage, rulesForm } from "./rules-form.js";
import { relevantOptions, rulesForRequest } from "./rules.js";
import { INCLUDE_FOR_A_SCORE, scoreTable, winnersText, withoutWinners } from "./scores.js";
import { button, earlierOneNote, historyButtons, panel, statusLine } from "./widgets.js";

/**
 * Creates the screen of a score sheet. The game's `sheet` provides these members:
 *   record              The `SheetRecord` of the entries.
 *   usesRulesFor(part)  Optional. Returns whether the rules calculate that part of the score.
 *   readEntries()       Returns an object with the `request` to score, or with an `error`, or with
 *                       neither if there is nothing to score. A `draft` is a request that also has
 *                       the entries that are half typed, and is sent only to find their faults.
 *   isUnderWay(score)   Returns whether the user is still entering the game. Then nobody wins.
 *   markComplete()      Optional. Lets the user say that the sheet is no longer under way.
 *   explainFaults(faults)  Converts the `errors` of a refusal to an error for the form, or to null
 *                       if none of them is the user's mistake.
 *   renderForm(error, score)  Builds the form. Either argument may be missing.
 *   renderExtra(score, labels)  Optional. Builds more panels below the result.
 *
 * An error for the form has its `messages`, and whatever `renderForm` needs to mark its controls.
 */
export function createSheetScreen(gameType, sheet) {
  const { record, usesRulesFor = () => true } = sheet;

  // The last `requests` that the server responded to, with their `score` and their `faults`.
  let lastResult = null;

  function scoringOptions() {
    const options = relevantOptions(gameType, record.current.players);
    return options.filter(({ scorePart }) => scorePart && usesRulesFor(scorePart));
  }

  /** Reads the entries, and adds their `requests`. These are null if a rule is invalid. */
  function readSheet() {
    const entries = sheet.readEntries();
    const { request, draft } = entries;
    const rules = rulesForRequest(scoringOptions());
    if (!request || !rules) return { ...entries, requests: null };
    const { confirmed, ...wording } = record.labels.wording();
    const scored = { ...request, rules, confirmed, include: INCLUDE_FOR_A_SCORE };
    return { ...entries, requests: { scored, draft, wording, withoutRules: request } };
  }

  async function scoreOrFindFaults(request, wording) {
    try {
      return request && { score: await gameType.call("score-sheet", { ...request, ...wording }) };
    } catch (error) {
      if (!isRefusal(error)) throw error;
      return { faults: error.errors };
    }
  }

  async function fetchResult(requests) {
    const { scored, draft, wording } = requests;
    const ofDraft = await scoreOrFindFaults(draft, wording);
    const ofScored = await scoreOrFindFaults(scored, wording);
    return { requests, score: ofScored.score, faults: ofDraft?.faults ?? ofScored.faults };
  }

  async function refresh() {
    const { requests } = readSheet();
    if (sameJson(lastResult?.requests, requests)) return;
    try {
      lastResult = requests && (await fetchResult(requests));
    } catch (error) {
      if (error.name !== "AbortError" && !hasResultFor(requests)) lastResult = null;
      throw error;
    }
  }

  /** A result is still right when only the language or the names have changed. */
  function hasResultFor({ scored, draft }) {
    const last = lastResult?.requests;
    return last && sameJson([last.scored, last.draft], [scored, draft]);
  }

  function resultToShow({ requests }) {
    if (!requests || !lastResult) return {};
    if (hasResultFor(requests)) return lastResult;
    // The old result stays while a quick response is on its way, or the page would flicker.
    const expectsQuickResponse = actionStatus.busy && slowCalls.count === 0;
    if (!expectsQuickResponse) return {};
    const { score, faults } = lastResult;
    const hasSameEntries = sameJson(lastResult.requests.withoutRules, requests.withoutRules);
    return { score: score && !hasSameEntries ? withoutWinners(score) : score, faults };
  }

  function render() {
    const entries = readSheet();
    const { labels } = record;
    const { score, faults } = resultToShow(entries);
    const error = entries.error ?? (faults && sheet.explainFaults(faults));
    const options = scoringOptions();
    const errorMessages = error?.messages ?? options.map(optionErrorMessage).filter(Boolean);
    return [
      h(
        "div",
        { class: "column" },
        sheet.renderForm(error, score),
        earlierOneNote(record, t.earlierSheet),
        sheetToolbar(record),
        rulesForm(gameType, options, runAction),
      ),
      h(
        "div",
        { class: "column results", ...FOCUS_FALLBACK },
        resultPanel(gameType, sheet, { ...entries, score, errorMessages }),
        score && sheet.renderExtra?.(score, labels),
      ),
    ];
  }

  return { id: `${gameType.shortName}-sheet`, record, refresh, render };
}

function sheetToolbar(record) {
  return h(
    "div",
    { class: "buttons toolbar", ...FOCUS_FALLBACK },
    button(t.clearSheet, () => runAction(() => record.clear())),
    historyButtons(record, (command) => runAction(() => record.restore(command))),
  );
}

function resultPanel(gameType, sheet, result) {
  const { markComplete } = sheet;
  const { labels } = sheet.record;
  const { errorMessages } = result;
  const isUnderWay = result.score && sheet.isUnderWay(result.score);
  const score = isUnderWay ? withoutWinners(result.score) : result.score;
  // A screen reader announces the status line, so the first error is repeated in it.
  const spokenError = h("span", { class: "visually-hidden" }, errorMessages[0]);
  const errorLink = (message) =>
    button(message, focusFirstInvalid, { class: "text-button error-link" });
  return panel(
    t.result,
    statusLine(statusText(labels, { ...result, score, isUnderWay }), spokenError),
    errorMessages.length > 0 && h("div", { class: "stack" }, errorMessages.map(errorLink)),
    isUnderWay && markComplete && button(t.markComplete, markComplete, { class: "primary" }),
    score?.warnings.length > 0 && warningsBox(gameType, score.warnings, isUnderWay),
    score && scoreTable(gameType, score, labels, { isSheet: true }),
  );
}

const warningId = (index) => `warning-${index}`;

/**
 * Returns the attributes that mark a control to which warnings of `score` point, and that tie it to
 * their sentences, or none. `pointers` are all those that stand for this control.
 */
export function warningAttributes(score, ...pointers) {
  const ids = (score?.warnings ?? []).flatMap(({ pointer }, index) =>
    pointers.includes(pointer) ? [warningId(index)] : [],
  );
  return ids.length > 0 ? { "data-doubted": true, "aria-describedby": ids.join(" ") } : {};
}

/** Pieces are always missing from a sheet that is under way, so its warnings are quiet. */
function warningsBox(gameType, warnings, isUnderWay) {
  function warningLink({ text }, index) {
    const id = warningId(index);
    const showControl = () => focusMarked(`[aria-describedby~="${id}"]`);
    return button(text, showControl, { id, class: "text-button" });
  }
  return h(
    "div",
    { id: "warnings", class: isUnderWay ? "note" : "warning", role: "note" },
    h("b", {}, isUnderWay ? t.notCompleteYet : gameType.word("score.warnings")),
    warnings.map(warningLink),
  );
}

function statusText(labels, { requests, score, isUnderWay, errorMessages }) {
  if (!score && errorMessages.length > 0) return t.cannotScore;
  if (!score) return requests ? t.notScored : t.nothingToScore;
  if (score.finished) return winnersText(score.winners, labels);
  if (score.warnings.length > 0 && !isUnderWay) return t.noWinnerYet;
  if (score.rounds?.length === 0) return t.nothingToScore;
  const leaders = [...score.players.keys()].filter((seat) => score.players[seat].rank === 1);
  const when = score.rounds ? t.afterRound(score.rounds.length) : t.soFar;
  return t.ahead(when, leaders.map(labels.name));
}
