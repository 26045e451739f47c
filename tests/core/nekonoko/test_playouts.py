"""Random playouts play exactly the games that the rules would, on every instruction set."""

from statistics import fmean

import pytest

from hanakado import detective, nekonoko
from hanakado.nekonoko._analysis.playouts import scalar_playouts
from hanakado.nekonoko._analysis.simd_games import available_instruction_sets, use_instruction_set
from tests.playing import blame, random_game

MASK_32 = 2**32 - 1
MASK_64 = 2**64 - 1
PLAYOUT_PURPOSE = 3
FRACTION_BITS = 27


def splitmix64(state):
    """Yields the outputs of the SplitMix64 generator."""
    while True:
        state = (state + 0x9E3779B97F4A7C15) & MASK_64
        bits = ((state ^ (state >> 30)) * 0xBF58476D1CE4E5B9) & MASK_64
        bits = ((bits ^ (bits >> 27)) * 0x94D049BB133111EB) & MASK_64
        yield bits ^ (bits >> 31)


def game_keys(seed):
    """Returns an iterator over the 64-bit keys of the first block of games."""
    stream_key = next(splitmix64(seed)) + (PLAYOUT_PURPOSE << 56)
    return splitmix64(next(splitmix64(stream_key)))


def roll_and_fraction(key, ply):
    """Returns the roll of a turn, and the fraction that chooses its move."""
    bits = ((key + 0x9E3779B9 * ply) & MASK_32) ^ (key >> 32)
    bits = ((bits ^ (bits >> 16)) * 0x85EBCA6B) & MASK_32
    bits = ((bits ^ (bits >> 13)) * 0xC2B2AE35) & MASK_32
    bits ^= bits >> 16
    return divmod(24 * (bits >> (32 - FRACTION_BITS)), 2**FRACTION_BITS)


def score_by_the_rules(state, key):
    """Plays the game that has this key through the public API, and returns its score."""
    while not state.finished:
        roll, fraction = roll_and_fraction(key, state.ply)
        if not state.dice:
            dice, _ = state.chance_outcomes()[roll]
            state = state.roll(dice)
        legal_ids = state.legal_ids()
        state = state.apply(legal_ids[(fraction * len(legal_ids)) >> FRACTION_BITS], roll=False)
    return state.score()


def win_share(score, seat):
    return (seat in score.winners) / len(score.winners)


def start_state(seed):
    """Returns a state under random options: new, not rolled, in the middle, or finished."""
    states, _ = random_game(nekonoko, seed)
    not_rolled = states[0].apply(0, roll=False)
    return [states[0], not_rolled, states[seed % 16], states[-1]][seed % 4]


@pytest.fixture(
    params=[
        "portable",
        pytest.param("AVX2", marks=pytest.mark.processor_feature),
        pytest.param("AVX-512", marks=pytest.mark.processor_feature),
    ]
)
def instruction_set(request):
    """Runs a test with each instruction set, and skips those that cannot run here."""
    available = available_instruction_sets()
    if request.param not in available:
        pytest.skip(f"this processor or this build does not have {request.param}")
    use_instruction_set(request.param)
    yield
    use_instruction_set(available[-1])


@pytest.mark.usefixtures("instruction_set")
def test_each_game_is_the_one_that_the_rules_play_under_every_option():
    games = 61  # This is less than a block, so the unused games must be left out of the result.
    for seed in range(120):
        state = start_state(seed)
        keys = game_keys(seed)
        scores = [score_by_the_rules(state, next(keys)) for _ in range(games)]
        result = nekonoko.playouts(state, games, seed=seed)
        for seat, total in enumerate(result.mean_totals):
            assert total == pytest.approx(fmean(score.players[seat].total for score in scores))
            share = fmean(win_share(score, seat) for score in scores)
            assert result.win_shares[seat] == pytest.approx(share)


@pytest.mark.usefixtures("instruction_set")
def test_the_scalar_baseline_plays_the_same_games():
    for seed in range(60):
        state = start_state(seed)
        expected = scalar_playouts(state.to_dict(), 5000, seed)
        assert nekonoko.playouts(state, 5000, seed=seed) == expected


def test_an_instruction_set_that_cannot_run_is_refused():
    with pytest.raises(ValueError, match="does not have SSE9"):
        use_instruction_set("SSE9")


def exact_expectation(state):
    """Returns exact means under random play, as one list.

    It has each seat's total, then each seat's win share, then the square of each seat's total.
    """
    if state.finished:
        score = state.score()
        totals = [player.total for player in score.players]
        shares = [win_share(score, seat) for seat in range(len(totals))]
        return totals + shares + [total**2 for total in totals]
    if state.dice:
        children = [state.apply(move, roll=False) for move in state.legal_ids()]
    else:
        children = [state.roll(dice) for dice, _ in state.chance_outcomes()]
    expectations = [exact_expectation(child) for child in children]
    return [fmean(column) for column in zip(*expectations, strict=True)]


@pytest.mark.parametrize("seed", range(12))
def test_means_approach_the_exact_expectation(seed):
    games = 200_000
    states, _ = random_game(nekonoko, seed, hidden_holdings=False)
    state = states[-3]
    result = nekonoko.playouts(state, games, seed=seed)
    players = len(result.mean_totals)
    expected = exact_expectation(state)
    totals, shares, squares = expected[:players], expected[players:-players], expected[-players:]
    for measured, mean, mean_square in zip(result.mean_totals, totals, squares, strict=True):
        # The measured mean must be within 4.5 standard errors.
        assert (measured - mean) ** 2 <= 4.5**2 * (mean_square - mean**2) / games + 1e-9
    assert result.win_shares == pytest.approx(shares, abs=0.005)


@pytest.mark.parametrize("games", [1, 7, 250_001])
def test_the_number_of_threads_does_not_change_the_result(games):
    state = nekonoko.new(3, seed=1, roll=False)
    on_one_thread = nekonoko.playouts(state, games, seed=0, threads=1)
    for threads in (2, 3, 16):
        assert nekonoko.playouts(state, games, seed=0, threads=threads) == on_one_thread
    assert sum(on_one_thread.win_shares) == pytest.approx(1)


def test_different_seeds_give_different_results():
    state = nekonoko.new(2, seed=1)
    assert nekonoko.playouts(state, 10_000, seed=1) != nekonoko.playouts(state, 10_000, seed=2)


def test_bad_arguments_are_refused():
    state = nekonoko.new(2, rules={"hidden_holdings": True})
    assert blame(nekonoko.playouts, state, 0) == ("invalid_request", "/games")
    assert blame(nekonoko.playouts, state, 1, threads=0) == ("invalid_request", "/threads")
    assert blame(nekonoko.playouts, detective.new(2), 1) == ("invalid_request", "/state")
    assert blame(nekonoko.playouts, state.view(0), 1) == ("hidden_information", "/state")
