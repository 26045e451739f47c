"""What a game offers to a host, beyond the public calls that every state has.

A host is whatever runs a game for players: the referee, the bots' `Table`, the command line and the
service. A game declares its `Offers` as `State.OFFERS`, and a host learns from nothing else how to
run it. A game that declares none gets the defaults.

Each function here takes a state first, so a game usually gives a method of its `State`.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, Protocol, TypeVar

from hanakado._answers import Feeling, Json, Suggestion
from hanakado._facts import Limit
from hanakado._move import Move


class _Suggesting(Protocol):
    def suggest(self, player: int, /, *, seed: int) -> Suggestion[Move]: ...


StateT = TypeVar("StateT", bound=_Suggesting, contravariant=True)


class Decide(Protocol[StateT]):
    def __call__(
        self, view: StateT, seat: int, feeling: Feeling | None, /, *, level: int, seed: int
    ) -> int | None:
        """Returns the id of the move that a bot of one of the `LEVELS` makes for a seat.

        It gets the view of that seat, which is to move. In a game of touch it also gets what the
        seat has felt, and may return None to touch again, except after the most touches. The same
        arguments must give the same result.
        """


class Feel(Protocol[StateT]):
    def __call__(
        self, state: StateT, seat: int, /, *, seeds: Sequence[int], touches: int
    ) -> Feeling:
        """Returns what a seat has felt after this many touches in the present round.

        It gets the full state of a game that is not over. Each touch takes its noise from the next
        of the `seeds`, and the last seed serves all touches that are left. So one more touch
        repeats the earlier ones. Stored games depend on the readings, which must never change.
        """


class SuggestByTouch(Protocol[StateT]):
    def __call__(
        self, view: StateT, seat: int, /, *, seed: int | None, readings: list[float], sigma: float
    ) -> Suggestion[Move]:
        """Ranks a seat's answers by how well they fit the readings of a `Feeling`."""


class SuggestBySearch(Protocol[StateT]):
    def __call__(
        self, view: StateT, seat: int, /, *, seed: int | None, simulations: int = ...
    ) -> Suggestion[Move]:
        """Ranks a seat's moves. `simulations` is the amount of work."""


class Work(Protocol[StateT]):
    def __call__(
        self, state: StateT, simulations: int, /, *, reviewed_turns: int | None = None
    ) -> int:
        """Returns how long a search of this state or view takes, counted in simulations.

        That need not be what the caller asks for, as where an endgame is solved instead. With
        `reviewed_turns`, it is the work of a review of that many turns, if the game has reviews.
        """


@dataclass(frozen=True, kw_only=True)
class Touch(Generic[StateT]):
    """All that a game of touch provides. In such a game, players race to name something hidden.

    Its `Facts` say that it is `simultaneous`, and every move id is a legal answer. It gives each
    seat noisy readings, which get better with each touch, and it scores the answers in the order
    in which they are played. Its bots need a `decide`, because the default ignores the readings.

    The host does the rest, with a `hanakado.Race`. It gives each seat one touch at the start of a
    round, counts further touches, and plays the answers with the fewest touches first, and ties by
    lot. A state knows nothing of touches. The game's `Presentation` is given the readings to draw.

    Attributes:
        most: After this many touches in a round, a seat must answer.
        feel: Gives a seat its readings.
        suggest: Ranks the answers by those readings, for hints and for the bot `touch`.
    """

    most: int
    feel: Feel[StateT]
    suggest: SuggestByTouch[StateT]


@dataclass(frozen=True, kw_only=True)
class Search(Generic[StateT]):
    """A search, which runs without the GIL. A server prices it, and gives it a lane of its own.

    Attributes:
        simulations: The range of the amount of work, and its default.
        suggest: Runs the search, for the bot `search`.
        work: Tells the server what a search will cost. Without it, that is its `simulations`.
        work_of_bot: The simulations that `decide` uses, by level. A level that is left out uses
            the default.
    """

    simulations: Limit
    suggest: SuggestBySearch[StateT]
    work: Work[StateT] | None = None
    work_of_bot: Mapping[int, int] = field(default_factory=dict)


def _any_best_move(
    view: _Suggesting, seat: int, feeling: Feeling | None, *, level: int, seed: int
) -> int:
    """Returns the id of one of the moves to which `suggest` gives the highest value."""
    ranked = view.suggest(seat, seed=seed).ranked
    best = [entry.move.id for entry in ranked if entry.value == ranked[0].value]
    return best[seed % len(best)]


@dataclass(frozen=True, kw_only=True)
class Offers(Generic[StateT]):
    """What a game offers to a host. Whatever it does not have is None or empty.

    Attributes:
        decide: How a bot of a level plays, for every host. By default, each level takes any of the
            best moves of `suggest`.
        touch: It makes the game a game of touch.
        search: It says that `suggest` is a search.
        lead_after: Takes a view and a legal move, and returns by how many points the mover then
            leads. The bot `greedy` needs it.
        pass_move: The move that the referee makes for a silent player, and that no player may
            make. Without it, the referee draws a legal move.
        deck: The cards, if a seed has too few bits to hide their order. The referee shuffles them
            by its secret, and gives them to `new` as `deck`.
        version: The version of the play of `decide` and `search`. Raise it when the same arguments
            may give another move, so that the arena does not count two versions as one bot.
    """

    decide: Decide[StateT] = _any_best_move
    touch: Touch[StateT] | None = None
    search: Search[StateT] | None = None
    lead_after: Callable[[StateT, Move], int] | None = None
    pass_move: Json | None = None
    deck: tuple[str, ...] | tuple[int, ...] = ()
    version: int = 1

    @property
    def max_touches(self) -> int:
        """The most touches before an answer, or 0 if this is not a game of touch."""
        return self.touch.most if self.touch else 0
