"""Lets a Nekonoko bot remember what the rule option `hidden_holdings` hides.

Every pick and capture is made in the open, so a player who forgets nothing knows all the holdings.
"""

from hanakado import State, nekonoko
from hanakado_bots._table import Bot, BotWithHistory, Choice, History, Recall, Turn


class RememberingBot(BotWithHistory):
    """Shows another bot the holdings that follow from the history."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot

    def __call__(self, turn: Turn, recall: Recall | None = None) -> Choice:
        """Returns the other bot's move."""
        if recall and not turn.view.shows_score:
            turn = Turn(turn.seat, _with_open_holdings(turn.view, recall()))
        return self._bot(turn)


def _with_open_holdings(view: State, history: History) -> State:
    assert isinstance(history.start, nekonoko.State)
    # Nobody holds anything at the start, so only one state fits that view.
    start: State = history.start.sample()
    replayed = start.replay(history.moves).state
    document = (replayed if replayed.dice else replayed.roll(view.dice)).to_dict()
    document["rules"]["hidden_holdings"] = False  # Otherwise `suggest` would hide them again.
    return nekonoko.State.from_dict(document)
