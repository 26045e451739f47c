"""Near Miss, a game with a die and hidden hands, in which a move has a field of its own.

Each player holds three cards from 1 to 6. The mover sees the die and plays a card, which scores
5 less its distance from the die. A card that equals the die may not be played, unless it must.
"""

from dataclasses import dataclass
from typing import NamedTuple

from hanakado._toolkit import (
    COMMON_REASONS,
    BaseState,
    Facts,
    Faults,
    ImpossibleState,
    Option,
    PlainMoveWithDice,
    check_hidden,
    read_int,
    read_list,
    required,
    shuffled,
)

HAND_SIZE, CARDS = 3, range(1, 7)


class Dice(NamedTuple):
    die: int


FACTS = Facts(
    id="near-miss",
    short_name="near_miss",
    name="Near Miss",
    name_ja="ニアミス",
    how_to_play="Play the card that is nearest to the die.",
    min_players=2,
    max_players=3,
    longest_log=3 * HAND_SIZE,
    move_ids=len(CARDS),
    dice=Dice(die=6),
    secrets=True,
    public_score=True,
    options={
        "last_seat_bonus": Option(
            "points", 1, "assumed", "Points for the last seat.", part="bonus", plausible=(0, 3)
        )
    },
    reasons=COMMON_REASONS | {"too_easy": "a card may not equal the die"},
)


@dataclass(frozen=True)
class Move(PlainMoveWithDice):
    card: int


class State(BaseState):
    _FACTS = FACTS
    _FIELDS = ("hands", "scores")
    _MOVE = Move

    def _set_up(self, seed):
        deck = shuffled([*CARDS, *CARDS], seed)
        self.hands = [deck[seat::4] for seat in range(self.player_count)]
        self.scores = [0] * self.player_count

    def _read(self, document):
        seats, faults = self.player_count, Faults()
        with faults:
            hands = read_list(required(document, "", "hands"), seats, seats, "", "hands")
            self.hands = [self._read_hand(hand, seat) for seat, hand in enumerate(hands)]
        with faults:
            scores = read_list(required(document, "", "scores"), seats, seats, "", "scores")
            self.scores = [
                read_int(points, 0, 5 * self._turns_of(seat), "/scores", seat)
                for seat, points in enumerate(scores)
            ]
        faults.raise_any()

    def _turns_of(self, seat):
        return len(range(seat, self.ply, self.player_count))

    def _read_hand(self, hand, seat):
        if not self._may_see(seat):
            return check_hidden(hand, "/hands", seat)
        cards = read_list(hand, 0, HAND_SIZE, "/hands", seat)
        cards = [read_int(card, 1, 6, f"/hands/{seat}", i) for i, card in enumerate(cards)]
        if len(cards) != HAND_SIZE - self._turns_of(seat):
            raise ImpossibleState("the hand does not fit the ply", f"/hands/{seat}")
        return cards

    def _to_move(self):
        is_over = self.ply >= HAND_SIZE * self.player_count
        return [] if is_over else [self.ply % self.player_count]

    def _legal_ids(self, seat):
        cards = set(self.hands[seat])
        return sorted(card - 1 for card in cards - {self.dice.die} or cards)

    def _check_move(self, move):
        if move.id + 1 in self.hands[move.player] and move.id not in self._legal_ids(move.player):
            raise self._refusal("too_easy", move.pointer)
        super()._check_move(move)

    def _full_move(self, move):
        return Move(move.id, move.player, self.dice, move.id + 1)

    def _play(self, move):
        self.hands[move.player].remove(move.id + 1)
        self.scores[move.player] += 5 - abs(move.id + 1 - self.dice.die)

    def _points(self):
        bonus = [0] * (self.player_count - 1) + [self._rules()["last_seat_bonus"]]
        return [{"cards": n, "bonus": bonus[seat]} for seat, n in enumerate(self.scores)]

    def _hide(self):
        self.hands = [hand if self._may_see(s) else None for s, hand in enumerate(self.hands)]


new, score_sheet, explain = State._new, State._score_sheet, State._explain
describe, from_notation = FACTS.describe, State.from_notation
