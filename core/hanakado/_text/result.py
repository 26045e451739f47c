"""The sentence that says whether the result of a game depends on a guessed rule."""

from collections import defaultdict
from typing import Any

from hanakado._answers import Alternative, Score
from hanakado._text import Seat, Wording

_Leaders = tuple[int, ...]


def describe_result(score: Score[Any], alternatives: list[Alternative], wording: Wording) -> str:
    """Returns a sentence on who wins or leads, and on each alternative that changes this."""
    leaders = _leaders([player.total for player in score.players])
    outcome = _outcome(leaders, score.finished, wording)
    if not score.assumed:
        return wording.say("result.no_guess", outcome=outcome)
    if not alternatives:
        options = [_quoted(f"option.{name}", wording) for name in score.assumed]
        return wording.say("result.guessed_numbers", outcome=outcome, options=options)

    # The values of an option that lead to the same other result share one clause.
    other_values: dict[tuple[str, _Leaders], list[str]] = defaultdict(list)
    for alternative in alternatives:
        option, other_leaders = alternative.option, _leaders(alternative.totals)
        if other_leaders != leaders:
            value = str(alternative.rules[option]).lower()
            other_values[option, other_leaders].append(_quoted(f"option.{option}.{value}", wording))
    if not other_values:
        tried = dict.fromkeys(alternative.option for alternative in alternatives)
        options = [_quoted(f"option.{name}", wording) for name in tried]
        return wording.say("result.same", outcome=outcome, options=options)
    clauses = [
        wording.say(
            "result.other",
            outcome=_outcome(other_leaders, score.finished, wording),
            option=_quoted(f"option.{option}", wording),
            values=wording.join(values, "or"),
        )
        for (option, other_leaders), values in other_values.items()
    ]
    return wording.say("result.depends", outcome=outcome, others=wording.join(clauses, "clauses"))


def _leaders(totals: list[int]) -> _Leaders:
    return tuple(seat for seat, total in enumerate(totals) if total == max(totals))


def _outcome(leaders: _Leaders, finished: bool, wording: Wording) -> str:
    alone, shared = ("wins", "share_the_win") if finished else ("leads", "share_the_lead")
    key = alone if len(leaders) == 1 else shared
    return wording.say(f"result.{key}", players=[Seat(seat) for seat in leaders])


def _quoted(key: str, wording: Wording) -> str:
    return wording.say("result.quoted", word=wording.word(key))
