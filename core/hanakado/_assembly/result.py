"""Says who has won a game in which players may have resigned, for the referee and for `replay`."""

from hanakado._answers import PlayerScore, Result, Score
from hanakado._presentation.result import describe_result
from hanakado._presentation.wording import Wording
from hanakado._rules.resignations import leaves_no_rival, ranks_of
from hanakado._rules.scorecard import Scorecard


def result_of(
    score: Score[PlayerScore], scorecard: Scorecard, resigned: list[int], wording: Wording
) -> Result | None:
    """Returns the result, or None if the game goes on. `resigned` has seats, in their order."""
    if not score.finished and not leaves_no_rival(resigned, len(score.players)):
        return None
    ranks = ranks_of([player.total for player in score.players], resigned)
    winners = [seat for seat, rank in enumerate(ranks) if rank == 1]
    if not score.finished:
        key = "referee.last_one_wins" if winners else "referee.nobody_wins"
        text = wording.say(key, player=[wording.name(seat) for seat in winners])
        return Result(winners, "resignation", text, ranks)
    if score.text and not resigned:
        return Result(winners, "score", score.text, ranks)
    staying = [seat for seat in range(len(ranks)) if seat not in resigned]
    text = describe_result(score, scorecard.alternatives(score), wording, staying)
    if resigned:
        names = [wording.name(seat) for seat in sorted(resigned)]
        text = wording.paragraph([wording.say("referee.cannot_win", players=names), text])
    return Result(winners, "score", text, ranks)
