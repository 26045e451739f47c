"""The score of a state, or of a sheet from a real table, with the reasons for its points."""

cimport cython

from hanakado._input.faults cimport Faults
from hanakado._input.read cimport FULL_STATE, invalid, read_count, read_object, read_within
from hanakado._rules.scorecard cimport Scorecard as BaseScorecard
from hanakado.nekonoko._facts cimport (
    BOARD, BOARD_SCORING_EACH_RUN, BOARD_SCORING_GROUP_MAJORITY, BOARD_SCORING_LINE_MAJORITY,
    MAX_PLAYERS, SAME_COLOR, Options
)
from hanakado.nekonoko._forms.audit cimport audit_box, board_warnings
from hanakado.nekonoko._forms.document cimport (
    MAX_STORED, RULEBOOK, read_board, read_captured, read_flowers, read_player_list
)
from hanakado.nekonoko._rules.play cimport turns_left
from hanakado.nekonoko._rules.points cimport (
    Award, Breakdown, Points, break_down, count_points, record, total
)
from hanakado.nekonoko._rules.position cimport (
    CELLS, COLORS, MAX_KITTENS, SIDE, all_kittens, cell_board, flowers_held
)

from hanakado._errors import Situation
from hanakado._rules.scorecard import Finding
from hanakado.nekonoko._facts import FACTS

cdef frozenset PLAYER_FIELDS = frozenset({"flowers", "captured", "set_aside", "board_points"})
cdef tuple PART_NAMES = FACTS.words["part"]


@cython.final
@cython.internal
cdef class Scorecard(BaseScorecard):
    """Nekonoko's scorecard. The base class says what its methods return."""

    cdef StateData data
    cdef Points points
    cdef readonly bint has_board
    cdef int copied_board_points[MAX_PLAYERS]  # From the real score card, if there is no board.
    cdef readonly list seats_without_board_points  # Theirs are null on a sheet without a board.
    cdef int set_aside[MAX_PLAYERS]  # A sheet may count these kittens. They score nothing.

    cdef Scorecard counted(self):
        """Scores the position in `data`, and returns this scorecard."""
        self.rulebook = RULEBOOK
        self.options = (<char*>&self.data.options)[:sizeof(Options)]
        self.players = self.data.position.players
        self.is_over = not turns_left(&self.data.position)
        count_points(&self.data.options, &self.data.position, &self.points)
        return self

    cdef list parts(self):
        cdef int seat
        return [
            {
                "same_color": self.points.same_color[seat],
                "variety": self.points.variety[seat],
                "board": self.points.board[seat] + self.copied_board_points[seat],
                "lost_kittens": self.points.lost_kittens[seat],
            }
            for seat in range(self.players)
        ]

    cdef list totals_under(self, const char* options):
        cdef Points points
        cdef int i
        count_points(<const Options*>options, &self.data.position, &points)
        return [total(&points, i) + self.copied_board_points[i] for i in range(self.players)]

    def details(self):
        cdef Breakdown breakdown
        self.find_awards(&breakdown)
        lines = [[] for _ in range(self.players)]
        for award in breakdown.awards[:breakdown.count]:
            if award.points:
                lines[award.seat].append(write_details_line(&award))
        return [sorted(own_lines, key=reading_order) for own_lines in lines]

    def awards(self):
        """Returns every `Award`, also those that are worth nothing, as a tuple without cells."""
        cdef Breakdown breakdown
        self.find_awards(&breakdown)
        return [
            (PART_NAMES[award.part], award.seat, award.points, award.count, award.index)
            for award in breakdown.awards[:breakdown.count]
        ]

    def uses(self, option):
        return self.has_board or FACTS.options[option].part != "board"

    cdef void find_awards(self, Breakdown* breakdown) noexcept:
        """Fills in every award, also those that are worth nothing."""
        cdef int seat
        break_down(&self.data.options, &self.data.position, breakdown)
        for seat in range(self.data.position.players):
            record(breakdown, Award(BOARD, seat, self.copied_board_points[seat], 0, 0, 0))

    cdef list guessable_options(self):
        cdef int seat, color, scoring = self.data.options.board_scoring
        cdef bint holds_five = False, board_scored = False
        for seat in range(self.data.position.players):
            board_scored |= self.points.board[seat] > 0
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
    return scorecard.counted()


cdef scorecard_of_sheet(dict sheet):
    """Returns the scorecard of a sheet, which is read as a finished game without the cat."""
    cdef Scorecard scorecard = Scorecard.__new__(Scorecard)
    cdef tuple players = read_player_list(sheet)
    scorecard.data.viewer = FULL_STATE
    scorecard.data.position.players = len(players)
    scorecard.data.position.ply = turns_left(&scorecard.data.position)
    scorecard.has_board = "board" in sheet
    cdef Faults faults = Faults.__new__(Faults)
    with faults:
        RULEBOOK.options.read(sheet, len(players), &scorecard.data.options)
    with faults:
        if scorecard.has_board:
            read_board(sheet["board"], &scorecard.data.position)
    cdef bint has_set_aside = any([gives("set_aside", player) for player in players])
    for seat, player in enumerate(players):
        with faults:
            read_sheet_player(player, scorecard, seat, has_set_aside)
    audit_box(&scorecard.data.position, scorecard.set_aside, faults)
    faults.raise_any()
    scorecard.seats_without_board_points = (
        [] if scorecard.has_board else seats_without("board_points", players)
    )
    scorecard.warnings = find_warnings(scorecard, seats_without("set_aside", players))
    return scorecard.counted()


cdef bint gives(str count, player) except -1:
    return isinstance(player, dict) and player.get(count) is not None


cdef list seats_without(str count, tuple players):
    return [seat for seat, player in enumerate(players) if not gives(count, player)]


cdef read_sheet_player(value, Scorecard scorecard, int seat, bint has_set_aside):
    """Reads one player of a sheet. Flowers and captures that are null or left out are 0."""
    pointer = f"/players/{seat}"
    cdef Faults faults = Faults.__new__(Faults)
    cdef dict player = read_object(value, PLAYER_FIELDS, pointer, None, faults)
    with faults:
        if player.get("captured") is not None:
            read_captured(player["captured"], &scorecard.data.position, seat)
    with faults:
        if player.get("flowers") is not None:
            read_flowers(player["flowers"], &scorecard.data.position, seat, True)
    with faults:
        points = read_board_points(player, scorecard.has_board, pointer)
        scorecard.copied_board_points[seat] = points
    with faults:
        if has_set_aside:
            scorecard.set_aside[seat] = read_set_aside(player, scorecard.has_board, pointer)
    faults.raise_any()


cdef int read_set_aside(dict player, bint has_board, str pointer) except -1:
    """Reads a player's count, on a sheet on which some player has one."""
    if not has_board:
        if player.get("set_aside") is None:
            return 0
        detail = 'needs "board", because it checks the kittens on the field'
        raise invalid(detail, pointer, "set_aside")
    if "set_aside" not in player:
        raise invalid('give "set_aside" for every player, or for none', pointer, "set_aside")
    if player["set_aside"] is None:
        return 0
    return read_count(player["set_aside"], 0, MAX_KITTENS, MAX_STORED, pointer, "set_aside")


cdef int read_board_points(dict player, bint has_board, str pointer) except -1:
    points = player.get("board_points")
    has_both = has_board and points is not None
    has_neither = not has_board and "board_points" not in player
    if has_both or has_neither:
        detail = 'give either "board", or "board_points" for every player'
        raise invalid(detail, pointer, "board_points")
    if points is None:
        return 0
    return read_within(points, FACTS.limits["board_points"], pointer, "board_points")


cdef list find_warnings(Scorecard scorecard, list seats_without_set_aside):
    cdef int seats = scorecard.data.position.players
    if is_empty(scorecard):
        return [Finding("empty_sheet", "", Situation(FACTS, seats, "empty_sheet", {}))]
    if not scorecard.has_board:
        return missing_counts("board_points", scorecard.seats_without_board_points, seats)
    if not seats_without_set_aside:
        return board_warnings(&scorecard.data, scorecard.set_aside)
    warnings = board_warnings(&scorecard.data, NULL)
    if len(seats_without_set_aside) < seats:
        warnings += missing_counts("set_aside", seats_without_set_aside, seats)
    return warnings


cdef list missing_counts(str count, list seats, int players):
    """Returns a warning for each of these seats, whose `count` is null."""
    return [
        Finding(
            "missing_count",
            f"/players/{seat}/{count}",
            Situation(FACTS, players, f"missing_{count}", {"player": seat}),
        )
        for seat in seats
    ]


cdef bint is_empty(Scorecard scorecard) noexcept:
    """Tells whether no player has a kitten anywhere, a flower, a capture or copied points."""
    cdef int seat, pieces = 0
    for seat in range(scorecard.data.position.players):
        pieces += flowers_held(&scorecard.data.position, seat) + scorecard.set_aside[seat]
        pieces += scorecard.data.position.captured[seat] + scorecard.copied_board_points[seat]
    return not pieces and not all_kittens(&scorecard.data.position)
