"""Four Corner Detective's Python face."""

cimport cython
from libc.stdint cimport uint64_t

from hanakado._read cimport (
    FULL_STATE, NOBODY, UNSTATED, invalid, read_int, read_list, read_optional_seat, read_seed,
    read_within
)
from hanakado._scanner cimport Scanner
from hanakado._state cimport DESCRIBE
from hanakado._state cimport State as AnyState
from hanakado.detective._analysis.touch cimport feel_card, likeliest_codes, read_readings
from hanakado.detective._facts cimport LEGAL, MAX_PLAYERS, Reason
from hanakado.detective._forms.document cimport RULEBOOK, read_code, read_stack, read_state, write_state
from hanakado.detective._forms.scorecard cimport score_state
from hanakado.detective._move cimport read_words, trace, write_move
from hanakado.detective._rules.play cimport (
    NO_SUCH_CODE, StatedMove, current_round, deal, first_to_answer, guess_is_hidden, is_over, check_move,
    may_answer, may_look, play, restrict_view
)
from hanakado.detective._rules.position cimport (
    CODE_COUNT, STACK, Code, Position, StateData, rounds_done
)

from hanakado._answers import rank_moves
from hanakado._facts import MAX_SEED
from hanakado._notation import scan_rules_and_viewer
from hanakado.detective._facts import CODES, FACTS
from hanakado.detective._forms import notation
from hanakado.detective._forms.picture import as_svg
from hanakado.detective._forms.text import as_text

cdef list ALL_IDS = list(range(<int>CODE_COUNT))
cdef dict MOVES_AS_JSON = {}  # by seat and round, which are all that they depend on


@cython.final
@cython.no_gc
@cython.auto_pickle(False)
cdef class State(AnyState):
    """A game of Four Corner Detective at one moment, or one player's view of it."""

    cdef StateData data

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
        cdef const Position* position = &self.data.position
        return [seat for seat in range(position.players) if may_answer(position, seat)]

    @property
    def finished(self):
        return is_over(&self.data.position)

    @property
    def round(self):
        return current_round(&self.data.position)

    @property
    def may_look(self):
        return may_look(&self.data.position)

    def legal_ids(self, player=None):
        return ALL_IDS[:] if may_answer(&self.data.position, self.seat_of(player)) else []

    def legal_moves_json(self, player=None):
        cdef int seat = self.seat_of(player)
        if not may_answer(&self.data.position, seat):
            return b"[]"
        key = seat, current_round(&self.data.position)
        if key not in MOVES_AS_JSON:
            MOVES_AS_JSON[key] = AnyState.legal_moves_json(self, seat)
        return MOVES_AS_JSON[key]

    def render(self, player=None, *, move=None, readings=None):
        """As for any game. With `readings`, the card is drawn as it was felt, in any round."""
        cdef int seat = read_optional_seat(player, self.data.position.players, "")
        felt = None if readings is None else read_readings(readings)
        return self.draw(seat, self.mark_of(move), felt)

    def feel(self, player, *, seed, touches=1):
        """Simulates `player`'s fingertips on their card. Keep `seed` secret from the players."""
        cdef State full = self.full_copy("feel")
        cdef const Position* position = &full.data.position
        cdef int seat = read_int(player, 0, position.players - 1, "", "player")
        cdef uint64_t secret = read_int(seed, 0, MAX_SEED, "", "seed")
        cdef int times = read_within(touches, FACTS.limits["touches"], "", "touches")
        if is_over(position):
            raise self._refusal("game_over", "/state")
        return feel_card(position, seat, secret, times)

    def suggest(self, player=None, *, seed=None, readings=None, sigma=None):
        """The ten likeliest codes, each with its chance of a perfect. `seed` orders ties."""
        cdef const Position* position = &self.data.position
        cdef int seat = self.seat_of(player)
        if player is None and self.data.viewer >= 0:
            seat = self.data.viewer
        likeliest = likeliest_codes(readings, sigma, read_seed(seed))
        if is_over(position):
            raise self._refusal("game_over", "/state")
        if not may_answer(position, seat):
            raise self._refusal("already_answered", "/player", {"player": seat})
        moves = [write_move(current_round(position), seat, code) for code in likeliest]
        return rank_moves(moves, list(likeliest.values()), False)

    cdef int seat_of(self, player) except -1:
        if player is None:
            return first_to_answer(&self.data.position)
        return read_int(player, 0, self.data.position.players - 1, "", "player")

    cpdef list _legal_moves(self, player, bint details):
        cdef int seat = self.seat_of(player), number = current_round(&self.data.position)
        return [write_move(number, seat, guess) for guess in self.legal_ids(seat)]

    cpdef _score(self, bint details):
        return score_state(&self.data, details)

    cpdef _play(self, int move_id, int seat, dict words, str at, int how):
        cdef Position* position = &self.data.position
        seat = first_to_answer(position) if seat == NOBODY else seat
        cdef StatedMove stated = StatedMove(seat, UNSTATED, move_id)
        if words is not None:
            read_words(move_id, words, &stated, at)
        cdef Reason reason = check_move(position, &stated)
        if reason != LEGAL:
            raise self._refusal(RULEBOOK.reasons[reason], at, {"player": seat})
        made = write_move(current_round(position), seat, stated.guess) if how & DESCRIBE else None
        play(position, seat, stated.guess)
        return made

    cpdef _as_known(self, move):
        if guess_is_hidden(&self.data, self.data.position.ply - 1):
            return write_move(move.round, move.player, NO_SUCH_CODE)
        return move

    cpdef _trace(self, int move_id, int seat, dict words, str at):
        return trace(&self.data, move_id, seat, words, at)

    cdef str draw(self, int seat, mark, felt):
        cdef const Position* position = &self.data.position
        view, radii = self.seen_by(seat), felt
        if not felt and seat != NOBODY and self.data.viewer == FULL_STATE and may_look(position):
            radii = [int(digit) for digit in CODES[position.cards[seat][rounds_done(position)]]]
        return as_svg(view.to_dict(), view.score().to_dict(), mark, radii, bool(felt))

    cpdef str _spell(self):
        return notation.spell(self.to_dict())

    cpdef _scan(self, Scanner scanner):
        self._read(notation.scan(scanner) | scan_rules_and_viewer(scanner, FACTS))

    def _spell_moves(self, moves):
        return notation.spell_answers([move.to_dict() for move in moves])

    def _scan_moves(self, scanner):
        return notation.scan_answers(scanner)

    cpdef _read(self, dict document):
        read_state(document, &self.data)

    cpdef _write(self, dict document):
        write_state(&self.data, document)

    cpdef _hide(self, int viewer):
        restrict_view(&self.data, viewer)


cdef deal_from(deck, Position* position, uint64_t seed):
    cdef Code cards[CODE_COUNT]
    cdef int i, size = CODE_COUNT
    if deck is not None:
        deck = read_list(deck, STACK * position.players, CODE_COUNT, "", "deck")
        size = len(deck)
    for i in range(size):
        cards[i] = i if deck is None else read_code(deck[i], "/deck", i)
    deal(position, cards, size, seed)


def new(players, *, seed=None, rules=None, deck=None, cards=None, **asked):
    """A new game, dealt from `deck` or from all 256 codes, unless `cards` has each stack."""
    cdef int seat, seats = read_int(players, 1, MAX_PLAYERS, "", "players")
    cdef uint64_t chance = read_seed(seed)
    cdef State state = State.__new__(State)
    state.data.position.players = seats
    RULEBOOK.read_options({} if rules is None else {"rules": rules}, seats, &state.data.options)
    if cards is None:
        deal_from(deck, &state.data.position, chance)
    elif deck is not None:
        raise invalid('give "deck" or "cards", not both', "", "cards")
    else:
        stacks = read_list(cards, seats, seats, "", "cards")
        for seat in range(seats):
            read_stack(stacks[seat], &state.data, seat, f"/cards/{seat}")
    return state._with(asked, "new")
