"""A record is a stored format, and is checked like any input."""

import json
import pickle
from pathlib import Path

import pytest

import hanakado
from hanakado import Referee, detective, nekonoko
from tests.core.referee.hosting import Host, through_json, with_data
from tests.playing import blame, changed, only_stored_fields, pointers, refusal, released_games

GOLDEN = Path(__file__).parents[2] / "golden"


def eventful(game):
    host = Host.of(game, [{"name": "Aki"}, {"language": "ja"}, {}, {"level": 1}])
    ticket = host.ticket(0)
    host.move(0).time_out(1).resign(2)
    return (host.call("undo", 0, ticket) if game is nekonoko else host.touch(1, 2)).move(0)


@released_games
def test_a_referee_is_a_value(game):
    referee = eventful(game).referee
    assert pickle.loads(pickle.dumps(referee)) == referee == Referee.from_dict(referee.to_dict())
    assert len({referee, eventful(game).referee, Host.of(game, 2).referee}) == 2
    before = referee.to_dict()
    referee.act(1, {"resign": True})
    assert referee.to_dict() == before
    assert (before["game"], before["version"]) == (game.FACTS.id, 2)
    with pytest.raises(TypeError, match="start"):
        Referee()


@released_games
def test_a_record_that_is_cut_or_changed_is_refused_without_being_quoted(game):
    record = eventful(game).record
    damaged = [changed(record, f"/{field}", ...) for field in record]
    damaged += [record | {"data": record["data"][:length]} for length in range(0, 500, 37)]
    damaged += [record | {"data": record["data"].replace("0", "1", 1)}, record | {"bots": 0}]
    for document in [*damaged, None, [], json.dumps(record)]:
        error = refusal(Referee.from_dict, document)
        assert error.code == "invalid_request"
        assert not any(character.isdigit() for character in error.detail)
    assert blame(Referee.from_dict, record | {"version": 3, "new": 1})[0] == "unsupported_version"
    other_game = detective if game is nekonoko else nekonoko
    assert blame(Referee.from_dict, record, other_game) == ("invalid_request", "/game")


@released_games
def test_a_forged_record_with_a_right_checksum_is_refused_or_else_works(game):
    record, accepted, refusals = eventful(game).record, 0, []
    data = json.loads(record["data"])
    places = [place for place in pointers(data) if place and place.count("/start/") == 0]
    for place in places:
        for value in (..., None, -1, 0, 1, 2, 17, 2**60, "", "nobody", "player", "resign", [], {}):
            forged = dict.fromkeys(data) | changed(data, place, value)
            try:
                referee = Referee.from_dict(with_data(record, **forged))
            except hanakado.InvalidRequest as error:
                refusals.append(error.detail)
                continue
            accepted += 1
            host = Host(referee, ["picture"])
            for seat in host.waiting_for[:1]:
                host.time_out(seat)
    assert min(accepted, len(refusals)) > 50
    assert all(detail.startswith("the record is damaged") for detail in refusals)


def test_the_length_of_a_record_does_not_tell_what_has_been_done_in_the_round():
    """A player can measure it, by sending actions that make the host's request just too large."""
    hosts = [Host.of(detective, [{}, {}, {"level": 3}], seed) for seed in range(30)]
    for move_id, host in zip((0, 27, 255), hosts, strict=False):
        host.move(1, move_id)
    hosts[3].time_out(1)
    hosts[4].touch(1, 15)
    assert len({len(json.dumps(host.record)) for host in hosts}) == 1


def test_a_record_stays_small_however_often_players_touch_or_undo():
    longest_name = {"name": "🐈" * hanakado.MAX_NAME_LENGTH}
    host = Host.of(nekonoko, [longest_name] * 4)
    while host.messages[0]["state"]["ply"] < 23:
        [seat] = host.waiting_for
        for _ in range(5):
            ticket = host.ticket(seat)
            host.time_out(seat).call("undo", seat, ticket)
        host.time_out(seat)
    assert len(json.dumps(host.record)) < 8000
    host = Host.of(detective, [longest_name] * 5)
    while host.waiting_for:
        host.touch(host.waiting_for[0], 15).move(host.waiting_for[0], 255)
    assert len(json.dumps(host.record)) < 8000


@released_games
@pytest.mark.parametrize("version", [1, 2])
def test_the_golden_record_goes_on_with_the_same_tickets_dice_readings_and_lots(game, version):
    files = f"{GOLDEN}/v{version}/{game.FACTS.short_name}"
    golden = json.loads(Path(f"{files}-record.json").read_text("utf-8"))
    assert golden["record"]["version"] == version
    host = Host(Referee.from_dict(golden["record"]))
    for step in golden["steps"]:
        shown = [host.messages[seat] for seat in range(len(step["messages"]))]
        assert only_stored_fields(shown, step["messages"]) == step["messages"]
        host.call(*step["call"])
    assert only_stored_fields(host.answer["log"], golden["log"]) == golden["log"]
    stored = pickle.loads(Path(f"{files}-ruling.pickle").read_bytes())
    assert stored.record == Referee.from_dict(golden["record"])
    assert stored.seats[0].ticket == golden["steps"][0]["messages"][0]["ticket"]
    assert stored.to_dict()["seats"][0]["decision"] == stored.seats[0].decision


@pytest.mark.parametrize("version", [1, 2])
def test_the_golden_pickle_of_a_finished_game_opens(version):
    stored = pickle.loads((GOLDEN / f"v{version}/final-ruling.pickle").read_bytes())
    now = stored.record.show()
    assert (stored.log.state, stored.log.moves) == (now.log.state, now.log.moves)
    assert stored.log.resigned == (now.log.resigned if version > 1 else ())
    result = stored.to_dict()["onlooker"]["result"]
    assert result["winners"] == now.onlooker.result.winners
    assert result["ranks"] == (now.onlooker.result.ranks if version > 1 else [])


@released_games
def test_the_golden_log_and_its_notation_replay_to_their_result(game):
    golden = json.loads((GOLDEN / f"v2/{game.FACTS.short_name}-record.json").read_text("utf-8"))
    log = game.from_notation(golden["notation"])
    assert through_json(log.to_dict()) == golden["log"]
    assert log.state.replay(log.moves, resigned=log.resigned).result.ranks == golden["ranks"]
