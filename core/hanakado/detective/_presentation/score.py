"""The sentences that give the reason for each part of a score. No points are worked out here."""

from typing import Any

from hanakado._presentation.wording import Wording
from hanakado.detective._facts import RADII, DetectiveScore


def describe_score(score: DetectiveScore, scorecard: Any, wording: Wording) -> list[dict[str, str]]:
    """Returns for each seat the text for each part of its score."""
    return [
        {
            "tokens": _describe_tokens(seat, score, wording),
            "perfect_bonus": _describe_bonus(seat, score, wording),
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


def _describe_tokens(seat: int, score: DetectiveScore, wording: Wording) -> str:
    if not score.rounds:
        return wording.say("score.tokens.no_round", player=wording.name(seat))
    return wording.paragraph(
        _describe_round(number, answer, wording)
        for number, answers in enumerate(score.rounds, start=1)
        for answer in answers
        if answer["player"] == seat
    )


def _describe_round(number: int, answer: dict[str, Any], wording: Wording) -> str:
    if answer["correct"] == len(RADII):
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


def _describe_bonus(seat: int, score: DetectiveScore, wording: Wording) -> str:
    own, most = score.players[seat], max(player.perfects for player in score.players)
    leaders = [i for i, player in enumerate(score.players) if player.perfects == most]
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
