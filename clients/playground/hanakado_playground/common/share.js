// Makes links that hold a state or a whole game, written as notation after the `#`.
//
// A log is what such a link holds: a `state`, and for a whole game the `moves` that follow it.

import { actionStatus, runAction, updateLocally } from "../base/actions.js";
import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { copyButton, forgetCopy } from "./clipboard.js";
import { openDialog } from "./dialog.js";
import { fetchFragment } from "./links.js";
import { button, checkbox, note } from "./widgets.js";

/**
 * Builds the Share button. A link to a single state leaves out its secrets unless the user asks.
 */
export function shareButton(gameType, log) {
  const share = () => runAction(() => openShareDialog(gameType, log));
  return button(t.share, share, { enabled: !actionStatus.changing });
}

async function openShareDialog(gameType, log) {
  const hasSecrets = !log.moves && gameType.hasSecrets(log.state);
  const fullFragment = await fetchFragment(gameType, log);
  let publicFragment = fullFragment;
  if (hasSecrets) {
    const onlookerLog = await gameType.call("view", { state: log.state, player: null });
    publicFragment = await fetchFragment(gameType, onlookerLog);
  }

  let includesSecrets = false;
  forgetCopy();

  function setIncludesSecrets(isChecked) {
    updateLocally(() => (includesSecrets = isChecked));
  }

  openDialog("share", () => {
    const fragment = includesSecrets ? fullFragment : publicFragment;
    // The page's own address may have a query that someone added for tracking.
    const link = `${location.origin}${location.pathname}#${fragment}`;
    const description = log.moves ? t.sharesGame : t.sharesState;
    return [
      note(description, hasSecrets && !includesSecrets && t.withoutSecrets),
      h("code", { id: "link" }, link),
      hasSecrets && checkbox(t.withSecrets, includesSecrets, setIncludesSecrets),
      copyButton(t.copyLink, link, "link", { class: "primary" }),
    ];
  });
}
