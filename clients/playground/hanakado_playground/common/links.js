// Links that hold a position or a whole game, as notation after the `#`.

import { act, actOnce, edit, progress } from "../base/actions.js";
import { isRefusal } from "../base/api.js";
import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { openDialog } from "./dialog.js";
import { button, buttons, checkbox, note, statusLine } from "./widgets.js";

/** Chat programs may escape what needs no escaping. */
export function fragment() {
  try {
    return decodeURIComponent(location.hash.slice(1));
  } catch {
    return location.hash.slice(1);
  }
}

export const notationOf = async (game, log) => (await game.call("to-notation", log)).notation;

/** `log` is a `state` with any `moves`. A position's secrets stay out unless asked for. */
export const shareButton = (game, log) =>
  button(t.share, () => act(() => share(game, log)), { enabled: !progress.changing });

async function share(game, log) {
  const hasSecrets = !log.moves && game.hasSecrets(log.state);
  const whole = await notationOf(game, log);
  const seen = hasSecrets && (await game.call("view", { state: log.state, player: null }));
  const discreet = seen ? await notationOf(game, seen) : whole;
  let [tellsAll, copied] = [false, null];
  openDialog("share", () => {
    const link = new URL(`#${tellsAll ? whole : discreet}`, location).href;
    const copy = async () => (await copyOrSelect(link, "link")) && edit(() => (copied = link));
    return [
      note(
        log.moves ? t.sharesGame : t.sharesPosition,
        hasSecrets && !tellsAll && t.withoutSecrets,
      ),
      h("code", { id: "link" }, link),
      hasSecrets && checkbox(t.withSecrets, tellsAll, (isOn) => edit(() => (tellsAll = isOn))),
      button(copied === link ? t.copied : t.copyLink, copy, { class: "primary" }),
    ];
  });
}

/** A page on plain HTTP has no clipboard, but its reader can copy a selection. */
export async function copyOrSelect(text, id) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    getSelection().selectAllChildren(document.getElementById(id));
    return false;
  }
}

/** Only this, and never the opening of a link, puts a shared game on the table. */
export const playOnButton = (game, takeOver, enabled = true) =>
  button(t.playOn, () => actOnce(() => takeOver().then(() => (location.hash = game.short))), {
    enabled,
  });

export const backToGame = (game) =>
  h("a", { class: "button", href: `#${game.short}` }, t.backToGame);

/**
 * The screen that a link opens. `load(log)` gives its story, `refresh(story)` may fetch more for
 * it, and `view(story)` builds its nodes.
 */
export function linkScreen(game, { load, refresh, view }) {
  let opened = null;
  const isOpen = () => opened?.notation === fragment();

  async function open(notation) {
    try {
      return { notation, story: await load(await game.call("from-notation", { notation })) };
    } catch (error) {
      if (!isRefusal(error)) throw error;
      return { notation, trouble: error.code === "unsupported_version" ? "newer" : "damaged" };
    }
  }

  const apology = (trouble) =>
    h("section", { class: "panel" }, statusLine(t.badLink[trouble]), buttons(backToGame(game)));

  return {
    id: `${game.short}-link`,
    async refresh() {
      if (!isOpen()) opened = await open(fragment());
      if (opened.story) await refresh?.(opened.story);
    },
    view: () => isOpen() && (opened.story ? view(opened.story) : apology(opened.trouble)),
  };
}
