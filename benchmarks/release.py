"""Runs the search of some release of Hanakado, in a process of that release's interpreter.

That process runs this module, so it uses only what every release since 2.0 has.
"""

import json
import sys
from collections.abc import Callable
from functools import partial
from subprocess import PIPE, Popen
from time import process_time
from typing import Any

from hanakado import Referee, nekonoko


class Release:
    """Calls the functions in `CALLS` under another interpreter. They take and give JSON."""

    def __init__(self, python: str) -> None:
        # Without -E, a PYTHONPATH could give that interpreter today's package.
        self._process = Popen([python, "-E", "-m", __name__], stdin=PIPE, stdout=PIPE, text=True)

    def call(self, name: str, *arguments: Any) -> Any:
        assert self._process.stdin
        assert self._process.stdout
        print(json.dumps([name, *arguments]), file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())

    def close(self) -> None:
        self._process.communicate()


def _cpu_seconds(work: Callable[[], object]) -> float:
    started = process_time()
    work()
    return process_time() - started


def time_states(method: str, documents: list[Any]) -> float:
    """Returns the CPU time of `suggest` or `evaluate`, for all of these states together."""
    states = [nekonoko.State.from_dict(document) for document in documents]
    return sum(_cpu_seconds(partial(getattr(state, method), seed=1)) for state in states)


def time_review(document: Any, moves: list[Any]) -> float:
    return _cpu_seconds(partial(nekonoko.State.from_dict(document).review, moves, seed=1))


def time_refereed_game(document: Any, level: int) -> float:
    """Returns the CPU time of a whole game in which one person plays against bots."""
    state = nekonoko.State.from_dict(document)
    seats: list[Any] = [{"level": level}] * state.player_count
    person = state.cat % state.player_count  # The games start on different spaces.
    seats[person] = {}

    def play() -> None:
        ruling = Referee.start(nekonoko, seats, state=state)
        while ruling.waiting_for:
            message = ruling.to_dict()["seats"][person]
            action = {"ticket": message["ticket"], "move": message["legal_moves"][0]}
            # Like a server, this reads the stored record again for every call.
            ruling = Referee.from_dict(ruling.record.to_dict()).act(person, action)

    return _cpu_seconds(play)


def ranked_moves(document: Any, seed: int) -> list[tuple[int, float]]:
    """Returns each move's id and value from `suggest` at its defaults, with the best first."""
    ranked = nekonoko.State.from_dict(document).suggest(seed=seed).ranked
    return [(entry.move.id, entry.value) for entry in ranked]


def use_instruction_set(name: str) -> None:
    """Only today's release is asked for this, so the import must wait until then."""
    from hanakado.nekonoko._analysis import simd_games

    simd_games.use_instruction_set(name)


CALLS: dict[str, Callable[..., Any]] = {
    call.__name__: call
    for call in (time_states, time_review, time_refereed_game, ranked_moves, use_instruction_set)
}

if __name__ == "__main__":
    for line in sys.stdin:
        name, *arguments = json.loads(line)
        print(json.dumps(CALLS[name](*arguments)), flush=True)
