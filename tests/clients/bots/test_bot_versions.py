"""A match never counts two versions of a bot as one."""

import json
from dataclasses import replace
from zlib import crc32

import pytest

from hanakado import InvalidRequest, detective, nekonoko
from hanakado_bots import BadBot, Match, builtin_names
from hanakado_bots._match_game import complete_game
from tests.clients.bots.golden import GOLDEN

MATCH = Match("nekonoko", ("search=1", "greedy"), deals=1, seed=1)
LOG_OF_RELEASE_2 = (GOLDEN.parent / "v2/arena-log-search.jsonl").read_text()

# These are checksums of seeded games, by the game, the bot and its version. If one changes, raise
# that bot's version.
CHECKSUMS = {
    ("nekonoko", "random", 1): 3192538500,
    ("nekonoko", "greedy", 1): 3568179533,
    ("nekonoko", "level", 2): 2969401485,
    ("nekonoko", "search", 2): 3826378381,
    ("detective", "random", 1): 2004395470,
    ("detective", "touch", 1): 269288626,
    ("detective", "level", 1): 2948897658,
}


@pytest.fixture
def log(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path / "games.jsonl"


def test_a_built_in_bot_plays_as_its_version_always_has():
    checksums = {}
    for game in (nekonoko, detective):
        for name in builtin_names(game):
            bots = ("level=1", "level=3", "level=4", "level") if name == "level" else (name, name)
            match = Match(game.FACTS.id, bots, deals=2, seed=1)
            records = [complete_game(match, 1 + deal * len(bots)) for deal in range(match.deals)]
            ids = [move["id"] for record in records for move in record["moves"]]
            version = records[0]["meta"]["versions"][0]
            checksums[game.FACTS.short_name, name, version] = crc32(str(ids).encode())
    assert checksums == CHECKSUMS


@pytest.mark.parametrize("folder_and_name", ["v2/arena-log-search.jsonl", "v3/arena-log.jsonl"])
def test_a_stored_log_gives_its_report(log, folder_and_name):
    stored = (GOLDEN.parent / folder_and_name).read_text()
    log.write_text(stored)
    [deal] = MATCH.play(1, log=log, resume=True)
    assert [result.log for result in deal] == [json.loads(line) for line in stored.splitlines()]


@pytest.mark.parametrize(
    ("lines", "advice"),
    [
        (slice(2), "start a new log, or ask for 2 games to get the report"),
        (slice(1), "start a new log$"),
        (slice(1, 2), "start a new log$"),  # A stopped match may lack its first game.
    ],
)
def test_a_match_whose_built_in_bot_has_changed_is_not_made_longer(log, lines, advice):
    stored = "".join(LOG_OF_RELEASE_2.splitlines(keepends=True)[lines])
    log.write_text(stored)
    with pytest.raises(InvalidRequest, match=f"search=1 now plays differently: .*{advice}"):
        list(replace(MATCH, deals=2).play(1, log=log, resume=True))
    assert log.read_text() == stored


def test_a_match_of_todays_versions_is_made_longer(log):
    list(MATCH.play(1, log=log))
    assert len(list(replace(MATCH, deals=2).play(1, log=log, resume=True))) == 2


BOT = """
weight = int(open({path!r}).read())
def bot(view, moves): return moves[weight]
"""


@pytest.mark.parametrize(
    ("link", "target", "path_in_bot"),
    [
        ("latest.json", "run{}/weights.json", "latest.json"),
        pytest.param("latest.json", "../run{}/weights.json", "latest.json", marks=pytest.mark.slow),
        pytest.param("latest.json", ".run{}/weights.json", "latest.json", marks=pytest.mark.slow),
        pytest.param("latest", "../run{}", "latest/weights.json", marks=pytest.mark.slow),
    ],
)
def test_a_link_that_points_at_other_weights_is_a_change(
    tmp_path, monkeypatch, link, target, path_in_bot
):
    folder = tmp_path / "bot"
    folder.mkdir()
    monkeypatch.chdir(folder)
    (folder / "mine.py").write_text(BOT.format(path=path_in_bot))
    for run in (1, 2):
        weights = folder / target.format(run).removesuffix("/weights.json") / "weights.json"
        weights.parent.mkdir()
        weights.write_text(str(run))
    check_that_pointing_elsewhere_is_refused(folder / link, target, path_in_bot)


@pytest.mark.slow
def test_a_link_that_points_at_another_module_is_a_change(log):
    for run in (1, 2):
        (log.parent / f"run{run}.py").write_text(f"def bot(view, moves): return moves[{run}]")
    check_that_pointing_elsewhere_is_refused(log.parent / "mine.py", "run{}.py", "mine.py")


def check_that_pointing_elsewhere_is_refused(link, target, changed_file):
    match, log = replace(MATCH, bots=("mine:bot", "random")), link.parent / "games.jsonl"
    link.symlink_to(target.format(1))
    list(match.play(1, log=log))
    stored = log.read_text()
    link.unlink()
    link.symlink_to(target.format(2))
    with pytest.raises((InvalidRequest, BadBot), match=f"its file {changed_file} has changed"):
        list(replace(match, deals=2).play(1, log=log, resume=True))
    assert log.read_text() == stored
