"""Every mistake of an honest player is refused with a sentence in that player's language."""

import pytest

from hanakado import detective, nekonoko
from tests.core.referee.hosting import Host
from tests.playing import refusal

MOVE = {"move": {"id": 0}}
NO_TICKET = {"ticket": None}
CASES = {
    "out of turn": (nekonoko, lambda host: host.move(0), MOVE, "not_your_turn", "Player 2’s turn"),
    "twice": (detective, lambda host: host.move(0), MOVE, "already_answered", "already answered"),
    "a late touch": (
        detective,
        lambda host: host.move(0),
        {"touch": True},
        "already_answered",
        "already",
    ),
    "after the end": (nekonoko, Host.play_to_the_end, MOVE, "game_over", "is over"),
    "after resigning": (nekonoko, lambda host: host.resign(0), MOVE, "not_your_turn", "resigned"),
    "for a bot": (
        detective,
        lambda host: host.change_seat(0, host.seat | {"level": 1}),
        MOVE,
        "already_answered",
        "A bot",
    ),
    "three digits": (detective, id, {"move": {"guess": "345"}}, "invalid_request", "four digits"),
    "letters": (detective, id, {"move": {"guess": "abcd"}}, "invalid_request", "four digits"),
    "a six": (detective, id, {"move": {"guess": "3456"}}, "unknown_radius", "3, 4, 5 or 8"),
    "a pass": (detective, id, {"move": {"pass": True}}, "invalid_request", "pass"),
    "too many touches": (
        detective,
        lambda host: host.touch(0, 15),
        {"touch": True},
        "invalid_request",
        "touch",
    ),
    "nothing to touch": (nekonoko, id, {"touch": True}, "invalid_request", "touch"),
    "off the field": (nekonoko, id, {"move": {"target": [9, 9]}}, "invalid_request", "not a move"),
    "a lost ticket": (nekonoko, id, MOVE | NO_TICKET, "invalid_request", "not understood"),
    "nothing": (nekonoko, id, {}, "invalid_request", "not understood"),
}


@pytest.mark.parametrize("case", CASES)
def test_a_mistake_has_its_sentence(case):
    game, prepare, action, code, words = CASES[case]
    errors = []
    for language in ("en", "ja"):
        host = Host.of(game, [{"language": language}, {}, {}])
        host.seat = {"language": language}
        prepare(host)
        errors.append(refusal(host.act, 0, **action))
    assert [error.code for error in errors] == [code, code]
    assert words in errors[0].text
    assert errors[1].text.endswith("。")
