"""Pig, a game with dice. The mover sees the die, and then risks another roll or holds.

A 1 loses the points of the turn. The game ends when someone reaches the goal, or after 60 moves.
"""

from typing import NamedTuple

from hanakado._toolkit import (
    BaseState,
    Facts,
    ImpossibleState,
    Option,
    PlainMoveWithDice,
    read_int,
    read_list,
    required,
)

RISK, HOLD = range(2)
MOST_POINTS = 360


class Dice(NamedTuple):
    die: int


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
    dice=Dice(die=6),
    options={
        "goal": Option("points", 30, "assumed", "The points that win.", most=1000),
        "keep": Option("flag", False, "assumed", "A 1 loses nothing."),
    },
)


class State(BaseState):
    _FACTS = FACTS
    _FIELDS = ("banked", "mover", "stake")

    def _set_up(self, seed):
        self.banked, self.mover, self.stake = [0] * self.player_count, 0, 0

    def _read(self, document):
        seats = self.player_count
        banked = read_list(required(document, "", "banked"), seats, seats, "", "banked")
        self.banked = [
            read_int(n, 0, MOST_POINTS, "/banked", seat) for seat, n in enumerate(banked)
        ]
        self.mover = read_int(required(document, "", "mover"), 0, seats - 1, "", "mover")
        self.stake = read_int(required(document, "", "stake"), 0, MOST_POINTS, "", "stake")
        if sum(self.banked) + self.stake > 6 * self.ply:
            raise ImpossibleState("there are more points than the moves can have made", "/banked")

    def _to_move(self):
        reached_the_goal = max(self.banked) >= max(1, self._rules()["goal"])
        return [] if reached_the_goal or self.ply == FACTS.longest_log else [self.mover]

    def _legal_ids(self, seat):
        return [RISK, HOLD]

    def _play(self, move):
        die = self.dice.die
        self.stake = self.stake + die if die > 1 or self._rules()["keep"] else 0
        if move.id == HOLD or die == 1:
            self.banked[self.mover] += self.stake
            self.mover, self.stake = (self.mover + 1) % self.player_count, 0

    def _points(self):
        return [{"banked": points} for points in self.banked]


Move = PlainMoveWithDice
new, score_sheet, explain = State._new, State._score_sheet, State._explain
describe, from_notation = FACTS.describe, State.from_notation
