// The frame of the page, and the choice of screen. A screen has:
//   id            its name in the address
//   refresh()     fetches what it shows
//   view()        builds its nodes from what was fetched, or nothing until then
//   record        what it stores, if anything
//   advance()     lets one bot move, if one is due, and says whether it did (optional)

import { act, connect, edit, progress, whenIdle } from "./base/actions.js";
import { calls, server } from "./base/api.js";
import { h, patch } from "./base/dom.js";
import { goToTable, keepingFocus } from "./base/focus.js";
import { applyLanguage, switchLanguage, t } from "./base/i18n.js";
import { rereadAll } from "./base/store.js";
import { loadCatalog } from "./common/catalog.js";
import { closeDialog, dialog } from "./common/dialog.js";
import { inspector } from "./common/inspector.js";
import { fragment } from "./common/links.js";
import { notices } from "./common/notices.js";
import { button, note } from "./common/widgets.js";
import detectiveScreens from "./detective/screens.js";
import nekonokoScreens from "./nekonoko/screens.js";

const GAMES = [nekonokoScreens, detectiveScreens];

let catalogLoaded = false;

const currentGame = () => GAMES.find(({ game }) => fragment().startsWith(game.short)) ?? GAMES[0];

/** Whatever names no screen is taken for a shared link. */
function currentScreen() {
  const { play, sheet, link } = currentGame();
  return [play, sheet].find(({ id }) => id === (fragment() || play.id)) ?? link;
}

/** A tab that only `watches` another leaves the bots to that one. */
async function settle({ watches }) {
  const screen = currentScreen();
  if (!catalogLoaded) {
    await loadCatalog();
    calls.clear();
    catalogLoaded = true;
  }
  do {
    await screen.refresh();
    draw();
  } while (!watches && (await screen.advance?.()));
}

function draw() {
  applyLanguage();
  keepingFocus(() => patch(document.getElementById("page"), page(currentScreen())));
}

function contentOf(screen) {
  try {
    return (catalogLoaded && screen.view()) || (progress.busy && note(t.loading));
  } catch (error) {
    reportError(error);
    progress.failure = { error, retry: act };
  }
}

const page = (screen) =>
  h(
    "div",
    { id: "page" },
    masthead(screen),
    h("main", { id: `${screen.id}-screen`, "aria-busy": progress.busy }, contentOf(screen)),
    h(
      "footer",
      {},
      inspector(currentGame().game),
      t.credits.map((line) => note(line)),
    ),
    notices(screen),
    dialog(),
  );

function masthead(current) {
  const link = (screen, text) =>
    h("a", { href: `#${screen.id}`, "aria-current": screen === current && "page" }, text);
  const links = ({ game, play, sheet }) =>
    h(
      "div",
      { role: "group", "aria-label": t.games[game.short] },
      h("b", {}, t.games[game.short]),
      link(play, t.play),
      link(sheet, t.scoreATable),
    );
  return h(
    "header",
    { class: "masthead" },
    h("h1", {}, h("img", { src: "playground/icon.svg", alt: "" }), "Hanakado"),
    h("nav", {}, GAMES.map(links)),
    h("a", { href: "docs" }, t.apiDocs),
    button(t.otherLanguage.name, () => edit(switchLanguage), { lang: t.otherLanguage.lang }),
  );
}

function changeScreen() {
  closeDialog();
  calls.clear();
  scrollTo(0, 0);
  act().then(() => document.activeElement === document.body && scrollY === 0 && goToTable());
}

/** Shows what other tabs have stored, without cancelling what this one is doing. */
function catchUp(options) {
  edit(rereadAll);
  whenIdle(() => progress.failure || act(undefined, options));
}

connect({ draw, settle });
server.onSlow = draw;
addEventListener("hashchange", changeScreen);
addEventListener("storage", () => catchUp({ watches: true }));
addEventListener("focus", () => catchUp({}));
addEventListener("pageshow", ({ persisted }) => persisted && catchUp({}));
addEventListener("online", () => progress.failure?.wasAsked === false && act());
act();
