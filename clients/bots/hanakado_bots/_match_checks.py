"""Checks a match, before it plays a game or touches a file."""

from numbers import Integral, Real
from os import PathLike
from random import Random

from hanakado import GAMES, InvalidRequest, nekonoko
from hanakado_bots._bot_names import is_user_bot
from hanakado_bots._bot_process import BotProcess
from hanakado_bots._bot_versions import BotVersions
from hanakado_bots._builtin import builtin_bot
from hanakado_bots._match_plan import MatchPlan

_MOST_SECONDS_A_MOVE = 1_000_000  # The system cannot wait for much longer in one call.


def check_plan(match: MatchPlan, has_started: bool = False) -> None:
    """Raises `hanakado.Error` for a bad attribute.

    A match that `has_started` may have an option that nothing uses, as release 1 allowed.
    """
    if not isinstance(match.game, str) or match.game not in GAMES:
        raise InvalidRequest(f"must be {' or '.join(GAMES)}, not {match.game!r}", "/game")
    bots = match.bots
    if not isinstance(bots, list | tuple) or not all(isinstance(name, str) for name in bots):
        raise InvalidRequest("must be a tuple of names", "/bots")
    _check_integer(match.deals, 1, "/deals")
    _check_integer(match.seed, 0, "/seed")
    seconds: object = match.seconds_a_move
    if not (isinstance(seconds, Real) and 0 < float(seconds) <= _MOST_SECONDS_A_MOVE):
        detail = f"must be above 0 and at most {_MOST_SECONDS_A_MOVE}, not {seconds!r}"
        raise InvalidRequest(detail, "/seconds_a_move")

    game = GAMES[match.game]
    game.new(len(bots), rules=match.full_rules if has_started else match.rules, seed=match.seed)
    if match.without_luck and match.game != nekonoko.FACTS.id:
        raise InvalidRequest(f"luck is not measured in {game.FACTS.name}", "/without_luck")
    if match.until_sure and len(bots) != 2:
        raise InvalidRequest(f"it compares two bots, not {len(bots)}", "/until_sure")


def check_bots(match: MatchPlan) -> BotVersions:
    """Raises `BadBot` for a bot that cannot play. Returns the bots' files as they are now."""
    versions = BotVersions(match.names)
    files = {}
    for name in dict.fromkeys(match.bots):
        if is_user_bot(name):
            process = BotProcess(name, match.seconds_a_move)
            process.check()
            files[name] = process.files
        else:
            builtin_bot(GAMES[match.game], name, Random())
    for entrant, name in enumerate(match.bots):
        versions.add(entrant, files.get(name, {}))
    return versions


def check_run(jobs: object, log: object, resume: object, overwrite: object, stop: object) -> None:
    """Raises `InvalidRequest` for a bad argument of `Match.play`."""
    _check_integer(jobs, 1, "/jobs")
    if log == "" or not isinstance(log, str | PathLike | None):
        raise InvalidRequest(f"must be the path of a file, not {log!r}", "/log")
    for pointer, flag in (("/resume", resume), ("/overwrite", overwrite)):
        if flag not in (True, False):
            raise InvalidRequest(f"must be true or false, not {flag!r}", pointer)
    if resume and log is None:
        raise InvalidRequest("there is no log to resume from", "/resume")
    if resume and overwrite:
        raise InvalidRequest('give "resume" or "overwrite", not both', "/overwrite")
    if not callable(stop):
        raise InvalidRequest(f"must be a function, not {stop!r}", "/stop")


def _check_integer(value: object, lowest: int, pointer: str) -> None:
    if not isinstance(value, Integral) or int(value) < lowest:
        raise InvalidRequest(f"must be an integer from {lowest} on, not {value!r}", pointer)
