// Starts the playground, draws the header and footer, and chooses the screen from the URL.
//
// A screen is an object with these members:
//   id            The screen's name in the address, after the `#`.
//   refresh()     Fetches the data that the screen shows.
//   render()      Builds the screen's DOM nodes, or returns a falsy value until it has its data.
//   record        Optional. The `Record` (see base/store.js) in which the screen stores its data.
//   playBotMove() Optional. Lets one bot move if it is a bot's turn, and returns whether one did.

import {
  actionStatus,
  connectPage,
  refreshWhenIdle,
  runAction,
  updateLocally,
} from "./base/actions.js";
import { recordCallsOf, slowCalls } from "./base/api.js";
import { h, patch } from "./base/dom.js";
import { focusTopOfScreen, preserveFocus } from "./base/focus.js";
import { applyLanguage, switchLanguage, t } from "./base/i18n.js";
import { askToKeepStorage, reloadAllRecords } from "./base/store.js";
import { loadCatalog } from "./common/catalog.js";
import { closeDialog, dialog } from "./common/dialog.js";
import { inspector } from "./common/inspector.js";
import { currentFragment, readLink } from "./common/links.js";
import { keepNoticesClear, notices } from "./common/notices.js";
import { hasOwnRules } from "./common/rules.js";
import { button, note } from "./common/widgets.js";
import detectiveScreens from "./detective/screens.js";
import nekonokoScreens from "./nekonoko/screens.js";

const SCREENS_BY_GAME = [nekonokoScreens, detectiveScreens];

let catalogLoaded = false;

/** Returns the screens of the game that the address names, or else those of the first game. */
function currentGameScreens() {
  const { notation } = readLink(currentFragment());
  const named = SCREENS_BY_GAME.find(({ gameType }) => notation.startsWith(gameType.shortName));
  return named ?? SCREENS_BY_GAME[0];
}

/** Returns the screen to show. An address that names no screen is treated as a shared link. */
function currentScreen() {
  const { play, sheet, link } = currentGameScreens();
  const fragment = currentFragment();
  if (fragment === "" || fragment === play.id) return play;
  if (fragment === sheet.id) return sheet;
  return link;
}

/** Brings the current screen up to date, and then lets the bots move, unless `skipBots` is set. */
async function refresh({ skipBots }) {
  const screen = currentScreen();
  if (!catalogLoaded) {
    await loadCatalog();
    catalogLoaded = true;
  }
  recordCallsOf(screen.id);
  let botHasMoved;
  do {
    await screen.refresh();
    draw();
    botHasMoved = !skipBots && (await screen.playBotMove?.());
  } while (botHasMoved);
}

function draw() {
  applyLanguage();
  document.title = title();
  preserveFocus(() => patch(document.getElementById("page"), page(currentScreen())));
  keepNoticesClear();
  // Some browsers put this request to the user, so it waits until there are rules to keep.
  if (SCREENS_BY_GAME.some(({ gameType }) => hasOwnRules(gameType))) askToKeepStorage();
}

function title() {
  const { gameType, play, sheet } = currentGameScreens();
  const screenName = { [play.id]: t.play, [sheet.id]: t.scoreATable }[currentScreen().id];
  return `${screenName ?? t.sharedLink} · ${t.games[gameType.shortName]} · Hanakado`;
}

function page(screen) {
  const credits = t.credits.map((line) => note(line));
  return h(
    "div",
    { id: "page" },
    siteHeader(screen),
    h("main", { id: `${screen.id}-screen`, "aria-busy": actionStatus.busy }, screenContent(screen)),
    h("footer", {}, inspector(currentGameScreens().gameType), credits),
    notices(screen),
    dialog(),
  );
}

/** Renders a screen. If that throws, the rest of the page is still drawn, with a notice. */
function screenContent(screen) {
  try {
    const content = catalogLoaded && screen.render();
    if (content) return content;
    return actionStatus.busy && note(t.loading);
  } catch (error) {
    reportError(error);
    actionStatus.failure = { error, retry: runAction };
    return null;
  }
}

function siteHeader(shownScreen) {
  const screenLink = (screen, label) =>
    h("a", { href: `#${screen.id}`, "aria-current": screen === shownScreen && "page" }, label);
  const gameLinks = ({ gameType, play, sheet }) =>
    h(
      "div",
      { role: "group", "aria-label": t.games[gameType.shortName] },
      h("b", {}, t.games[gameType.shortName]),
      screenLink(play, t.play),
      screenLink(sheet, t.scoreATable),
    );
  const { name, lang } = t.otherLanguage;
  return h(
    "header",
    { class: "site-header" },
    h("h1", {}, h("img", { src: "playground/icon.svg", alt: "" }), "Hanakado"),
    h("nav", {}, SCREENS_BY_GAME.map(gameLinks)),
    h("a", { href: "docs" }, t.apiDocs),
    button(name, changeLanguage, { lang }),
  );
}

async function changeScreen() {
  closeDialog();
  if (catalogLoaded) recordCallsOf(currentScreen().id);
  scrollTo(0, 0);
  await runAction();
  // The user may have focused something, or scrolled, while the screen was loading.
  if (document.activeElement === document.body && scrollY === 0) focusTopOfScreen();
}

function changeLanguage() {
  updateLocally(switchLanguage);
  refreshWhenIdle({ skipBots: false }); // This fetches the server's sentences in that language.
}

function syncWithOtherTabs(options) {
  updateLocally(reloadAllRecords);
  refreshWhenIdle(options);
}

connectPage({ draw, refresh });
slowCalls.onNew = draw;

addEventListener("hashchange", changeScreen);
addEventListener("scroll", keepNoticesClear);
addEventListener("resize", keepNoticesClear);
// The tab that made the change also moves the bots, so this one must not.
addEventListener("storage", () => syncWithOtherTabs({ skipBots: true }));
addEventListener("focus", () => syncWithOtherTabs({ skipBots: false }));
addEventListener("pageshow", (event) => {
  // A page that returns from the browser's back/forward cache has missed the storage events.
  if (event.persisted) syncWithOtherTabs({ skipBots: false });
});
addEventListener("online", () => {
  // A failed refresh is safe to repeat. A failed change waits for the user to try again.
  if (actionStatus.failure?.changeFailed === false) runAction();
});

runAction();
