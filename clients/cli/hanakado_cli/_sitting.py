"""One player at a table of bots, in words: for a person in a terminal, or a language model."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

import click

from hanakado import Game
from hanakado_bots import Forfeit, Match, Table, builtin_names
from hanakado_cli._common import Rules, check_match, score_text


class Sitting:
    def __init__(
        self, game: Game, rivals: Sequence[str], seat: int, rules: Rules, seed: int
    ) -> None:
        rivals = rivals or builtin_names(game)[-1:]
        if not 0 <= seat <= len(rivals):
            raise click.UsageError(f"--seat must be from 0 to {len(rivals)}, not {seat}")
        # The player's own seat needs a name in the match too, but that bot is never asked.
        bots = (*rivals[:seat], "random", *rivals[seat:])
        match = Match(game.FACTS.id, bots, 1, seed, rules, seconds_a_move=60)
        check_match(match)
        self.names = [f"{'you' if i == seat else name} ({i})" for i, name in enumerate(bots)]
        self.table = Table(game, len(bots), rules, seed)
        self._seat = seat
        self._bots = [match.bot(i, Random(f"{seed} {i}")) for i in range(len(bots))]
        self._announced = 0

    def news(self) -> Iterator[str]:
        """Lets the bots play until the player is asked or the game ends, and tells of each move."""
        table = self.table
        while True:
            if len(table.moves) > self._announced:
                self._announced += 1
                yield from self._announce(table.moves[-1])
            if table.state.finished or table.seat == self._seat:
                return
            try:
                table.ask(self._bots[table.seat])
            except Forfeit as forfeit:
                raise click.ClickException(
                    f"{self.names[table.seat]} forfeits: {forfeit}"
                ) from None

    def _announce(self, move: Any) -> Iterator[str]:
        if not self.table.game.FACTS.simultaneous:
            yield f"{self.names[move.player]}: {move}"
            return
        yield f"{self.names[move.player]} answered."
        if self.table.state.ply % len(self.names) == 0:
            for line in self.table.state.score().rounds[-1]:
                reckoning = "card {card}, answer {guess}, correct {correct}, points {points}"
                yield f"  {self.names[line['player']]}: {reckoning.format(**line)}"

    @property
    def touches(self) -> int:
        """So far in this round; 0 in a game that is not played by touch."""
        feeling = self.table.turn(self._seat).feeling
        return feeling.touches if feeling else 0

    def view(self) -> str:
        return f"\n{self.table.state.view(self._seat)}\n"

    def choices(self) -> str:
        """The legal moves, or what the player has felt."""
        _, view, feeling = self.table.turn(self._seat)
        if not feeling:
            return "\n".join(f"  {move.id}  {move}" for move in view.legal_moves())
        readings = "  ".join(f"{mm:.1f}" for mm in feeling.readings)
        return f"Touch {feeling.touches}: {readings} mm, give or take {feeling.sigma:.2f}"

    def hint(self) -> str:
        _, view, feeling = self.table.turn(self._seat)
        best = view.suggest(**(feeling.to_dict() if feeling else {})).ranked[0]
        return f"Hint: {best.move.guess if feeling else best.move.id} ({best.value:.0%})"

    def act(self, typed: str) -> None:
        """An id or four digits. Nothing is one more touch. A bad move raises hanakado.Error."""
        if self.touches:
            return self.table.act({"guess": typed} if typed else None)
        return self.table.act({"id": int(typed) if typed.isdecimal() and len(typed) < 9 else typed})

    def result(self) -> str:
        return f"{self.view()}\n{score_text(self.table.state.score().to_dict(), self.names)}"
