"""A `Table` hosts one game. It keeps the full state and the seed, and shows a seat only its view.

It works with any game, because it uses only the calls that all games have, and the game's `OFFERS`.
"""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from random import Random
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, SupportsIndex, TypeVar

from hanakado import GAMES, MAX_SEED, Error, Feeling, Game, Move, PlayerScore, Race, Score, State

if TYPE_CHECKING:  # Python 3.11 has no defaults for type variables.
    import typing_extensions

    StateT = typing_extensions.TypeVar("StateT", bound=State, covariant=True, default=State)
else:
    StateT = TypeVar("StateT", covariant=True)

# Rule options are given by name. None stands for the game's defaults.
Rules = dict[str, Any] | None
# A move id, a Move or a move's dict. In a game of touch, None asks for another touch.
Choice = SupportsIndex | Move | dict[str, Any] | None


class Turn(NamedTuple, Generic[StateT]):
    """A turn holds everything that a player is told before choosing a move.

    Attributes:
        seat: The player's seat, counted from 0.
        view: The state without what this player may not know.
        feeling: What the player has felt so far in a game of touch, and None in any other game.
    """

    seat: int
    view: StateT
    feeling: Feeling | None = None


class History(NamedTuple):
    """A history holds what one seat has seen of a game: its first view, and every move since."""

    start: State
    moves: list[Move]


Recall = Callable[[], History]


class BotWithHistory:  # It is no ABC, because `isinstance` would then slow down every move.
    """Such a bot gets a function beside its turn, since a history takes time to put together."""

    def __call__(self, turn: Turn, recall: Recall | None = None) -> Choice:
        """Returns the bot's move. `recall` is None for a turn that does not come from a table."""
        raise NotImplementedError


Bot = Callable[[Turn], Choice]


class Forfeit(Exception):
    """A bot gave no legal move, and so loses the game. The message says what went wrong."""


def random_seed(generator: Random) -> int:
    """Draws a seed from the whole range that the games accept."""
    return generator.getrandbits(MAX_SEED.bit_length())


def win_shares(score: Score[PlayerScore]) -> list[float]:
    """Returns each seat's win share in a finished game. All shares are 0 if nobody won."""
    shares = [0.0] * len(score.players)
    for seat in score.winners:
        shares[seat] = 1 / len(score.winners)
    return shares


class Table(Generic[StateT]):
    """A table hosts one game, and asks one seat at a time for its move.

    A `hanakado.Race` decides the order, as it does for the referee. In a game of touch, a seat may
    wait instead of answering. It is then asked again after one more touch.

    A table can be pickled or deep-copied, and the copy goes on with the same dice. Pickles hold the
    names of this class and of its attributes.

    Attributes:
        game: The game that is being played, such as `hanakado.nekonoko`.
        state: The current full state. Do not show it to a player, because it may hold secrets.
        moves: The moves that have been made so far, in order.
    """

    def __init__(self, game: Game[StateT], players: int, rules: Rules, seed: int) -> None:
        """Starts a game. The seed fixes the deal, the rolls and the order of seats in each race."""
        self.game = game
        self.state = game.new(players, rules=rules, seed=seed)
        self.moves: list[Move] = []
        self._first_state = self.state
        self._seed = seed
        lots = Random(int(seed))  # Random does not accept NumPy's integers.
        self._race = Race(self.state.to_move, lots, game.State.OFFERS.max_touches)

    @property
    def seat(self) -> int:
        """The seat that acts next. Read it only while the game is not finished."""
        return self._race.seat

    def turn(self, seat: int) -> Turn[StateT]:
        """Returns what the player in `seat` may know now, whether or not that seat acts next."""
        view, touch = self.state.view(seat), self.state.OFFERS.touch
        if not touch or self.state.finished:
            return Turn(seat, view)
        feeling = touch.feel(self.state, seat, seeds=[self._seed], touches=self._race.touches)
        return Turn(seat, view, feeling)

    def history(self, seat: int) -> list[Move]:
        """Returns the moves so far, each without what `seat` may not know of it."""
        if not self.game.FACTS.secrets:
            return list(self.moves)
        states = self._first_state.replay(self.moves, include=["states"]).states or []
        seen: list[Move] = []
        round_start = 0
        for count, (before, after) in enumerate(pairwise([self._first_state, *states]), start=1):
            view = after.view(seat)
            if len(before.to_move) == 1 or after.finished:  # The round ends, and may reveal more.
                seen[round_start:] = map(view.visible_move, self.moves[round_start:count])
                round_start = count
            else:
                seen.append(view.visible_move(self.moves[count - 1]))
        return seen

    def act(self, move: Any) -> None:
        """Makes a move for the seat that acts next.

        The move is an id, a `Move` or a move's dict. In a game of touch, None waits for another
        touch. An illegal move raises `hanakado.Error` and changes nothing.
        """
        if move is None and self.state.OFFERS.touch:
            self._race.touch()
            return
        self.state, full_move = self.state.step(move, player=self.seat, seed=self._seed)
        self.moves.append(full_move)
        self._race.move(self.state.to_move)

    def ask(self, bot: Callable[[Turn[StateT]], Choice]) -> None:
        """Asks a bot for a move, and makes it for the seat that acts next.

        This raises `Forfeit` if the bot gives no legal move.
        """
        turn = self.turn(self.seat)
        if isinstance(bot, BotWithHistory):
            move = bot(turn, partial(self._recall, turn.seat))
        else:
            move = bot(turn)
        try:
            self.act(move)
        except Error as error:
            raise Forfeit(f"illegal move ({error.code}): {error.detail}") from None

    def log(self) -> dict[str, Any]:
        """Returns the first state and the moves so far, as a request body for `replay`."""
        moves = [move.to_dict() for move in self.moves]
        return {"state": self._first_state.to_dict(), "moves": moves}

    def __getstate__(self) -> dict[str, Any]:
        # A game's package is a module, which cannot be pickled, so its id stands for it.
        game = self.game.FACTS.id if self.game in GAMES.values() else self.game
        return vars(self) | {"game": game}

    def __setstate__(self, attributes: dict[str, Any]) -> None:
        vars(self).update(attributes)
        if isinstance(attributes["game"], str):
            vars(self)["game"] = GAMES[attributes["game"]]
        if "_race" not in attributes:  # Release 1 kept the parts of the race in the table itself.
            self._race = Race.__new__(Race)
            vars(self._race).update(
                _lots=vars(self).pop("_order_generator"),
                _seats_to_ask=vars(self).pop("_seats_to_ask"),
                touches=vars(self).pop("_touches"),
                _to_move=list(self.state.to_move),
                _max_touches=vars(self).pop("_max_touches"),
            )

    def _recall(self, seat: int) -> History:
        return History(self._first_state.view(seat), self.history(seat))
