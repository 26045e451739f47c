# cython: nonecheck=True
"""The public calls that the states of all games have.

Each call checks its arguments, asks the rules, and hands their result to an `Assembler` if the
caller has asked for any extras.

It is compiled, in Cython's pure Python mode, because `include`, the name of a public
parameter, is a reserved word in `.pyx` files. Its types are in `_state.pyi`.
"""

from contextlib import nullcontext
from json import dumps
from types import GenericAlias

import cython
from cython.cimports.hanakado._forms.document import read_state
from cython.cimports.hanakado._input.move import ParsedMove
from cython.cimports.hanakado._input.read import (
    NOBODY,
    check_meta,
    read_bool,
    read_list,
    read_optional_seat,
    read_seed,
)
from cython.cimports.hanakado._rules.contract import Contract
from cython.cimports.hanakado._rules.play import (
    check_move,
    full_copy,
    make_move,
    mark_of,
    read_move,
    roll_dice,
    scorecard_of,
    seat_to_advise,
    seat_with_moves,
    shows_score,
    start_game,
    take_dice,
)

from hanakado._answers import Answer, Log, Replay, Step, StepAnswer, Verdict, rank_moves
from hanakado._assembly import includable
from hanakado._assembly.assembler import Assembler
from hanakado._errors import Error, IllegalMove
from hanakado._forms import notation as notation_form
from hanakado._forms.resignations import read_resignations, seats_resigned_by
from hanakado._forms.sheet import read_sheet
from hanakado._input.extras import Extras, read_extras, read_include
from hanakado._input.player_counts import read_rules_by_players
from hanakado._offers import Offers
from hanakado._presentation.explanation import explain
from hanakado._presentation.game import Presentation
from hanakado._presentation.wording import Wording

_NO_EXTRAS = nullcontext()


def _full_log(state, moves, resigned, strict=True):
    """Checks a log, and returns its full moves and its resignations. A view can have neither."""
    resignations = read_resignations(resigned, state.player_count, state.ply, len(moves))
    if not moves and not resignations:
        return [], ()
    return state.replay(moves, resigned=resignations or None, strict=strict).moves, resignations


class State(Contract):
    """A game at one moment, or one player's view of it. A state never changes.

    States can be compared, hashed and pickled. A move is given as an id, as a `Move`, or as a
    move's dict. `player` is a seat, counted from 0, and defaults to the first of `to_move`. The
    fields beside a move's id must agree with it, unless `strict` is false.

    Many calls take four more keywords. `include` lists what else the answer should have, such as
    "score" or "text". `names` has a name for each seat. `language` is "en" or "ja", for "text".
    `confirmed` lists the rule options that the caller has checked, so that they are no guesses.
    """

    OFFERS = Offers()
    _PRESENTATION = Presentation()

    def __init__(self, *args, **kwargs):
        raise TypeError("a state comes from new() or State.from_dict()")

    @classmethod
    def from_dict(cls, document):
        """Returns the state or view that has this JSON form. Every value in it is checked."""
        state: State = cls.__new__(cls)
        read_state(state, document)
        return state

    def to_dict(self):
        """Returns the state in its JSON form, which every later release will read."""
        return self._document()

    @classmethod
    def from_notation(cls, notation):
        """Reads a line of notation, and returns a `Log` with its moves in full."""
        return Log(*notation_form.read(cls.__new__(cls), notation, cls.from_dict, _full_log))

    def to_notation(self, moves=(), *, resigned=None, strict=True, meta=None):
        """Returns one line for this state, and for any moves and resignations that follow it."""
        check_meta(meta)
        read_bool(strict, "", "strict")
        log = read_list(moves, 0, self._rulebook().facts.longest_log, "", "moves")
        return notation_form.write(self, *_full_log(self, log, resigned, strict))

    def legal_ids(self, player=None):
        """Returns the ids of a player's legal moves, or [] if that player may not move."""
        seat: cython.int = seat_with_moves(self, player)
        return [] if seat == NOBODY else self._legal_ids(seat)

    def legal_moves(self, player=None, *, include=None, names=None, language=None, confirmed=None):
        """Returns a player's legal moves in full, by rising id, or [] if they may not move."""
        assembler = self.assembler(includable.FOR_LEGAL_MOVES, include, names, language, confirmed)
        if assembler is not None:
            with assembler:
                return assembler.moves(self.legal_moves(player))
        seat: cython.int = seat_with_moves(self, player)
        return [] if seat == NOBODY else self._legal_moves(seat)

    def legal_moves_json(self, player=None):
        """Returns `legal_moves` as JSON in bytes. A game may have a faster way to write them."""
        moves = [move.to_dict() for move in self.legal_moves(player)]
        return dumps(moves, separators=(",", ":")).encode()

    def validate(
        self, move, *, strict=True, include=None, names=None, language=None, confirmed=None
    ):
        """Checks a move, and returns a `Verdict`: the move in full, or the first reason against it.

        A move that is not even well-formed raises InvalidRequest.
        """
        assembler = self.assembler(includable.FOR_VALIDATE, include, names, language, confirmed)
        parsed = read_move(self, move, None, "/move", read_bool(strict, "", "strict"), False)
        try:
            check_move(self, parsed)
        except IllegalMove as error:
            if assembler is not None:
                assembler.error(error)
            verdict = Verdict(None, error.code, error.detail)
            return verdict._add(text=error.text, candidates=error.candidates)
        legal = self._full_move(parsed)
        return Verdict(legal if assembler is None else assembler.moves([legal])[0])

    def apply(
        self,
        move,
        *,
        seed=None,
        player=None,
        roll=True,
        strict=True,
        include=None,
        names=None,
        language=None,
        confirmed=None,
    ):
        """Returns the state after a move, or raises IllegalMove.

        In a game with dice, the next dice are rolled from `seed`, unless `roll` is false. With
        `include`, the result is an `Answer` that has the state, the move and what was included.
        """
        if include is None and names is None and language is None and confirmed is None:
            if type(move) is int and player is None and strict is True and type(roll) is bool:
                quick_result = self._apply_quickly(move, seed, roll is True)
                if quick_result is not None:
                    return quick_result
            after: State = full_copy(self)
            after.advance(move, player, seed, roll, strict, False)
            return after
        extras = {"include": include, "names": names, "language": language, "confirmed": confirmed}
        result = self.step(move, player=player, seed=seed, roll=roll, strict=strict, **extras)
        return result.state if include is None else result

    def step(
        self,
        move,
        *,
        player=None,
        seed=None,
        roll=True,
        strict=True,
        include=None,
        names=None,
        language=None,
        confirmed=None,
    ):
        """Makes a move as `apply` does, and returns both the next state and the move in full."""
        assembler = self.assembler(includable.FOR_APPLY, include, names, language, confirmed)
        after: State = full_copy(self)
        if include is None:
            return Step(after, after.advance(move, player, seed, roll, strict, True))
        with assembler:
            [made] = assembler.moves([after.advance(move, player, seed, roll, strict, True)])
        return StepAnswer(state=after, move=made, **assembler.about_state(after, made))

    def replay(
        self,
        moves,
        *,
        resigned=None,
        strict=True,
        partial=False,
        meta=None,
        include=None,
        names=None,
        language=None,
        confirmed=None,
    ):
        """Plays a list of moves, and returns the last state and the moves in full.

        It never rolls. Where the state has no dice, they are taken from the move. An illegal move
        raises IllegalMove. With `partial`, the replay stops there instead, and the result is an
        `Answer` whose `error` is that exception, or None. `meta` is the caller's, and is ignored.

        `resigned` is that of the referee's log. With it, the result is an `Answer` whose `result`
        is the referee's, or None if the game is not over, and no score in it names a winner.
        """
        partial = read_bool(partial, "", "partial")
        include = () if include is None and (partial or resigned is not None) else include
        assembler = self.assembler(includable.FOR_REPLAY, include, names, language, confirmed)
        check_meta(meta)
        with assembler or _NO_EXTRAS:
            states, played, refusal = self.play_log(moves, strict, partial)
        last_state = states[-1] if states else self
        if include is None:
            return Replay(last_state, played)
        fields = {"state": last_state, "moves": assembler.moves(played)}
        if resigned is not None:
            resignations = read_resignations(resigned, self._seats(), self.ply, len(moves))
            seats = seats_resigned_by(resignations, last_state.ply, last_state.finished)
            assembler.note_resignations(seats)
            fields["result"] = assembler.result(last_state.scorecard())
        if assembler.includes("states"):
            fields["states"] = states
        if partial:
            fields["error"] = refusal and assembler.error(refusal)
        return Answer(**fields, **assembler.about_state(last_state, played[-1] if played else None))

    def roll(
        self, dice=None, *, seed=None, include=None, names=None, language=None, confirmed=None
    ):
        """Returns the state with `dice` from a real table, or else with a roll made from `seed`.

        It raises IllegalMove if the dice are already rolled, or if the game is over.
        """
        assembler = self.assembler(includable.FOR_NEW_STATE, include, names, language, confirmed)
        rolled = full_copy(self)
        with assembler or _NO_EXTRAS:
            take_dice(rolled, dice, seed)
        return rolled if include is None else Answer(state=rolled, **assembler.about_state(rolled))

    def chance_outcomes(self):
        """Returns every roll that the dice can show, each in a pair with its probability."""
        rolls = self._rulebook().rolls
        return [(dice, 1.0 / len(rolls)) for dice in rolls]

    def score(self, *, include=None, names=None, language=None, confirmed=None):
        """Returns the `Score`, part by part. An unfinished game is scored as if it ended now."""
        if include is None and names is None and language is None and confirmed is None:
            return scorecard_of(self).score()
        offered = includable.FOR_SCORE + self._rulebook().facts.more_score_fields
        return self.assembler(offered, include, names, language, confirmed).score(self.scorecard())

    def scorecard(self):
        """Returns the points and their reasons as data, from which the engine writes a `Score`."""
        return scorecard_of(self)

    @property
    def shows_score(self):
        """Whether `score` works on this state. It does not on a view that may hide points."""
        return shows_score(self)

    def view(self, player, *, include=None, names=None, language=None, confirmed=None):
        """Returns the state without what `player` may not know. None stands for an onlooker."""
        view: State = full_copy(self)
        seat: cython.int = read_optional_seat(player, self._seats(), "")
        view._restrict(seat)
        assembler = self.assembler(includable.FOR_VIEW, include, names, language, confirmed)
        if include is None:
            return view
        return Answer(state=view, **assembler.about_view(view, None if seat == NOBODY else seat))

    def visible_move(self, move):
        """Returns a full `Move` without anything that this view hides.

        The move has led to this view, or is one of a round that has just ended.
        """
        return self._visible_move(move) if self._is_view() else move

    def render(self, player=None, *, move=None):
        """Returns an SVG picture of what `player` may see. The default is an onlooker.

        `move` is the move that led to this state, and is marked in the picture.
        """
        return self.draw(player, move)

    def suggest(self, player=None, *, seed=None):
        """Returns a `Suggestion`, with a value from 0 to 1 for each move that it ranks.

        A game that has no search of its own gives every legal move the same value.
        """
        read_seed(seed)
        moves = self._legal_moves(seat_to_advise(self, player))
        return rank_moves(moves, [1.0 / self._seats()] * len(moves), False)

    def __str__(self):
        return self._PRESENTATION.draw_text(self.to_dict())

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
    def _new(
        cls,
        players,
        *,
        seed=None,
        rules=None,
        roll=True,
        include=None,
        names=None,
        language=None,
        confirmed=None,
        **set_up,
    ):
        """Returns the state at the start of a game. The same seed always gives the same game.

        `rules` sets any of the game's options. The first dice are rolled unless `roll` is false.
        With `include`, the result is an `Answer`. A game may take more keywords for its set-up,
        which the docstring of its package lists.
        """
        state: State = cls.__new__(cls)
        checked_seed: cython.ulonglong = read_seed(seed)
        try:
            start_game(state, players, rules, checked_seed, set_up)
        except Error as error:
            if "text" in read_include(include, includable.FOR_NEW_STATE):
                error.add_text(names, language)
            raise
        if read_bool(roll, "", "roll"):
            roll_dice(state, checked_seed)
        assembler = state.assembler(includable.FOR_NEW_STATE, include, names, language, confirmed)
        return state if include is None else Answer(state=state, **assembler.about_state(state))

    @classmethod
    def _score_sheet(cls, sheet, *, include=None, names=None, language=None, confirmed=None):
        """Returns the `Score` of a game that was played on a real table.

        `sheet` is a dict that says what lies on the table. A sheet that cannot be right raises an
        error with all its faults. One that seems to lack something has `warnings`, and no winners.
        A sheet may itself have the four keywords as fields, and the keywords replace those.
        """
        asked = dict(zip(Extras._fields, (include, names, language, confirmed), strict=True))
        if isinstance(sheet, dict):
            asked = {
                key: sheet.get(key) if given is None else given for key, given in asked.items()
            }
        facts = cls.__new__(cls)._rulebook().facts
        offered = includable.FOR_SHEET + facts.more_score_fields
        try:
            scorecard = read_sheet(cls.__new__(cls), sheet, frozenset(asked))
        except Error as error:
            if "text" in read_include(asked["include"], offered):
                error.add_text(asked["names"], asked["language"])
            raise
        extras = read_extras(facts, scorecard.players, offered, **asked)
        return Assembler(facts, cls._PRESENTATION, extras).score(scorecard)

    @classmethod
    def _explain(cls, players=None, *, rules=None, language=None, confirmed=None):
        """Returns an `Explanation`: how to play under these rules, and words for the API's codes.

        Without `players`, it covers every number of players.
        """
        rulebook = cls.__new__(cls)._rulebook()
        rules_by_players = read_rules_by_players(rulebook, players, rules)
        extras = read_extras(rulebook.facts, 0, language=language, confirmed=confirmed)
        wording = Wording(rulebook.facts, extras.language)
        return explain(cls._PRESENTATION, rules_by_players, extras.confirmed, wording)

    # The next two are for the games, the assembler and the referee.

    def draw(self, player, move, *, readings=None, shows_winners=True):
        """Draws a view, so that no secret can get into a picture. `readings` are what was felt."""
        view: State = self._seen_by(read_optional_seat(player, self._seats(), ""))
        mark = mark_of(self, move)
        score = view.score().to_dict() if shows_score(view) else None
        if score and not shows_winners:
            score["winners"] = []
        return self._PRESENTATION.draw_picture(view.to_dict(), score, mark, readings)

    def _legal_move(self, move, player):
        """Returns a player's move in full without making it, or raises the reason against it."""
        parsed = read_move(self, move, player, "/move", True, False)
        check_move(self, parsed)
        return self._full_move(parsed)

    # The rest exists only in C.

    def assembler(self, offered, asked, names, language, confirmed):
        """Checks a call's extras, and returns its Assembler, or None if there are no extras."""
        if asked is None and names is None and language is None and confirmed is None:
            return None
        facts = self._rulebook().facts
        extras = read_extras(facts, self._seats(), offered, asked, names, language, confirmed)
        return Assembler(facts, self._PRESENTATION, extras)

    def advance(self, value, player, seed, roll, strict, wants_move):
        """Makes a move on this fresh copy. With `wants_move`, it returns that move in full."""
        rolls: cython.bint = read_bool(roll, "", "roll") and self._rulebook().roll_count
        checked_seed: cython.ulonglong = read_seed(seed) if rolls or seed is not None else 0
        move: ParsedMove = read_move(
            self, value, player, "/move", read_bool(strict, "", "strict"), False
        )
        check_move(self, move)
        made = self._full_move(move) if wants_move else None
        make_move(self, move)
        if rolls:
            roll_dice(self, checked_seed)
        return made

    def play_log(self, moves, strict, partial):
        """Returns the state after each move, the full moves, and what refused the next, or None."""
        is_strict: cython.bint = read_bool(strict, "", "strict")
        state: State = full_copy(self)
        states, played = [], []
        for value in read_list(moves, 0, self._rulebook().facts.longest_log, "", "moves"):
            move = read_move(state, value, None, f"/moves/{len(played)}", is_strict, True)
            state = state._copy()
            try:
                check_move(state, move)
            except IllegalMove as error:
                if partial:
                    return states, played, error
                raise
            played.append(state._full_move(move))
            make_move(state, move)
            states.append(state)
        return states, played, None
