"""A `Table` hosts one game. It keeps the full state and the seed, and shows a seat only its view.

It works with any game, because it uses only the calls that all games have. The one exception is a
"game of touch", such as Detective. Its players touch a hidden card, and get noisy readings of it.
"""

from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple

from hanakado import GAMES, MAX_SEED, Error, Game, InvalidRequest, Move, Score
from hanakado.detective import Feeling

# Rule options are given by name. None stands for the game's defaults.
Rules = dict[str, Any] | None


class Turn(NamedTuple):
    """A turn holds everything that a player is told before choosing a move.

    Attributes:
        seat: The player's seat, counted from 0.
        view: The state without what this player may not know.
        feeling: What the player has felt so far in a game of touch, and None in any other game.
    """

    seat: int
    view: Any
    feeling: Feeling | None = None


# A bot returns a move id, a Move or a move's dict. In a game of touch, it may also return None to
# ask for another touch.
Bot = Callable[[Turn], Any]


class Forfeit(Exception):
    """A bot gave no legal move, and so loses the game. The message says what went wrong."""


def random_seed(generator: Random) -> int:
    """Draws a seed from the whole range that the games accept."""
    return generator.getrandbits(MAX_SEED.bit_length())


def win_shares(score: Score[Any]) -> list[float]:
    """Returns each seat's win share in a finished game. All shares are 0 if nobody won."""
    shares = [0.0] * len(score.players)
    for seat in score.winners:
        shares[seat] = 1 / len(score.winners)
    return shares


def max_touches(game: Game) -> int:
    """Returns the most touches before an answer, or 0 if the game is not a game of touch."""
    if hasattr(game.State, "feel") and "touches" in game.FACTS.limits:
        return int(game.FACTS.limits["touches"].high)
    return 0


class Table:
    """A table hosts one game, and asks one seat at a time for its move.

    A tick is one pass in which every seat that is to move is asked once. The order is random, so
    that no seat has an advantage when several may move at once. In a game of touch, a seat may wait
    instead of answering. It is then asked again in the next tick, after one more touch.

    A table can be pickled or deep-copied, and the copy goes on with the same dice. Pickles hold the
    names of this class and of its attributes.

    Attributes:
        game: The game that is being played, such as `hanakado.nekonoko`.
        state: The current full state. Do not show it to a player, because it may hold secrets.
        moves: The moves that have been made so far, in order.
    """

    def __init__(self, game: Game, players: int, rules: Rules, seed: int) -> None:
        """Starts a game. The seed fixes the deal, the rolls and the order of seats in each tick."""
        self.game = game
        self.state: Any = game.new(players, rules=rules, seed=seed)
        self.moves: list[Move] = []
        self._first_state = self.state
        self._seed = seed
        self._order_generator = Random(int(seed))  # Random does not accept NumPy's integers.
        self._max_touches = max_touches(game)
        self._seats_to_ask: list[int] = []  # They belong to this tick. The last one is asked first.
        self._start_tick(touches=1)

    @property
    def seat(self) -> int:
        """The seat that acts next. Read it only while the game is not finished."""
        return self._seats_to_ask[-1]

    def turn(self, seat: int) -> Turn:
        """Returns what the player in `seat` may know now, whether or not that seat acts next."""
        view = self.state.view(seat)
        if self.state.finished or not self._max_touches:
            return Turn(seat, view)
        return Turn(seat, view, self.state.feel(seat, seed=self._seed, touches=self._touches))

    def act(self, move: Any) -> None:
        """Makes a move for the seat that acts next.

        The move is an id, a `Move` or a move's dict. In a game of touch, None waits for another
        touch. An illegal move raises `hanakado.Error` and changes nothing.
        """
        seat = self.seat
        if move is None and self._max_touches:
            self._check_may_touch_again()
            round_goes_on = True
        else:
            round_goes_on = any(other != seat for other in self.state.to_move)
            self.state, full_move = self.state.step(move, player=seat, seed=self._seed)
            self.moves.append(full_move)

        # A move may take the turn away from seats that have not been asked yet.
        to_move = self.state.to_move
        self._seats_to_ask = [other for other in self._seats_to_ask[:-1] if other in to_move]
        if not self._seats_to_ask:
            self._start_tick(touches=self._touches + 1 if round_goes_on else 1)

    def ask(self, bot: Bot) -> None:
        """Asks a bot for a move, and makes it for the seat that acts next.

        This raises `Forfeit` if the bot gives no legal move.
        """
        move = bot(self.turn(self.seat))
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
            self.game = GAMES[attributes["game"]]

    def _check_may_touch_again(self) -> None:
        if self._touches == self._max_touches:
            raise InvalidRequest(f"after {self._touches} touches a player must answer", "/move")

    def _start_tick(self, touches: int) -> None:
        self._touches = touches
        # The list is copied before it is shuffled, because a game may return its own list.
        self._seats_to_ask = list(self.state.to_move)
        self._order_generator.shuffle(self._seats_to_ask)
