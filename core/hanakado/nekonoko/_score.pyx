"""The itemised score of a state, or of a sheet from a real table."""

from libc.string cimport memset

from hanakado._read cimport (
    FULL_STATE, invalid, read_int, read_list, read_object, read_sheet, required
)
from hanakado.nekonoko._audit cimport audit_sheet
from hanakado.nekonoko._codec cimport read_board, read_holdings
from hanakado.nekonoko._options cimport DEFAULT_RULES, read_rules, write_rules
from hanakado.nekonoko._position cimport (
    COLORS, EACH_RUN, GROUP_MAJORITY, LINE_MAJORITY, MAX_PLAYERS, all_kittens
)
from hanakado.nekonoko._rules cimport turns_left
from hanakado.nekonoko._scoring cimport Points, itemize, total

from hanakado._answers import PlayerScore, Score, standings
from hanakado.nekonoko._facts import FACTS, MAX_BOARD_POINTS

cdef frozenset SHEET_FIELDS = frozenset({"version", "rules", "board", "players"})
cdef frozenset PLAYER_FIELDS = frozenset({"flowers", "captured", "board_points"})


cdef list open_questions(const Game* game, const Points* points, bint has_board):
    """The options with an assumed default that these points depend on."""
    cdef int seat, color, scoring = game.rules.board_scoring
    cdef bint holds_five = False, board_scored = False
    for seat in range(game.position.players):
        board_scored |= points.board[seat] > 0
        for color in range(<int>COLORS):
            holds_five |= game.position.held[seat][color] == 5
    names = ["same_color_points"] if holds_five else []
    if has_board:
        names.append("board_scoring")
    if all_kittens(&game.position):
        if scoring == GROUP_MAJORITY or scoring == LINE_MAJORITY:
            names.append("majority_points")
        elif scoring != EACH_RUN or board_scored:
            names.append("group_points")
    return names


cdef write_score(const Game* game, const Points* points, bint has_board):
    cdef int seat
    finished = turns_left(&game.position) == 0
    rules = write_rules(&game.rules)
    totals = [total(points, seat) for seat in range(game.position.players)]
    ranks, winners = standings(totals, finished)
    players = []
    for seat in range(game.position.players):
        parts = {
            "same_color": points.same_color[seat],
            "variety": points.variety[seat],
            "board": points.board[seat],
            "lost_kittens": points.lost_kittens[seat],
        }
        players.append(PlayerScore(totals[seat], ranks[seat], parts))
    used = open_questions(game, points, has_board)
    assumed = [name for name in used if rules[name] == FACTS.rules[name].default]
    return Score(finished, winners, assumed, rules, players)


cdef score_game(const Game* game):
    cdef Points points
    itemize(&game.rules, &game.position, &points)
    return write_score(game, &points, True)


cdef int read_board_points(dict player, bint has_board, str at) except -1:
    if has_board == ("board_points" in player):
        raise invalid('give either "board", or "board_points" for every player', at, "board_points")
    return read_int(player.get("board_points", 0), 0, MAX_BOARD_POINTS, at, "board_points")


def score_sheet(sheet):
    """Scores a finished game from what lies on a real table."""
    cdef dict fields = read_sheet(sheet, SHEET_FIELDS)
    cdef Game game
    memset(&game, 0, sizeof(Game))
    game.rules, game.viewer = DEFAULT_RULES, FULL_STATE
    if "rules" in fields:
        read_rules(fields["rules"], &game.rules)
    cdef bint has_board = "board" in fields
    if has_board:
        read_board(fields["board"], &game.position)

    cdef tuple players = read_list(required(fields, "", "players"), 2, MAX_PLAYERS, "", "players")
    cdef int board_points[MAX_PLAYERS]
    cdef int seat
    game.position.players = len(players)
    game.position.ply = turns_left(&game.position)
    for seat in range(game.position.players):
        at = f"/players/{seat}"
        player = read_object(players[seat], PLAYER_FIELDS, at, None)
        read_holdings(player, &game.position, seat, at)
        board_points[seat] = read_board_points(player, has_board, at)
    audit_sheet(&game.position)

    cdef Points points
    itemize(&game.rules, &game.position, &points)
    for seat in range(game.position.players):
        points.board[seat] += board_points[seat]
    return write_score(&game, &points, has_board)
