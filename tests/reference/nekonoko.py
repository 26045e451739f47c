"""Nekonoko, one rule at a time."""

from itertools import groupby

DEFAULT_RULES = {
    "same_color_points": [0, 1, 2, 4, 4],
    "variety_points": [0, 0, 1, 2, 3],
    "board_scoring": "group_majority",
    "majority_points": 2,
    "group_points": [0, 1, 2, 4, 5, 6, 7, 8],
    "lost_kitten_points": 2,
    "bare_cell": "place",
    "corner_jump": "other",
    "hidden_holdings": False,
}
COLORS = {"R": "red", "B": "blue", "Y": "yellow", "G": "green", "P": "purple"}
CORNERS = {"nw": 20, "ne": 21, "se": 22, "sw": 23}
# A choice's place in this list is its move id.
CHOICES = [("d4", "cw"), ("d4", "ccw")] + [("d6", path) for path in ("cw", "ccw", *CORNERS)]


def new(players, board, rules=None, cat=0):
    kittens = {2: 8, 3: 7, 4: 6}[players]
    return {
        "game": "nekonoko",
        "version": 1,
        "rules": DEFAULT_RULES | (rules or {}),
        "board": list(board),
        "cat": cat,
        "dice": None,
        "players": [
            {"kittens": kittens, "flowers": dict.fromkeys(COLORS.values(), 0), "captured": 0}
            for _ in range(players)
        ],
        "ply": 0,
        "to_move": [0],
        "finished": False,
        "viewer": None,
    }


def roll(state, dice):
    return state | {"dice": dict(dice)}


def _walk(cat, path, steps):
    for _ in range(steps):
        if cat < 20:
            cat = (cat + (1 if path == "cw" else -1)) % 20
        else:
            cat = {20: (0, 19), 21: (5, 4), 22: (10, 9), 23: (15, 14)}[cat][path == "ccw"]
    return cat


def _may_jump(cat, corner, rule):
    if rule == "any":
        return True
    if rule == "other":
        return corner != cat
    sides = [(20, 21), (21, 22), (22, 23), (23, 20)]  # the ends of the top, right, bottom, left
    if cat < 20:
        return corner in sides[cat // 5]
    return (cat, corner) in sides or (corner, cat) in sides


def _target(cat, count):
    if count == 6:
        return None
    near, far = count - 1, 5 - count  # counted from the top or left; from the bottom or right
    if cat < 5:
        return [near, cat]
    if cat < 10:
        return [cat - 5, far]
    if cat < 15:
        return [far, 14 - cat]
    if cat < 20:
        return [19 - cat, near]
    return {20: [near, near], 21: [near, far], 22: [far, far], 23: [far, near]}[cat]


def _effect(state, target):
    if target is None:
        return "set_aside"
    cell = state["board"][target[0]][target[1]]
    if cell in COLORS:
        return "pick"
    if cell == ".":
        return state["rules"]["bare_cell"]  # the option's values are the names of effects
    return "set_aside" if int(cell) == state["to_move"][0] else "capture"


def reason(state, move):
    """Why the move is illegal, or None."""
    if state["finished"]:
        return "game_over"
    if "ply" in move and move["ply"] != state["ply"]:
        return "stale_move"
    if "player" in move and move["player"] not in state["to_move"]:
        return "not_your_turn"
    if state["dice"] is None:
        return "dice_not_rolled"
    if "dice" in move and move["dice"] != state["dice"]:
        return "dice_mismatch"
    if move["path"] in CORNERS:
        if move["die"] != "d6" or state["dice"]["d6"] != 6:
            return "jump_needs_six"
        if not _may_jump(state["cat"], CORNERS[move["path"]], state["rules"]["corner_jump"]):
            return "corner_not_allowed"
    return None


def legal_moves(state, player=None):
    """The full moves by rising id. An unrolled state has none."""
    if player is not None and player not in state["to_move"]:
        return []
    moves, dice = [], state["dice"]
    for move_id, (die, path) in enumerate(CHOICES):
        words = {"die": die, "path": path}
        if reason(state, words) is None:
            cat = CORNERS[path] if path in CORNERS else _walk(state["cat"], path, dice[die])
            target = _target(cat, dice["d6" if die == "d4" else "d4"])
            turn = {"player": state["to_move"][0], "ply": state["ply"], "dice": dice}
            outcome = {"cat": cat, "target": target, "effect": _effect(state, target)}
            moves.append({"id": move_id} | turn | words | outcome)
    return moves


def move_details(state, move):
    """By comparing the states before and after."""
    before, after = state["players"][move["player"]], apply(state, move)["players"][move["player"]]
    held = state["board"][move["target"][0]][move["target"][1]] if move["target"] else None
    steps = range(1, state["dice"][move["die"]] + 1)
    gained = [
        color for color, count in after["flowers"].items() if count > before["flowers"][color]
    ]
    cause = {None: "off_field", ".": "bare_cell", str(move["player"]): "own_kitten"}.get(held)
    return {
        "via": [move["cat"]]
        if move["path"] in CORNERS
        else [_walk(state["cat"], move["path"], step) for step in steps],
        "flower": gained[0] if gained else None,
        "captured_from": int(held) if after["captured"] > before["captured"] else None,
        "cause": cause if move["effect"] == "set_aside" else None,
    }


def by_landing(state, words):
    """The listed move that `target` and `cat` mean, or the reason why there is none."""
    fitting = [move for move in legal_moves(state) if words.items() <= move.items()]
    if not fitting:
        return "unreachable_target"
    outcomes = [apply(state, move) for move in fitting]
    return fitting[0] if outcomes == outcomes[:1] * len(outcomes) else "ambiguous_move"


def apply(state, move):
    """The state after a listed move, with the next dice not rolled."""
    seat, board, players = move["player"], list(state["board"]), list(state["players"])
    mover = players[seat] = players[seat] | {"kittens": players[seat]["kittens"] - 1}
    if move["effect"] != "set_aside":
        row, column = move["target"]
        if move["effect"] == "pick":
            color = COLORS[board[row][column]]
            mover["flowers"] = mover["flowers"] | {color: mover["flowers"][color] + 1}
        if move["effect"] == "capture":
            mover["captured"] += 1
        board[row] = board[row][:column] + str(seat) + board[row][column + 1 :]
    finished = all(player["kittens"] == 0 for player in players)
    return state | {
        "board": board,
        "cat": move["cat"],
        "dice": None,
        "players": players,
        "ply": state["ply"] + 1,
        "to_move": [] if finished else [(seat + 1) % len(players)],
        "finished": finished,
    }


def _groups(board, kitten):
    """Each in reading order, as they are too."""
    unseen = {(r, c) for r in range(5) for c in range(5) if board[r][c] == kitten}
    groups = []
    while unseen:
        group = [unseen.pop()]
        for r, c in group:  # the group grows as it is walked
            neighbors = unseen & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
            unseen -= neighbors
            group.extend(neighbors)
        groups.append(sorted(group))
    return sorted(groups)


def _leaders(counts):
    """The seats with the highest count. Nobody leads with none."""
    return [seat for seat, count in enumerate(counts) if count == max(counts) > 0]


def _board_awards(state):
    """The option that prices the board, and a (seat, points, cells) for each use of it."""
    board, rules = state["board"], state["rules"]
    kittens = [str(seat) for seat in range(len(state["players"]))]
    rows = [[(r, c) for c in range(5)] for r in range(5)]
    lines = [*rows, *zip(*rows, strict=True)]
    groups = [_groups(board, kitten) for kitten in kittens]
    biggest = [max(owned, key=len, default=[]) for owned in groups]

    def holds(cell):
        return board[cell[0]][cell[1]]

    def majority(cells_by_seat):
        leaders = _leaders([len(cells) for cells in cells_by_seat])
        return [(seat, rules["majority_points"], cells_by_seat[seat]) for seat in leaders]

    match rules["board_scoring"]:
        case "group_majority":
            return "majority_points", majority(biggest)
        case "line_majority":
            contests = [[[c for c in line if holds(c) == k] for k in kittens] for line in lines]
            return "majority_points", [award for contest in contests for award in majority(contest)]
        case "each_group":
            scored = [(seat, group) for seat, owned in enumerate(groups) for group in owned]
        case "best_group":
            scored = [(seat, group) for seat, group in enumerate(biggest) if group]
        case "each_run":
            runs = [(cell, list(run)) for line in lines for cell, run in groupby(line, holds)]
            scored = [(int(cell), run) for cell, run in runs if cell in kittens and len(run) >= 2]
    table = rules["group_points"]
    return "group_points", [(seat, table[len(cells) - 1], cells) for seat, cells in scored]


def score_details(state, seat):
    rules, player = state["rules"], state["players"][seat]
    parts = score(state)["players"][seat]["parts"]
    held = {color: count for color, count in player["flowers"].items() if count}
    on_board = sorted((cells, n) for owner, n, cells in _board_awards(state)[1] if owner == seat)
    lines = [
        *(
            ("same_color", rules["same_color_points"][count - 1], {"color": color, "count": count})
            for color, count in held.items()
        ),
        ("variety", parts["variety"], {"count": len(held)}),
        *(("board", n, {"cells": [list(cell) for cell in cells]}) for cells, n in on_board),
        ("lost_kittens", parts["lost_kittens"], {"count": player["captured"]}),
    ]
    return [{"part": part, "points": points} | rest for part, points, rest in lines if points]


def score(state):
    rules, players = state["rules"], state["players"]
    board_option, awards = _board_awards(state)
    captors = _leaders([player["captured"] for player in players])
    parts = []
    for seat, player in enumerate(players):
        held = [count for count in player["flowers"].values() if count > 0]
        parts.append(
            {
                "same_color": sum(rules["same_color_points"][count - 1] for count in held),
                "variety": rules["variety_points"][len(held) - 1] if held else 0,
                "board": sum(points for owner, points, _ in awards if owner == seat),
                "lost_kittens": rules["lost_kitten_points"] if seat in captors else 0,
            }
        )
    totals = [sum(part.values()) for part in parts]
    ranks = [1 + sum(other > total for other in totals) for total in totals]
    used = {
        "same_color_points": any(5 in player["flowers"].values() for player in players),
        "board_scoring": True,
        board_option: bool(awards),
    }
    return {
        "finished": state["finished"],
        "winners": [seat for seat, rank in enumerate(ranks) if rank == 1 and state["finished"]],
        "assumed": [name for name in used if used[name] and rules[name] == DEFAULT_RULES[name]],
        "rules": rules,
        "players": [
            {"total": total, "rank": rank, "parts": part}
            for total, rank, part in zip(totals, ranks, parts, strict=True)
        ],
    }


def winners(state):
    return score(state)["winners"]


def view(state, player):
    """What a seat may know, or an onlooker if `player` is None."""
    if state["finished"] or not state["rules"]["hidden_holdings"]:
        return state
    players = [
        holdings if seat == player else holdings | {"flowers": None, "captured": None}
        for seat, holdings in enumerate(state["players"])
    ]
    return state | {"players": players, "viewer": {"player": player}}
