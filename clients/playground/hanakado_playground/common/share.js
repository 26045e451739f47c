// Makes links that hold a state or a whole game, written as notation after the `#`.
//
// A log is what such a link holds: a `state`, and for a whole game the `moves` that follow it.

import { actionStatus, runAction, updateLocally } from "../base/actions.js";
import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { copyOrSelect } from "./clipboard.js";
import { openDialog } from "./dialog.js";
import { button, checkbox, note } from "./widgets.js";

/** Asks the server for the notation of a log. */
export async function fetchNotation(gameType, log) {
  const { notation } = await gameType.call("to-notation", log);
  return notation;
}

/**
 * Builds the Share button. A link to a single state leaves out its secrets unless the user asks.
 */
export function shareButton(gameType, log) {
  const share = () => runAction(() => openShareDialog(gameType, log));
  return button(t.share, share, { enabled: !actionStatus.changing });
}

async function openShareDialog(gameType, log) {
  const hasSecrets = !log.moves && gameType.hasSecrets(log.state);
  const fullNotation = await fetchNotation(gameType, log);
  let publicNotation = fullNotation;
  if (hasSecrets) {
    const onlookerLog = await gameType.call("view", { state: log.state, player: null });
    publicNotation = await fetchNotation(gameType, onlookerLog);
  }

  let includesSecrets = false;
  let copiedLink = null;

  function setIncludesSecrets(isChecked) {
    updateLocally(() => (includesSecrets = isChecked));
  }

  async function copy(link) {
    if (await copyOrSelect(link, "link")) updateLocally(() => (copiedLink = link));
  }

  openDialog("share", () => {
    // The page's own address may have a query that someone added for tracking.
    const notation = includesSecrets ? fullNotation : publicNotation;
    const link = `${location.origin}${location.pathname}#${notation}`;
    const description = log.moves ? t.sharesGame : t.sharesState;
    return [
      note(description, hasSecrets && !includesSecrets && t.withoutSecrets),
      h("code", { id: "link" }, link),
      hasSecrets && checkbox(t.withSecrets, includesSecrets, setIncludesSecrets),
      button(copiedLink === link ? t.copied : t.copyLink, () => copy(link), { class: "primary" }),
    ];
  });
}
