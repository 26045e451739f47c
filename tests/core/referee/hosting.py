"""A host for tests. It stores the record as JSON, and keeps the last message of each seat."""

import json
from collections import defaultdict

from hanakado import Referee
from hanakado._referee.progress import Progress
from hanakado._referee.record import Record, checksum
from hanakado._referee.requests import read_seats


def through_json(value):
    return json.loads(json.dumps(value))


def without_text(value):
    """Returns JSON without its sentences, which change with a player's name or language."""
    if isinstance(value, dict):
        return {key: without_text(item) for key, item in value.items() if key != "text"}
    return value


def with_data(record, **changes):
    """Returns a record with some fields of its data replaced, and with the checksum that fits."""
    data = json.dumps(json.loads(record["data"]) | changes)
    return record | {"data": data, "checksum": checksum(data)}


def seeded_start(game, seats, seed, state=None, **rules):
    """Returns a new referee whose secret and deal follow from a seed, as no real one's do."""
    state = state or game.new(len(seats), seed=seed, rules=rules, roll=False)
    record = Record(seed.to_bytes(16), bytes(16), read_seats(seats, game.FACTS), (), state)
    return Referee._of(Progress.begin(game, record))


class Host:
    def __init__(self, referee, include=None):
        self.include = include
        self.messages = {}
        self.feed = defaultdict(dict)  # This has each reader's events by their ids, in order.
        self._take(referee.show(include=include))

    @classmethod
    def of(cls, game, seats, seed=1, include=None, **start):
        """`seats` is a list of seats, or a number of people."""
        seats = [{}] * seats if isinstance(seats, int) else seats
        return cls(seeded_start(game, seats, seed, **start), include)

    @property
    def referee(self):
        return Referee.from_dict(self.record)

    def call(self, operation, *arguments):
        return self._take(getattr(self.referee, operation)(*arguments, include=self.include))

    def _take(self, ruling):
        self.answer = through_json(ruling.to_dict())
        self.record, self.waiting_for = self.answer["record"], self.answer["waiting_for"]
        sent = dict(enumerate(self.answer["seats"])) | {None: self.answer["onlooker"]}
        self.sent = {seat: message for seat, message in sent.items() if message is not None}
        assert not [seat for seat in self.sent if self.sent[seat] == self.messages.get(seat)]
        self.messages |= self.sent
        for reader, message in self.sent.items():
            for event in message["events"]:
                first = self.feed[reader].setdefault(event["id"], event)
                assert without_text(first) == without_text(event)
        return self

    def ticket(self, seat):
        return self.messages[seat]["ticket"]

    def act(self, seat, **action):
        return self.call("act", seat, {"ticket": self.ticket(seat), **action})

    def move(self, seat, move_id=0):
        return self.act(seat, move={"id": move_id})

    def touch(self, seat, times=1):
        for _ in range(times):
            self.act(seat, touch=True)
        return self

    def resign(self, seat):
        return self.call("act", seat, {"resign": True})

    def time_out(self, seat):
        return self.call("time_out", seat, self.ticket(seat))

    def change_seat(self, seat, to):
        return self.call("change_seat", seat, to)

    def shown_with_history(self):
        return Host(self.referee, [*(self.include or ()), "history"]).messages

    def play_to_the_end(self):
        while self.waiting_for:
            self.move(self.waiting_for[0])
        return self

    def events(self, seat):
        return [(event["kind"], event["seat"]) for event in self.messages[seat]["events"]]

    def card(self, seat):
        """Returns the id of a seat's present card in Detective, which only a test may know."""
        state = self.referee._progress.state
        code = state.to_dict()["players"][seat]["cards"][state.round - 1]
        return state.validate({"player": seat, "guess": code}).move.id
