from typing import Any, final

from _typeshed import ReadableBuffer, WriteableBuffer

from hanakado.nekonoko._state import State

@final
class Lockstep:
    def __new__(
        cls,
        games: int,
        players: int,
        *,
        seed: int | None = None,
        rules: dict[str, Any] | None = None,
    ) -> Lockstep: ...
    @property
    def games(self) -> int: ...
    @property
    def players(self) -> int: ...
    def deal(self) -> None: ...
    def step(
        self, actions: ReadableBuffer, done: WriteableBuffer, rewards: WriteableBuffer
    ) -> None: ...
    def observe(
        self, features: WriteableBuffer, legal: WriteableBuffer, to_move: WriteableBuffer
    ) -> None: ...
    def afterstates(self, features: WriteableBuffer) -> None: ...
    def state(self, index: int) -> State: ...
