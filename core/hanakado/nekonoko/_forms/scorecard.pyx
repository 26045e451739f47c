"""The score of a state, or of a sheet from a real table, with the reasons for its points."""

cimport cython

from hanakado._read cimport FULL_STATE, invalid, read_object, read_within
from hanakado.nekonoko._facts cimport (
    BOARD, BOARD_SCORING_EACH_RUN, BOARD_SCORING_GROUP_MAJORITY, BOARD_SCORING_LINE_MAJORITY,
    MAX_PLAYERS, SAME_COLOR
)
from hanakado.nekonoko._forms.audit cimport audit_box, sheet_warnings
from hanakado.nekonoko._forms.document cimport (
    RULEBOOK, read_board, read_captured, read_flowers, read_player_list
)
from hanakado.nekonoko._rules.play cimport turns_left
from hanakado.nekonoko._rules.points cimport (
    Award, Breakdown, Points, break_down, count_points, record
)
from hanakado.nekonoko._rules.position cimport CELLS, COLORS, SIDE, all_kittens, cell_board

from hanakado._answers import PlayerScore, Score, SheetWarning
from hanakado._scoring import standings
from hanakado.nekonoko._facts import FACTS
from hanakado.nekonoko._text.score import ScoredItem, describe_score

cdef frozenset PLAYER_FIELDS = frozenset({"flowers", "captured", "board_points"})
cdef tuple PART_NAMES = FACTS.words["part"]


@cython.final
@cython.internal
cdef class Scorecard:
    """Nekonoko's `Scorecard`. hanakado/_scoring.py says what each method returns."""

    cdef StateData data
    cdef bint has_board
    cdef int copied_board_points[MAX_PLAYERS]  # From the real score card, if there is no board.

    def score(self):
        cdef Points points
        cdef int seat, seats = self.data.position.players
        count_points(&self.data.options, &self.data.position, &points)
        parts = [
            {
                "same_color": points.same_color[seat],
                "variety": points.variety[seat],
                "board": points.board[seat] + self.copied_board_points[seat],
                "lost_kittens": points.lost_kittens[seat],
            }
            for seat in range(seats)
        ]
        finished = turns_left(&self.data.position) == 0
        totals, ranks, winners = standings(parts, finished)
        rules = RULEBOOK.write_options(&self.data.options, seats)
        assumed = RULEBOOK.at_default(self.guessable_options(&points), rules, seats)
        players = list(map(PlayerScore, totals, ranks, parts))
        return Score(finished, winners, assumed, rules, players)

    def details(self, int seat):
        cdef Breakdown breakdown
        self.find_awards(&breakdown)
        lines = [
            write_details_line(&breakdown.awards[i])
            for i in range(breakdown.count)
            if breakdown.awards[i].seat == seat and breakdown.awards[i].points
        ]
        return sorted(lines, key=reading_order)

    def text(self, seat, wording):
        rules = RULEBOOK.write_options(&self.data.options, self.data.position.players)
        cdef Breakdown breakdown
        self.find_awards(&breakdown)
        items = [as_item(&breakdown.awards[i]) for i in range(breakdown.count)]
        return describe_score(seat, items, rules, self.has_board, wording)

    def warnings(self, wording):
        warnings = []
        for cause, error in sheet_warnings(&self.data) if self.has_board else ():
            error.add_text(wording.names, wording.language)
            warnings.append(SheetWarning(cause, error.pointer, error.text))
        return warnings

    cdef void find_awards(self, Breakdown* breakdown) noexcept:
        """Fills in every award, also those that are worth nothing."""
        cdef int seat
        break_down(&self.data.options, &self.data.position, breakdown)
        for seat in range(self.data.position.players):
            record(breakdown, Award(BOARD, seat, self.copied_board_points[seat], 0, 0, 0))

    cdef list guessable_options(self, const Points* points):
        """Returns the options with a guessed default on which these points depend."""
        cdef int seat, color, scoring = self.data.options.board_scoring
        cdef bint holds_five = False, board_scored = False
        for seat in range(self.data.position.players):
            board_scored |= points.board[seat] > 0
            for color in range(<int>COLORS):
                holds_five |= self.data.position.held[seat][color] == 5
        names = ["same_color_points"] if holds_five else []
        if self.has_board:
            names.append("board_scoring")
        if all_kittens(&self.data.position):
            if scoring == BOARD_SCORING_GROUP_MAJORITY or scoring == BOARD_SCORING_LINE_MAJORITY:
                names.append("majority_points")
            elif scoring != BOARD_SCORING_EACH_RUN or board_scored:
                names.append("group_points")
        return names


cdef as_item(const Award* award):
    return ScoredItem(PART_NAMES[award.part], award.seat, award.points, award.count, award.index)


cdef dict write_details_line(const Award* award):
    line = {"part": PART_NAMES[award.part], "points": award.points}
    if award.part == BOARD:
        cells = [cell for cell in range(<int>CELLS) if award.cells & cell_board(cell)]
        return line | {"cells": [list(divmod(cell, <int>SIDE)) for cell in cells]}
    if award.part == SAME_COLOR:
        line["color"] = FACTS.words["color"][award.index]
    return line | {"count": award.count}


def reading_order(line):
    return PART_NAMES.index(line["part"]), line.get("cells", [])


cdef scorecard_of_state(const StateData* data):
    cdef Scorecard scorecard = Scorecard.__new__(Scorecard)
    scorecard.data = data[0]
    scorecard.has_board = True
    return scorecard


cdef scorecard_of_sheet(dict sheet):
    """Returns the scorecard of a sheet, which is read as a finished game without the cat."""
    cdef Scorecard scorecard = Scorecard.__new__(Scorecard)
    cdef tuple players = read_player_list(sheet)
    scorecard.data.viewer = FULL_STATE
    scorecard.data.position.players = len(players)
    scorecard.data.position.ply = turns_left(&scorecard.data.position)
    RULEBOOK.read_options(sheet, len(players), &scorecard.data.options)
    scorecard.has_board = "board" in sheet
    if scorecard.has_board:
        read_board(sheet["board"], &scorecard.data.position)
    for seat, player in enumerate(players):
        read_sheet_player(player, scorecard, seat)
    audit_box(&scorecard.data.position)
    return scorecard


cdef read_sheet_player(value, Scorecard scorecard, int seat):
    """Reads one player of a sheet. A count that is null or left out is 0."""
    pointer = f"/players/{seat}"
    cdef dict player = read_object(value, PLAYER_FIELDS, pointer, None)
    if player.get("captured") is not None:
        read_captured(player["captured"], &scorecard.data.position, seat)
    if player.get("flowers") is not None:
        read_flowers(player["flowers"], &scorecard.data.position, seat, True)

    points = player.get("board_points")
    has_both = scorecard.has_board and points is not None
    has_neither = not scorecard.has_board and "board_points" not in player
    if has_both or has_neither:
        detail = 'give either "board", or "board_points" for every player'
        raise invalid(detail, pointer, "board_points")
    if points is not None:
        limit = FACTS.limits["board_points"]
        scorecard.copied_board_points[seat] = read_within(points, limit, pointer, "board_points")
