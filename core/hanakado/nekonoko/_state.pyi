from collections.abc import Sequence
from typing import Any, SupportsIndex, final

import hanakado
from hanakado._answers import PlayerScore, Score, Suggestion
from hanakado.nekonoko._facts import Dice, Playouts
from hanakado.nekonoko._move import Move

@final
class State(hanakado.State[Move]):
    @property
    def dice(self) -> Dice | None: ...
    def chance_outcomes(self) -> list[tuple[Dice, float]]: ...
    def roll(
        self, dice: tuple[int, int] | dict[str, int] | None = None, *, seed: int | None = None
    ) -> State: ...
    def score(self) -> Score[PlayerScore]: ...
    def lead_after(self, move: SupportsIndex | Move | dict[str, Any]) -> int: ...
    def suggest(
        self,
        player: int | None = None,
        *,
        seed: int | None = None,
        simulations: int = 20_000,
        exact_turns: int = 5,
    ) -> Suggestion[Move]: ...

def new(
    players: int,
    *,
    seed: int | None = None,
    rules: dict[str, Any] | None = None,
    board: Sequence[str] | None = None,
    cat: int = 0,
    roll: bool = True,
) -> State: ...
def playouts(
    state: State, games: int, *, seed: int | None = None, threads: int = 1
) -> Playouts: ...
