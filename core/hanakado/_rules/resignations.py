"""What resignations do to the end of a game and to its ranks, in every game.

`resigned` lists the seats that have resigned, in the order in which they did.
"""

from collections.abc import Sequence


def leaves_no_rival(resigned: Sequence[int], players: int) -> bool:
    """Tells whether these resignations end a game at once."""
    return bool(resigned) and len(resigned) >= players - 1


def ranks_of(totals: Sequence[int], resigned: Sequence[int]) -> list[int]:
    """Returns each seat's place. Those who stayed go by their totals, and then come the others.

    Whoever resigned later has the better place. Not even a lone player who resigns is first.
    """
    staying = [total for seat, total in enumerate(totals) if seat not in resigned]
    last_place = max(2, len(totals))
    return [
        last_place - resigned.index(seat)
        if seat in resigned
        else 1 + sum(other > total for other in staying)
        for seat, total in enumerate(totals)
    ]
