"""Buzzer is a game in plain Python that is as unlike the built-in games as the public API allows.

Every seat may pass or buzz at once. The first seat to buzz takes the turn from all the others, and
then answers rightly or wrongly. Only a right answer wins, so a game may have no winner. There are
no options and no dice, a state's dict has no `players`, and a state hands out its own lists.
"""

from dataclasses import asdict, dataclass
from types import SimpleNamespace

import hanakado
from hanakado._toolkit import Offers, Search

PASS, BUZZ, WRONG, RIGHT = range(4)


@dataclass(frozen=True)
class Move:
    id: int
    player: int

    def to_dict(self):
        return asdict(self)


class State:
    def __init__(self, seats, to_move, has_buzzed=False, winners=()):
        self.seats, self.to_move = seats, to_move
        self.has_buzzed, self.winners = has_buzzed, list(winners)
        self.finished = not to_move
        ids = [WRONG, RIGHT] if has_buzzed else [PASS, BUZZ]
        self.moves_by_seat = {seat: [Move(id, seat) for id in ids] for seat in to_move}

    def to_dict(self):
        return {"seats": self.seats, "to_move": self.to_move, "has_buzzed": self.has_buzzed}

    def view(self, player):
        return self

    def legal_moves(self, player=None):
        return self.moves_by_seat.get(self.to_move[0] if player is None else player, [])

    def legal_ids(self, player=None):
        return [move.id for move in self.legal_moves(player)]

    def step(self, move, *, player, seed):
        if isinstance(move, int):
            move = Move(move, player)
        elif isinstance(move, dict):
            move = Move(**move)
        if move not in self.legal_moves(player):
            raise hanakado.InvalidRequest(f"player {player} may not play {move}", "/move")
        if move.id == PASS:
            return State(self.seats, [seat for seat in self.to_move if seat != player]), move
        if move.id == BUZZ:
            return State(self.seats, [player], has_buzzed=True), move
        return State(self.seats, [], winners=[player] if move.id == RIGHT else []), move

    def score(self):
        players = [SimpleNamespace(total=int(seat in self.winners)) for seat in range(self.seats)]
        return SimpleNamespace(winners=self.winners, players=players)

    def lead_after(self, move):
        return move.id

    def suggest(self, player=None, *, seed=None, simulations=1):
        return SimpleNamespace(move=max(self.legal_moves(player), key=self.lead_after))


def new(players, *, seed=None, rules=None):
    return State(players, list(range(players)))


# This limit has no default. `touches` has the name of Detective's limit, but no touch is offered.
LIMIT = hanakado.nekonoko.FACTS.limits["simulations"]._replace(default=None)
FACTS = SimpleNamespace(
    id="buzzer", short_name="buzzer", name="Buzzer", secrets=False, limits={"touches": LIMIT}
)
State.OFFERS = Offers(
    search=Search(simulations=LIMIT, suggest=State.suggest), lead_after=State.lead_after
)
BUZZER = SimpleNamespace(FACTS=FACTS, State=State, Move=Move, new=new)


def always_passes(view, moves):
    return moves[0]
