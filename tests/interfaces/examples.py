"""The sheets and the state that the tests of this folder share, and a reader of refusals."""

from hanakado import nekonoko

SHEET = nekonoko.FACTS.example_sheet | {"names": ["Aki", "Ben"]}
START = nekonoko.new(2, seed=1).to_dict()


def detective_sheet(*rounds):
    answers = [[{"player": p, "correct": n} for p, n in answers] for answers in rounds]
    return {"players": 2, "rounds": answers}


CLOSE_RACE = detective_sheet([(1, 2), (0, 4)], [(1, 4), (0, 3)], [(0, 2), (1, 2)], [(1, 3), (0, 2)])


def pointers_of(refusal):
    return [fault["pointer"].removeprefix("/state") for fault in refusal["errors"]]
