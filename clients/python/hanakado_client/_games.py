"""Each game's own operations, and the common ones whose arguments differ."""

# The transport returns parsed JSON, whose type is Any. Tests check that the server's answers have
# the declared types, so a cast in every method would add nothing.
# mypy: disable-error-code="no-any-return"

from collections.abc import Iterable, Sequence
from typing import Any, Unpack, overload

from hanakado_client import types
from hanakado_client._errors import ApiError
from hanakado_client._game import Game, Json, Strings, Wording
from hanakado_client._referee import Referee, RefereeWithUndo


class _SetUp(Wording, total=False):
    seed: int | None
    rules: Json | None


class _NekonokoSetUp(_SetUp, total=False):
    board: Sequence[str] | None
    cat: int | None
    roll: bool | None


class _DetectiveSetUp(_SetUp, total=False):
    deck: Sequence[str | int] | None
    cards: Sequence[Sequence[str | int]] | None


_NekonokoAnswer = types.Answer[types.NekonokoState, types.NekonokoMove]
_DetectiveAnswer = types.Answer[types.DetectiveState, types.DetectiveMove]


class Nekonoko(Game[types.NekonokoState, types.NekonokoMove, types.NekonokoScore]):
    """Calls the operations of Nekonoko."""

    @property
    def referee(self) -> RefereeWithUndo[types.NekonokoState, types.NekonokoMove]:
        """The calls that run a game for players who cannot be trusted."""
        return RefereeWithUndo(self._call)

    @overload
    def new(self, players: int, **set_up: Unpack[_NekonokoSetUp]) -> types.NekonokoState: ...
    @overload
    def new(
        self, players: int, *, include: Strings, **set_up: Unpack[_NekonokoSetUp]
    ) -> _NekonokoAnswer: ...
    def new(self, players: int, **fields: Any) -> Any:
        """Starts a game, and returns its state. With `include`, it returns the whole answer."""
        return self._call("new", players=players, **fields)

    @overload
    def roll(
        self,
        state: Json,
        dice: Json | None = None,
        *,
        seed: int | None = None,
        **wording: Unpack[Wording],
    ) -> types.NekonokoState: ...
    @overload
    def roll(
        self,
        state: Json,
        dice: Json | None = None,
        *,
        seed: int | None = None,
        include: Strings,
        **wording: Unpack[Wording],
    ) -> _NekonokoAnswer: ...
    def roll(self, state: Json, dice: Json | None = None, **fields: Any) -> Any:
        """Returns the state with `dice` from a real table, or else with a roll made from `seed`."""
        return self._call("roll", state=state, dice=dice, **fields)

    def bulk(
        self,
        positions: Sequence[str],
        moves: Sequence[int] | None = None,
        seeds: Sequence[int] | None = None,
    ) -> types.NekonokoBulkAnswer:
        """Advances up to 10,000 states, given in notation. Each result field is a list."""
        return self._call("bulk", positions=positions, moves=moves, seeds=seeds)

    def evaluate(
        self, state: Json, *, seed: int | None = None, simulations: int | None = None
    ) -> types.NekonokoEvaluateAnswer:
        """Returns each seat's expected win share if all players play well."""
        return self._call("evaluate", state=state, seed=seed, simulations=simulations)

    def review(
        self,
        state: Json,
        moves: Sequence[Json],
        *,
        resigned: Sequence[Json] | None = None,
        seed: int | None = None,
        simulations: int | None = None,
        strict: bool | None = None,
        meta: Json | None = None,
        include: Strings | None = None,
        **wording: Unpack[Wording],
    ) -> types.NekonokoReviewAnswer:
        """Returns the win share that each move of a log lost, and that each roll gave or took."""
        options = {"seed": seed, "simulations": simulations, "strict": strict, "meta": meta}
        log = {"state": state, "moves": moves, "resigned": resigned}
        return self._call("review", **log, include=include, **options, **wording)

    def roll_batch(self, requests: Iterable[Json]) -> list[types.NekonokoState | ApiError]:
        """Rolls the dice for each request body."""
        return self._batch("roll", requests)

    def apply(
        self,
        state: Json,
        move: Json,
        *,
        seed: int | None = None,
        roll: bool | None = None,
        strict: bool | None = None,
        include: Strings | None = None,
        **wording: Unpack[Wording],
    ) -> types.Applied[types.NekonokoState, types.NekonokoMove]:
        """Makes a move, and rolls the next dice from `seed` unless `roll` is false."""
        options = {"seed": seed, "roll": roll, "strict": strict, "include": include}
        return self._call("apply", state=state, move=move, **options, **wording)

    def render(self, state: Json, player: int | None = None, *, move: Json | None = None) -> str:
        """Returns an SVG picture of what `player` may see, with the last `move` marked."""
        return self._call("render", state=state, player=player, move=move)

    def suggest(
        self,
        state: Json,
        player: int | None = None,
        *,
        seed: int | None = None,
        simulations: int | None = None,
        level: int | None = None,
    ) -> types.Suggestion[types.NekonokoMove]:
        """Ranks the legal moves by the mover's expected win share, and chooses one at `level`."""
        options = {"seed": seed, "simulations": simulations, "level": level}
        return self._call("suggest", state=state, player=player, **options)


class Detective(Game[types.DetectiveState, types.DetectiveMove, types.DetectiveScore]):
    """Calls the operations of Four Corner Detective."""

    @property
    def referee(self) -> Referee[types.DetectiveState, types.DetectiveMove]:
        """The calls that run a game for players who cannot be trusted."""
        return Referee(self._call)

    @overload
    def new(self, players: int, **set_up: Unpack[_DetectiveSetUp]) -> types.DetectiveState: ...
    @overload
    def new(
        self, players: int, *, include: Strings, **set_up: Unpack[_DetectiveSetUp]
    ) -> _DetectiveAnswer: ...
    def new(self, players: int, **fields: Any) -> Any:
        """Starts a game, and returns its state. With `include`, it returns the whole answer."""
        return self._call("new", players=players, **fields)

    def apply(
        self,
        state: Json,
        move: Json,
        *,
        seed: int | None = None,
        strict: bool | None = None,
        include: Strings | None = None,
        **wording: Unpack[Wording],
    ) -> types.Applied[types.DetectiveState, types.DetectiveMove]:
        """Makes a move, which must name its `player`. Returns the next state and the full move."""
        options = {"seed": seed, "strict": strict, "include": include}
        return self._call("apply", state=state, move=move, **options, **wording)

    def render(
        self,
        state: Json,
        player: int | None = None,
        *,
        move: Json | None = None,
        readings: Sequence[float] | None = None,
    ) -> str:
        """Returns an SVG picture of what `player` may see, with the last `move` marked."""
        return self._call("render", state=state, player=player, move=move, readings=readings)

    def feel(
        self, state: Json, player: int, *, seed: int, touches: int | None = None
    ) -> types.DetectiveFeelAnswer:
        """Returns noisy readings of a player's card. Keep `seed` secret from the players."""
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
        """Ranks the ten likeliest guesses, given the `readings` and `sigma` from `feel`."""
        return self._call(
            "suggest", state=state, player=player, seed=seed, readings=readings, sigma=sigma
        )
