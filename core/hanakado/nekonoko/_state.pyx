"""Nekonoko's Python face."""

cimport cython
from cpython.array cimport array, clone
from libc.stdint cimport uint64_t

from hanakado._read cimport (
    NOBODY, UNSTATED, invalid, read_bool, read_int, read_optional_seat, read_seed, read_within
)
from hanakado._scanner cimport Scanner
from hanakado._state cimport DESCRIBE, DETAILS, STRICT
from hanakado.nekonoko._analysis.endgame cimport is_solvable, solve
from hanakado.nekonoko._analysis.playouts cimport run_playouts
from hanakado.nekonoko._analysis.search cimport search
from hanakado.nekonoko._facts cimport LEGAL, MAX_PLAYERS, Reason
from hanakado.nekonoko._forms.audit cimport audit_state
from hanakado.nekonoko._forms.document cimport (
    RULEBOOK, read_board, read_dice, read_state, write_board, write_state
)
from hanakado.nekonoko._forms.features cimport feature_count, write_features
from hanakado.nekonoko._forms.move_json cimport moves_as_json
from hanakado.nekonoko._forms.notation cimport scan, scan_moves, spell, spell_moves
from hanakado.nekonoko._forms.scorecard cimport score_state
from hanakado.nekonoko._move cimport ALL_DICE, explain_refusal, read_words, trace, write_move
from hanakado.nekonoko._rules.play cimport (
    StatedMove, LegalMove, moves_for, deal, die_of, check_move, mover, path_of, play, restrict_view, roll_dice,
    turns_left
)
from hanakado.nekonoko._rules.points cimport Outcome, find_outcome
from hanakado.nekonoko._rules.position cimport NOT_ROLLED, SPACES, Position

from operator import itemgetter

from hanakado._answers import rank_moves
from hanakado._errors import IllegalMove
from hanakado.nekonoko._analysis.review import review_log
from hanakado.nekonoko._facts import FACTS, Evaluation
from hanakado.nekonoko._forms.picture import as_svg
from hanakado.nekonoko._forms.text import as_text

cdef MoveList NO_MOVES
cdef array FLOATS = array("f")


cdef inline StatedMove stated_by_id(int move_id, int seat) noexcept:
    cdef StatedMove stated = StatedMove(
        seat, UNSTATED, UNSTATED, UNSTATED, UNSTATED, UNSTATED, UNSTATED, UNSTATED
    )
    if move_id != UNSTATED:
        stated.die, stated.path = die_of(move_id), path_of(move_id)
    return stated


@cython.final
@cython.no_gc
@cython.auto_pickle(False)
cdef class State(AnyState):
    """A game of Nekonoko at one moment, or one player's view of it."""

    def __cinit__(self):
        cdef StateData* data = &self.data
        self.attach(RULEBOOK, data, sizeof(StateData), &data.position.players, &data.viewer)

    def __str__(self):
        return as_text(self.to_dict())

    @property
    def ply(self):
        return self.data.position.ply

    @property
    def to_move(self):
        return [mover(&self.data.position)] if turns_left(&self.data.position) else []

    @property
    def finished(self):
        return turns_left(&self.data.position) == 0

    @property
    def dice(self):
        return None if self.data.position.roll == NOT_ROLLED else ALL_DICE[self.data.position.roll]

    @property
    def board(self):
        return write_board(&self.data.position)

    @property
    def cat(self):
        return self.data.position.cat

    @property
    def players(self):
        return self.to_dict()["players"]

    def chance_outcomes(self):
        """The 24 rolls, each with its probability."""
        return [(dice, 1.0 / len(ALL_DICE)) for dice in ALL_DICE]

    def roll(self, dice=None, *, seed=None, **asked):
        """The state with `dice` from a real table, or else with a fresh roll."""
        if dice is not None and seed is not None:
            raise invalid('give "dice" or "seed", not both', "", "seed")
        cdef int roll = (
            roll_dice(read_seed(seed), self.data.position.ply) if dice is None
            else read_dice(dice, "/dice")
        )
        cdef State rolled = self.full_copy("roll")
        if not turns_left(&self.data.position):
            raise self._refusal("game_over", "/state")
        if self.data.position.roll != NOT_ROLLED:
            raise IllegalMove("the dice are already rolled", "/state/dice", "dice_already_rolled")
        rolled.data.position.roll = roll
        return rolled._with(asked, "roll")

    def legal_ids(self, player=None):
        cdef const MoveList* legal = self.moves_of(player)
        if legal.count == 4:  # five rolls in six; a literal is much quicker than appending
            return [0, 1, 2, 3]
        return [legal.moves[i].id for i in range(legal.count)]

    def legal_moves_json(self, player=None):
        return moves_as_json(&self.data, self.moves_of(player))

    def lead_after(self, move):
        """The mover's total after the move, less the best rival's. What is hidden counts as 0."""
        cdef State after = self._copy()
        cdef Outcome outcome
        after.make(move, None, "/move", 0)
        find_outcome(&after.data.options, &after.data.position, &outcome)
        totals = [outcome.total[seat] for seat in range(self.data.position.players)]
        return totals.pop(mover(&self.data.position)) - max(totals)

    def suggest(self, player=None, *, seed=None, simulations=20_000, exact_turns=5):
        """Every legal move with the mover's expected share of the win, from their view alone."""
        cdef const Position* position = &self.data.position
        cdef uint64_t chance = read_seed(seed)
        cdef int budget = read_within(simulations, FACTS.limits["simulations"], "", "simulations")
        cdef int horizon = read_within(exact_turns, FACTS.limits["exact_turns"], "", "exact_turns")
        moves = self.legal_moves(player)
        if not turns_left(position):
            raise self._refusal("game_over", "/state")
        if not moves:
            raise self._refusal("not_your_turn", "/player")

        cdef State known = self.seen_by(mover(position))
        outcomes, exact = known._weigh(budget, chance, horizon)
        return rank_moves(moves, [shares[mover(position)] for shares in outcomes], exact)

    def evaluate(self, *, seed=None, simulations=20_000):
        """Each seat's share of the win under good play, from all that this state holds."""
        cdef uint64_t chance = read_seed(seed)
        budget = read_within(simulations, FACTS.limits["simulations"], "", "simulations")
        outcomes, exact = self._weigh(budget, chance, FACTS.limits["exact_turns"].default)
        return Evaluation(max(outcomes, key=itemgetter(mover(&self.data.position))), exact)

    def review(self, moves, *, seed=None, simulations=20_000, meta=None):
        """What each move of a log cost, and what the dice gave. `simulations` are for a turn."""
        cdef uint64_t chance = read_seed(seed)
        budget = read_within(simulations, FACTS.limits["simulations_a_turn"], "", "simulations")
        cdef State start = self.full_copy("review")
        played = start.replay(moves, meta=meta).moves
        start.data.position.roll = NOT_ROLLED
        return review_log(start, played, budget, chance)

    def _weigh(self, int simulations, uint64_t seed, int exact_turns):
        """The seats' shares after each legal move, or else as they stand; and whether exact."""
        cdef int left = turns_left(&self.data.position)
        if left <= exact_turns and is_solvable(&self.data) and left:
            return solve(&self.data), True
        return search(&self.data, simulations if left else 0, seed), not left

    def features(self, player=None):
        """This state or view as float32 from 0 to 1, with the seats from `player`'s on."""
        cdef const Position* position = &self.data.position
        cdef int seat = read_optional_seat(player, position.players, "")
        cdef array numbers = clone(FLOATS, feature_count(position.players), False)
        seat = mover(position) if seat == NOBODY else seat
        write_features(&self.data, seat, numbers.data.as_floats)
        return numbers

    cdef const MoveList* moves_of(self, player) except NULL:
        cdef const Position* position = &self.data.position
        cdef int seat = read_optional_seat(player, position.players, "")
        if not turns_left(position) or player is not None and seat != mover(position):
            return &NO_MOVES
        if position.roll == NOT_ROLLED:
            raise self._refusal("dice_not_rolled", "/state/dice")
        return moves_for(&self.data.options, position.cat, position.roll)

    cpdef list _legal_moves(self, player, bint details):
        cdef const MoveList* legal = self.moves_of(player)
        return [write_move(&self.data, legal.moves[i], details) for i in range(legal.count)]

    cpdef _score(self, bint details):
        cdef State full = self.full_copy("score")
        return score_state(&full.data, details)

    cpdef _play(self, int move_id, int seat, dict words, str at, int how):
        cdef StatedMove stated = stated_by_id(move_id, seat)
        cdef LegalMove step
        if words is not None:
            read_words(words, &stated, how & STRICT, at)
        cdef Reason reason = check_move(&self.data, &stated, &step)
        if reason != LEGAL:
            blanks = explain_refusal(&self.data, &stated, reason, step)
            raise self._refusal(RULEBOOK.reasons[reason], at, blanks)
        made = write_move(&self.data, step, how & DETAILS) if how & DESCRIBE else None
        play(&self.data.options, &self.data.position, mover(&self.data.position), step)
        return made

    cpdef _roll(self, seed):
        if turns_left(&self.data.position):
            self.data.position.roll = roll_dice(read_seed(seed), self.data.position.ply)

    cpdef _roll_as_logged(self, dict words, str at):
        if self.data.position.roll == NOT_ROLLED and "dice" in words:
            self.data.position.roll = read_dice(words["dice"], at + "/dice")

    cpdef _trace(self, int move_id, int seat, dict words, str at):
        cdef StatedMove stated = stated_by_id(move_id, seat)
        read_words(words, &stated, True, at)
        return trace(&self.data, &stated, at)

    cpdef str _picture(self, int seat, mark):
        score = None if turns_left(&self.data.position) else self.score().to_dict()
        return as_svg(self.seen_by(seat).to_dict(), score, mark)

    cpdef str _spell(self):
        return spell(&self.data)

    cpdef _scan(self, Scanner scanner):
        scan(scanner, &self.data)

    def _spell_moves(self, moves):
        return spell_moves(moves)

    def _scan_moves(self, scanner):
        return scan_moves(scanner)

    cpdef _read(self, dict document):
        read_state(document, &self.data)

    cpdef _write(self, dict document):
        write_state(&self.data, document)

    cpdef _hide(self, int viewer):
        restrict_view(&self.data, viewer)


def new(players, *, seed=None, rules=None, board=None, cat=0, roll=True, **asked):
    """A new game, on a dealt field unless `board` lays one."""
    cdef State state = State.__new__(State)
    cdef Position* position = &state.data.position
    position.players = read_int(players, 2, MAX_PLAYERS, "", "players")
    position.cat = read_int(cat, 0, SPACES - 1, "", "cat")
    cdef uint64_t chance = read_seed(seed)
    position.roll = roll_dice(chance, 0) if read_bool(roll, "", "roll") else NOT_ROLLED
    document = {} if rules is None else {"rules": rules}
    RULEBOOK.read_options(document, position.players, &state.data.options)
    if board is None:
        deal(position, chance)
    else:
        read_board(board, position)
        audit_state(&state.data)
    return state._with(asked, "new")


def playouts(state, games, *, seed=None, threads=1):
    """Plays uniformly random games from `state` to the end, without the GIL."""
    if not isinstance(state, State):
        raise invalid("must be a nekonoko.State", "", "state")
    cdef State start = (<State>state).full_copy("playouts")
    return run_playouts(&start.data, games, seed, threads)
