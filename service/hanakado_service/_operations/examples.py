"""Plays the games from which the OpenAPI description takes its examples."""

import hanakado
from hanakado_service._operations import vocabulary as v


def _players_in_examples(game: hanakado.Game) -> int:
    """Returns 2, or the nearest number of players that the game allows."""
    return min(max(2, game.FACTS.min_players), game.FACTS.max_players)


class SampleGame:
    """A sample game provides the examples in the OpenAPI description.

    This must work even for a game that ends after one move.
    """

    def __init__(self, game: hanakado.Game) -> None:
        self.players = _players_in_examples(game)
        state = game.new(self.players, seed=7)
        self.states: list[v.Json] = [state.to_dict()]
        self.moves: list[v.Json] = []
        while not state.finished:
            # This takes the second legal move, or the first if there is only one.
            move_id = state.legal_ids()[:2][-1]
            state, move = state.step(move_id, seed=7)
            self.states.append(state.to_dict())
            self.moves.append(move.to_dict())
        ply = min(2, len(self.moves) - 1)
        self.early_state = self.states[ply]
        self.early_move = {key: self.moves[ply][key] for key in ("id", "player")}
        self.late_state = self.states[max(0, len(self.moves) - 4)]
        self.short_log: v.Json = {"state": self.states[0], "moves": self.moves[:2]}


class SampleRuling:
    """A refereed game provides the referee's examples: a record, an action, and the next record."""

    def __init__(self, game: hanakado.Game) -> None:
        players = _players_in_examples(game)
        self.seats = [{"name": name} for name in ("Aki", "Ben")[:players]] + [{}] * (players - 2)
        ruling = hanakado.Referee.example(game, self.seats).show()
        self.first_ruling = ruling.to_dict()
        self.record = ruling.record.to_dict()
        self.seat = ruling.waiting_for[0]
        message = ruling.seats[self.seat]
        assert message is not None
        move = {"id": message.state.legal_ids(self.seat)[0]}
        self.action = {"ticket": message.ticket, "move": move}
        self.later_record = ruling.record.act(self.seat, self.action).record.to_dict()
