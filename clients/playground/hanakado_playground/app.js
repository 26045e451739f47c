// The frame of the page, and the choice of screen. A screen is a module with:
//   id         its name in the address and in storage
//   refresh()  fetches what it shows
//   advance()  lets one bot move, if one is due, and says whether it did (optional)
//   view()     builds its nodes from what was fetched

import { act, connect, edit, progress } from "./actions.js";
import { ApiError } from "./api.js";
import { detective, loadCatalog, nekonoko } from "./catalog.js";
import * as detectivePlay from "./detective-play.js";
import * as detectiveSheet from "./detective-sheet.js";
import { h, patch } from "./dom.js";
import { switchLanguage, t } from "./i18n.js";
import { inspector } from "./inspector.js";
import * as nekonokoPlay from "./nekonoko-play.js";
import * as nekonokoSheet from "./nekonoko-sheet.js";
import { forget, save } from "./store.js";
import { button, note, refusal } from "./widgets.js";

const GAMES = [
  { game: nekonoko, play: nekonokoPlay, sheet: nekonokoSheet },
  { game: detective, play: detectivePlay, sheet: detectiveSheet },
];
const SCREENS = GAMES.flatMap(({ play, sheet }) => [play, sheet]);

const opened = new Set();
let catalogLoaded = false;
let discarded = null; // the screen whose saved data was of no use
let focusLost = false;

const currentScreen = () => SCREENS.find(({ id }) => location.hash === `#${id}`) ?? SCREENS[0];

/** Whether the server or the network is at fault, and not the data. */
const mayPass = (error) => error instanceof ApiError && error.status !== 422;

async function settle(signal) {
  const screen = currentScreen();
  if (!catalogLoaded) await loadCatalog();
  catalogLoaded = true;
  await (opened.has(screen) ? screen.refresh() : open(screen, signal));
  edit(() => opened.add(screen));
  while (await screen.advance?.(() => pause(signal))) {
    save();
    await screen.refresh();
    draw();
  }
}

/** The first showing tries the saved data, and starts afresh if it is of no use. */
async function open(screen, signal) {
  try {
    await screen.refresh();
    screen.view();
  } catch (error) {
    if (signal.aborted || mayPass(error)) throw error;
    forget(screen.id);
    discarded = screen;
    await screen.refresh();
  }
}

/** Time for the eye to follow a bot's move. */
async function pause(signal) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  await new Promise((resolve) => setTimeout(resolve, 800));
  signal.throwIfAborted();
}

function draw() {
  const focused = document.activeElement;
  document.documentElement.lang = t.lang;
  patch(document.getElementById("page"), page(currentScreen()));
  // When the control just used goes away, the keyboard carries on from the next one to use.
  focusLost = document.activeElement === document.body && (focusLost || !focused.isConnected);
  if (focusLost) document.querySelector("[data-next]")?.focus({ preventScroll: true });
}

const page = (screen) =>
  h(
    "div",
    { id: "page" },
    masthead(screen),
    progress.failure && failure(progress.failure, screen),
    discarded === screen &&
      notice(
        t.discarded,
        button(t.dismiss, () => edit(() => (discarded = null))),
      ),
    h(
      "main",
      { id: `${screen.id}-screen`, "aria-busy": progress.busy },
      opened.has(screen) ? screen.view() : progress.busy && note(t.loading),
    ),
    inspector(),
    h(
      "footer",
      {},
      t.credits.map((line) => h("p", {}, line)),
    ),
  );

function masthead(current) {
  const link = (screen, text) =>
    h("a", { href: `#${screen.id}`, "aria-current": screen === current && "page" }, text);
  const links = ({ game, play, sheet }) =>
    h(
      "div",
      { role: "group", "aria-label": t.games[game.id] },
      h("b", {}, t.games[game.id]),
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

const notice = (message, ...buttons) =>
  h("div", { class: "notice", role: "alert" }, h("div", {}, message), buttons);

function failure({ error, retry }, screen) {
  if (error.status === 0) return notice(t.unreachable, button(t.retry, retry));
  const message = [error instanceof ApiError ? t.refused(error.status) : t.broken, refusal(error)];
  if (mayPass(error)) return notice(message, button(t.retry, retry));
  const startOver = () => {
    forget(screen.id);
    opened.delete(screen);
  };
  return notice(
    message,
    button(t.dismiss, act),
    button(t.startOver, () => act(startOver)),
  );
}

connect({ draw, settle });
addEventListener("hashchange", () => act());
act();
