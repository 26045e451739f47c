# cython: annotation_typing=False, nonecheck=True
"""The contract between the engine and a game: every hook that a game's `State` may fill in.

A game sets two class attributes and writes six hooks. All the others have defaults. The engine
does the rest in `_state.py`: it checks arguments, and it refuses a move when the game is over or
when it is not that seat's turn, before any hook sees the move.

States never change once a caller has them. So the hooks that change `self` are only ever called
on a new state or on a fresh copy.

This module is compiled, and `_contract.pxd` has the C signatures for games written in Cython.
"""

import json
from copy import deepcopy
from functools import cache
from typing import Any

from hanakado._errors import IllegalMove
from hanakado._move import ParsedMove, move_by_id
from hanakado._plain import PlainMove, draw_text, read_json_notation, write_json_notation
from hanakado._read import read_int, required
from hanakado._rulebook import Rulebook
from hanakado._scanner import Scanner
from hanakado._scoring import PlainScorecard, Scorecard
from hanakado._text import Seat, Wording, with_sentence

_FULL_STATE, _NOBODY = -2, -1  # These are the values in _read.pxd.


class Contract:
    """The hooks of a game, in the order in which an author needs them."""

    # 1. REQUIRED. Every game sets these two attributes and writes these six hooks.

    # The game's `Facts`.
    _FACTS = None  # type: Any
    # The names of the attributes that hold the position. Each is also a field of the state's JSON
    # form, so its value must be made of lists, dicts, strings, numbers, flags and None.
    _FIELDS = ()  # type: Any

    def _set_up(self, seed: int) -> None:
        """Required. Sets the attributes to the opening position, using `seed` for any shuffle."""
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

    # 2. OPTIONAL: richer moves, dice and secrets.

    # The game's class of moves: a frozen dataclass that extends `BaseMove`, with `id` and `player`.
    _MOVE = PlainMove  # type: Any

    def _write(self, document: dict[str, Any]) -> None:
        """Adds the game's own fields to a state's JSON form. The default writes `_FIELDS`."""
        document["players"] = self._seats()
        for name in self._FIELDS:
            document[name] = deepcopy(getattr(self, name))

    def _read_move(self, move: ParsedMove) -> None:
        """Reads the game's own fields of a move that came as a dict.

        The default only checks that the dict has an `id`.
        """
        required(move.fields, move.pointer, "id")

    def _check_move(self, move: ParsedMove) -> None:
        """Raises a `_refusal` if the move is illegal, and otherwise leaves its id in `move.id`."""
        if move.id not in self._legal_ids(move.player):
            raise self._refusal("illegal_move", move.pointer, move.player)

    def _full_move(self, move: ParsedMove) -> Any:
        """Returns a legal move as an instance of `_MOVE`. It is called before `_play`."""
        return self._MOVE(move.id, move.player)

    def _roll(self, seed: int) -> None:
        """Rolls for the next turn, if `Facts.chance` is true. It follows set-up and each move.

        A caller may send one seed with every move, so the dice must depend on the ply too.
        A replay never calls this. So each move in a log must state its own dice, and `move.in_log`
        tells the other hooks when to accept them.
        """

    def _hide(self, viewer: int) -> None:
        """Erases whatever the seat `viewer` may not know. An onlooker is -1.

        It is called only if `Facts.secrets` is true. `_read` must then accept such a view, and
        `_points` raises HiddenInformation if it needs what was erased.
        """

    def _visible_move(self, move: Any) -> Any:
        """Returns the move that led to this view, without anything that the view hides."""
        return move

    # 3. OPTIONAL: sheets, sentences, pictures and notation.

    def _scorecard(self) -> Scorecard:
        """Returns the score with its reasons. A game that writes this needs no `_points`."""
        return PlainScorecard(self._rulebook(), self._rules(), self._points(), not self._to_move())

    @classmethod
    def _read_sheet(cls: Any, fields: dict[str, Any]) -> Any:
        """Returns the `Scorecard` of a sheet from a real table. By default a sheet is a state."""
        return cls.from_dict(fields)._scorecard()

    def _move_text(self, move: Any, wording: Wording) -> str:
        """Returns a sentence that tells players what a move does."""
        key = "plain.hidden_move" if move.id is None else "plain.move"
        return wording.say(key, player=Seat(move.player), id=move.id)

    @classmethod
    def _how_to_play(cls, rules: dict[int, dict[str, Any]], wording: Wording) -> list[str]:
        """Returns paragraphs on how to play. `rules` maps a number of players to its options."""
        return [cls._FACTS.how_to_play]

    def __str__(self) -> str:
        """Draws the state for a terminal."""
        document: dict[str, Any] = {}
        self._write(document)
        document["to_move"] = self._to_move()
        return "\n".join([f"{name}: {value}" for name, value in document.items()])

    def _mark_move(self, move: ParsedMove) -> Any:
        """Checks that the move led to this state, and returns what `_picture` needs to mark it."""

    def _picture(self, seat: int, mark: Any) -> str:
        """Returns an SVG picture for a seat, or for an onlooker (-1).

        `self` may be the full state, so the picture must be drawn from `_seen_by(seat)`.
        """
        return draw_text(self._FACTS.name, str(self._seen_by(seat)))

    def _write_notation(self) -> str:
        """Returns the game's own fields in notation: only letters, digits and `-._`."""
        document = {"ply": self._ply()}
        self._write(document)
        return write_json_notation(document)

    def _read_notation(self, scanner: Scanner) -> Any:
        """Reads what `_write_notation` wrote, and returns those fields as in the JSON form."""
        return read_json_notation(scanner, dict)

    def _write_moves_notation(self, moves: list[Any]) -> str:
        """Returns a list of full moves in notation."""
        return write_json_notation([move.to_dict() for move in moves])

    def _read_moves_notation(self, scanner: Scanner) -> Any:
        """Reads what `_write_moves_notation` wrote, and returns a list of moves as dicts."""
        return read_json_notation(scanner, list)

    # 4. STORAGE AND SPEED. A game in Python may call these, and has no reason to replace them.
    # The defaults keep their data in the instance's dict. A game in Cython keeps everything in
    # one C struct, so it replaces them all.

    def _rulebook(self: Any) -> Rulebook:
        """Returns the game's `Rulebook`."""
        if self._FACTS is None:
            raise TypeError(f"{type(self).__name__} is not the state of a game: it has no _FACTS")
        return _default_rulebook(self.__class__)

    def _count_players(self, document: dict[str, Any]) -> int:
        """Reads the number of players from a state's JSON form."""
        fewest, most = self._FACTS.min_players, self._FACTS.max_players
        return read_int(required(document, "", "players"), fewest, most, "", "players")

    def _configure(self, players: int, viewer: int, document: dict[str, Any]) -> None:
        """Stores the number of players, the viewer and the document's rules.

        It is the first hook that changes a new state, so it runs before `_set_up` or `_read`.
        """
        self._stored_seats = players
        self._stored_viewer = viewer
        self._stored_rules = self._rulebook().read_rules(document, players)
        self._stored_ply = read_int(document.get("ply", 0), 0, self._FACTS.longest_log, "", "ply")

    def _seats(self) -> int:
        """Returns the number of players."""
        return self._stored_seats

    def _rules(self) -> dict[str, Any]:
        """Returns the rule options, by name.

        An option with `added_later` is left out while it has its default value.
        """
        return deepcopy(self._stored_rules)

    def _viewer(self) -> int:
        """Returns the seat that this view is for, -1 for an onlooker, or -2 in a full state."""
        return self._stored_viewer

    def _ply(self) -> int:
        """Returns the number of moves that have been made."""
        return self._stored_ply

    def _count_move(self) -> None:
        """Adds one to the ply. It is called after `_play`."""
        self._stored_ply += 1

    def _restrict(self, seat: int) -> None:
        """Turns this state into a seat's view.

        If this is already another seat's view, the result is an onlooker's view.
        """
        if self._FACTS.secrets:
            self._stored_viewer = seat if self._stored_viewer in (_FULL_STATE, seat) else _NOBODY
            self._hide(self._stored_viewer)

    def _copy(self) -> Any:
        """Returns a copy that may be changed."""
        copy = type(self).__new__(type(self))
        vars(copy).update(deepcopy(vars(self)))
        return copy

    def _key(self) -> Any:
        """Returns a hashable value that is equal for equal states."""
        document = {"rules": self._rules(), "ply": self._ply(), "viewer": self._viewer()}
        self._write(document)
        return json.dumps(document, sort_keys=True)

    def _next_seat(self) -> int:
        """Returns the first of `_to_move`, or -1 if the game is over."""
        seats = self._to_move()
        return seats[0] if seats else _NOBODY

    def _may_move(self, seat: int) -> bool:
        """Tells whether a seat is in `_to_move`."""
        return seat in self._to_move()

    def _apply_quickly(self, move_id: int, seed: int | None, roll: bool) -> Any:
        """Returns the result of `apply` for an id, or None to let `apply` go the usual way.

        Bots call `apply` in tight loops, where calling a dozen hooks costs as much as the move. So
        a compiled game handles here the ids that are surely legal. It must check `move_id` and
        `seed` itself.
        """

    def _legal_moves(self, seat: int, wants_details: bool) -> list[Any]:
        """Returns an instance of `_MOVE` for each id in `_legal_ids`."""
        moves = [move_by_id(move_id, seat, wants_details) for move_id in self._legal_ids(seat)]
        return [self._full_move(move) for move in moves]

    # 5. HELPERS for the hooks to call. No game replaces them.

    def _is_view(self) -> bool:
        """Tells whether this is a player's or an onlooker's view, and not the full state."""
        return self._viewer() != _FULL_STATE

    def _seen_by(self, seat: int) -> Any:
        """Returns the view of a seat, or of an onlooker (-1)."""
        view = self._copy()
        view._restrict(seat)
        return view

    def _refusal(
        self: Any, reason: str, pointer: str, seat: int = _NOBODY, **values: Any
    ) -> IllegalMove:
        """Returns the error for one of `Facts.reasons`, against a move of `seat`.

        The reason's message and its sentence for players may name any field of the state, and any
        of `values`. They may also name `player`, who is refused, and `mover`, who is to move.
        """
        facts, mover = self._rulebook().facts, max(self._next_seat(), 0)
        seat = mover if seat == _NOBODY else seat
        values = self.to_dict() | values
        detail = facts.reasons[reason].format_map(values | {"player": seat, "mover": mover})
        values |= {"player": Seat(seat), "mover": Seat(mover)}
        error = IllegalMove(detail, pointer, reason)
        return with_sentence(error, facts, self._seats(), f"refusal.{reason}", values)

    def _missing(self, hook: str) -> NotImplementedError:
        return NotImplementedError(f"{type(self).__name__} lacks the required hook {hook}")


@cache
def _default_rulebook(game: Any) -> Rulebook:
    return Rulebook(game._FACTS, game._MOVE, state_fields=("players", *game._FIELDS))
