"""Four Corner Detective's Python face."""

cimport cython
from libc.stdint cimport uint64_t
from libc.string cimport memset

from hanakado._read cimport (
    FULL_STATE, invalid, read_int, read_list, read_optional_seat, read_seed
)
from hanakado._value cimport Value
from hanakado.detective._codec cimport read_code, read_game, read_stack, seats_to_move, write_game
from hanakado.detective._move cimport read_move, refusal, write_move
from hanakado.detective._options cimport default_rules, read_rules
from hanakado.detective._position cimport (
    CODE_COUNT, MAX_PLAYERS, STACK, Code, Game, Position, rounds_done
)
from hanakado.detective._rules cimport (
    ALREADY_ANSWERED, GAME_OVER, LEGAL, Intent, Reason, current_round, deal, first_to_answer,
    is_over, judge, may_answer, may_look, play, restrict_view
)
from hanakado.detective._score cimport score_game
from hanakado.detective._search cimport feel_card, likeliest_codes

from hanakado._answers import Replay, Verdict, rank_moves
from hanakado._errors import needs_full_state
from hanakado._facts import MAX_REPLAY_MOVES, MAX_SEED
from hanakado.detective._facts import CODES, MAX_TOUCHES
from hanakado.detective._picture import as_svg
from hanakado.detective._text import as_text

cdef list ALL_IDS = list(range(<int>CODE_COUNT))


@cython.final
@cython.auto_pickle(False)
cdef class State(Value):
    """A game of Four Corner Detective at one moment, or one player's view of it."""

    cdef Game game

    def __cinit__(self):
        # Anyone can call __new__, and no method may then divide by no players.
        self.game.position.players, self.game.viewer = 2, FULL_STATE

    cdef bytes key(self):
        return (<const char*>&self.game)[:sizeof(Game)]

    cdef State full_copy(self, str operation):
        if self.game.viewer != FULL_STATE:
            raise needs_full_state(operation)
        return wrap(&self.game)

    cdef int seat_of(self, player) except -1:
        if player is None:
            return first_to_answer(&self.game.position)
        return read_int(player, 0, self.game.position.players - 1, "", "player")

    @classmethod
    def from_dict(cls, document):
        cdef State state = State.__new__(State)
        read_game(document, &state.game)
        return state

    def to_dict(self):
        return write_game(&self.game)

    def __str__(self):
        return as_text(self.to_dict())

    @property
    def ply(self):
        return self.game.position.ply

    @property
    def to_move(self):
        return seats_to_move(&self.game.position)

    @property
    def finished(self):
        return is_over(&self.game.position)

    @property
    def round(self):
        return current_round(&self.game.position)

    @property
    def may_look(self):
        return may_look(&self.game.position)

    def legal_ids(self, player=None):
        return ALL_IDS[:] if may_answer(&self.game.position, self.seat_of(player)) else []

    def legal_moves(self, player=None):
        cdef int seat = self.seat_of(player)
        return [write_move(&self.game.position, seat, guess) for guess in self.legal_ids(seat)]

    def validate(self, move):
        """The move in full, or the first reason against it."""
        cdef const Position* position = &self.game.position
        cdef Intent intent
        read_move(move, None, position, &intent, "/move")
        cdef Reason reason = judge(position, &intent)
        if reason == LEGAL:
            return Verdict(write_move(position, intent.player, intent.guess))
        error = refusal(position, intent.player, reason, "/move")
        return Verdict(None, error.code, error.detail)

    def apply(self, move, *, player=None, seed=None):
        """The state after an id, a Move or a move's dict. `seed` has no effect in this game."""
        cdef State after = self.full_copy("apply")
        if seed is not None:
            read_seed(seed)
        cdef Intent intent = legal_intent(&self.game.position, move, player, "/move")
        play(&after.game.position, intent.player, intent.guess)
        return after

    def replay(self, moves):
        """Plays a log of moves."""
        cdef State after = self.full_copy("replay")
        cdef Position* position = &after.game.position
        cdef Intent intent
        played = []
        for move in read_list(moves, 0, MAX_REPLAY_MOVES, "", "moves"):
            intent = legal_intent(position, move, None, f"/moves/{len(played)}")
            played.append(write_move(position, intent.player, intent.guess))
            play(position, intent.player, intent.guess)
        return Replay(after, played)

    def score(self):
        """The itemised score of the completed rounds."""
        return score_game(&self.game)

    def view(self, player):
        """The state without what `player` may not know. None is an onlooker."""
        cdef State view = self.full_copy("view")
        restrict_view(&view.game, read_optional_seat(player, self.game.position.players, ""))
        return view

    def feel(self, player, *, seed, touches=1):
        """Simulates `player`'s fingertips on their card. Keep `seed` secret from the players."""
        cdef State full = self.full_copy("feel")
        cdef const Position* position = &full.game.position
        cdef int seat = read_int(player, 0, position.players - 1, "", "player")
        cdef uint64_t secret = read_int(seed, 0, MAX_SEED, "", "seed")
        cdef int times = read_int(touches, 1, MAX_TOUCHES, "", "touches")
        if is_over(position):
            raise refusal(position, seat, GAME_OVER, "/state")
        return feel_card(position, seat, secret, times)

    def suggest(self, player=None, *, seed=None, readings=None, sigma=None):
        """The ten likeliest codes, each with its chance of a perfect. `seed` orders ties."""
        cdef const Position* position = &self.game.position
        cdef int seat = self.seat_of(player)
        if player is None and self.game.viewer >= 0:
            seat = self.game.viewer
        likeliest = likeliest_codes(readings, sigma, read_seed(seed))
        if is_over(position):
            raise refusal(position, seat, GAME_OVER, "/state")
        if not may_answer(position, seat):
            raise refusal(position, seat, ALREADY_ANSWERED, "/player")
        moves = [write_move(position, seat, code) for code in likeliest]
        return rank_moves(moves, list(likeliest.values()), False)

    def render(self, player=None):
        """An SVG picture of what `player` may see. None is an onlooker."""
        cdef const Position* position = &self.game.position
        cdef int seat = read_optional_seat(player, position.players, "")
        cdef State view = wrap(&self.game)
        restrict_view(&view.game, seat)
        in_sight = None
        if player is not None and self.game.viewer == FULL_STATE and may_look(position):
            in_sight = CODES[position.cards[seat][rounds_done(position)]]
        return as_svg(view.to_dict(), view.score().to_dict(), in_sight)


cdef inline State wrap(const Game* game):
    cdef State state = State.__new__(State)
    state.game = game[0]
    return state


cdef inline Intent legal_intent(const Position* position, move, player, str at) except *:
    cdef Intent intent
    read_move(move, player, position, &intent, at)
    cdef Reason reason = judge(position, &intent)
    if reason != LEGAL:
        raise refusal(position, intent.player, reason, at)
    return intent


cdef deal_from(deck, Position* position, uint64_t seed):
    cdef Code cards[CODE_COUNT]
    cdef int i, size = CODE_COUNT
    if deck is not None:
        deck = read_list(deck, STACK * position.players, CODE_COUNT, "", "deck")
        size = len(deck)
    for i in range(size):
        cards[i] = i if deck is None else read_code(deck[i], "/deck", i)
    deal(position, cards, size, seed)


def new(players, *, seed=None, rules=None, deck=None, cards=None):
    """A new game, dealt from `deck` or from all 256 codes, unless `cards` has each stack."""
    cdef int seat, seats = read_int(players, 1, MAX_PLAYERS, "", "players")
    cdef uint64_t chance = read_seed(seed)
    cdef Game game
    memset(&game, 0, sizeof(Game))
    game.position.players, game.rules, game.viewer = seats, default_rules(seats), FULL_STATE
    if rules is not None:
        read_rules(rules, seats, &game.rules)
    if cards is None:
        deal_from(deck, &game.position, chance)
    elif deck is not None:
        raise invalid('give "deck" or "cards", not both', "", "cards")
    else:
        stacks = read_list(cards, seats, seats, "", "cards")
        for seat in range(seats):
            read_stack(stacks[seat], &game, seat, f"/cards/{seat}")
    return wrap(&game)
