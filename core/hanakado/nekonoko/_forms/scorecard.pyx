"""The score of a state, or of a sheet from a real table, with the reasons for its points."""

cimport cython

from hanakado._read cimport FULL_STATE, invalid, read_object, read_within
from hanakado.nekonoko._facts cimport (
    BOARD, BOARD_SCORING_EACH_RUN, BOARD_SCORING_GROUP_MAJORITY, BOARD_SCORING_LINE_MAJORITY,
    MAX_PLAYERS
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

    def details(self, seat):
        items = [item for item in self.items() if item.seat == seat and item.points]
        items.sort(key=reading_order)
        return [write_details_line(item) for item in items]

    def text(self, seat, wording):
        rules = RULEBOOK.write_options(&self.data.options, self.data.position.players)
        return describe_score(seat, self.items(), rules, self.has_board, wording)

    def warnings(self, wording):
        warnings = []
        for cause, error in sheet_warnings(&self.data) if self.has_board else ():
            error.add_text(wording.names, wording.language)
            warnings.append(SheetWarning(cause, error.pointer, error.text))
        return warnings

    cdef list items(self):
        """Returns every award as a ScoredItem, also those that are worth nothing."""
        cdef Breakdown breakdown
        cdef int seat
        break_down(&self.data.options, &self.data.position, &breakdown)
        for seat in range(self.data.position.players):
            record(&breakdown, Award(BOARD, seat, self.copied_board_points[seat], 0, 0, 0))
        return [as_item(&breakdown.awards[i]) for i in range(breakdown.count)]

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
    numbers = [cell for cell in range(<int>CELLS) if award.cells & cell_board(cell)]
    cells = [list(divmod(cell, <int>SIDE)) for cell in numbers]
    part = PART_NAMES[award.part]
    return ScoredItem(part, award.seat, award.points, award.count, award.index, cells)


def reading_order(item):
    return PART_NAMES.index(item.part), item.cells


cdef dict write_details_line(item):
    line = {"part": item.part, "points": item.points}
    if item.part == "board":
        return line | {"cells": item.cells}
    if item.part == "same_color":
        line["color"] = FACTS.words["color"][item.color_or_line]
    return line | {"count": item.amount}


cdef scorecard_of_state(const StateData* data):
    cdef Scorecard card = Scorecard.__new__(Scorecard)
    card.data = data[0]
    card.has_board = True
    return card


cdef scorecard_of_sheet(dict sheet):
    """Returns the scorecard of a sheet, which is read as a finished game without the cat."""
    cdef Scorecard card = Scorecard.__new__(Scorecard)
    cdef tuple players = read_player_list(sheet)
    card.data.viewer = FULL_STATE
    card.data.position.players = len(players)
    card.data.position.ply = turns_left(&card.data.position)
    RULEBOOK.read_options(sheet, len(players), &card.data.options)
    card.has_board = "board" in sheet
    if card.has_board:
        read_board(sheet["board"], &card.data.position)
    for seat, player in enumerate(players):
        read_sheet_player(player, card, seat)
    audit_box(&card.data.position)
    return card


cdef read_sheet_player(value, Scorecard card, int seat):
    """Reads one player of a sheet. A count that is null or left out is 0."""
    pointer = f"/players/{seat}"
    cdef dict player = read_object(value, PLAYER_FIELDS, pointer, None)
    if player.get("captured") is not None:
        read_captured(player["captured"], &card.data.position, seat)
    if player.get("flowers") is not None:
        read_flowers(player["flowers"], &card.data.position, seat, True)

    points = player.get("board_points")
    if points is not None if card.has_board else "board_points" not in player:
        detail = 'give either "board", or "board_points" for every player'
        raise invalid(detail, pointer, "board_points")
    if points is not None:
        limit = FACTS.limits["board_points"]
        card.copied_board_points[seat] = read_within(points, limit, pointer, "board_points")
