"""Four Corner Detective, one rule at a time."""

from itertools import product

RADII = "3458"
ROUNDS = 4


def default_rules(players):
    piles = {1: [4], 2: [4, 2], 3: [4, 3, 2], 4: [5, 4, 3, 2], 5: [5, 4, 3, 2, 1]}
    return {
        "piles": piles[players],
        "perfect_bonus": 4,
        "bonus_ties": "all",
        "perfect_takes_leftovers": True,
    }


def _completed_rounds(players, answers):
    return [race for race in answers if len(race) == len(players)]


def _state(rules, players, answers):
    """Everything else in a state follows from these three."""
    completed = len(_completed_rounds(players, answers))
    finished = completed == ROUNDS
    current = min(completed + 1, ROUNDS)
    answered = [answer["player"] for race in answers[completed:] for answer in race]
    return {
        "game": "four-corner-detective",
        "version": 1,
        "rules": rules,
        "players": players,
        "answers": answers,
        "round": current,
        "may_look": current <= 2,
        "ply": sum(len(race) for race in answers),
        "to_move": [] if finished else [s for s in range(len(players)) if s not in answered],
        "finished": finished,
        "viewer": None,
    }


def new(cards, rules=None):
    rules = default_rules(len(cards)) | (rules or {})
    rules["piles"] = sorted(rules["piles"], reverse=True)
    return _state(rules, [{"cards": list(stack)} for stack in cards], [])


def reason(state, move):
    """Why the move is illegal, or None."""
    if state["finished"]:
        return "game_over"
    if "round" in move and move["round"] != state["round"]:
        return "stale_move"
    if move["player"] not in state["to_move"]:
        return "already_answered"
    if any(digit not in RADII for digit in move["guess"] or ""):
        return "unknown_radius"
    return None


def legal_moves(state, player=None):
    """The full moves by rising id."""
    if player is None and state["to_move"]:
        player = state["to_move"][0]
    if player not in state["to_move"]:
        return []
    # product() counts in base 4 with the last digit fastest, as the ids do.
    return [
        {"id": move_id, "player": player, "round": state["round"], "guess": "".join(digits)}
        for move_id, digits in enumerate(product(RADII, repeat=4))
    ]


def apply(state, move):
    """The state after a listed move, or a pass."""
    completed = _completed_rounds(state["players"], state["answers"])
    so_far = [answer for race in state["answers"][len(completed) :] for answer in race]
    answer = {"player": move["player"], "guess": move["guess"]}
    if "pass" in move:
        answer["pass"] = True
    return _state(state["rules"], state["players"], [*completed, [*so_far, answer]])


def _check_round(state, index):
    rules, lines, received = state["rules"], [], 0
    # The piles are kept largest first, so the order of answering hands them out.
    for answer, pile in zip(state["answers"][index], rules["piles"], strict=True):
        card = state["players"][answer["player"]]["cards"][index]
        correct = sum(a == b for a, b in zip(card, answer["guess"] or "----", strict=True))
        tokens = pile + received
        if correct < 4:
            points = min(correct, tokens)
        else:
            points = tokens if rules["perfect_takes_leftovers"] else pile
        lines.append(
            {
                "player": answer["player"],
                "card": card,
                "guess": answer["guess"],
                "correct": correct,
                "pile": pile,
                "received": received,
                "points": points,
                "passed_on": tokens - points,
            }
        )
        received = tokens - points
    return lines


def score(state):
    rules, seats = state["rules"], range(len(state["players"]))
    completed = _completed_rounds(state["players"], state["answers"])
    rounds = [_check_round(state, index) for index in range(len(completed))]
    lines = [line for checked in rounds for line in checked]
    perfect_lines = [line for line in lines if line["correct"] == 4]

    tokens = [sum(line["points"] for line in lines if line["player"] == seat) for seat in seats]
    perfects = [sum(line["player"] == seat for line in perfect_lines) for seat in seats]
    leaders = [seat for seat in seats if perfects[seat] == max(perfects) > 0]
    tied = len(leaders) > 1
    rewarded = [] if tied and rules["bonus_ties"] == "none" else leaders
    bonus = [rules["perfect_bonus"] if seat in rewarded else 0 for seat in seats]
    totals = [tokens[seat] + bonus[seat] for seat in seats]

    defaults = default_rules(len(seats))
    used = {
        "piles": bool(rounds),
        "bonus_ties": tied,
        "perfect_takes_leftovers": any(line["received"] > 0 for line in perfect_lines),
    }
    return {
        "finished": state["finished"],
        "winners": [seat for seat in seats if totals[seat] == max(totals) and state["finished"]],
        "assumed": [name for name in used if used[name] and rules[name] == defaults[name]],
        "rules": rules,
        "players": [
            {
                "total": totals[seat],
                "rank": 1 + sum(other > totals[seat] for other in totals),
                "parts": {"tokens": tokens[seat], "perfect_bonus": bonus[seat]},
                "perfects": perfects[seat],
            }
            for seat in seats
        ],
        "rounds": rounds,
    }


def score_details(state, seat):
    scored = score(state)
    own = [line for lines in scored["rounds"] for line in lines if line["player"] == seat]
    lines = [
        {"part": "tokens", "points": own[n]["points"], "round": n + 1} for n in range(len(own))
    ]
    player = scored["players"][seat]
    bonus = {"points": player["parts"]["perfect_bonus"], "count": player["perfects"]}
    return [line for line in [*lines, {"part": "perfect_bonus"} | bonus] if line["points"]]


def view(state, player):
    """What a seat may know, or an onlooker if `player` is None."""
    completed = _completed_rounds(state["players"], state["answers"])
    shown = len(completed)  # the fifth card belongs to no round, so it is never shown
    players = [{"cards": p["cards"][:shown] + [None] * (5 - shown)} for p in state["players"]]
    under_way = [
        [answer if answer["player"] == player else answer | {"guess": None} for answer in race]
        for race in state["answers"][shown:]
    ]
    answers = completed + under_way
    return state | {"players": players, "answers": answers, "viewer": {"player": player}}
