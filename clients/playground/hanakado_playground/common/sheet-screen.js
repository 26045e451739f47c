// What the score sheets have in common. A result is shown only with the entries that it is of.

import { act, progress } from "../base/actions.js";
import { isRefusal, server } from "../base/api.js";
import { h } from "../base/dom.js";
import { goToFault, harbour } from "../base/focus.js";
import { t } from "../base/i18n.js";
import { same } from "../base/values.js";
import { ruleFault, rulesForm } from "./rules-form.js";
import { asRequest, optionsFor } from "./rules.js";
import { outcome, scoreTable } from "./scores.js";
import { button, historyButtons, note, panel, statusLine } from "./widgets.js";

/**
 * A screen, from what only the game's sheet knows:
 *   record, blank   where its entries are kept, and their fields once it is cleared
 *   scoresPart(part)  whether the rules for that part of a score are in use
 *   read()          its entries as a `request`; or a `fault`; or neither, with nothing to score.
 *                   A `remark` goes with the result.
 *   faultOf(refused)  an entry of the server's `errors` as a fault, whose `text` is in words
 *   form(fault, score), more(score)   its nodes
 */
export function sheetScreen(game, sheet) {
  const { record, scoresPart = () => true } = sheet;
  let verdict = null; // the last request, with its `score` or what was `refused`

  const options = () =>
    optionsFor(game, record.now.players).filter(({ part }) => part && scoresPart(part));

  function entered() {
    const { request, ...rest } = sheet.read();
    const rules = asRequest(options());
    return { ...rest, request: rules && request && { ...request, rules, include: ["details"] } };
  }

  async function refresh() {
    const { request } = entered();
    if (!request) verdict = null;
    if (!request || same(verdict?.request, request)) return;
    try {
      verdict = { request, score: await game.call("score-sheet", request) };
    } catch (error) {
      if (error.name !== "AbortError") verdict = null;
      if (!isRefusal(error)) throw error;
      verdict = { request, refused: error.faults[0] ?? { pointer: "" } };
    }
  }

  function view() {
    const { request, fault: unsent, remark } = entered();
    // For the moment that a quick answer takes, the last one stays, or the page would flicker.
    const holds = same(verdict?.request, request) || (progress.busy && server.slowCalls === 0);
    const { score, refused } = (request && holds && verdict) || {};
    const fault = unsent ?? (refused && (sheet.faultOf(refused) ?? { text: t.unknownFault }));
    const complaint = fault?.text ?? options().map(ruleFault).find(Boolean);
    const lack = request ? t.notScored : t.nothingToScore;
    return [
      h(
        "div",
        { class: "side" },
        sheet.form(fault, score),
        h(
          "div",
          { class: "buttons toolbar", ...harbour },
          button(t.clearSheet, () => act(() => record.change(clear))),
          historyButtons(record, (way) => act(() => record.go(way))),
        ),
        rulesForm(game, options(), act),
      ),
      h(
        "div",
        { class: "side results" },
        panel(
          t.result,
          statusLine(
            complaint ? t.cannotScore : score ? standing(score) : lack,
            complaint && h("span", { class: "unseen" }, complaint),
          ),
          complaint && button(complaint, goToFault, { class: "quiet complaint" }),
          !complaint && remark && note(remark),
          score && scoreTable(game, score),
        ),
        score && sheet.more?.(score),
      ),
    ];
  }

  const clear = (draft) => Object.assign(draft, sheet.blank);

  const standing = (score) =>
    score.finished ? outcome(game, score) : t.scoreAfter(score.rounds.length);

  return { id: `${game.short}-sheet`, record, refresh, view };
}
