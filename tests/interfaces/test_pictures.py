"""A picture shows only what its player may see."""

from hanakado import detective


def test_a_picture_does_not_show_a_hidden_card(call):
    states = [detective.new(2, seed=seed).to_dict() for seed in range(5)]
    assert len({call(detective, "render", state=state, player=0) for state in states}) == 1
