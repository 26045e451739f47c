"""This module lets a Nekonoko bot remember what the rule option `hidden_holdings` hides.

Every pick and capture is made in the open, so a player who forgets nothing knows all the holdings.
"""

from typing import Any

from hanakado import nekonoko
from hanakado_bots._table import Bot, BotWithHistory, History, Recall, Turn


class RememberingBot(BotWithHistory):
    """This bot shows another one the holdings that follow from the history."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot

    def __call__(self, turn: Turn, recall: Recall | None = None) -> Any:
        """Returns the other bot's move."""
        if recall and not turn.view.shows_score:
            turn = Turn(turn.seat, _with_open_holdings(turn.view, recall()))
        return self._bot(turn)


def _with_open_holdings(view: nekonoko.State, history: History) -> nekonoko.State:
    # Nobody holds anything at the start, so only one state fits that view.
    replayed = history.start.sample().replay(history.moves).state
    document = (replayed if replayed.dice else replayed.roll(view.dice)).to_dict()
    document["rules"]["hidden_holdings"] = False  # Otherwise `suggest` would hide them again.
    return nekonoko.State.from_dict(document)
