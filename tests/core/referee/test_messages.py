"""What the referee's calls do, and what its messages say."""

import pytest

from hanakado import Referee, detective, nekonoko
from tests.core.referee.hosting import Host
from tests.playing import blame, random_game, released_games

PEOPLE = [{"name": "Aki"}, {"name": "Ben", "language": "ja-JP"}, {}]


@released_games
def test_each_seat_gets_its_view_its_names_and_its_language(game):
    ruling = Referee.start(game.FACTS.id, PEOPLE)
    assert [message.seat for message in (*ruling.seats, ruling.onlooker)] == [0, 1, 2, None]
    assert ruling.seats[0].names == ruling.onlooker.names == ["Aki", "Ben", "Player 3"]
    assert ruling.seats[1].names[2] == "プレイヤー3"
    assert [message.score.text[-1] for message in ruling.seats] == [".", "。", "."]
    assert (ruling.log, ruling.onlooker.ticket, ruling.onlooker.picture) == (None, None, None)
    assert bool(ruling.seats[0].legal_moves) == (game is nekonoko) == (not ruling.seats[0].feeling)
    assert all(move.text and move.details for move in ruling.seats[0].legal_moves)
    japanese = Referee.start(game, [{"language": "ja"}, {"level": 1}])
    assert japanese.onlooker.score.text.endswith("。")


def test_a_seat_whose_language_has_no_sentences_plays_in_english():
    ruling = Referee.start(nekonoko, [{"language": "pt-BR"}, {}], language="ja")
    assert [message.score.text[-1] for message in ruling.seats] == [".", "。"]


@pytest.mark.parametrize(
    ("given", "shown"),
    [
        (["Aki", "Aki\u200b"], ["Aki (player 1)", "Aki\u200b (player 2)"]),
        (
            ["Aki", "Aki", "Aki (player 1)"],
            ["Aki (player 1)", "Aki (player 2)", "Aki (player 1) (player 3)"],
        ),
        (["Aki\nBen resigned", "\u202eBen"], ["Aki Ben resigned", "Ben"]),
    ],
)
def test_rivals_see_clean_names_that_differ(given, shown):
    host = Host.of(nekonoko, [{"name": name} for name in given]).move(0)
    assert host.messages[1]["names"] == shown
    assert host.messages[1]["events"][0]["text"].startswith(f"{shown[0]} walks")


def test_a_diagram_is_in_its_seats_language_and_has_only_that_seats_readings():
    host = Host.of(detective, PEOPLE, include=["diagram"]).touch(0)
    for seat in range(3):
        felt = "  ".join(f"{each:.1f}" for each in host.messages[seat]["feeling"]["readings"])
        assert [reader for reader, sent in host.messages.items() if felt in sent["diagram"]] == [
            seat
        ]
    assert " mm" not in host.messages[None]["diagram"]
    assert host.messages[0]["diagram"].endswith("Still to answer: Aki, Ben and Player 3.")
    assert host.messages[1]["diagram"].endswith("AkiとBenとプレイヤー3の解答を待っています。")


@released_games
def test_confirmed_options_are_no_guesses_through_the_whole_game(game):
    ruling = Referee.start(game, [{}, {}], confirmed=list(game.FACTS.options))
    message = Host(ruling.record).play_to_the_end().messages[0]
    assert message["score"]["assumed"] == []
    assert "no guessed rule option" in message["result"]["text"]


@pytest.mark.parametrize(
    ("fields", "pointer"),
    [
        ({"seats": [{}]}, "/seats"),
        ({"seats": [{}, {"level": 6}]}, "/seats/1/level"),
        ({"seats": [{"language": "French"}, {}]}, "/seats/0/language"),
        ({"seats": [{}, {"name": "Aki\ud83d"}]}, "/seats/1/name"),
        ({"seats": [{"nam": "Aki"}, {}]}, "/seats/0/nam"),
        ({"rules": {"group_points": [1] * 8}}, "/rules/group_points"),
        ({"rules": {}, "state": nekonoko.new(2)}, "/rules"),
        ({"state": nekonoko.new(3)}, "/seats"),
        ({"state": detective.new(2)}, "/state"),
        ({"state": nekonoko.new(2, rules={"hidden_holdings": True}).view(0)}, "/state"),
        ({"confirmed": ["piles"]}, "/confirmed/0"),
        ({"include": ["text"]}, "/include/0"),
    ],
)
def test_a_bad_start_is_refused(fields, pointer):
    assert blame(Referee.start, nekonoko, **{"seats": [{}, {}]} | fields)[1] == pointer


def test_it_plays_on_from_a_state_and_rolls_only_if_there_are_no_dice():
    state = random_game(nekonoko, 1, 2, hidden_holdings=False)[0][5]
    assert Referee.start(nekonoko, [{}, {}], state=state).onlooker.state == state
    unrolled = nekonoko.State.from_dict(state.to_dict() | {"dice": None})
    host = Host(Referee.start(nekonoko, [{}, {}], state=unrolled).record)
    assert host.messages[1]["state"]["dice"]
    assert len(host.play_to_the_end().answer["log"]["moves"]) == 11


def test_answers_that_a_state_already_has_keep_their_places():
    state = detective.new(3, seed=1).apply({"player": 2, "guess": 3458})
    host = Host.of(detective, [{}, {}, {"level": 5}], state=state)
    assert host.waiting_for == [0, 1]
    host.touch(0).move(0).move(1)
    first_round = host.messages[0]["state"]["answers"][0]
    assert [answer["player"] for answer in first_round] == [2, 1, 0]
    assert first_round[0]["guess"] == "3458"


@released_games
def test_bots_alone_play_to_the_end_within_the_start(game):
    ruling = Referee.start(game, [{"level": 1}, {"level": 5}])
    assert ruling.waiting_for == []
    end = ruling.log.state.replay(ruling.log.moves).state
    assert (end.score().winners, "score") == (
        ruling.onlooker.result.winners,
        ruling.onlooker.result.reason,
    )
    assert game.from_notation(ruling.log.state.to_notation(ruling.log.moves)) == ruling.log


@released_games
def test_a_retry_gets_the_same_answer(game):
    host = Host.of(game, [{}, {"level": 2}])
    action = {"ticket": host.ticket(0), "move": {"id": 1}}
    assert host.referee.act(0, action).to_dict() == host.referee.act(0, action).to_dict()
    assert host.referee.time_out(0, action["ticket"]) == host.referee.time_out(0, action["ticket"])


def test_events_start_with_the_seats_own_last_move():
    host = Host.of(nekonoko, PEOPLE).move(0).move(1).time_out(2).move(0)
    assert host.events(0) == [("move", 0)]
    assert host.events(1) == host.events(None) == [("move", 1), ("time_out", 2), ("move", 0)]
    _, timed_out, last = host.messages[None]["events"]
    assert timed_out["text"] == f"Player 3’s time ran out. {timed_out['move']['text']}"
    assert (last["text"][:17], last["move"]["ply"]) == ("Aki walks the cat", 3)


def test_undone_moves_are_dropped_and_only_the_latest_undo_is_told():
    host = Host.of(nekonoko, 3).move(0)
    for _ in range(3):
        ticket = host.ticket(1)
        host.move(1).move(2).call("undo", 1, ticket)
    assert host.events(0) == host.events(2) == [("move", 0), ("undo", 1)]
    assert host.move(1).events(1) == [("move", 1)]


def test_an_undo_never_takes_back_a_resignation_and_is_refused_after_the_end():
    host = Host.of(nekonoko, 3)
    first, second = host.ticket(0), host.move(0).ticket(1)
    host.move(1).resign(1)
    assert blame(host.call, "undo", 1, second)[0] == "stale_move"
    host.call("undo", 0, first)
    assert host.events(0) == [("resign", 1), ("undo", 0)]
    assert host.move(0).waiting_for == [2]
    ticket = host.ticket(2)
    host.move(2).resign(0)
    assert blame(host.call, "undo", 2, ticket)[0] == "game_over"
    assert blame(Host.of(detective, 2).call, "undo", 0, "ticket")[0] == "invalid_request"


def test_a_round_of_detective_is_told_only_when_it_ends():
    host = Host.of(detective, PEOPLE)
    start, card = host.messages[0], host.card(0)
    host.move(0, card).touch(1).move(1, 0)
    assert host.events(0) == [("move", 0)]
    assert [host.messages[0][key] for key in ("state", "score")] == [start["state"], start["score"]]
    assert (host.ticket(0), host.messages[0]["feeling"]["may_touch"]) == (None, False)
    host.time_out(2)
    assert host.events(None) == [("move", 0), ("move", 1), ("time_out", 2), ("round", None)]
    assert host.events(2) == [("time_out", 2), ("move", 0), ("move", 1), ("round", None)]
    code = host.messages[0]["events"][0]["move"]["guess"]
    assert host.messages[0]["events"][-1]["text"].startswith(
        f"Round 1 is over. Aki answered {code} for the card {code}, had 4 digits right and scored 4"
    )


def test_a_time_out_takes_any_ticket_of_the_round_and_no_other():
    host = Host.of(detective, 2)
    first = host.ticket(0)
    host.touch(0, 3).call("time_out", 0, first)
    assert blame(host.call, "time_out", 0, first) == ("stale_move", "/ticket")
    host.touch(1, 15).move(1)
    assert host.messages[0]["state"]["answers"][0][-1] == {"player": 0, "guess": None, "pass": True}
    assert blame(host.call, "time_out", 0, first) == ("stale_move", "/ticket")


def test_a_time_out_in_nekonoko_draws_a_legal_move():
    hosts = [Host.of(nekonoko, 2, seed).time_out(0) for seed in range(30)]
    assert {host.messages[0]["events"][0]["move"]["id"] for host in hosts} >= {0, 1, 2, 3}
