"""Runs one player's game against bots, as text, for `hanakado play` and MCP."""

from collections.abc import Iterator, Sequence
from random import Random
from unicodedata import normalize

import click

from hanakado import Error, Game, PlayerScore, State, detective
from hanakado_bots import BadBot, Forfeit, Match, Table, builtin_names
from hanakado_cli._arguments import Rules, errors_from_checking
from hanakado_cli._score_report import INCLUDE_FOR_REPORT, score_report, seat_names
from hanakado_cli._terminal import one_line

_TOUCH_EXPLANATION = (
    "Here your fingers are simulated. Each touch reads the four radii with some noise, and more "
    "touches read them better. The bots touch their cards as you touch yours, and whoever answers "
    "after fewer touches answers first."
)


class GameAgainstBots:
    """Hosts the game, and tells the player only what their seat may know."""

    def __init__(
        self, game: Game, rivals: Sequence[str], seat: int, rules: Rules, seed: int
    ) -> None:
        rivals = rivals or builtin_names(game)[-1:]
        if not 0 <= seat <= len(rivals):
            raise click.UsageError(f"--seat must be from 0 to {len(rivals)}, not {seat}")
        # The player's own seat needs a bot in the match too, but that bot is never asked.
        bots = (*rivals[:seat], "random", *rivals[seat:])
        players = len(bots)
        match = Match(game.FACTS.id, bots, 1, seed, rules, seconds_a_move=60)
        with errors_from_checking(match):
            match.check()
        self._bot_names = match.names
        self._game, self._rules, self._seat = game, rules, seat
        self._names = seat_names(game, players)
        self._bots = [match.bot(i, Random(f"{seed} {i}")) for i in range(players)]
        self._table = Table(game, players, rules, seed)
        self._reported_state = self._table.state

    @property
    def finished(self) -> bool:
        """Whether the game is over."""
        return self._table.state.finished

    @property
    def touches(self) -> int:
        """The player's number of touches in this round, or 0 if this is not a game of touch."""
        feeling = self._table.turn(self._seat).feeling
        return feeling.touches if feeling else 0

    def introduction(self) -> list[str]:
        """Returns paragraphs that say who is playing, and how to play under this game's rules."""
        seats = [
            f"You are {name}." if seat == self._seat else f"{name} is the bot {bot}."
            for seat, (name, bot) in enumerate(zip(self._names, self._bot_names, strict=True))
        ]
        how_to_play = self._game.explain(len(self._names), rules=self._rules).how_to_play
        touching = [_TOUCH_EXPLANATION] if self.touches else []
        return [" ".join(seats), *how_to_play, *touching]

    def play_bots(self) -> Iterator[str]:
        """Lets the bots move until the player's turn or the end, and yields each move's text."""
        table = self._table
        while True:
            if table.state.ply > self._reported_state.ply:
                yield from self._report_last_move()
            if self.finished or table.seat == self._seat:
                return
            try:
                table.ask(self._bots[table.seat])
            except Forfeit as forfeit:
                message = f"{self._names[table.seat]} forfeits: {forfeit}"
                raise click.ClickException(one_line(message)) from None
            except BadBot as error:
                raise click.ClickException(one_line(str(error))) from None

    def _report_last_move(self) -> Iterator[str]:
        """Yields the last move's text, and each player's result if the move ended a round."""
        move, state = self._table.moves[-1], self._table.state
        # The move is applied again to the earlier state, only to get its text for this seat.
        seats = self._reported_state.apply(move, include=["seats", "text"], names=self._names).seats
        self._reported_state = state
        seen = seats[self._seat].move if seats else None
        assert seen
        assert seen.text
        yield seen.text
        if isinstance(state, detective.State) and state.ply % state.player_count == 0:
            for answer in state.score().rounds[-1]:
                numbers = "card {card}, answer {guess}, correct {correct}, points {points}"
                yield f"  {self._names[answer['player']]}: {numbers.format(**answer)}"

    def view(self) -> str:
        """Draws what the player may see, with the score so far."""
        view = self._table.state.view(self._seat)
        return f"\n{self._diagram()}\n{self._score_so_far(view)}\n"

    def _diagram(self) -> str | None:
        return self._table.state.view(self._seat, include=["diagram"], names=self._names).diagram

    def _score_so_far(self, view: State) -> str:
        if not view.shows_score:
            return "The score is hidden until the end."
        players = view.score(names=self._names).players
        words = self._game.explain().words

        def player_text(player: PlayerScore) -> str:
            scoring = [
                f"{words.get(f'part.{part}', part).lower()} {points}"
                for part, points in player.parts.items()
                if points
            ]
            return f"{player.name} has {player.total}" + f" ({', '.join(scoring)})" * bool(scoring)

        return f"Score so far: {'; '.join(map(player_text, players))}."

    def choices(self) -> str:
        """Lists the legal moves with their ids, or else says what the player has felt."""
        _, view, feeling = self._table.turn(self._seat)
        if not feeling:
            moves = view.legal_moves(self._seat, include=["text"], names=self._names)
            return "\n".join(f"  {move.id}  {move.text}" for move in moves)
        readings = "  ".join(f"{radius:.1f}" for radius in feeling.readings)
        return f"Touch {feeling.touches}: {readings} mm, give or take {feeling.sigma:.2f}"

    def hint(self) -> str:
        """Names the move that the engine would make, with its chance to win or to be right."""
        seat, view, feeling = self._table.turn(self._seat)
        touch = view.OFFERS.touch
        if touch and feeling:
            readings, sigma = feeling.readings, feeling.sigma
            best = touch.suggest(view, seat, seed=None, readings=readings, sigma=sigma).ranked[0]
        else:
            best = view.suggest(seat).ranked[0]
        to_type = best.move.guess if isinstance(best.move, detective.Move) else best.move.id
        return f"Hint: {to_type} ({best.value:.0%})"

    def act(self, typed: str) -> None:
        """Makes the move that the player typed, which is a move id or a guess of four digits.

        In a game of touch, an empty string asks for one more touch. A bad move raises
        `hanakado.Error`, which has a `text` if the rules forbid the move.
        """
        move: dict[str, int | str] | None
        if self.touches:
            move = {"guess": typed} if typed else None
        else:
            move = {"id": int(typed) if typed.isdecimal() and len(typed) < 9 else typed}
        try:
            self._table.act(move)
        except Error as error:
            error.add_text(self._names)
            raise

    def result(self) -> str:
        """Draws the finished game, with its score and where the points come from."""
        state = self._table.state
        score = state.score(include=INCLUDE_FOR_REPORT, names=self._names)
        return f"\n{self._diagram()}\n\n{score_report(self._game, score)}"


def plain_input(typed: str) -> str:
    """Returns what a player typed in lower case, and in plain letters if they were full-width."""
    return normalize("NFKC", typed).strip().lower()


def refusal_text(error: Error) -> str:
    """Returns the sentence for players if the error has one, or else its detail."""
    return error.text or f"{error.detail}."
