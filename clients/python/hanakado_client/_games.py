"""Each game's own operations, and its own fields of the common ones."""

# The types are the server's word, which tests hold it to. A cast in every method would add nothing.
# mypy: disable-error-code="no-any-return"

from collections.abc import Iterable, Sequence
from typing import Any, TypedDict, Unpack, overload

from hanakado_client import types
from hanakado_client._errors import ApiError
from hanakado_client._game import Game, Json, Names


class _SetUp(TypedDict, total=False):
    seed: int | None
    rules: Json | None


class _Field(_SetUp, total=False):
    board: Sequence[str] | None
    cat: int | None
    roll: bool | None


class _Deal(_SetUp, total=False):
    deck: Sequence[str | int] | None
    cards: Sequence[Sequence[str | int]] | None


_NekonokoAnswer = types.Answer[types.NekonokoState, types.NekonokoMove]
_DetectiveAnswer = types.Answer[types.DetectiveState, types.DetectiveMove]


class Nekonoko(Game[types.NekonokoState, types.NekonokoMove, types.NekonokoScore]):
    @overload
    def new(self, players: int, **set_up: Unpack[_Field]) -> types.NekonokoState: ...
    @overload
    def new(self, players: int, *, include: Names, **set_up: Unpack[_Field]) -> _NekonokoAnswer: ...
    def new(self, players: int, **fields: Any) -> Any:
        return self._call("new", players=players, **fields)

    @overload
    def roll(
        self, state: Json, dice: Json | None = None, *, seed: int | None = None
    ) -> types.NekonokoState: ...
    @overload
    def roll(
        self, state: Json, dice: Json | None = None, *, seed: int | None = None, include: Names
    ) -> _NekonokoAnswer: ...
    def roll(self, state: Json, dice: Json | None = None, **fields: Any) -> Any:
        return self._call("roll", state=state, dice=dice, **fields)

    def bulk(
        self,
        positions: Sequence[str],
        moves: Sequence[int] | None = None,
        seeds: Sequence[int] | None = None,
    ) -> types.NekonokoBulkAnswer:
        return self._call("bulk", positions=positions, moves=moves, seeds=seeds)

    def evaluate(
        self, state: Json, *, seed: int | None = None, simulations: int | None = None
    ) -> types.NekonokoEvaluateAnswer:
        return self._call("evaluate", state=state, seed=seed, simulations=simulations)

    def review(
        self,
        state: Json,
        moves: Sequence[Json],
        *,
        seed: int | None = None,
        simulations: int | None = None,
        meta: Json | None = None,
    ) -> types.NekonokoReviewAnswer:
        return self._call(
            "review", state=state, moves=moves, seed=seed, simulations=simulations, meta=meta
        )

    def roll_batch(self, requests: Iterable[Json]) -> list[types.NekonokoState | ApiError]:
        return self._batch("roll", requests)

    def apply(
        self,
        state: Json,
        move: Json,
        *,
        seed: int | None = None,
        roll: bool | None = None,
        strict: bool | None = None,
        include: Names | None = None,
    ) -> types.Applied[types.NekonokoState, types.NekonokoMove]:
        return self._call(
            "apply", state=state, move=move, seed=seed, roll=roll, strict=strict, include=include
        )

    def render(self, state: Json, player: int | None = None, *, move: Json | None = None) -> str:
        return self._call("render", state=state, player=player, move=move)

    def suggest(
        self,
        state: Json,
        player: int | None = None,
        *,
        seed: int | None = None,
        simulations: int | None = None,
    ) -> types.Suggestion[types.NekonokoMove]:
        return self._call("suggest", state=state, player=player, seed=seed, simulations=simulations)


class Detective(Game[types.DetectiveState, types.DetectiveMove, types.DetectiveScore]):
    @overload
    def new(self, players: int, **set_up: Unpack[_Deal]) -> types.DetectiveState: ...
    @overload
    def new(self, players: int, *, include: Names, **set_up: Unpack[_Deal]) -> _DetectiveAnswer: ...
    def new(self, players: int, **fields: Any) -> Any:
        return self._call("new", players=players, **fields)

    def apply(
        self,
        state: Json,
        move: Json,
        *,
        seed: int | None = None,
        strict: bool | None = None,
        include: Names | None = None,
    ) -> types.Applied[types.DetectiveState, types.DetectiveMove]:
        return self._call(
            "apply", state=state, move=move, seed=seed, strict=strict, include=include
        )

    def render(
        self,
        state: Json,
        player: int | None = None,
        *,
        move: Json | None = None,
        readings: Sequence[float] | None = None,
    ) -> str:
        return self._call("render", state=state, player=player, move=move, readings=readings)

    def feel(
        self, state: Json, player: int, *, seed: int, touches: int | None = None
    ) -> types.DetectiveFeelAnswer:
        return self._call("feel", state=state, player=player, seed=seed, touches=touches)

    def suggest(
        self,
        state: Json,
        player: int | None = None,
        *,
        seed: int | None = None,
        readings: Sequence[float] | None = None,
        sigma: float | None = None,
    ) -> types.Suggestion[types.DetectiveMove]:
        return self._call(
            "suggest", state=state, player=player, seed=seed, readings=readings, sigma=sigma
        )
