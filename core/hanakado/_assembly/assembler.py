"""Adds to the rules' results what one call has asked for with `include`."""

from dataclasses import replace
from functools import cached_property
from types import TracebackType
from typing import Protocol, Self

from hanakado._answers import Answer, Json, PlayerScore, Result, Score, SheetWarning
from hanakado._assembly.result import result_of
from hanakado._errors import Error
from hanakado._facts import Facts
from hanakado._input.extras import Extras
from hanakado._move import Move
from hanakado._presentation.diagram import describe_status
from hanakado._presentation.game import Presentation
from hanakado._presentation.result import describe_after_resignation, describe_lead, describe_result
from hanakado._presentation.situations import describe_situation
from hanakado._presentation.wording import Wording
from hanakado._rules.resignations import leaves_no_rival
from hanakado._rules.scorecard import Scorecard


class PublicState(Protocol):
    """The public calls of a state from which answers are put together. `State` has them all."""

    @property
    def player_count(self) -> int: ...
    @property
    def to_move(self) -> list[int]: ...
    @property
    def dice(self) -> object: ...
    @property
    def shows_score(self) -> bool: ...
    def to_dict(self) -> Json: ...
    def view(self, player: int | None) -> Self: ...
    def legal_moves(self, player: int) -> list[Move]: ...
    def visible_move(self, move: Move) -> Move: ...
    def scorecard(self) -> Scorecard: ...
    def draw(self, player: int | None, move: Move | None, *, shows_winners: bool) -> str: ...


class Assembler:
    """Puts together the answer of one call, and does only once what several seats have in common.

    In a `with` statement, it also adds what was asked for to any error that is raised.
    """

    def __init__(self, facts: Facts, presentation: Presentation, extras: Extras) -> None:
        self._facts = facts
        self._presentation = presentation
        self._extras = extras
        self._include = extras.include
        self._wants_text = "text" in extras.include
        self._resigned: list[int] = []
        self._legal_moves_by_seat: dict[int, list[Move]] = {}
        self._picture_by_view: dict[PublicState, str] = {}
        self._diagram_by_view: dict[PublicState, str] = {}

    @cached_property
    def wording(self) -> Wording:
        """Writes sentences in the caller's language, with their names."""
        return Wording(self._facts, self._extras.language, self._extras.names)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: object, traceback: TracebackType | None) -> None:
        if isinstance(error, Error):
            self.error(error)

    def includes(self, name: str) -> bool:
        """Tells whether the caller has included this name."""
        return name in self._include

    def note_resignations(self, seats: list[int]) -> None:
        """Takes the seats that have resigned, in order. After any, only `result` names winners."""
        self._resigned = seats

    def result(
        self, scorecard: Scorecard, score: Score[PlayerScore] | None = None
    ) -> Result | None:
        """Returns who has won, or None if the game goes on. `score` is given if it is known."""
        score = score or scorecard.score(self._extras.confirmed)
        return result_of(score, scorecard, self._resigned, self.wording)

    def error(self, error: Error) -> Error:
        """Returns the error, with its sentence and with its candidates described."""
        for fault in error.errors:
            if self._wants_text and fault._situation:
                fault.text = describe_situation(fault._situation, self.wording)
        self.moves(error.candidates or [])
        return error

    def moves(self, moves: list[Move]) -> list[Move]:
        """Returns these new moves, with their `details` and `text`."""
        wants_details, wants_text = "details" in self._include, self._wants_text
        for move in moves if wants_details or wants_text else ():
            move._add(
                move._find_details() if wants_details else None,
                self._presentation.describe_move(move, self.wording) if wants_text else None,
            )
        return moves

    def score(self, scorecard: Scorecard) -> Score[PlayerScore]:
        """Returns the score of a state or a sheet."""
        score = scorecard.score(self._extras.confirmed)
        for player, name in zip(score.players, self._extras.names, strict=True):
            if name is not None:
                player._add(name=name)
        if "details" in self._include:
            for player, details in zip(score.players, scorecard.details(), strict=True):
                player._add(details=details)
        if scorecard.warnings is not None:
            score._add(warnings=self._warnings(scorecard))
        if "alternatives" in self._include:
            score._add(alternatives=scorecard.alternatives(score))
        if self._wants_text:
            texts = self._presentation.describe_score(score, scorecard, self.wording)
            for player, text in zip(score.players, texts, strict=True):
                player._add(text=text)
            score._add(text=self._describe_outcome(score, scorecard))
        return self._without_winners(score) if self._resigned else score

    def about_state(self, state: PublicState, last_move: Move | None = None) -> Json:
        """Returns the fields that are included about a full state. `last_move` has led to it.

        Whatever a seat's entry shares with them is made from a view, so it reveals no secret.
        """
        fields: Json = {}
        if "legal_moves" in self._include:
            mover = next(iter(state.to_move), None)
            fields["legal_moves"] = self.legal_moves(state.view(mover), mover)
        if "score" in self._include:
            fields["score"] = self.score(state.scorecard())
        if "picture" in self._include:
            onlookers_view = state.view(None)
            move = last_move and self.visible_move(onlookers_view, last_move)
            fields["picture"] = self._picture(onlookers_view, None, move)
        if "diagram" in self._include:
            fields["diagram"] = self.diagram(state.view(None))
        if "seats" in self._include:
            *fields["seats"], fields["onlooker"] = [
                self._seat_entry(state, seat, last_move, fields.get("score"))
                for seat in (*range(state.player_count), None)
            ]
        return fields

    def about_view(
        self,
        view: PublicState,
        seat: int | None,
        move: Move | None = None,
        score: Score[PlayerScore] | None = None,
    ) -> Json:
        """Returns the fields that are included about the view of a seat, or of an onlooker.

        `move` has led to the view. `score` is given if it is already known.
        """
        fields: Json = {}
        if "legal_moves" in self._include:
            fields["legal_moves"] = self.legal_moves(view, seat)
        if "score" in self._include:
            fields["score"] = (score or self.score(view.scorecard())) if view.shows_score else None
        if "picture" in self._include:
            fields["picture"] = self._picture(view, seat, move)
        if "diagram" in self._include:
            fields["diagram"] = self.diagram(view)
        return fields

    def diagram(self, view: PublicState, readings: list[float] | None = None) -> str:
        """Returns a view as plain text. `readings` are what its player has felt."""
        if readings:
            return self._draw_diagram(view, readings)
        if view not in self._diagram_by_view:
            self._diagram_by_view[view] = self._draw_diagram(view, None)
        return self._diagram_by_view[view]

    def visible_move(self, view: PublicState, move: Move) -> Move:
        """Returns the move that led to a view, or a new one without what that view hides."""
        visible = view.visible_move(move)
        return move if visible is move else self.moves([visible])[0]

    def legal_moves(self, view: PublicState, seat: int | None) -> list[Move]:
        """Returns the legal moves in a seat's view. There are none before the roll."""
        if seat is None or (self._facts.chance and view.dice is None):
            return []
        if seat not in self._legal_moves_by_seat:
            self._legal_moves_by_seat[seat] = self.moves(view.legal_moves(seat))
        return list(self._legal_moves_by_seat[seat])

    def _describe_outcome(self, score: Score[PlayerScore], scorecard: Scorecard) -> str:
        if not score.finished:
            return describe_lead(score, self.wording)
        alternatives = score.alternatives or scorecard.alternatives(score)
        return describe_result(score, alternatives, self.wording)

    def _without_winners(self, score: Score[PlayerScore]) -> Score[PlayerScore]:
        if score.alternatives:
            score._add(alternatives=[replace(each, winners=[]) for each in score.alternatives])
        if self._wants_text:
            score._add(text=describe_after_resignation(score, self.wording))
        return score._add(winners=[], depends_on=[])

    def _seat_entry(
        self,
        state: PublicState,
        seat: int | None,
        last_move: Move | None,
        score: Score[PlayerScore] | None,
    ) -> Answer[PublicState, Move]:
        view = state.view(seat)
        move = last_move and self.visible_move(view, last_move)
        return Answer(state=view, move=move, **self.about_view(view, seat, move, score))

    def _picture(self, view: PublicState, seat: int | None, move: Move | None) -> str:
        if view not in self._picture_by_view:
            self._picture_by_view[view] = view.draw(seat, move, shows_winners=not self._resigned)
        return self._picture_by_view[view]

    def _draw_diagram(self, view: PublicState, readings: list[float] | None) -> str:
        score = view.scorecard().score() if view.shows_score else None
        lines = self._presentation.draw_diagram(view.to_dict(), score, readings, self.wording)
        to_move = [] if leaves_no_rival(self._resigned, view.player_count) else view.to_move
        winners = score.winners if score and not self._resigned else []
        return "\n".join([*lines, describe_status(to_move, winners, self.wording)])

    def _warnings(self, scorecard: Scorecard) -> list[SheetWarning]:
        if not scorecard.warnings:
            return []
        return [
            SheetWarning(cause, pointer, describe_situation(situation, self.wording))
            for cause, pointer, situation in scorecard.warnings
        ]
