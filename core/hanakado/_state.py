# cython: nonecheck=True
"""The calls that the states of all games have. They are built on the hooks in `_contract.py`.

This module is compiled. It is in Cython's pure Python mode because `include`, the name of a public
parameter, is a reserved word in `.pyx` files. Its types are in `_state.pyi`.
"""

from json import dumps
from types import GenericAlias

import cython
from cython.cimports.hanakado._contract import Contract
from cython.cimports.hanakado._derived import check_derived_fields
from cython.cimports.hanakado._move import Move, ParsedMove, parse_move
from cython.cimports.hanakado._read import (
    FULL_STATE,
    NOBODY,
    check_meta,
    invalid,
    read_bool,
    read_document,
    read_int,
    read_list,
    read_optional_seat,
    read_seed,
    read_viewer,
)
from cython.cimports.hanakado._rulebook import Rulebook

from hanakado import _notation, _sheets
from hanakado._answers import Replay, Step, Verdict, rank_moves
from hanakado._errors import Error, HiddenInformation, IllegalMove
from hanakado._extras import Extras
from hanakado._facts import FORMAT_VERSION
from hanakado._include import full_answer, view_answer
from hanakado._scoring import score_with_extras
from hanakado._text import explanation


class State(Contract):
    """A game at one moment, or one player's view of it. A state never changes.

    States can be compared, hashed and pickled. A move is given as an id, as a `Move`, or as a
    move's dict. `player` is a seat, counted from 0, and defaults to the first of `to_move`.

    Many calls take three more keywords. `include` lists what else the answer should have, such as
    "score" or "text". `names` has a name for each seat. `language` is "en" or "ja", for "text".
    """

    def __init__(self, *args, **kwargs):
        raise TypeError("a state comes from new() or State.from_dict()")

    @classmethod
    def from_dict(cls, document):
        """Returns the state or view that has this JSON form. Every value in it is checked."""
        state: State = cls.__new__(cls)
        rulebook: Rulebook = state._rulebook()
        fields: dict = read_document(document, rulebook.state_fields, rulebook.id)
        players: cython.int = state._count_players(fields)
        viewer: cython.int = read_viewer(fields, players)
        if viewer != FULL_STATE and not rulebook.facts.secrets:
            raise invalid("must be null, since this game hides nothing", "", "viewer")
        state._configure(players, viewer, fields)
        state._read(fields)
        check_derived_fields(state, fields, rulebook)
        return state

    def to_dict(self):
        """Returns the state in its JSON form, which every later release will read."""
        rulebook: Rulebook = self._rulebook()
        document = {"game": rulebook.id, "version": FORMAT_VERSION, "rules": self._rules()}
        self._write(document)
        for name in rulebook.derived_fields:
            document[name] = getattr(self, name)
        viewer: cython.int = self._viewer()
        if viewer == FULL_STATE:
            document["viewer"] = None
        else:
            document["viewer"] = {"player": None if viewer == NOBODY else viewer}
        return document

    @classmethod
    def from_notation(cls, notation):
        """Reads a line of notation, and returns a `Log` with its state and its moves in full."""
        return _notation.read(cls, notation)

    def to_notation(self, moves=(), *, meta=None):
        """Returns one line for this state, and for any moves that lead on from it."""
        check_meta(meta)
        log = read_list(moves, 0, self._rulebook().facts.longest_replay, "", "moves")
        return _notation.write(self, self.replay(log).moves if log else [])

    @property
    def ply(self):
        """The number of moves that have been made."""
        return self._ply()

    @property
    def to_move(self):
        """The seats that may move now, in rising order."""
        return self._to_move()

    @property
    def finished(self):
        """Whether the game is over."""
        return self._next_seat() == NOBODY

    def legal_ids(self, player=None):
        """Returns the ids of a player's legal moves, or [] if that player may not move."""
        seat: cython.int = self.seat_if_to_move(player)
        return [] if seat == NOBODY else self._legal_ids(seat)

    def legal_moves(self, player=None, *, include=None, names=None, language=None):
        """Returns a player's legal moves in full, by rising id, or [] if they may not move."""
        extras = self.read_extras("legal-moves", include, names, language)
        if extras is not None:
            return self._legal_moves_with(player, extras)
        seat: cython.int = self.seat_if_to_move(player)
        return [] if seat == NOBODY else self._legal_moves(seat, False)

    def legal_moves_json(self, player=None):
        """Returns `legal_moves` as JSON in bytes. A game may skip building `Move` objects."""
        moves = [move.to_dict() for move in self.legal_moves(player)]
        return dumps(moves, separators=(",", ":")).encode()

    def validate(self, move, *, strict=False, include=None, names=None, language=None):
        """Checks a move, and returns a `Verdict`: the move in full, or the first reason against it.

        With `strict`, the fields beside a move's id must be right too. A move that is not even
        well-formed raises InvalidRequest.
        """
        extras = self.read_extras("validate", include, names, language)
        parsed: ParsedMove = self.read_move(move, None, "/move", strict, extras, False)
        try:
            return Verdict(self._copy()._make_described_move(parsed, extras))
        except IllegalMove as error:
            verdict = Verdict(None, error.code, error.detail)
            return verdict._add(text=error.text, candidates=error.candidates)

    def apply(
        self,
        move,
        *,
        player=None,
        seed=None,
        roll=True,
        strict=False,
        include=None,
        names=None,
        language=None,
    ):
        """Returns the state after a move, or raises IllegalMove.

        In a game with dice, the next dice are rolled from `seed`, unless `roll` is false. With
        `include`, the result is an `Answer` that has the state, the move and what was included.
        """
        if include is None and names is None and language is None:
            if type(move) is int and player is None and strict is False and type(roll) is bool:
                quick_result = self._apply_quickly(move, seed, roll is True)
                if quick_result is not None:
                    return quick_result
            after: State = self.full_copy("apply")
            after.advance(move, player, seed, roll, strict)
            return after
        extras = self.read_extras("apply", include, names, language)
        result = self._step(move, player, seed, roll, strict, extras)
        return result.state if include is None else result

    def step(
        self,
        move,
        *,
        player=None,
        seed=None,
        roll=True,
        strict=False,
        include=None,
        names=None,
        language=None,
    ):
        """Makes a move as `apply` does, and returns both the next state and the move in full."""
        extras = self.read_extras("apply", include, names, language)
        return self._step(move, player, seed, roll, strict, extras)

    def replay(
        self,
        moves,
        *,
        strict=False,
        partial=False,
        meta=None,
        include=None,
        names=None,
        language=None,
    ):
        """Plays a list of moves, and returns the last state and the moves in full.

        It never rolls. Where the state has no dice, they are taken from the move. An illegal move
        raises IllegalMove. With `partial`, the replay stops there instead, and the result is an
        `Answer` whose `error` is that exception, or None. `meta` is the caller's, and is ignored.
        """
        extras = self.read_extras("replay", include, names, language)
        strict, partial = read_bool(strict, "", "strict"), read_bool(partial, "", "partial")
        state: State = self.full_copy("replay")
        check_meta(meta)
        states, played, refusal = [], [], None
        for move in read_list(moves, 0, self._rulebook().facts.longest_replay, "", "moves"):
            pointer = f"/moves/{len(played)}"
            parsed: ParsedMove = state.read_move(move, None, pointer, strict, extras, True)
            after: State = state._copy()
            try:
                played.append(after._make_described_move(parsed, extras))
            except IllegalMove as error:
                if not partial:
                    raise
                refusal = error
                break
            state = after
            states.append(state)

        if include is None and not partial:
            return Replay(state, played)
        extras = extras or self.read_extras("replay", (), None, None)
        fields = {"state": state, "moves": played}
        if extras.has("states"):
            fields["states"] = states
        if partial:
            fields["error"] = refusal
        return full_answer(extras, played[-1] if played else None, **fields)

    def score(self, *, include=None, names=None, language=None):
        """Returns the `Score`, part by part. An unfinished game is scored as if it ended now."""
        extras = self.read_extras("score", include, names, language)
        return self._scorecard().score() if extras is None else self._score_with(extras)

    def view(self, player, *, include=None, names=None, language=None):
        """Returns the state without what `player` may not know. None stands for an onlooker."""
        view: State = self.full_copy("view")
        view._restrict(read_optional_seat(player, self._seats(), ""))
        extras = self.read_extras("view", include, names, language)
        return view if include is None else view_answer(extras, player, state=view)

    def render(self, player=None, *, move=None):
        """Returns an SVG picture of what `player` may see. The default is an onlooker.

        `move` is the move that led to this state, and is marked in the picture.
        """
        return self._picture(read_optional_seat(player, self._seats(), ""), self.mark_of(move))

    def suggest(self, player=None, *, seed=None):
        """Returns a `Suggestion`, with a value from 0 to 1 for each move that it ranks.

        A game that has no search of its own gives every legal move the same value.
        """
        read_seed(seed)
        moves = self._legal_moves(self._seat_to_advise(player), False)
        return rank_moves(moves, [1.0 / self._seats()] * len(moves), False)

    def __eq__(self, other):
        if type(other) is not type(self):
            return NotImplemented
        return self._key() == cython.cast(State, other)._key()

    def __hash__(self):
        return hash(self._key())

    def __reduce__(self):
        # A pickle holds the versioned JSON form, so that it opens in every later release.
        return type(self).from_dict, (self.to_dict(),)

    def __copy__(self):
        return self

    def __deepcopy__(self, memo):
        return self

    def __repr__(self):
        return f"State.from_dict({self.to_dict()!r})"

    @classmethod
    def __class_getitem__(cls, move_class):
        return GenericAlias(cls, move_class)

    # A game's package offers the next three as its functions `new`, `score_sheet` and `explain`.

    @classmethod
    def _new(cls, players, *, seed=None, rules=None, include=None, names=None, language=None):
        """Returns the state at the start of a game. The same seed always gives the same game.

        `rules` sets any of the game's options. With `include`, the result is an `Answer`.
        """
        return cls._new_with(players, seed, rules, None, True, include, names, language)

    @classmethod
    def _score_sheet(cls, sheet, *, include=None, names=None, language=None):
        """Returns the `Score` of a game that was played on a real table.

        `sheet` is a dict that says what lies on the table. It may itself have `include`, `names`
        and `language`, and the keywords replace those.
        """
        return _sheets.score_sheet(cls, sheet, include=include, names=names, language=language)

    @classmethod
    def _explain(cls, players=None, *, rules=None, language=None):
        """Returns an `Explanation`: how to play under these rules, and words for the API's codes.

        Without `players`, it covers every number of players.
        """
        rulebook = cls.__new__(cls)._rulebook()
        return explanation.explain(rulebook, cls._how_to_play, players, rules, language)

    # The rest is private to the engine. The methods without an underscore exist only in C.

    @classmethod
    def _new_with(cls, players, seed, rules, set_up, roll, include, names, language):
        """Starts a game. `set_up(state, seed)` replaces the hook `_set_up`, unless it is None."""
        state: State = cls.__new__(cls)
        rulebook: Rulebook = state._rulebook()
        seats = read_int(players, rulebook.min_players, rulebook.max_players, "", "players")
        state._configure(seats, FULL_STATE, {} if rules is None else {"rules": rules})
        extras = state.read_extras("new", include, names, language)
        checked_seed = read_seed(seed)
        try:
            if set_up is None:
                state._set_up(checked_seed)
            else:
                set_up(state, checked_seed)
        except Error as error:
            state._add_error_extras(error, extras)
            raise
        if state.will_roll(roll):
            state._roll(checked_seed)
        return state if include is None else full_answer(extras, None, state=state)

    def _step(self, move, player, seed, roll, strict, extras):
        after: State = self.full_copy("apply")
        rolls: cython.bint = self.will_roll(roll)
        checked_seed: cython.ulonglong = read_seed(seed) if rolls or seed is not None else 0
        parsed: ParsedMove = self.read_move(move, player, "/move", strict, extras, False)
        made = after._make_described_move(parsed, extras)
        if rolls:
            after._roll(checked_seed)
        if extras is None or extras.included is None:
            return Step(after, made)
        return full_answer(extras, made, state=after, move=made)

    def _make_described_move(self, move: ParsedMove, extras):
        """Checks and makes a move on this copy, and returns the move in full."""
        try:
            self.check_move(move)
        except IllegalMove as error:
            self._add_error_extras(error, extras)
            raise
        full_move = self._full_move(move)
        if extras is not None:
            self._add_move_extras(full_move, extras)
        self.make_move(move)
        return full_move

    def _legal_moves_with(self, player, extras):
        seat: cython.int = self.seat_if_to_move(player)
        try:
            moves = [] if seat == NOBODY else self._legal_moves(seat, _wants_details(extras))
        except IllegalMove as error:
            self._add_error_extras(error, extras)
            raise
        for move in moves if extras.has("text") else ():
            self._add_move_extras(move, extras)
        return moves

    def _score_with(self, extras):
        def rescore(rules):
            return self.from_dict(self.to_dict() | {"rules": rules})._scorecard()

        return score_with_extras(self._rulebook().facts, self._scorecard(), extras, rescore)

    def _add_move_extras(self, move: Move, extras):
        """Adds `text` to a new move, and drops its `details` if only the text needed them."""
        if extras.has("text"):
            move.text = self._move_text(move, extras.wording)
            if not extras.has("details"):
                move.details = None

    def _add_error_extras(self, error, extras):
        if extras is not None:
            extras.add_text_to(error)
            for candidate in error.candidates or ():
                self._add_move_extras(candidate, extras)

    def _seat_to_advise(self, player):
        """Returns the seat that `suggest` is asked about, which must be one that may move."""
        seat: cython.int = read_optional_seat(player, self._seats(), "")
        if self._next_seat() == NOBODY:
            raise self._refusal("game_over", "/state")
        if seat == NOBODY:
            return self._next_seat()
        if not self._may_move(seat):
            raise self._refusal(self._rulebook().out_of_turn_reason, "/player", seat)
        return seat

    def read_extras(self, operation, asked, names, language):
        """Returns the call's `Extras`, or None if it has none, which is the common, fast case."""
        if asked is None and names is None and language is None:
            return None
        return Extras(operation, self._rulebook().facts, self._seats(), asked, names, language)

    def full_copy(self, operation):
        """Returns a copy that may be changed, or raises HiddenInformation if this is a view."""
        if self._viewer() != FULL_STATE:
            detail = f"{operation} needs the full state, and this is a view"
            raise HiddenInformation(detail, "/state")
        return self._copy()

    def seat_if_to_move(self, player):
        """Returns the seat that `player` stands for, or NOBODY if it may not move."""
        if player is None:
            return self._next_seat()
        seat: cython.int = read_optional_seat(player, self._seats(), "")
        return seat if self._may_move(seat) else NOBODY

    def will_roll(self, roll):
        return (roll is True or read_bool(roll, "", "roll")) and self._rulebook().has_dice

    def read_move(self, value, player, pointer, strict, extras, in_log):
        is_strict: cython.bint = strict is not False and read_bool(strict, "", "strict")
        move: ParsedMove = parse_move(value, player, self._rulebook(), self._seats(), pointer)
        move.strict = is_strict
        move.in_log = in_log
        move.wants_details = extras is not None and _wants_details(extras)
        if move.fields is not None:
            self._read_move(move)
        return move

    def check_move(self, move):
        """Raises the first reason against a move. The game's own reasons come last."""
        next_seat: cython.int = self._next_seat()
        if next_seat == NOBODY:
            raise self._refusal("game_over", move.pointer, move.player)
        if move.is_stale:
            raise self._refusal("stale_move", move.pointer, move.player)
        if move.player == NOBODY:
            move.player = next_seat
        elif not self._may_move(move.player):
            raise self._refusal(self._rulebook().out_of_turn_reason, move.pointer, move.player)
        self._check_move(move)

    def make_move(self, move):
        self._play(move)
        self._count_move()

    def advance(self, value, player, seed, roll, strict):
        """Does the work of a plain `apply` on this copy, without building a `Move`."""
        rolls: cython.bint = self.will_roll(roll)
        checked_seed: cython.ulonglong = read_seed(seed) if rolls or seed is not None else 0
        move: ParsedMove = self.read_move(value, player, "/move", strict, None, False)
        self.check_move(move)
        self.make_move(move)
        if rolls:
            self._roll(checked_seed)

    def mark_of(self, value):
        """Returns what `_picture` needs to mark the move that is said to have led here."""
        if value is None:
            return None
        move: ParsedMove = parse_move(value, None, self._rulebook(), self._seats(), "/move")
        if self._ply() == 0:
            raise invalid("no move has led to this state: its ply is 0", "/move", None)
        return self._mark_move(move)


class StateWithDice(State):
    """The state of a game whose dice can be rolled as a step of its own, or entered by hand."""

    def roll(self, dice=None, *, seed=None, include=None, names=None, language=None):
        """Returns the state with `dice` from a real table, or else with a roll made from `seed`.

        It raises IllegalMove if the dice are already rolled, or if the game is over.
        """
        if dice is not None and seed is not None:
            raise invalid('give "dice" or "seed", not both', "", "seed")
        extras = self.read_extras("roll", include, names, language)
        rolled: StateWithDice = self.full_copy("roll")
        try:
            rolled._take_dice(dice, seed)
        except IllegalMove as error:
            self._add_error_extras(error, extras)
            raise
        return rolled if include is None else full_answer(extras, None, state=rolled)

    def _take_dice(self, dice, seed):
        """The one hook of this class. It sets a caller's `dice`, or rolls if they are None."""
        raise self._missing("_take_dice")


def _wants_details(extras):
    """Tells whether moves need `details`. They also do for `text`, which is written from them."""
    return extras.has("details") or extras.has("text")
