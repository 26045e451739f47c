"""The sentences that give the reason for each part of a score. No points are worked out here."""

from typing import Any, Protocol

from hanakado._presentation.wording import Wording
from hanakado.detective._facts import RADII, DetectiveScore


class _Scorecard(Protocol):
    """What the sentences need from the scorecard in `_forms/scorecard.pyx`."""

    missing_counts: list[tuple[int, int]]


def describe_score(
    score: DetectiveScore, scorecard: _Scorecard, wording: Wording
) -> list[dict[str, str]]:
    """Returns for each seat the text for each part of its score."""
    missing = scorecard.missing_counts
    is_bonus_open = any(number <= len(score.rounds) for number, _ in missing)
    most = max(player.perfects for player in score.players)
    leaders = [seat for seat, player in enumerate(score.players) if player.perfects == most]
    return [
        {
            "tokens": _describe_tokens(seat, score, missing, wording),
            "perfect_bonus": (
                wording.say("score.bonus.open")
                if is_bonus_open
                else _describe_bonus(seat, leaders, score, wording)
            ),
        }
        for seat in range(len(score.players))
    ]


def describe_last_round(score: DetectiveScore, wording: Wording) -> str:
    """Tells each player's card and points in the last complete round, in the order of the race."""
    number, sentences = len(score.rounds), []
    for answer in score.rounds[-1]:
        values = answer | {"player": wording.name(answer["player"])}
        sentences.append(wording.say(f"round.{'answer' if answer['guess'] else 'pass'}", **values))
    return wording.paragraph([wording.say("round.over", round=number), *sentences])


def _describe_tokens(
    seat: int, score: DetectiveScore, missing: list[tuple[int, int]], wording: Wording
) -> str:
    """Has a sentence for each round. `missing` has the round and the seat of each null count."""
    player, sentences = wording.name(seat), []
    if not score.rounds:
        return wording.say("score.tokens.no_round", player=player)
    for number, answers in enumerate(score.rounds, start=1):
        order = [answer["player"] for answer in answers]
        place = order.index(seat)
        if (number, seat) in missing:
            sentences.append(wording.say("situation.missing_count", player=player, round=number))
        else:
            are_leftovers_known = not missing or all(
                (number, earlier) not in missing for earlier in order[:place]
            )
            sentences.append(_describe_round(number, answers[place], are_leftovers_known, wording))
    return wording.paragraph(sentences)


def _describe_round(
    number: int, answer: dict[str, Any], are_leftovers_known: bool, wording: Wording
) -> str:
    is_perfect = answer["correct"] == len(RADII)
    if not are_leftovers_known and (is_perfect or answer["correct"] > answer["pile"]):
        key = "after_missing_count"
    elif is_perfect:
        key = "perfect"
        if answer["received"]:
            key = "perfect_without_leftovers" if answer["passed_on"] else "perfect_with_leftovers"
    elif answer["card"] is not None and answer["guess"] is None:
        key = "pass"
    elif answer["correct"] == 0:
        key = "none_right"
    else:
        key = "out_of_tokens" if answer["points"] < answer["correct"] else "some_right"
    values = answer | {"player": wording.name(answer["player"]), "round": number}
    return wording.say(f"score.tokens.{key}", **values)


def _describe_bonus(seat: int, leaders: list[int], score: DetectiveScore, wording: Wording) -> str:
    """`leaders` are the seats with the most perfect answers."""
    own, most = score.players[seat], score.players[leaders[0]].perfects
    rivals = [wording.name(leader) for leader in leaders if leader != seat]
    if most == 0:
        key = "nobody"
    elif own.perfects < most:
        key = "behind" if len(rivals) == 1 else "behind_several"
    elif not rivals:
        key = "alone"
    else:
        key = "tied" if score.rules["bonus_ties"] == "all" else "tied_for_nothing"
    points = own.parts["perfect_bonus"]
    values = {"player": wording.name(seat), "rivals": rivals, "count": own.perfects, "most": most}
    sentence = wording.say(f"score.bonus.{key}", points=points, **values)
    is_provisional = points and not score.finished
    return wording.paragraph(
        [sentence, wording.say("score.bonus.so_far") if is_provisional else ""]
    )
