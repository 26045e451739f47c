"""Four Corner Detective's `State`: its public calls, its offers to a host, and its hooks."""

cimport cython
from libc.stdint cimport uint64_t

from hanakado._input.move cimport ParsedMove
from hanakado._input.read cimport (
    FULL_STATE, NOBODY, invalid, read_int, read_list, read_seed, read_within
)
from hanakado._input.rulebook cimport Rulebook
from hanakado._rules.play cimport full_copy, seat_to_advise, seat_with_moves
from hanakado._struct_state cimport Layout, StructState
from hanakado.detective._analysis.hidden_cards cimport sample_position
from hanakado.detective._analysis.touch cimport feel_card, likeliest_codes, read_readings
from hanakado.detective._forms.document cimport (
    RULEBOOK, count_players, read_code, read_stack, read_state, write_state
)
from hanakado.detective._forms.move_reader cimport mark_last_move, read_move
from hanakado.detective._forms.scorecard cimport scorecard_of_sheet, scorecard_of_state
from hanakado.detective._move cimport build_full_move
from hanakado.detective._rules.play cimport (
    NO_SUCH_CODE, current_round, deal, first_to_answer, guess_is_hidden, is_over, may_answer,
    may_look, play, restrict_view
)
from hanakado.detective._rules.position cimport CODE_COUNT, STACK_SIZE, Code, Position, StateData

from hanakado._answers import rank_moves
from hanakado._facts import MAX_SEED
from hanakado._offers import Offers, Touch
from hanakado.detective._analysis.levels import decide
from hanakado.detective._facts import CODES, FACTS
from hanakado.detective._forms import notation
from hanakado.detective._presentation import PRESENTATION

cdef list ALL_IDS = list(range(<int>CODE_COUNT))
cdef dict MOVES_AS_JSON = {}  # A cache. The moves depend only on the seat and the round.


@cython.final
@cython.no_gc
cdef class State(StructState):
    """A game of Four Corner Detective at one moment, or one player's view. It never changes."""

    cdef StateData data

    _PRESENTATION = PRESENTATION

    def __cinit__(self):
        # Anyone can call __new__, and even such a blank state must never divide by zero.
        self.data.position.players = 2
        self.data.viewer = FULL_STATE

    @property
    def round(self):
        """The round that is being played, from 1 to 4. After the end it stays at 4."""
        return current_round(&self.data.position)

    @property
    def may_look(self):
        """Whether players may look at their card in this round, as well as feel it."""
        return may_look(&self.data.position)

    def legal_moves_json(self, player=None):
        """Returns `legal_moves` as JSON in bytes. It is fast, because the result is cached."""
        cdef int seat = seat_with_moves(self, player)
        if seat == NOBODY:
            return b"[]"
        key = seat, current_round(&self.data.position)
        if key not in MOVES_AS_JSON:
            MOVES_AS_JSON[key] = StructState.legal_moves_json(self, seat)
        return MOVES_AS_JSON[key]

    def render(self, player=None, *, move=None, readings=None):
        """Returns an SVG picture of what `player` may see. The default is an onlooker.

        `move` is the move that led to this state, and is marked. With `readings` from `feel`, the
        card is drawn as it was felt. Otherwise it is covered.
        """
        radii = None if readings is None else read_readings(readings)
        return self.draw(player, move, readings=radii)

    def feel(self, player, *, seed, touches=1):
        """Simulates a player's fingertips on their card, and returns the noisy `Feeling`.

        More `touches` give better readings. The same `seed` gives the same readings again, and it
        must be kept secret from the players.
        """
        return self._feel(player, seeds=[seed], touches=touches)

    def sample(self, *, seed=None):
        """Returns a random full state that fits this view. A full state returns itself.

        The hidden cards come from those of a whole deck that the view does not show. Each hidden
        guess is any code.
        """
        cdef uint64_t sample_seed = read_seed(seed)
        if self.data.viewer == FULL_STATE:
            return self
        cdef State full = <State>self._copy()
        full.data.position = sample_position(&self.data, sample_seed)
        full.data.viewer = FULL_STATE
        return full

    def suggest(self, player=None, *, seed=None, readings=None, sigma=None):
        """Returns a `Suggestion` of the ten likeliest codes, each with its chance to be right.

        `readings` and `sigma` come from `feel`, and `seed` orders equal chances. On a view,
        `player` is the viewer by default.
        """
        if player is None and self.data.viewer >= 0:
            player = self.data.viewer
        likeliest = likeliest_codes(readings, sigma, read_seed(seed))
        cdef int seat = seat_to_advise(self, player)
        round_number = current_round(&self.data.position)
        moves = [build_full_move(round_number, seat, code) for code in likeliest]
        return rank_moves(moves, list(likeliest.values()), False)

    # What the game offers to a host follows. hanakado/_offers.py says what each part does.

    def _feel(self, player, *, seeds, touches):
        cdef State full = full_copy(self)
        cdef const Position* position = &full.data.position
        cdef int seat = read_int(player, 0, position.players - 1, "", "player")
        cdef list checked_seeds = [read_int(seed, 0, MAX_SEED, "", "seed") for seed in seeds]
        cdef int times = read_within(touches, FACTS.limits["touches"], "", "touches")
        if is_over(position):
            raise self._refusal("game_over", "/state")
        return feel_card(position, seat, checked_seeds, times)

    def _decide(self, seat, feeling, *, level, seed):
        return decide(level, feeling, self.data.position.players, seed)

    OFFERS = Offers(
        decide=_decide,
        touch=Touch(most=FACTS.limits["touches"].high, feel=_feel, suggest=suggest),
        pass_move={"pass": True},
        deck=CODES,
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
            roll=NULL,
            viewer=&self.data.viewer,
        )

    def _set_up(self, uint64_t seed, deck=None, cards=None):
        cdef int seat, seats = self.data.position.players
        if cards is None:
            deal_from(deck, &self.data.position, seed)
        elif deck is not None:
            raise invalid('give "deck" or "cards", not both', "", "cards")
        else:
            stacks = read_list(cards, seats, seats, "", "cards")
            for seat in range(seats):
                read_stack(stacks[seat], &self.data, seat, f"/cards/{seat}")

    cpdef _read(self, dict document):
        read_state(document, &self.data)

    cpdef list _to_move(self):
        cdef const Position* position = &self.data.position
        return [seat for seat in range(position.players) if may_answer(position, seat)]

    cpdef list _legal_ids(self, int seat):
        return ALL_IDS[:]

    cpdef _play(self, ParsedMove move):
        play(&self.data.position, move.player, move.id)

    cpdef _write(self, dict document):
        write_state(&self.data, document)

    cpdef _read_move(self, ParsedMove move):
        read_move(&self.data, move)

    cpdef _check_move(self, ParsedMove move):
        if move.id == NO_SUCH_CODE:
            raise self._refusal("unknown_radius", move.pointer, move.player)

    cpdef _full_move(self, ParsedMove move):
        return build_full_move(current_round(&self.data.position), move.player, move.id)

    def _visible_move(self, move):
        if guess_is_hidden(&self.data, self.data.position.ply - 1):
            return build_full_move(move.round, move.player, NO_SUCH_CODE)
        return move

    cpdef _scorecard(self):
        return scorecard_of_state(&self.data)

    @classmethod
    def _read_sheet(cls, fields):
        return scorecard_of_sheet(fields)

    cpdef int _count_players(self, dict document) except -1:
        return count_players(document)

    def _mark_move(self, ParsedMove move):
        return mark_last_move(&self.data, move)

    def _write_notation(self):
        return notation.write_state(self.to_dict())

    def _read_notation(self, scanner):
        return notation.read_state(scanner)

    def _write_moves_notation(self, moves):
        return notation.write_answers([move.to_dict() for move in moves])

    def _read_moves_notation(self, scanner):
        return notation.read_answers(scanner, may_be_hidden=False)

    cpdef _restrict(self, int seat):
        restrict_view(&self.data, seat)

    cpdef int _next_seat(self) except -2:
        return first_to_answer(&self.data.position)

    cpdef bint _may_move(self, int seat) except -1:
        return may_answer(&self.data.position, seat)

    cpdef _apply_quickly(self, move_id, seed, bint roll):
        if self.data.viewer != FULL_STATE or is_over(&self.data.position):
            return None
        if seed is not None:
            read_seed(seed)
        cdef int guess = read_int(move_id, 0, CODE_COUNT - 1, "/move", None)
        cdef State after = State.__new__(State)
        after.data = self.data
        play(&after.data.position, first_to_answer(&self.data.position), guess)
        return after

    cpdef list _legal_moves(self, int seat):
        cdef int guess, round_number = current_round(&self.data.position)
        return [build_full_move(round_number, seat, guess) for guess in range(<int>CODE_COUNT)]


cdef deal_from(deck, Position* position, uint64_t seed):
    cdef Code cards[CODE_COUNT]
    cdef int i, size = CODE_COUNT
    if deck is not None:
        deck = read_list(deck, STACK_SIZE * position.players, CODE_COUNT, "", "deck")
        size = len(deck)
    for i in range(size):
        cards[i] = i if deck is None else read_code(deck[i], "/deck", i)
    deal(position, cards, size, seed)
