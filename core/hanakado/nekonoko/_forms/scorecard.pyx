"""The itemised score of a state, or of a sheet from a real table."""

from libc.string cimport memset

from hanakado._fields cimport MISSING
from hanakado._read cimport (
    FULL_STATE, invalid, read_list, read_object, read_sheet, read_within, required
)
from hanakado.nekonoko._facts cimport (
    BOARD, BOARD_SCORING_EACH_RUN, BOARD_SCORING_GROUP_MAJORITY, BOARD_SCORING_LINE_MAJORITY,
    MAX_PLAYERS, SAME_COLOR
)
from hanakado.nekonoko._forms.audit cimport audit_sheet
from hanakado.nekonoko._forms.document cimport RULEBOOK, read_board, read_holdings
from hanakado.nekonoko._rules.play cimport turns_left
from hanakado.nekonoko._rules.points cimport Ledger, Line, Points, enter, explain
from hanakado.nekonoko._rules.position cimport CELLS, COLORS, SIDE, all_kittens, cell_board

from hanakado._answers import Score, standings, with_details
from hanakado._include import read_include
from hanakado.nekonoko._facts import FACTS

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


cdef dict write_line(const Line* line):
    document = {"part": FACTS.words["part"][line.part], "points": line.points}
    if line.part == SAME_COLOR:
        document["color"] = FACTS.words["color"][line.color]
    if line.part != BOARD:
        return document | {"count": line.count}
    cells = [cell for cell in range(<int>CELLS) if line.cells & cell_board(cell)]
    return document | {"cells": [list(divmod(cell, <int>SIDE)) for cell in cells]}


def in_reading_order(line):
    return FACTS.words["part"].index(line["part"]), line.get("cells", [])


cdef list write_details(const Ledger* ledger, int seat):
    lines = [
        write_line(&ledger.lines[i]) for i in range(ledger.count) if ledger.lines[i].seat == seat
    ]
    return sorted(lines, key=in_reading_order)


cdef write_score(const StateData* data, const Points* points, const Ledger* ledger, bint has_board):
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
    if ledger:
        players = [with_details(p, write_details(ledger, seat)) for seat, p in enumerate(players)]
    rules = RULEBOOK.write_options(&data.options, len(players))
    assumed = RULEBOOK.assumed(open_questions(data, points, has_board), rules, len(players))
    return Score(finished, winners, assumed, rules, players)


cdef score_state(const StateData* data, bint details):
    cdef Points points
    cdef Ledger ledger
    explain(&data.options, &data.position, &points, &ledger)
    return write_score(data, &points, &ledger if details else NULL, True)


cdef int read_board_points(dict player, bint has_board, str at) except -1:
    if has_board == ("board_points" in player):
        raise invalid('give either "board", or "board_points" for every player', at, "board_points")
    limit = FACTS.limits["board_points"]
    return read_within(player.get("board_points", 0), limit, at, "board_points")


def score_sheet(sheet, **asked):
    """Scores a finished game from what lies on a real table."""
    cdef dict fields = read_sheet(sheet, ("board", "players"), RULEBOOK.id, asked)
    cdef bint details = "details" in read_include(fields.get("include"), "score-sheet")
    cdef StateData data
    memset(&data, 0, sizeof(StateData))
    cdef tuple players = read_list(required(fields, "", "players"), 2, MAX_PLAYERS, "", "players")
    data.position.players, data.viewer = len(players), FULL_STATE
    data.position.ply = turns_left(&data.position)
    RULEBOOK.read_options(fields, len(players), &data.options)
    cdef bint has_board = "board" in fields
    if has_board:
        read_board(fields["board"], &data.position)

    cdef int off_the_card[MAX_PLAYERS]
    cdef int seat
    for seat in range(data.position.players):
        at = f"/players/{seat}"
        player = read_object(players[seat], PLAYER_FIELDS, at, None)
        flowers, captured = player.get("flowers", MISSING), player.get("captured", MISSING)
        read_holdings(flowers, captured, &data.position, seat)
        off_the_card[seat] = read_board_points(player, has_board, at)
    audit_sheet(&data.position)

    cdef Points points
    cdef Ledger ledger
    explain(&data.options, &data.position, &points, &ledger)
    for seat in range(data.position.players):
        points.board[seat] += enter(&ledger, Line(BOARD, seat, off_the_card[seat], 0, 0, 0))
    return write_score(&data, &points, &ledger if details else NULL, has_board)
