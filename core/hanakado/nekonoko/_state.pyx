"""Nekonoko's `State`: its own public calls, its offers to a host, and its hooks."""

cimport cython
from cpython.array cimport array, clone
from cpython.long cimport PyLong_AsLongAndOverflow
from libc.stdint cimport uint64_t

from hanakado._input.move cimport ParsedMove
from hanakado._input.read cimport (
    FULL_STATE, NOBODY, invalid, read_int, read_optional_seat, read_seed, read_within
)
from hanakado._input.rulebook cimport Rulebook
from hanakado._rules.play cimport full_copy, seat_to_advise, seat_with_moves
from hanakado._rules.random cimport SEARCH, Stream, draw_roll, open_stream
from hanakado._struct_state cimport Layout
from hanakado.nekonoko._analysis.endgame cimport is_solvable, solve
from hanakado.nekonoko._analysis.hidden_holdings cimport sample_balanced_holdings
from hanakado.nekonoko._analysis.last_turns cimport is_in_last_turns, play_last_turns
from hanakado.nekonoko._analysis.playouts cimport run_playouts
from hanakado.nekonoko._analysis.search cimport search
from hanakado.nekonoko._analysis.work cimport work_of_review, work_of_search
from hanakado.nekonoko._facts cimport MOVE_IDS
from hanakado.nekonoko._forms.audit cimport audit_state
from hanakado.nekonoko._forms.document cimport (
    RULEBOOK, count_players, read_board, read_state, write_board, write_state
)
from hanakado.nekonoko._forms.features cimport feature_count, write_features
from hanakado.nekonoko._forms.move_features cimport FEATURES_PER_MOVE, write_move_features
from hanakado.nekonoko._forms.move_json cimport moves_as_json
from hanakado.nekonoko._forms.move_reader cimport (
    check_parsed_move, mark_last_move, read_move, roll_implied_by
)
from hanakado.nekonoko._forms.notation cimport (
    read_fields_notation, read_moves_notation, write_moves_notation, write_notation
)
from hanakado.nekonoko._forms.scorecard cimport scorecard_of_sheet, scorecard_of_state
from hanakado.nekonoko._move cimport build_full_move
from hanakado.nekonoko._rules.play cimport (
    WALKS, LegalMove, MoveList, move_with_id, mover, moves_for, play, restrict_view, turns_left
)
from hanakado.nekonoko._rules.points cimport Outcome, find_outcome
from hanakado.nekonoko._rules.position cimport NOT_ROLLED, ROLLS, SPACES, Position
from hanakado.nekonoko._rules.set_up cimport deal

from operator import itemgetter

from hanakado._answers import rank_moves
from hanakado._facts import LEVELS
from hanakado._offers import Offers, Search
from hanakado.nekonoko._analysis.levels import bot_effort, choose_at_level
from hanakado.nekonoko._facts import FACTS, Evaluation
from hanakado.nekonoko._presentation import PRESENTATION
from hanakado.nekonoko._review import review as review_log

cdef array FLOATS = array("f")


@cython.final
@cython.no_gc
cdef class State(StructState):
    """A game of Nekonoko at one moment, or one player's view of it. A state never changes."""

    _PRESENTATION = PRESENTATION

    def __cinit__(self):
        # Anyone can call __new__, and even such a blank state must never divide by zero.
        self.data.position.players = 2
        self.data.viewer = FULL_STATE

    @property
    def board(self):
        """The five rows of the field, as in the JSON form."""
        return write_board(&self.data.position)

    @property
    def cat(self):
        """The space on which the cat stands, from 0 to 23."""
        return self.data.position.cat

    @property
    def players(self):
        """Each seat's kittens in hand, flowers and captures, as in the JSON form."""
        return self.to_dict()["players"]

    def legal_moves_json(self, player=None):
        """Returns `legal_moves` as JSON in bytes. It is fast, because it builds no `Move`."""
        if seat_with_moves(self, player) == NOBODY:
            return b"[]"
        return moves_as_json(&self.data, rolled_moves(self))

    def lead_after(self, move):
        """Returns the mover's total after a move, minus the total of their best rival.

        On a view, holdings that are hidden count as none.
        """
        cdef State after = <State>self._copy()
        cdef Outcome outcome
        after.advance(move, None, None, False, True, False)
        find_outcome(&after.data.options, &after.data.position, &outcome)
        totals = [outcome.total[seat] for seat in range(self.data.position.players)]
        return totals.pop(mover(&self.data.position)) - max(totals)

    def suggest(self, player=None, *, seed=None, simulations=20_000, exact_turns=5, level=5):
        """Ranks every legal move by the mover's expected share of the win, as a `Suggestion`.

        It uses only what the mover may know. `simulations` is the amount of work. The last
        `exact_turns` turns of a game for two are solved exactly, unless holdings are hidden.
        With a `level` from 1 to 4, `move` may be a weaker one than the first of `ranked`.
        """
        cdef uint64_t search_seed = read_seed(seed)
        cdef int budget = read_within(simulations, FACTS.limits["simulations"], "", "simulations")
        solved_turns = read_within(exact_turns, FACTS.limits["exact_turns"], "", "exact_turns")
        level = read_within(level, FACTS.limits["level"], "", "level")
        seat = seat_to_advise(self, player)
        moves = self._legal_moves(seat)
        view = self._seen_by(seat)
        outcomes, exact = view._win_shares(budget, search_seed, solved_turns)
        suggestion = rank_moves(moves, [shares[seat] for shares in outcomes], exact)
        return choose_at_level(suggestion, level, view, search_seed)

    def evaluate(self, *, seed=None, simulations=20_000):
        """Returns an `Evaluation` with each seat's share of the win under good play.

        It uses all that this state or view holds, which may be rolled, unrolled or finished.
        """
        cdef uint64_t search_seed = read_seed(seed)
        budget = read_within(simulations, FACTS.limits["simulations"], "", "simulations")
        outcomes, exact = self._win_shares(budget, search_seed, FACTS.limits["exact_turns"].default)
        return Evaluation(max(outcomes, key=itemgetter(mover(&self.data.position))), exact)

    def sample(self, *, seed=None):
        """Returns a random full state that fits this view. A full state returns itself."""
        cdef Stream stream = open_stream(read_seed(seed), SEARCH, self.data.position.ply)
        if self.data.viewer == FULL_STATE:
            return self
        cdef State full = <State>self._copy()
        full.data.position = sample_balanced_holdings(&self.data, &stream)
        full.data.viewer = FULL_STATE
        return full

    # This method is written in Python, because its parameter `include` is a reserved word here.
    review = review_log

    def features(self, player=None):
        """Returns this state or view as an array of floats from 0 to 1, for machine learning.

        The seats are listed from `player` on, who is the mover by default.
        """
        cdef const Position* position = &self.data.position
        cdef int seat = read_optional_seat(player, position.players, "")
        cdef array numbers = clone(FLOATS, feature_count(position.players), False)
        seat = mover(position) if seat == NOBODY else seat
        write_features(&self.data, seat, numbers.data.as_floats)
        return numbers

    def move_features(self, player=None):
        """Returns a row for each move id, with floats from 0 to 1 that say what the move does.

        `player` is the mover by default. The row of a move that this seat cannot make now is all 0.
        The numbers come from the seat's view alone, even if this is a full state.
        """
        cdef array numbers = clone(FLOATS, MOVE_IDS * FEATURES_PER_MOVE, zero=True)
        cdef int seat = read_optional_seat(player, self._seats(), "")
        if not self.finished and seat in (NOBODY, self._next_seat()):
            write_move_features(&self.data, numbers.data.as_floats)
        starts = range(0, len(numbers), FEATURES_PER_MOVE)
        return [numbers[start:start + FEATURES_PER_MOVE].tolist() for start in starts]

    def _win_shares(self, int simulations, uint64_t seed, int exact_turns):
        """Returns a list of win shares by seat, and whether they are exact.

        The list has an entry for each legal move. If the dice are not rolled, it has one entry.
        """
        if is_solvable(&self.data, exact_turns):
            return solve(&self.data), True
        if is_in_last_turns(&self.data):
            return play_last_turns(&self.data), self.finished
        return search(&self.data, simulations, seed), False

    def _needs_playouts(self, int exact_turns):
        """Tells whether `_win_shares` uses playouts here, and so depends on its seed."""
        return not (is_solvable(&self.data, exact_turns) or is_in_last_turns(&self.data))

    def _before_roll(self):
        """Returns this full state without its dice."""
        cdef State unrolled = full_copy(self)
        unrolled.data.position.roll = NOT_ROLLED
        return unrolled

    # What the game offers to a host follows. hanakado/_offers.py says what each part does.

    def _decide(self, seat, feeling, *, level, seed):
        return self.suggest(seat, seed=seed, level=level, **bot_effort(level)).move.id

    def _work(self, int simulations, *, reviewed_turns=None):
        exact_turns = FACTS.limits["exact_turns"].default
        if reviewed_turns is None:
            return work_of_search(&self.data, simulations, exact_turns)
        return work_of_review(&self.data, reviewed_turns, simulations, exact_turns)

    OFFERS = Offers(
        decide=_decide,
        search=Search(
            simulations=FACTS.limits["simulations"],
            suggest=suggest,
            work=_work,
            work_of_bot={level: bot_effort(level)["simulations"] for level in LEVELS},
        ),
        lead_after=lead_after,
        version=2,
    )

    # The hooks follow. hanakado/_rules/contract.py says what each one does.

    cpdef Rulebook _rulebook(self):
        return RULEBOOK

    cdef Layout layout(self) except *:
        return Layout(
            data=<char*>&self.data,
            size=sizeof(StateData),
            options=<char*>&self.data.options,
            players=&self.data.position.players,
            ply=&self.data.position.ply,
            roll=&self.data.position.roll,
            viewer=&self.data.viewer,
        )

    def _set_up(self, uint64_t seed, board=None, cat=0):
        self.data.position.cat = read_int(cat, 0, SPACES - 1, "", "cat")
        if board is None:
            deal(&self.data.position, seed)
        else:
            read_board(board, &self.data.position)
            audit_state(&self.data)

    cpdef _read(self, dict document):
        read_state(document, &self.data)

    cpdef list _to_move(self):
        return [mover(&self.data.position)] if turns_left(&self.data.position) else []

    cpdef list _legal_ids(self, int seat):
        cdef const MoveList* legal = rolled_moves(self)
        if legal.count == 4:  # This is five rolls in six, and a literal is faster than a loop.
            return [0, 1, 2, 3]
        return [legal.moves[i].id for i in range(legal.count)]

    cpdef _play(self, ParsedMove move):
        cdef LegalMove legal = move_with_id(&self.data, move.id)
        play(&self.data.options, &self.data.position, move.player, legal)

    cpdef _write(self, dict document):
        write_state(&self.data, document)

    cpdef _read_move(self, ParsedMove move):
        read_move(&self.data, move)

    cpdef _check_move(self, ParsedMove move):
        check_parsed_move(self, &self.data, move)

    cpdef _full_move(self, ParsedMove move):
        return build_full_move(&self.data, move_with_id(&self.data, move.id))

    cpdef int _infer_roll(self, ParsedMove move) except -2:
        return roll_implied_by(self, &self.data, move)

    def _mark_move(self, ParsedMove move):
        return mark_last_move(&self.data, move)

    cpdef int _count_players(self, dict document) except -1:
        return count_players(document)

    cpdef _scorecard(self):
        return scorecard_of_state(&self.data)

    @classmethod
    def _read_sheet(cls, fields):
        return scorecard_of_sheet(fields)

    def _write_notation(self):
        return write_notation(&self.data)

    def _read_notation(self, scanner):
        return read_fields_notation(scanner)

    def _write_moves_notation(self, moves):
        return write_moves_notation(moves)

    def _read_moves_notation(self, scanner):
        return read_moves_notation(scanner)

    cpdef _restrict(self, int seat):
        restrict_view(&self.data, seat)

    cpdef int _next_seat(self) except -2:
        return mover(&self.data.position) if turns_left(&self.data.position) else NOBODY

    cpdef bint _may_move(self, int seat) except -1:
        return seat == self._next_seat()

    cpdef _apply_quickly(self, move_id, seed, bint roll):
        if self.data.viewer != FULL_STATE or self.data.position.roll == NOT_ROLLED:
            return None
        cdef uint64_t checked_seed = read_seed(seed) if roll or seed is not None else 0
        cdef int overflow
        cdef long walk = PyLong_AsLongAndOverflow(move_id, &overflow)
        if not 0 <= walk < WALKS:
            return None
        cdef State after = State.__new__(State)
        cdef Position* position = &after.data.position
        after.data = self.data
        play(&self.data.options, position, mover(position), move_with_id(&self.data, walk))
        if roll and turns_left(position):
            position.roll = draw_roll(checked_seed, position.ply, ROLLS)
        return after

    cpdef list _legal_moves(self, int seat):
        cdef const MoveList* legal = rolled_moves(self)
        return [build_full_move(&self.data, legal.moves[i]) for i in range(legal.count)]


cdef inline const MoveList* rolled_moves(State state) noexcept:
    """Returns the legal moves. The engine has checked that the dice are rolled."""
    return moves_for(&state.data.options, state.data.position.cat, state.data.position.roll)


def playouts(state, games, *, seed=None, threads=1):
    """Plays uniformly random games from `state` to the end, and returns their `Playouts`.

    It runs without the GIL. The number of `threads` does not change the result.
    """
    if not isinstance(state, State):
        raise invalid("must be a nekonoko.State", "", "state")
    cdef State start = full_copy(state)
    return run_playouts(&start.data, games, seed, threads)
