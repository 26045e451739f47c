"""The sentences that say who leads, or who wins and whether that depends on a guessed rule."""

from collections import defaultdict

from hanakado._answers import Alternative, PlayerScore, Score
from hanakado._presentation.wording import Wording
from hanakado._rules.scorecard import leaders


def describe_lead(score: Score[PlayerScore], wording: Wording) -> str:
    """Says who leads in an unfinished score. The totals of a sheet with a warning may be wrong."""
    if score.warnings:
        return wording.say("result.warnings")
    best = leaders([player.total for player in score.players])
    key = "result.leads" if len(best) == 1 else "result.share_the_lead"
    return wording.say(key, players=[wording.name(seat) for seat in best])


def describe_result(
    score: Score[PlayerScore],
    alternatives: list[Alternative],
    wording: Wording,
    among: list[int] | None = None,
) -> str:
    """Says who wins a finished score, and what is known about each guess in its `assumed`.

    If `among` is given, only those seats can win.
    """
    best = leaders([player.total for player in score.players], among)
    outcome = describe_win(best, wording)
    if not score.assumed:
        return wording.say("result.no_guess", outcome=outcome)

    # The values of an option that lead to the same other result share one clause.
    other_values: dict[tuple[str, tuple[int, ...]], list[str]] = defaultdict(list)
    for alternative in alternatives:
        if (others := leaders(alternative.totals, among)) != best:
            option = alternative.option
            value = _describe_value(option, alternative.rules[option], wording)
            other_values[option, tuple(others)].append(value)
    if not other_values:
        return _say_of_options("result.same", score.assumed, wording, outcome=outcome)

    clauses = [
        wording.say(
            "result.other",
            outcome=describe_win(list(seats), wording),
            option=quote_option(option, wording),
            values=wording.join(values, "or"),
        )
        for (option, seats), values in other_values.items()
    ]
    depends = wording.say(
        "result.depends", outcome=outcome, others=wording.join(clauses, "clauses")
    )
    decisive = {option for option, _ in other_values}
    harmless = [option for option in score.assumed if option not in decisive]
    return wording.paragraph([depends, _say_of_options("result.also", harmless, wording)])


def describe_after_resignation(score: Score[PlayerScore], wording: Wording) -> str:
    """Says that the points alone no longer decide the game, and names no winner and no leader."""
    guesses = _say_of_options("result.guesses", score.assumed, wording) if score.finished else ""
    return wording.paragraph([wording.say("result.resignation"), guesses])


def describe_win(seats: list[int], wording: Wording) -> str:
    """Returns a clause such as "Aki wins" or "Aki and Ben share the win"."""
    key = "result.wins" if len(seats) == 1 else "result.share_the_win"
    return wording.say(key, players=[wording.name(seat) for seat in seats])


def quote_option(option: str, wording: Wording) -> str:
    """Returns the name of an option, in quotation marks."""
    return wording.say("result.quoted", word=wording.word(f"option.{option}"))


def _say_of_options(key: str, options: list[str], wording: Wording, **values: str) -> str:
    """Returns a sentence about some options, or "" if there are none."""
    quoted = [quote_option(option, wording) for option in options]
    return wording.say(key, options=quoted, **values) if options else ""


def _describe_value(option: str, value: object, wording: Wording) -> str:
    if isinstance(value, str | bool):
        word = wording.word(f"option.{option}.{str(value).lower()}")
    elif isinstance(value, list):
        word = wording.join(value, "numbers")
    else:
        return str(value)
    return wording.say("result.quoted", word=word)
