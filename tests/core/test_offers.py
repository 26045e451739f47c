"""A game of touch that has nothing but its `Offers` can be run by every host."""

from random import Random
from statistics import fmean
from types import SimpleNamespace

import pytest

from hanakado import GAMES, Referee
from hanakado._toolkit import (
    BaseState,
    Facts,
    Feeling,
    Offers,
    PlainMove,
    Touch,
    rank_moves,
    shuffled,
)
from hanakado_bots import Match, Table, builtin_names
from tests.playing import blame

WEIGHTS = range(8)
FACTS = Facts(
    id="heft",
    short_name="heft",
    name="Heft",
    name_ja="重さ当て",
    how_to_play="Name the weight of your box. An earlier right answer scores more.",
    min_players=2,
    max_players=2,
    longest_log=2,
    move_ids=len(WEIGHTS),
    secrets=True,
    simultaneous=True,
)


class State(BaseState):
    _FACTS = FACTS
    _FIELDS = ("weights", "answers")

    def _set_up(self, seed):
        self.weights, self.answers = shuffled(WEIGHTS, seed)[:2], []

    def _to_move(self):
        return [seat for seat in range(2) if seat not in dict(self.answers)]

    def _legal_ids(self, seat):
        return list(WEIGHTS)

    def _play(self, move):
        self.answers.append([move.player, move.id])

    def _points(self):
        right = [seat for seat, answer in self.answers if answer == self.weights[seat]]
        return [{"right": 2 - right.index(seat) if seat in right else 0} for seat in range(2)]

    def _hide(self):
        if not self.finished:
            self.weights = None

    def _feel(self, seat, *, seeds, touches):
        generators = [Random(f"{seed} {seat}") for seed in seeds]
        noise = [generators[min(touch, len(seeds) - 1)].gauss(0, 0.1) for touch in range(touches)]
        return Feeling([self.weights[seat] + fmean(noise)], 0.1 / touches**0.5, touches)

    def _suggest_by_touch(self, seat, *, seed, readings, sigma):
        values = [float(weight == round(readings[0])) for weight in WEIGHTS]
        return rank_moves(self.legal_moves(seat), values, False)

    def _decide(self, seat, feeling, *, level, seed):
        """A higher level needs fewer touches."""
        return round(feeling.readings[0]) if feeling.touches + level > 5 else None

    OFFERS = Offers(decide=_decide, touch=Touch(most=5, feel=_feel, suggest=_suggest_by_touch))


HEFT = SimpleNamespace(FACTS=FACTS, State=State, Move=PlainMove, new=State._new)


@pytest.mark.parametrize(("touches", "winner"), [(2, 0), (4, 1)])
def test_the_referee_runs_its_race_between_a_person_and_a_bot(touches, winner):
    ruling = Referee.start(HEFT, [{}, {"level": 3}], state=HEFT.new(2, seed=1), include=["picture"])
    for _ in range(touches - 1):
        ruling = ruling.record.act(0, {"ticket": ruling.seats[0].ticket, "touch": True})
    message = ruling.seats[0]
    assert (message.feeling.touches, message.state.weights) == (touches, None)
    action = {"ticket": message.ticket, "move": round(message.feeling.readings[0])}
    assert ruling.record.act(0, action).onlooker.result.winners == [winner]


def test_the_referee_allows_no_more_touches_than_it_offers():
    ruling = Referee.start(HEFT, [{}, {}])
    while (message := ruling.seats[0]).feeling.may_touch:
        ruling = ruling.record.act(0, {"ticket": message.ticket, "touch": True})
    assert message.feeling.touches == 5
    one_more = {"ticket": message.ticket, "touch": True}
    assert blame(ruling.record.act, 0, one_more) == ("invalid_request", "/action/touch")


@pytest.mark.parametrize(("rival", "winner"), [("level=4", 1), ("level=2", 0)])
def test_a_table_runs_its_race_between_built_in_bots(monkeypatch, rival, winner):
    assert builtin_names(HEFT) == ["random", "touch", "level"]
    monkeypatch.setitem(GAMES, "heft", HEFT)
    match, table = Match("heft", ("touch=3", rival), 1, 1), Table(HEFT, 2, None, 1)
    while not table.state.finished:
        table.ask(match.bot(table.seat, Random(1)))
    assert table.state.score().winners == [winner]
