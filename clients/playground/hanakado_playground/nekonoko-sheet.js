// Scores a game of Nekonoko that was played on a real table.

import { act, edit } from "./actions.js";
import { nekonoko } from "./catalog.js";
import { h } from "./dom.js";
import { t } from "./i18n.js";
import { piece } from "./picture.js";
import { ruleOptions, setPlayers } from "./rules.js";
import { scoreSheet, sheetResult } from "./scores.js";
import { kittens, nameplate } from "./seats.js";
import { remember } from "./store.js";
import {
  button,
  field,
  note,
  numberInput,
  panel,
  playerCount,
  range,
  segments,
} from "./widgets.js";

export const id = "nekonoko-sheet";

const blank = () => ({ owners: {}, holdings: [] }); // seats by cell, and counts by seat
const saved = remember(id, () => ({ players: 2, rules: {}, byPoints: false, ...blank() }));
let brush = 0;
let cursor = 0; // the one cell that Tab stops at
let result = null;

const holdingsOf = (seat) => (saved.holdings[seat] ??= { flowers: {}, captured: 0, points: 0 });

/** The kittens of a seat that has left are kept, in case it comes back. */
const ownerOf = (cell) => (saved.owners[cell] < saved.players ? saved.owners[cell] : null);

export async function refresh() {
  const { side } = nekonoko;
  const row = (number) =>
    range(side, side * number)
      .map((cell) => ownerOf(cell) ?? ".")
      .join("");
  const player = ({ flowers, captured, points }) => ({
    flowers,
    captured,
    ...(saved.byPoints && { board_points: points ?? 0 }),
  });
  result = await scoreSheet(nekonoko, {
    ...(!saved.byPoints && { board: range(side).map(row) }),
    players: range(saved.players).map(holdingsOf).map(player),
    rules: saved.rules,
  });
}

export function view() {
  const seats = range(saved.players);
  const setCount = (count) => {
    setPlayers(nekonoko, saved, count);
    brush = 0;
  };
  const ways = [
    [false, t.tapKittens],
    [true, t.enterPoints],
  ];
  return [
    h(
      "div",
      { class: "side" },
      panel(
        t.theField,
        playerCount(nekonoko, saved.players, (count) => act(() => setCount(count))),
        segments("way", t.theField, ways, saved.byPoints, (way) =>
          act(() => (saved.byPoints = way)),
        ),
        saved.byPoints ? pointsForm(seats) : fieldForm(seats),
      ),
      panel(t.holdings, seats.map(holdingsForm)),
    ),
    h(
      "div",
      { class: "side results" },
      sheetResult(result, kittens),
      ruleOptions(nekonoko, saved, act),
      button(t.clearSheet, () => act(() => Object.assign(saved, blank()))),
    ),
  ];
}

function pointsForm(seats) {
  const entry = (seat) => {
    const held = holdingsOf(seat);
    return field(
      nameplate(kittens, seat),
      numberInput(held.points, (points) => act(() => (held.points = points))),
    );
  };
  return h("div", { class: "stack" }, note(t.pointsNote), seats.map(entry));
}

function fieldForm(seats) {
  const brushes = seats.map((seat) => [seat, nameplate(kittens, seat)]);
  return h(
    "div",
    { class: "stack" },
    note(t.fieldNote),
    segments("brush", t.kittenToPlace, brushes, brush, (seat) => edit(() => (brush = seat))),
    h(
      "div",
      { class: "lawn", role: "group", "aria-label": t.theField, onkeydown: moveCursor },
      range(nekonoko.side ** 2).map(cellButton),
    ),
  );
}

function cellButton(cell) {
  const owner = ownerOf(cell);
  const place = t.cell(Math.floor(cell / nekonoko.side) + 1, (cell % nekonoko.side) + 1);
  const toggle = () => {
    cursor = cell;
    if (owner === brush) delete saved.owners[cell];
    else saved.owners[cell] = brush;
  };
  return button(owner === null ? piece("grass") : kittens.icon(owner), () => act(toggle), {
    class: owner !== null && `seat-${owner}`,
    tabindex: cell === cursor ? 0 : -1,
    "aria-label": `${place}: ${owner === null ? t.bare : kittens.name(owner)}`,
  });
}

function moveCursor(event) {
  const { side } = nekonoko;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -side, ArrowDown: side }[event.key];
  if (!step) return;
  event.preventDefault();
  const cells = event.currentTarget.children;
  if (cells[cursor + step]) edit(() => (cursor += step));
  cells[cursor].focus();
}

function holdingsForm(seat) {
  const held = holdingsOf(seat);
  return h(
    "div",
    { class: "holdings", role: "group", "aria-label": kittens.name(seat) },
    h("h3", {}, nameplate(kittens, seat)),
    nekonoko.colors.map((color) =>
      stepper(`flower-${color}`, t.flower(color), held.flowers, color),
    ),
    stepper("basket", t.captured, held, "captured"),
  );
}

function stepper(icon, label, counts, key) {
  const count = counts[key] ?? 0;
  const step = (by) => () => act(() => (counts[key] = count + by));
  return h(
    "div",
    { class: count ? "stepper" : "stepper none", title: label },
    button("−", step(-1), { enabled: count > 0, "aria-label": t.oneFewer(label) }),
    piece(icon),
    h("output", { "aria-label": label }, count),
    button("+", step(1), { "aria-label": t.oneMore(label) }),
  );
}
