"""Mistakes that mypy must notice. It is never run, and `make lint` checks it.

Strict mypy reports a `type: ignore` that is not needed. So if one of these types ever becomes
`Any`, its line fails.
"""

import hanakado
from hanakado import Feeling, Game, Move, PlayerScore, Score, detective, nekonoko
from hanakado_bots import Table, Turn


def misspelt_members(game: Game, table: Table, turn: Turn, message: hanakado.Message) -> None:
    game.new(2).veiw(0)  # type: ignore[attr-defined]
    game.State.OFFERS.decied()  # type: ignore[attr-defined]
    table.state.validat(0)  # type: ignore[attr-defined]
    turn.view.legal_moves()[0].to_dcit()  # type: ignore[attr-defined]
    message.state.score().players[0].to_dcit()  # type: ignore[attr-defined]


def wrong_arguments(
    state: hanakado.State, move: Move, feeling: Feeling, score: Score[PlayerScore]
) -> None:
    state.apply(move, seat=0)  # type: ignore[call-overload]
    state.OFFERS.decide(0, state, feeling, level=1, seed=1)  # type: ignore[arg-type]
    detective.decide(feeling, 1, 2, 1)  # type: ignore[arg-type]
    score._add(warning=[])  # type: ignore[call-arg]


def calls_of_the_other_game() -> None:
    Table(nekonoko, 2, None, 1).state.evaluate()
    Table(detective, 2, None, 1).state.evaluate()  # type: ignore[attr-defined]
