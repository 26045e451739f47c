"""Pig, as a third game. The mover sees the die, then risks another roll or holds.

A 1 loses the turn's points. A game ends at the goal once six moves are past, or after 60.
"""

from dataclasses import asdict, dataclass
from random import Random

import hanakado
from hanakado._answers import rank_moves, standings, with_details
from hanakado._include import read_include
from hanakado._notation import scan_rules_and_viewer
from hanakado._read import read_int, read_list, read_seed, read_sheet, required
from hanakado._rulebook import Rulebook
from hanakado._svg import picture

FACTS = hanakado.Facts(
    id="pig",
    short_name="pig",
    name="Pig",
    name_ja="ピッグ",
    how_to_play="Add up rolls until you hold. A 1 loses them.",
    example_sheet={"players": [31, 12]},
    min_players=2,
    max_players=6,
    chance=True,
    secrets=False,
    simultaneous=False,
    longest_log=60,
    move_ids=2,
    options={
        "goal": hanakado.Option("points", 30, "assumed", "The points that win."),
        "keep": hanakado.Option("flag", False, "assumed", "A 1 loses nothing.", added_later=True),
    },
    reasons={
        "game_over": "the game is over",
        "not_your_turn": "it is the turn of player {to_move[0]}",
        "dice_not_rolled": "the die is not rolled yet",
    },
)
BOOK = Rulebook(FACTS, state_fields="players mover stake die moves", move_fields="die")
RISK, HOLD = range(2)
NUMBERS = ("mover", "stake", "die", "moves")
describe = FACTS.describe


@dataclass(frozen=True)
class Move(hanakado.Move):
    id: int
    player: int
    die: int

    to_dict = asdict


class State(hanakado.State):
    rules, banked, mover, stake, die, moves = BOOK.complete({}, 2), (0, 0), 0, 0, 1, 0
    ply = property(lambda self: self.moves)
    to_move = property(lambda self: [] if self.finished else [self.mover])

    @property
    def finished(self):
        won = self.ply > FACTS.max_players and max(self.banked) >= self.rules["goal"]
        return won or self.ply == FACTS.longest_log

    def legal_ids(self, player=None):
        seat = (
            self.mover if player is None else read_int(player, 0, self._seats() - 1, "", "player")
        )
        return [RISK, HOLD] if seat in self.to_move else []

    def _legal_moves(self, player, details):
        return [Move(move, self.mover, self.die) for move in self.legal_ids(player)]

    def _score(self, details):
        return _score(self.banked, self.rules, self.finished, details)

    def suggest(self, player=None, *, seed=None):
        moves = self.legal_moves(player)
        if not moves:
            raise self._refusal("game_over" if self.finished else "not_your_turn", "/state")
        return rank_moves(moves, [float((self.stake >= 20) == move.id) for move in moves], False)

    def _play(self, move_id, seat, words, at, how):
        if move_id < 0:
            required(words, at, "id")
        if self.finished or seat not in (-1, self.mover):
            raise self._refusal("game_over" if self.finished else "not_your_turn", at)
        if not self.die:
            raise self._refusal("dice_not_rolled", at)
        move = Move(move_id, self.mover, self.die)
        self.stake = self.stake + self.die if self.die > 1 or self.rules.get("keep") else 0
        if move_id == HOLD or self.die == 1:
            self.banked = tuple(
                n + self.stake * (s == self.mover) for s, n in enumerate(self.banked)
            )
            self.mover, self.stake = (self.mover + 1) % self._seats(), 0
        self.moves, self.die = self.moves + 1, 0
        return move

    def _roll(self, seed):
        self.die = 0 if self.finished else Random(f"{read_seed(seed)} {self.ply}").randint(1, 6)

    def _roll_as_logged(self, words, at):
        self.die = self.die or read_int(words.get("die", 0), 0, 6, at, "die")

    def _read(self, document):
        if document.get("viewer") is not None:
            raise hanakado.InvalidRequest("must be null, since Pig hides nothing", "/viewer")
        self.banked = _read_banked(document)
        self.rules = BOOK.complete(document, self._seats())
        for name, most in zip(NUMBERS, (self._seats() - 1, 360, 6, 60), strict=True):
            setattr(self, name, read_int(required(document, "", name), 0, most, "", name))

    def _write(self, document):
        document |= {"rules": dict(self.rules), "players": list(self.banked)}
        document |= {name: getattr(self, name) for name in NUMBERS}

    def _spell(self):
        return "-".join(map(str, [*(getattr(self, name) for name in NUMBERS), *self.banked]))

    def _scan(self, scanner):
        numbers = [scanner.number(360, "a number")]
        while scanner.skip("-"):
            numbers.append(scanner.number(360, "a number"))
        own = dict(zip(NUMBERS, numbers, strict=False), players=numbers[len(NUMBERS) :])
        self._read(own | scan_rules_and_viewer(scanner, FACTS))

    def _spell_moves(self, moves):
        return "".join(f"{move.die}{'rh'[move.id]}" for move in moves)

    def _scan_moves(self, scanner):
        moves = []
        while not scanner.at_end():
            moves.append({"die": scanner.number(6, "a die"), "id": scanner.pick("rh", "r or h")})
        return moves

    def _picture(self, seat, mark):
        return picture(FACTS, self.to_dict(), self.score().to_dict(), [], 14, [[]] * self._seats())

    def _rulebook(self):
        return BOOK

    def _seats(self):
        return len(self.banked)

    def _key(self):
        return repr(self)

    def _copy(self):
        copy = State.__new__(State)
        vars(copy).update(vars(self))
        return copy


from_notation = State.from_notation


def new(players, *, seed=None, rules=None, **asked):
    state = State.__new__(State)
    state.banked = (0,) * read_int(players, 2, 6, "", "players")
    state.rules = BOOK.complete({} if rules is None else {"rules": rules}, len(state.banked))
    state._roll(seed)
    return state._with(asked, "new")


def score_sheet(sheet, **asked):
    fields = read_sheet(sheet, ["players"], FACTS.id, asked)
    details = "details" in read_include(fields.get("include"), "score-sheet")
    banked = _read_banked(fields)
    return _score(banked, BOOK.complete(fields, len(banked)), True, details)


def _read_banked(document):
    given = read_list(required(document, "", "players"), 2, 6, "", "players")
    return tuple(read_int(points, 0, 360, "/players", seat) for seat, points in enumerate(given))


def _score(banked, rules, finished, details):
    players, winners = standings([{"banked": points} for points in banked], finished)
    for player in players if details else ():
        with_details(player, [{"part": "banked", "points": player.total}] if player.total else [])
    return hanakado.Score(finished, winners, [], dict(rules), players)
