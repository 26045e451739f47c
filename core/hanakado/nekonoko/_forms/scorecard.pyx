"""The itemised score of a state, or of a sheet from a real table."""

from libc.string cimport memset

from hanakado._read cimport (
    FULL_STATE, invalid, read_list, read_object, read_sheet, read_within, required
)
from hanakado.nekonoko._facts cimport (
    BOARD_SCORING_EACH_RUN, BOARD_SCORING_GROUP_MAJORITY, BOARD_SCORING_LINE_MAJORITY, MAX_PLAYERS
)
from hanakado.nekonoko._forms.audit cimport audit_sheet
from hanakado.nekonoko._forms.document cimport BOOK, read_board, read_holdings
from hanakado.nekonoko._rules.play cimport turns_left
from hanakado.nekonoko._rules.points cimport Points, itemize
from hanakado.nekonoko._rules.position cimport COLORS, all_kittens

from hanakado._answers import Score, standings
from hanakado.nekonoko._facts import FACTS

cdef frozenset SHEET_FIELDS = frozenset({"version", "rules", "board", "players"})
cdef frozenset PLAYER_FIELDS = frozenset({"flowers", "captured", "board_points"})


cdef list open_questions(const StateData* data, const Points* points, bint has_board):
    """The options with an assumed default that these points depend on."""
    cdef int seat, color, scoring = data.options.board_scoring
    cdef bint holds_five = False, board_scored = False
    for seat in range(data.position.players):
        board_scored |= points.board[seat] > 0
        for color in range(<int>COLORS):
            holds_five |= data.position.held[seat][color] == 5
    names = ["same_color_points"] if holds_five else []
    if has_board:
        names.append("board_scoring")
    if all_kittens(&data.position):
        if scoring == BOARD_SCORING_GROUP_MAJORITY or scoring == BOARD_SCORING_LINE_MAJORITY:
            names.append("majority_points")
        elif scoring != BOARD_SCORING_EACH_RUN or board_scored:
            names.append("group_points")
    return names


cdef write_score(const StateData* data, const Points* points, bint has_board):
    finished = turns_left(&data.position) == 0
    parts = [
        {
            "same_color": points.same_color[seat],
            "variety": points.variety[seat],
            "board": points.board[seat],
            "lost_kittens": points.lost_kittens[seat],
        }
        for seat in range(data.position.players)
    ]
    players, winners = standings(parts, finished)
    rules = BOOK.write_options(&data.options, len(players))
    assumed = BOOK.assumed(open_questions(data, points, has_board), rules, len(players))
    return Score(finished, winners, assumed, rules, players)


cdef score_state(const StateData* data):
    cdef Points points
    itemize(&data.options, &data.position, &points)
    return write_score(data, &points, True)


cdef int read_board_points(dict player, bint has_board, str at) except -1:
    if has_board == ("board_points" in player):
        raise invalid('give either "board", or "board_points" for every player', at, "board_points")
    limit = FACTS.limits["board_points"]
    return read_within(player.get("board_points", 0), limit, at, "board_points")


def score_sheet(sheet):
    """Scores a finished game from what lies on a real table."""
    cdef dict fields = read_sheet(sheet, SHEET_FIELDS, BOOK.id)
    cdef StateData data
    memset(&data, 0, sizeof(StateData))
    cdef tuple players = read_list(required(fields, "", "players"), 2, MAX_PLAYERS, "", "players")
    data.position.players, data.viewer = len(players), FULL_STATE
    data.position.ply = turns_left(&data.position)
    BOOK.read_options(fields, len(players), &data.options)
    cdef bint has_board = "board" in fields
    if has_board:
        read_board(fields["board"], &data.position)

    cdef int board_points[MAX_PLAYERS]
    cdef int seat
    for seat in range(data.position.players):
        at = f"/players/{seat}"
        player = read_object(players[seat], PLAYER_FIELDS, at, None)
        read_holdings(player, &data.position, seat, at)
        board_points[seat] = read_board_points(player, has_board, at)
    audit_sheet(&data.position)

    cdef Points points
    itemize(&data.options, &data.position, &points)
    for seat in range(data.position.players):
        points.board[seat] += board_points[seat]
    return write_score(&data, &points, has_board)
