"""Nekonoko's Python face."""

cimport cython
from libc.stdint cimport uint64_t
from libc.string cimport memset

from hanakado._read cimport (
    FULL_STATE, invalid, read_bool, read_int, read_list, read_optional_seat, read_seed
)
from hanakado._value cimport Value
from hanakado.nekonoko._audit cimport audit_game
from hanakado.nekonoko._codec cimport read_board, read_dice, read_game, seats_to_move, write_game
from hanakado.nekonoko._endgame cimport is_solvable, solve
from hanakado.nekonoko._move cimport ALL_DICE, read_move, refusal, write_move
from hanakado.nekonoko._options cimport DEFAULT_RULES, read_rules
from hanakado.nekonoko._playouts cimport run_playouts
from hanakado.nekonoko._position cimport MAX_PLAYERS, NOT_ROLLED, SPACES, Game, Position
from hanakado.nekonoko._rules cimport (
    DICE_NOT_ROLLED, GAME_OVER, LEGAL, NOT_YOUR_TURN, UNSTATED, Choices, Intent, Reason, Step,
    choices, deal, judge, mover, play, restrict_view, roll_dice, turns_left
)
from hanakado.nekonoko._score cimport score_game
from hanakado.nekonoko._search cimport search

from hanakado._answers import Replay, Verdict, rank_moves
from hanakado._errors import IllegalMove, needs_full_state
from hanakado._facts import MAX_REPLAY_MOVES
from hanakado.nekonoko._facts import MAX_EXACT_TURNS, MAX_SIMULATIONS
from hanakado.nekonoko._picture import as_svg
from hanakado.nekonoko._text import as_text

cdef Choices NO_CHOICES


@cython.final
@cython.auto_pickle(False)
cdef class State(Value):
    """A game of Nekonoko at one moment, or one player's view of it."""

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

    cdef const Choices* choices_of(self, player) except NULL:
        cdef const Position* position = &self.game.position
        cdef int seat = read_optional_seat(player, position.players, "")
        if not turns_left(position) or player is not None and seat != mover(position):
            return &NO_CHOICES
        if position.roll == NOT_ROLLED:
            raise refusal(&self.game, DICE_NOT_ROLLED, "/state/dice")
        return choices(&self.game.rules, position.cat, position.roll)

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
        return turns_left(&self.game.position) == 0

    @property
    def dice(self):
        return None if self.game.position.roll == NOT_ROLLED else ALL_DICE[self.game.position.roll]

    def chance_outcomes(self):
        """The 24 rolls, each with its probability."""
        return [(dice, 1.0 / len(ALL_DICE)) for dice in ALL_DICE]

    def roll(self, dice=None, *, seed=None):
        """The state with `dice` from a real table, or else with a fresh roll."""
        if dice is not None and seed is not None:
            raise invalid('give "dice" or "seed", not both', "", "seed")
        cdef int roll = (
            roll_dice(read_seed(seed), self.game.position.ply) if dice is None
            else read_dice(dice, "/dice")
        )
        cdef State rolled = self.full_copy("roll")
        if not turns_left(&self.game.position):
            raise refusal(&self.game, GAME_OVER, "/state")
        if self.game.position.roll != NOT_ROLLED:
            raise IllegalMove("the dice are already rolled", "/state/dice", "dice_already_rolled")
        rolled.game.position.roll = roll
        return rolled

    def legal_ids(self, player=None):
        cdef const Choices* legal = self.choices_of(player)
        if legal.count == 4:  # five rolls in six; a literal is much quicker than appending
            return [0, 1, 2, 3]
        return [legal.steps[i].id for i in range(legal.count)]

    def legal_moves(self, player=None):
        cdef const Choices* legal = self.choices_of(player)
        return [write_move(&self.game, legal.steps[i]) for i in range(legal.count)]

    def validate(self, move):
        """The move in full, or the first reason against it."""
        cdef Intent intent
        cdef Step step
        read_move(move, None, self.game.position.players, &intent, "/move")
        cdef Reason reason = judge(&self.game, &intent, &step)
        if reason == LEGAL:
            return Verdict(write_move(&self.game, step))
        error = refusal(&self.game, reason, "/move")
        return Verdict(None, error.code, error.detail)

    def apply(self, move, *, player=None, seed=None, roll=True):
        """The state after an id, a Move or a move's dict, with the next dice if `roll`."""
        cdef State after = self.full_copy("apply")
        cdef Game* game = &after.game
        cdef Intent intent
        read_move(move, player, game.position.players, &intent, "/move")
        cdef bint rolls = read_bool(roll, "", "roll")
        cdef uint64_t dice_seed = read_seed(seed) if rolls or seed is not None else 0
        cdef Step step = legal_step(game, &intent, "/move")
        play(&game.rules, &game.position, mover(&game.position), step)
        if rolls and turns_left(&game.position):
            game.position.roll = roll_dice(dice_seed, game.position.ply)
        return after

    def replay(self, moves):
        """Plays a log. It never rolls: where the state has no dice, the move's are the roll."""
        cdef State after = self.full_copy("replay")
        cdef Game* game = &after.game
        cdef Intent intent
        cdef Step step
        played = []
        for move in read_list(moves, 0, MAX_REPLAY_MOVES, "", "moves"):
            at = f"/moves/{len(played)}"
            read_move(move, None, game.position.players, &intent, at)
            if game.position.roll == NOT_ROLLED and intent.roll != UNSTATED:
                game.position.roll = intent.roll
            step = legal_step(game, &intent, at)
            played.append(write_move(game, step))
            play(&game.rules, &game.position, mover(&game.position), step)
        return Replay(after, played)

    def score(self):
        """The itemised score, as if the game ended now."""
        cdef State full = self.full_copy("score")
        return score_game(&full.game)

    def view(self, player):
        """The state without what `player` may not know. None is an onlooker."""
        cdef State view = self.full_copy("view")
        restrict_view(&view.game, read_optional_seat(player, self.game.position.players, ""))
        return view

    def suggest(self, player=None, *, seed=None, simulations=20_000, exact_turns=5):
        """Every legal move with the mover's expected share of the win, from their view alone."""
        cdef const Position* position = &self.game.position
        cdef uint64_t chance = read_seed(seed)
        cdef int budget = read_int(simulations, 1, MAX_SIMULATIONS, "", "simulations")
        cdef int horizon = read_int(exact_turns, 0, MAX_EXACT_TURNS, "", "exact_turns")
        moves = self.legal_moves(player)
        if not turns_left(position):
            raise refusal(&self.game, GAME_OVER, "/state")
        if not moves:
            raise refusal(&self.game, NOT_YOUR_TURN, "/player")

        cdef Game known = self.game
        restrict_view(&known, mover(position))
        cdef bint exact = is_solvable(&known) and turns_left(position) <= horizon
        values = solve(&known) if exact else search(&known, budget, chance)
        return rank_moves(moves, values, exact)

    def render(self, player=None):
        """An SVG picture of what `player` may see. None is an onlooker."""
        cdef State view = wrap(&self.game)
        restrict_view(&view.game, read_optional_seat(player, self.game.position.players, ""))
        return as_svg(view.to_dict())


cdef inline State wrap(const Game* game):
    cdef State state = State.__new__(State)
    state.game = game[0]
    return state


cdef inline Step legal_step(const Game* game, const Intent* intent, str at) except *:
    cdef Step step
    cdef Reason reason = judge(game, intent, &step)
    if reason != LEGAL:
        raise refusal(game, reason, at)
    return step


def new(players, *, seed=None, rules=None, board=None, cat=0, roll=True):
    """A new game, on a dealt field unless `board` lays one."""
    cdef Game game
    memset(&game, 0, sizeof(Game))
    game.rules, game.viewer = DEFAULT_RULES, FULL_STATE
    game.position.players = read_int(players, 2, MAX_PLAYERS, "", "players")
    game.position.cat = read_int(cat, 0, SPACES - 1, "", "cat")
    cdef uint64_t chance = read_seed(seed)
    game.position.roll = roll_dice(chance, 0) if read_bool(roll, "", "roll") else NOT_ROLLED
    if rules is not None:
        read_rules(rules, &game.rules)
    if board is None:
        deal(&game.position, chance)
    else:
        read_board(board, &game.position)
        audit_game(&game)
    return wrap(&game)


def playouts(state, games, *, seed=None, threads=1):
    """Plays uniformly random games from `state` to the end, without the GIL."""
    if not isinstance(state, State):
        raise invalid("must be a nekonoko.State", "", "state")
    cdef State start = (<State>state).full_copy("playouts")
    return run_playouts(&start.game, games, seed, threads)
