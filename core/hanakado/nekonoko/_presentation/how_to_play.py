"""How to play Nekonoko under a set of rules, in short paragraphs."""

from collections.abc import Collection
from typing import Any

from hanakado._presentation.wording import Wording
from hanakado.nekonoko._rules.set_up import set_up_for

# Any value of these options rests on a guess, until the caller has checked it.
_PARTLY_GUESSED = ("same_color_points", "lost_kitten_points", "board_scoring")


def how_to_play(
    rules_by_players: dict[int, dict[str, Any]], confirmed: Collection[str], wording: Wording
) -> list[str]:
    """Returns the paragraphs. They leave out table entries that these players cannot reach."""
    rules = next(iter(rules_by_players.values()))  # No option depends on the number of players.
    set_ups = {players: set_up_for(players) for players in rules_by_players}

    def most(piece: str) -> int:
        return max(set_up[piece] for set_up in set_ups.values())

    def say(key: str, **values: object) -> str:
        return wording.say(f"how_to_play.{key}", **values)

    def table(option: str, noun: str, first: int, last: int) -> str:
        points = rules[option]
        entries = [say(noun, count=n, points=points[n - 1]) for n in range(first, last + 1)]
        return wording.join(entries, "items")

    scoring = rules["board_scoring"]
    sizes = (2, 5) if scoring == "each_run" else (1, most("kittens"))
    board = say(
        f"board.{scoring}",
        points=rules["majority_points"],
        table=table("group_points", "for_kittens", *sizes),
    )
    paragraphs = [
        [say("goal"), *(say("set_up", players=n, **set_up) for n, set_up in set_ups.items())],
        [say("turn"), say(f"jump.{rules['corner_jump']}")],
        [
            say("effects"),
            say(f"bare_cell.{rules['bare_cell']}") if most("bare") else "",
            say("waste"),
        ],
        [say("hidden_holdings") if rules["hidden_holdings"] else ""],
        [
            say("end"),
            say("same_color", table=table("same_color_points", "for_flowers", 1, most("flowers"))),
            say("variety", table=table("variety_points", "for_colors", 1, most("colors"))),
        ],
        [board],
        [say("lost_kittens", points=rules["lost_kitten_points"]), say("winner")],
        [
            say("other_guesses"),
            *(say(f"guess.{name}") for name in _PARTLY_GUESSED if name not in confirmed),
        ],
        # This is a paragraph and a word of its own, so that a client can leave it out once checked.
        [wording.word("guess.shared_win")],
    ]
    return [wording.paragraph(sentences) for sentences in paragraphs if any(sentences)]
