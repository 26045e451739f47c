# cython: annotation_typing=False, nonecheck=True
"""The contract between the engine and a game: every hook that a game's `State` may fill in.

A game in plain Python writes six hooks. All the others have defaults. It also sets these class
attributes:

_FACTS   Its `Facts`.
_FIELDS  The names of the attributes that hold the position. Each is also a field of the state's
         JSON form, so its value must be made of lists, dicts, strings, numbers, flags and None.
_MOVE    Optional. Its class of moves: a frozen dataclass that extends a plain move.
OFFERS   Optional. What it offers to a host, such as bots and touches. `_offers.py` describes that.

The engine does the rest, in `play.pyx`. It keeps, rolls and checks the dice. Before any hook sees a
move, it refuses that move if the game is over, if it is not that seat's turn, or if the dice are
missing or wrong. It also refuses a view that may hide what a hook needs.

States never change once a caller has them. So only `_set_up`, `_read`, `_play` and `_hide` may
change `self`, and the engine calls them on a new state or on a fresh copy.

It is compiled, and `contract.pxd` has the C signatures for games written in Cython.
"""

import json
from collections.abc import Callable
from copy import deepcopy
from typing import Any, Self

from hanakado._errors import IllegalMove, InvalidRequest, Situation, quote
from hanakado._facts import FORMAT_VERSION
from hanakado._input.json_notation import read_json_notation, write_json_notation
from hanakado._input.move import ParsedMove, move_by_id
from hanakado._input.read import FULL_STATE, NO_ROLL, NOBODY, read_int, required
from hanakado._input.scanner import Scanner
from hanakado._move import Move
from hanakado._rules.scorecard import PlainScorecard, Scorecard
from hanakado._rules.storage import Storage, move_class_of

_FIELDS_THAT_THE_ENGINE_CHECKS = ("id", "player", "dice")


class Contract(Storage):
    """The hooks of a game, in the order in which an author needs them."""

    # 1. REQUIRED. Every game writes these six hooks.

    def _set_up(self, seed: int) -> None:
        """Required. Sets the attributes to the opening position, using `seed` for any shuffle.

        Any keywords that it takes besides become keywords of `new`.
        """
        raise self._missing("_set_up")

    def _read(self, document: dict[str, Any]) -> None:
        """Required. Sets the attributes from a caller's JSON, and checks every value in it."""
        raise self._missing("_read")

    def _to_move(self) -> list[int]:
        """Required. Returns the seats that may move, in rising order, or [] if the game is over."""
        raise self._missing("_to_move")

    def _legal_ids(self, seat: int) -> list[int]:
        """Required. Returns the legal move ids, in rising order, of a seat that is to move."""
        raise self._missing("_legal_ids")

    def _play(self, move: ParsedMove) -> None:
        """Required. Makes the legal move `move.id` of `move.player`, by changing the attributes."""
        raise self._missing("_play")

    def _points(self) -> list[dict[str, int]]:
        """Required. Returns each seat's points so far, by part. The highest total wins."""
        raise self._missing("_points")

    # 2. OPTIONAL: secrets and richer moves.

    def _hide(self) -> None:
        """Erases whatever the viewer may not know, which `_may_see` tells.

        It is called only if `Facts.secrets` is true, and `_read` must then accept such a view. If
        it erases nothing, the view is the full state.
        """

    def _visible_move(self, move: Move) -> Move:
        """Returns the move, or a new one without what this view hides.

        The move has led to this view. When a round of simultaneous moves ends, the hook is also
        called for each of its moves, so the end of a round can reveal them.
        """
        return move

    def _full_move(self, move: ParsedMove) -> Move:
        """Returns a legal move as an instance of `_MOVE`. It is called before `_play`."""
        dice = () if self.dice is None else (self.dice,)
        new_move: Callable[..., Move] = move_class_of(self)
        return new_move(move.id, move.player, *dice)

    def _read_move(self, move: ParsedMove) -> None:
        """Reads the game's own fields of a move that came as a dict, and may set `move.id`.

        The default only checks that the dict has an `id`.
        """
        required(move.fields, move.pointer, "id")

    def _check_move(self, move: ParsedMove) -> None:
        """Raises a `_refusal` if the move is illegal, and otherwise leaves its id in `move.id`.

        The default refuses an id that is not in `_legal_ids`, and a field that is not that of the
        full move. A game with reasons of its own checks those, and then calls the default.
        """
        if move.id not in self._legal_ids(move.player):
            raise self._refusal("illegal_move", move.pointer, move.player)
        if move.fields is not None:
            self._compare_stated_fields(move)

    def _infer_roll(self, move: ParsedMove) -> int:
        """Returns the roll that a move in a log implies although it states no dice, or NO_ROLL."""
        return NO_ROLL

    def _mark_move(self, move: ParsedMove) -> object:
        """Checks that the move led to this state, and returns what a picture needs to mark it."""

    # 3. OPTIONAL: forms of its own for states, sheets and notation.

    def _count_players(self, document: dict[str, Any]) -> int:
        """Reads the number of players from a state's JSON form."""
        fewest, most = self._FACTS.min_players, self._FACTS.max_players
        return read_int(required(document, "", "players"), fewest, most, "", "players")

    def _write(self, document: dict[str, Any]) -> None:
        """Adds the game's own fields to a state's JSON form. The default writes `_FIELDS`."""
        document["players"] = self._seats()
        for name in self._FIELDS:
            document[name] = deepcopy(getattr(self, name))

    def _scorecard(self) -> Scorecard:
        """Returns the points with their reasons. A game that writes this needs no `_points`."""
        is_over = self._next_seat() == NOBODY
        return PlainScorecard(self._rulebook(), self._options(), is_over, self._points_under)

    @classmethod
    def _read_sheet(cls: Any, fields: dict[str, Any]) -> Scorecard:
        """Returns the `Scorecard` of a sheet from a real table. By default a sheet is a state."""
        scorecard: Scorecard = cls.from_dict(fields).scorecard()  # `State` has these two calls.
        return scorecard

    def _write_notation(self) -> str:
        """Returns the game's own fields in notation: only letters, digits and `-._`."""
        document: dict[str, Any] = {"ply": self._ply()}
        self._write(document)
        if self.dice is not None:
            document["dice"] = self.dice._asdict()
        return write_json_notation(document)

    def _read_notation(self, scanner: Scanner) -> Any:
        """Reads what `_write_notation` wrote, and returns those fields as in the JSON form."""
        return read_json_notation(scanner, dict)

    def _write_moves_notation(self, moves: list[Move]) -> str:
        """Returns a list of full moves in notation."""
        return write_json_notation([move.to_dict() for move in moves])

    def _read_moves_notation(self, scanner: Scanner) -> Any:
        """Reads what `_write_moves_notation` wrote, and returns a list of moves as dicts."""
        return read_json_notation(scanner, list)

    # 4. SPEED. A game in Cython replaces these with code that works on its struct.

    def _restrict(self, seat: int) -> None:
        """Turns this state into a seat's view.

        If this is already another seat's view, the result is an onlooker's view.
        """
        if not self._FACTS.secrets:
            return
        was_view = self._is_view()
        self._stored_viewer = seat if self._may_see(seat) else NOBODY
        before = self._key()
        self._hide()
        if not was_view and self._key() == before:
            self._stored_viewer = FULL_STATE

    def _next_seat(self) -> int:
        """Returns the first of `_to_move`, or NOBODY if the game is over."""
        seats = self._to_move()
        return seats[0] if seats else NOBODY

    def _may_move(self, seat: int) -> bool:
        """Tells whether a seat is in `_to_move`."""
        return seat in self._to_move()

    def _apply_quickly(self, move_id: int, seed: int | None, roll: bool) -> Self | None:
        """Returns the result of `apply` for an id, or None to let `apply` go the usual way.

        Bots call `apply` in tight loops, where calling a dozen hooks costs as much as the move. So
        a compiled game handles here the ids that are surely legal. It must check `move_id` and
        `seed` itself.
        """

    def _legal_moves(self, seat: int) -> list[Move]:
        """Returns an instance of `_MOVE` for each id in `_legal_ids`."""
        return [self._full_move(move_by_id(move_id, seat)) for move_id in self._legal_ids(seat)]

    # 5. HELPERS for the hooks to call. No game replaces them.

    @property
    def to_move(self) -> list[int]:
        """The seats that may move now, in rising order."""
        return self._to_move()

    @property
    def finished(self) -> bool:
        """Whether the game is over."""
        return self._next_seat() == NOBODY

    def _is_view(self) -> bool:
        """Tells whether this is a player's or an onlooker's view, and not the full state."""
        return self._viewer() != FULL_STATE

    def _may_see(self, seat: int) -> bool:
        """Tells whether this state shows a seat's secrets: it is the full state or their view."""
        return self._viewer() in (FULL_STATE, seat)

    def _seen_by(self, seat: int) -> Self:
        """Returns the view of a seat, or of an onlooker (NOBODY)."""
        view = self._copy()
        view._restrict(seat)
        return view

    def _refusal(
        self, reason: str, pointer: str, seat: int = NOBODY, **values: object
    ) -> IllegalMove:
        """Returns the error for one of `Facts.reasons`, against a move of `seat`.

        The reason's message and its sentence for players may name any field of the state, and any
        of `values`. They may also name `player`, who is refused, and `mover`, who is to move.
        """
        facts, mover = self._rulebook().facts, max(self._next_seat(), 0)
        seats = {"player": mover if seat == NOBODY else seat, "mover": mover}
        values = self._document() | values | seats
        situation = Situation(facts, self._seats(), reason, values)
        return IllegalMove.of(situation, facts.reasons[reason].format_map(values), pointer)

    def _document(self) -> dict[str, Any]:
        """Returns the state in its JSON form."""
        rulebook = self._rulebook()
        document = {"game": rulebook.facts.id, "version": FORMAT_VERSION, "rules": self._rules()}
        self._write(document)
        if rulebook.rolls:
            document["dice"] = rulebook.write_dice(self._roll())
        for name in rulebook.derived_fields:
            document[name] = getattr(self, name)
        viewer = self._viewer()
        if viewer == FULL_STATE:
            document["viewer"] = None
        else:
            document["viewer"] = {"player": None if viewer == NOBODY else viewer}
        return document

    def _points_under(self, options: bytes) -> list[dict[str, int]]:
        """Returns `_points` for this position, as if it had been reached under other options."""
        copy = self._copy()
        copy._stored_options = options
        return copy._points()

    def _compare_stated_fields(self, move: ParsedMove) -> None:
        for field, actual in self._full_move(move).to_dict().items():
            if field in _FIELDS_THAT_THE_ENGINE_CHECKS or field not in move.fields:
                continue
            stated = move.fields[field]
            stated = list(stated) if isinstance(stated, tuple) else stated
            if stated in ([], {}) and actual in ([], {}):
                continue
            if None not in (stated, actual) and type(stated) is not type(actual):
                detail = f"must be a value like {quote(actual)}, not {quote(stated)}"
                raise InvalidRequest(detail, f"{move.pointer}/{field}")
            if move.strict and stated != actual:
                values = {"field": field, "stated": quote(stated), "actual": json.dumps(actual)}
                raise self._refusal("move_mismatch", move.pointer, move.player, **values)

    def _missing(self, hook: str) -> NotImplementedError:
        return NotImplementedError(f"{type(self).__name__} lacks the required hook {hook}")
