"""Pig, a game with dice. The mover sees the die, and then risks another roll or holds.

A 1 loses the points of the turn. The game ends when someone reaches the goal, or after 60 moves.
"""

from dataclasses import dataclass
from random import Random

from hanakado._toolkit import (
    COMMON_REASONS,
    BaseMove,
    BaseState,
    Facts,
    Option,
    read_int,
    read_list,
    required,
)

RISK, HOLD = range(2)
MOST_POINTS = 360

FACTS = Facts(
    id="pig",
    short_name="pig",
    name="Pig",
    name_ja="ピッグ",
    how_to_play="Add up rolls until you hold. A 1 loses them.",
    min_players=2,
    max_players=6,
    longest_log=60,
    move_ids=2,
    chance=True,
    options={
        "goal": Option("points", 30, "assumed", "The points that win.", most=1000),
        "keep": Option("flag", False, "assumed", "A 1 loses nothing.", added_later=True),
    },
    reasons=COMMON_REASONS | {"dice_not_rolled": "the die is not rolled yet"},
)


@dataclass(frozen=True)
class Move(BaseMove):
    id: int
    player: int
    die: int


class State(BaseState):
    _FACTS = FACTS
    _FIELDS = ("banked", "mover", "stake", "die")
    _MOVE = Move

    def _set_up(self, seed):
        self.banked, self.mover, self.stake, self.die = [0] * self._seats(), 0, 0, None

    def _read(self, document):
        seats = self._seats()
        banked = read_list(required(document, "", "banked"), seats, seats, "", "banked")
        self.banked = [
            read_int(n, 0, MOST_POINTS, "/banked", seat) for seat, n in enumerate(banked)
        ]
        self.mover = read_int(required(document, "", "mover"), 0, seats - 1, "", "mover")
        self.stake = read_int(required(document, "", "stake"), 0, MOST_POINTS, "", "stake")
        die = document.get("die")
        self.die = None if die is None else read_int(die, 1, 6, "", "die")

    def _to_move(self):
        reached_the_goal = max(self.banked) >= max(1, self._rules()["goal"])
        return [] if reached_the_goal or self.ply == FACTS.longest_log else [self.mover]

    def _legal_ids(self, seat):
        if self.die is None:
            raise self._refusal("dice_not_rolled", "/state/die")
        return [RISK, HOLD]

    def _read_move(self, move):
        required(move.fields, move.pointer, "id")
        if "die" in move.fields:
            move.stated = read_int(move.fields["die"], 1, 6, move.pointer, "die")

    def _check_move(self, move):
        if self.die is None and move.in_log:
            self.die = move.stated
        if self.die is None:
            raise self._refusal("dice_not_rolled", move.pointer)

    def _full_move(self, move):
        return Move(move.id, move.player, self.die)

    def _play(self, move):
        self.stake = self.stake + self.die if self.die > 1 or self._rules().get("keep") else 0
        if move.id == HOLD or self.die == 1:
            self.banked[self.mover] += self.stake
            self.mover, self.stake = (self.mover + 1) % self._seats(), 0
        self.die = None

    def _roll(self, seed):
        if not self.finished:
            self.die = Random(f"{seed} {self.ply}").randint(1, 6)

    def _points(self):
        return [{"banked": points} for points in self.banked]


new, score_sheet, explain = State._new, State._score_sheet, State._explain
describe, from_notation = FACTS.describe, State.from_notation
