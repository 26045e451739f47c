"""Lone Bid, a game that is unusual in every way that the engine could have taken for granted.

It is for six or seven, has no options, has secrets, and its first move is forced. Seat 0 opens.
Then everyone bids from 0 to 11 at once and in secret, and a bid that nobody else made scores.
"""

from hanakado._toolkit import (
    BaseState,
    Facts,
    ImpossibleState,
    InvalidRequest,
    PlainMove,
    read_int,
    read_list,
    required,
)

FACTS = Facts(
    id="lone-bid",
    short_name="lone_bid",
    name="Lone Bid",
    name_ja="ひとりだけの入札",
    how_to_play="Bid in secret. A bid that nobody else made is your score.",
    min_players=6,
    max_players=7,
    longest_log=8,
    move_ids=12,
    secrets=True,
    simultaneous=True,
)
HIDDEN = "hidden"


class State(BaseState):
    _FACTS = FACTS
    _FIELDS = ("bids",)

    def _set_up(self, seed):
        self.bids = [None] * self.player_count

    def _read(self, document):
        seats = self.player_count
        bids = read_list(required(document, "", "bids"), seats, seats, "", "bids")
        self.bids = [self._read_bid(bid, seat) for seat, bid in enumerate(bids)]
        if self.ply != (self.ply > 0) + sum(bid is not None for bid in self.bids):
            raise ImpossibleState("the bids do not fit the ply", "/bids")

    def _read_bid(self, bid, seat):
        if bid == HIDDEN and self._may_see(seat):
            raise InvalidRequest("is not hidden from this viewer", f"/bids/{seat}")
        return bid if bid in (None, HIDDEN) else read_int(bid, 0, 11, "/bids", seat)

    def _to_move(self):
        return [seat for seat, bid in enumerate(self.bids) if bid is None] if self.ply else [0]

    def _legal_ids(self, seat):
        return list(range(12)) if self.ply else [5]

    def _play(self, move):
        if self.ply:
            self.bids[move.player] = move.id

    def _points(self):
        return [{"bid": bid if bid and self.bids.count(bid) == 1 else 0} for bid in self.bids]

    def _hide(self):
        if not self.finished:
            for seat, bid in enumerate(self.bids):
                self.bids[seat] = bid if self._may_see(seat) or bid is None else HIDDEN

    def _visible_move(self, move):
        return Move(None, move.player) if self.bids[move.player] == HIDDEN else move


Move = PlainMove
new, score_sheet, explain = State._new, State._score_sheet, State._explain
describe, from_notation = FACTS.describe, State.from_notation
