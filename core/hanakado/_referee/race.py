"""The order in which seats act when several may move at once.

Pickles of the bots' tables name this module, its class and the attributes of that class.
"""

from typing import Protocol

from hanakado._errors import InvalidRequest


class Lots(Protocol):
    """Whatever can put seats in random order, such as a `random.Random`."""

    def shuffle(self, seats: list[int], /) -> None: ...


class Race:
    """Asks one seat at a time to act, so that fewer touches come first and ties go by lot.

    A tick is one pass in which every seat that is to move is asked once, in random order. In a game
    of touch, such as Detective, a seat may touch its card again instead of answering. It is then
    asked again in the next tick.

    Attributes:
        touches: How often the seat that acts next has touched its card. A round begins with one.
    """

    def __init__(self, to_move: list[int], lots: Lots, max_touches: int) -> None:
        self._lots = lots
        self._max_touches = max_touches
        self._to_move = list(to_move)
        self._seats_to_ask: list[int] = []  # These are left in this tick. The last is asked first.
        self._start_tick(touches=1)

    @property
    def seat(self) -> int:
        """The seat that acts next. Read it only while some seat is to move."""
        return self._seats_to_ask[-1]

    def touch(self) -> None:
        """Lets the seat that acts next touch its card again."""
        check_may_touch(self.touches, self._max_touches, "/move")
        self._ask_next(round_goes_on=True)

    def move(self, to_move: list[int]) -> None:
        """Notes that the seat that acts next has moved, and that these seats are now to move."""
        round_goes_on = len(self._to_move) > 1
        self._to_move = list(to_move)
        self._ask_next(round_goes_on)

    def _ask_next(self, round_goes_on: bool) -> None:
        # A move may take the turn away from seats that have not been asked yet.
        self._seats_to_ask = [seat for seat in self._seats_to_ask[:-1] if seat in self._to_move]
        if not self._seats_to_ask:
            self._start_tick(touches=self.touches + 1 if round_goes_on else 1)

    def _start_tick(self, touches: int) -> None:
        self.touches = touches
        self._seats_to_ask = list(self._to_move)
        self._lots.shuffle(self._seats_to_ask)


def check_may_touch(touches: int, max_touches: int, pointer: str) -> None:
    """Raises InvalidRequest unless a seat that has touched so often may touch again."""
    if not max_touches:
        raise InvalidRequest("this game has nothing to touch", pointer)
    if touches >= max_touches:
        raise InvalidRequest(f"after {max_touches} touches a player must answer", pointer)


def finishing_order(touches_by_seat: dict[int, int], lots: Lots) -> list[int]:
    """Runs a race in which it is already known after how many touches each seat answers."""
    order: list[int] = []
    race = Race(list(touches_by_seat), lots, max(touches_by_seat.values(), default=0))
    while len(order) < len(touches_by_seat):
        if race.touches < touches_by_seat[race.seat]:
            race.touch()
        else:
            order.append(race.seat)
            race.move([seat for seat in touches_by_seat if seat not in order])
    return order
