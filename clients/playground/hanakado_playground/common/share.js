// Makes links that hold a state or a whole game, written as notation after the `#`.
//
// A log is what such a link holds: a `state`, and perhaps the `moves` that follow it and the `dice`
// that follow those.

import { actionStatus, runAction, updateLocally } from "../base/actions.js";
import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { copyButton, forgetCopy } from "./clipboard.js";
import { openDialog } from "./dialog.js";
import { fetchFragment } from "./links.js";
import { button, checkbox, note } from "./widgets.js";

/**
 * Builds the Share button for a log that leads to `lastState`. If that state has secrets, the link
 * has only what an onlooker sees of it, unless the user asks.
 */
export function shareButton(gameType, log, lastState, enabled = true) {
  const share = () => runAction(() => openShareDialog(gameType, log, lastState));
  return button(t.share, share, { enabled: enabled && !actionStatus.changing });
}

async function openShareDialog(gameType, log, lastState) {
  const hasSecrets = gameType.hasSecrets(lastState);
  const fullFragment = await fetchFragment(gameType, log);
  let publicFragment = fullFragment;
  if (hasSecrets) {
    const onlookerLog = await gameType.call("view", { state: lastState, player: null });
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
    const isView = hasSecrets && !includesSecrets;
    return [
      note(log.moves && !isView ? t.sharesGame : t.sharesState, isView && t.withoutSecrets),
      h("code", { id: "link" }, link),
      hasSecrets && checkbox(t.withSecrets, includesSecrets, setIncludesSecrets),
      copyButton(t.copyLink, link, "link", { class: "primary" }),
    ];
  });
}
