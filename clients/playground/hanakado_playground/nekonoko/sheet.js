// Scores a game of Nekonoko that was played on a real table. What was entered for a seat that has
// left is kept, in case it comes back.

import { act, edit } from "../base/actions.js";
import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { between, flag, mapOf, number, text } from "../base/shapes.js";
import { Record } from "../base/store.js";
import { range, wholeNumber } from "../base/values.js";
import { piece } from "../common/picture.js";
import { sheetScreen } from "../common/sheet-screen.js";
import { button, faultLine, field, markedBy, nameplate, note } from "../common/widgets.js";
import { numberBox, panel, playerCount, segments } from "../common/widgets.js";
import { cellName, kittens, nekonoko } from "./game.js";

const BLANK = { owners: {}, holdings: [] }; // seats by cell, and counts by seat

const record = new Record(
  "nekonoko-sheet",
  {
    players: between(2, 4),
    byPoints: flag,
    owners: mapOf(between(0, 3)),
    holdings: [{ flowers: mapOf(number), captured: number, points: text }],
  },
  { players: 2, byPoints: false, ...BLANK },
);
let brush = 0;
let cursor = 0; // the one cell that Tab stops at

const scoresPart = (part) => part !== "board" || !record.now.byPoints;

export default sheetScreen(nekonoko, { record, blank: BLANK, scoresPart, read, faultOf, form });

const change = (mutate, gesture) => act(() => record.change(mutate, gesture));

const seats = () => range(record.now.players);

const heldBy = (seat, { holdings } = record.now) =>
  holdings[seat] ?? { flowers: {}, captured: 0, points: "" };

const changeHeld = (seat, mutate, gesture) =>
  change((sheet) => {
    for (const earlier of range(seat + 1)) sheet.holdings[earlier] = heldBy(earlier, sheet);
    mutate(sheet.holdings[seat]);
  }, gesture);

const ownerOf = (cell) => seats().find((seat) => seat === record.now.owners[cell]) ?? null;

// Besides its `text`, a fault says which controls it marks, and what stands beside them.

function read() {
  const { side, mostBoardPoints } = nekonoko;
  const { byPoints } = record.now;
  const held = seats().map((seat) => heldBy(seat));
  const cells = range(side ** 2).map((cell) => ownerOf(cell) ?? ".");
  const hasField = byPoints ? held.some(({ points }) => points) : cells.some((c) => c !== ".");
  const counts = held.flatMap(({ flowers, captured }) => [captured, ...Object.values(flowers)]);
  if (!hasField && !counts.some(Boolean)) return {};

  const players = held.map(({ flowers, captured, points }) => ({
    flowers,
    captured,
    ...(byPoints && { board_points: wholeNumber(points, mostBoardPoints) }),
  }));
  const lacking = seats().filter((seat) => players[seat].board_points === null);
  const lacks = (seat) => t.notPoints(kittens.name(seat), mostBoardPoints);
  if (lacking.length > 0) return { fault: { text: lacks(lacking[0]), lacking, lacks } };
  const board = range(side).map((row) => cells.slice(side * row, side * (row + 1)).join(""));
  return { request: { ...(!byPoints && { board }), players } };
}

function faultOf({ details }) {
  const { cause, player, color, count, most } = details ?? {};
  const marks = {
    too_many_kittens: () => false,
    too_many_gains: (seat) => seat === player,
    too_many_flowers: (_, thing) => thing === color,
    too_many_colors: (_, thing) => thing !== "captured",
  }[cause];
  if (!marks) return null;
  const isMarked = (seat, thing) => marks(seat, thing) && countOf(heldBy(seat), thing) > 0;
  const blamed = seats().filter((seat) => things().some((thing) => isMarked(seat, thing)));
  const says = (...named) => t.tooMany[cause](named.map(kittens.name), count, most, color);
  const onField = blamed.length === 0;
  return { text: says(...(onField ? [player] : blamed)), onField, blamed, says, isMarked };
}

const things = () => [...nekonoko.colors, "captured"];

const countsWith = (held, thing) => (thing === "captured" ? held : held.flowers);

const countOf = (held, thing) => countsWith(held, thing)[thing] ?? 0;

function form(fault) {
  const { players, byPoints } = record.now;
  const ways = [
    [false, t.tapKittens],
    [true, t.enterPoints],
  ];
  return [
    panel(
      t.theField,
      playerCount(nekonoko, players, (count) => change((sheet) => (sheet.players = count))),
      segments("way", t.theField, ways, byPoints, (way) =>
        change((sheet) => (sheet.byPoints = way)),
      ),
      byPoints ? pointsForm(fault) : fieldForm(fault),
    ),
    panel(
      t.holdings,
      seats().map((seat) => holdingsForm(seat, fault)),
    ),
  ];
}

function pointsForm(fault) {
  const entry = (seat) => {
    const [id, isWrong] = [`points-${seat}`, fault?.lacking?.includes(seat)];
    const set = (typed, gesture) => changeHeld(seat, (held) => (held.points = typed), gesture);
    const box = numberBox(id, heldBy(seat).points, set, markedBy(`${id}-fault`, isWrong));
    const line = faultLine(`${id}-fault`, isWrong && fault.lacks(seat));
    return h("div", {}, field(nameplate(kittens, seat), box), line);
  };
  return h("div", { class: "stack" }, note(t.pointsNote), seats().map(entry));
}

const brushInUse = () => (brush < record.now.players ? brush : 0);

function fieldForm(fault) {
  const brushes = seats().map((seat) => [seat, nameplate(kittens, seat)]);
  const marks = markedBy("field-fault", fault?.onField);
  return h(
    "div",
    { class: "stack" },
    note(t.fieldNote),
    segments("brush", t.kittenToPlace, brushes, brushInUse(), (seat) => edit(() => (brush = seat))),
    h(
      "div",
      { id: "lawn", role: "group", "aria-label": t.theField, onkeydown: moveCursor, ...marks },
      range(nekonoko.side ** 2).map((cell) => cellButton(cell, marks["aria-describedby"])),
    ),
    faultLine("field-fault", fault?.onField && fault.text),
  );
}

function cellButton(cell, describedBy) {
  const owner = ownerOf(cell);
  const place = cellName([Math.floor(cell / nekonoko.side), cell % nekonoko.side]);
  const toggle = ({ owners }) => {
    cursor = cell;
    if (owner === brushInUse()) delete owners[cell];
    else owners[cell] = brushInUse();
  };
  return button(owner === null ? piece("grass") : kittens.icon(owner), () => change(toggle), {
    class: owner !== null && `seat-${owner}`,
    tabindex: cell === cursor ? 0 : -1,
    "aria-label": `${place}: ${owner === null ? t.bare : kittens.name(owner)}`,
    "aria-describedby": describedBy,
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

function holdingsForm(seat, fault) {
  const id = `holdings-${seat}-fault`;
  return h(
    "div",
    { class: "holdings", role: "group", "aria-label": kittens.name(seat) },
    h(
      "header",
      {},
      h("h3", {}, nameplate(kittens, seat)),
      faultLine(id, fault?.blamed?.includes(seat) && fault.says(seat)),
    ),
    things().map((thing) => stepper(seat, thing, markedBy(id, fault?.isMarked?.(seat, thing)))),
  );
}

function stepper(seat, thing, marks) {
  const count = countOf(heldBy(seat), thing);
  const [icon, label] =
    thing === "captured" ? ["basket", t.captured] : [`flower-${thing}`, t.flower(thing)];
  const step = (sign, by, name) => {
    const add = (held) => (countsWith(held, thing)[thing] = Math.max(countOf(held, thing) + by, 0));
    return button(sign, () => changeHeld(seat, add), {
      enabled: count + by >= 0,
      "aria-label": name(label),
      "aria-describedby": marks["aria-describedby"],
    });
  };
  return h(
    "div",
    { class: `stepper ${marks.class ?? (count ? "" : "none")}`, title: label },
    step("−", -1, t.oneFewer),
    piece(icon),
    h("output", { "aria-label": label }, count),
    step("+", 1, t.oneMore),
  );
}
