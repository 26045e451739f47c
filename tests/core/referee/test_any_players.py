"""Whatever players send, in whatever order, the game stays right and no secret gets out."""

import json
from itertools import permutations
from random import Random

import hanakado
from hanakado import detective, nekonoko
from tests.core.referee.hosting import Host, through_json, with_data, without_text
from tests.playing import changed, pointers, random_setup, refusal, released_games, twin
from tests.reference import detective as plain_detective
from tests.reference import nekonoko as plain_nekonoko

JUNK = [None, True, -1, 0, 1, 7, 300, 1.5, "x", "3458", [], [0], {}, {"id": 0}]

DRAWINGS = ["picture", "diagram"]


def random_host(game, seed):
    chance = Random(seed)
    setup = random_setup(game, chance)
    # A search in every game would make this test slow.
    levels = [None] * (12 if game is nekonoko else 3) + [1, 5]
    seats = [
        {"level": chance.choice(levels) if seat else None, "language": chance.choice(["en", "ja"])}
        for seat in range(setup["players"])
    ]
    return Host.of(game, seats, seed, **setup["rules"]), chance


def random_seat(chance):
    level = chance.choice([None, None, 1])
    return {
        "name": chance.choice(["Aki", None]),
        "language": chance.choice(["en", "ja"]),
        "level": level,
    }


def check_history(host):
    """Each reader's events, without repeats, cover their history, and no two tell the same."""
    for reader, message in host.shown_with_history().items():
        history, feed = message["history"], host.feed[reader]
        assert len({event["id"] for event in history}) == len(history)
        assert [without_text(feed[event["id"]]) for event in history] == list(
            map(without_text, history)
        )
        if not any(event["kind"] == "undo" for event in feed.values()):
            told = [json.dumps(without_text(e) | {"id": 0}) for e in feed.values() if e["move"]]
            assert len(set(told)) == len(told)


def check_log(game, host):
    """The log and its notation replay to the referee's result."""
    log, result = host.answer["log"], host.messages[None]["result"]
    state, resigned = game.State.from_dict(log["state"]), log.get("resigned", [])
    assert sorted(each["seat"] for each in resigned) == host.messages[None]["resigned"]
    read = game.from_notation(state.to_notation(log["moves"], resigned=resigned))
    assert through_json(read.to_dict()) == log
    replayed = read.state.replay(read.moves, resigned=read.resigned).result
    assert without_text(replayed.to_dict()) == without_text(result)
    assert result["winners"] == [seat for seat, rank in enumerate(result["ranks"]) if rank == 1]


def honest_action(message, chance):
    if message["feeling"] and message["feeling"]["may_touch"] and chance.random() < 0.4:
        return {"ticket": message["ticket"], "touch": True}
    move = chance.choice(message["legal_moves"] or [{"id": chance.randrange(256)}])
    return {"ticket": message["ticket"], "move": move}


def forged(action, chance):
    action = through_json(action)
    extra = {"/move/pass": True, "/move/player": 1, "/move/dice": {"d4": 1, "d6": 6}, "/undo": True}
    pointer = chance.choice([*pointers(action), *extra])
    if pointer.startswith("/move/") and "move" not in action:
        return action | {"move": {"id": 0}}
    return changed(action, pointer, extra.get(pointer, chance.choice(JUNK)))


def totals_in_the_reference(game, log):
    state = log["state"]
    for move in log["moves"]:
        if game is nekonoko:
            state = state if state["dice"] else plain_nekonoko.roll(state, move["dice"])
            assert move in plain_nekonoko.legal_moves(state)
            state = plain_nekonoko.apply(state, move)
        else:
            assert move["player"] in state["to_move"]
            state = plain_detective.apply(state, move)
    score = (plain_nekonoko if game is nekonoko else plain_detective).score(state)
    return [player["total"] for player in score["players"]]


@released_games
def test_players_who_repeat_delay_reorder_and_forge_actions(game):
    seen = set()
    for seed in range(24):
        host, chance = random_host(game, seed)
        in_the_post, used = [], []
        while host.waiting_for:
            seat = chance.choice(host.waiting_for)
            action = honest_action(host.messages[seat], chance)
            in_the_post.append((seat, action))
            sender, sent = in_the_post.pop(chance.randrange(len(in_the_post)))
            in_the_post += [(sender, sent)] * (chance.random() < 0.3)
            old_seat, old_ticket = chance.choice(used[-3:] or [(seat, "none")])
            [call] = chance.choices(
                [
                    ("act", sender, sent),
                    ("act", sender, forged(sent, chance)),
                    ("act", chance.choice(host.waiting_for), sent),
                    ("time_out", sender, sent["ticket"]),
                    ("undo", old_seat, old_ticket),
                    ("act", seat, {"resign": True}),
                    ("change_seat", chance.randrange(len(host.messages) - 1), random_seat(chance)),
                ],
                [60, 20, 10, 5, 4, 1, 5],
            )
            ticket_before = host.ticket(call[1])
            try:
                host.call(*call)
            except hanakado.Error as error:
                seen.add(error.code)
                continue
            seen.add(call[0])
            used.append((call[1], ticket_before))
            if call[0] == "act" and not call[2].get("resign"):
                assert call[2]["ticket"] == ticket_before != host.ticket(call[1])
            for reader, shown in Host(host.referee).messages.items():
                # A message that was sent may begin with more events than `show` gives.
                sent = host.messages[reader]
                assert (
                    sent["events"][len(sent["events"]) - len(shown["events"]) :] == shown["events"]
                )
                assert shown | {"events": []} == sent | {"events": []}
            if chance.random() < 0.2:
                check_history(host)
            assert host.waiting_for == [
                s for s in host.messages if s is not None and host.ticket(s)
            ]
            assert len(json.dumps(host.record)) < 8000
        result, log = host.messages[None]["result"], host.answer["log"]
        seen.add(result["reason"])
        check_history(host)
        check_log(game, host)
        totals = totals_in_the_reference(game, log)
        if score := host.messages[None]["score"]:
            assert [player["total"] for player in score["players"]] == totals
        in_the_game = set(range(len(totals))) - set(host.referee._progress.resigned)
        best = max((totals[seat] for seat in in_the_game), default=None)
        assert result["winners"] == [seat for seat in sorted(in_the_game) if totals[seat] == best]
    expected = {"act", "time_out", "stale_move", "invalid_request", "score", "resignation"}
    expected.add("change_seat")
    assert seen >= expected | ({"undo"} if game is nekonoko else set())


def test_a_seat_of_nekonoko_learns_nothing_of_hidden_holdings_or_of_the_secret():
    chance, different = Random(1), 0
    for seed in range(12):
        state = nekonoko.new(3, seed=seed, rules={"hidden_holdings": True})
        for _ in range(6 + seed):
            state = state.apply(chance.choice(state.legal_ids()), seed=seed)
        for viewer in (None, 0, 1, 2):
            other = twin(state, viewer, chance)
            different += other != state
            ours = Host.of(nekonoko, 3, 1, DRAWINGS, state=state)
            theirs = Host.of(nekonoko, 3, 2, DRAWINGS, state=other)
            assert ours.messages[viewer] == theirs.messages[viewer]
            # With the same secret, they also stay equal through a move that picks and rolls.
            theirs = Host.of(nekonoko, 3, 1, DRAWINGS, state=other)
            for host in (ours, theirs):
                host.move(state.to_move[0])
            assert ours.messages[viewer] == theirs.messages[viewer]
            assert ours.shown_with_history()[viewer] == theirs.shown_with_history()[viewer]
    assert different > 20


def test_a_seat_of_detective_learns_nothing_of_other_cards_touches_answers_or_time_outs():
    for seed in range(12):
        chance = Random(seed)
        ours = Host.of(detective, 4, seed, DRAWINGS)
        for seat in (0, 1, 2, 3) * (seed % 4):
            ours.move(seat, chance.randrange(256))
        done = seed % 4

        # Every card that is still hidden differs, except the one in the hand of seat 0.
        start = json.loads(ours.record["data"])["start"]
        for seat, player in enumerate(start["players"]):
            first = done + (seat == 0)
            player["cards"][first:] = ["".join(chance.choices("3458", k=4))] * (5 - first)
        theirs = Host(hanakado.Referee.from_dict(with_data(ours.record, start=start)), DRAWINGS)

        theirs.touch(1, 3)
        assert theirs.sent.keys() == {1}
        theirs.move(1, chance.randrange(256))
        assert theirs.sent.keys() == {1}
        theirs.time_out(2)
        assert theirs.sent.keys() == {2}
        for own_action in (None, {"touch": True}, {"move": {"id": 27}}):
            for host in (ours, theirs) if own_action else ():
                host.act(0, **own_action)
            shown = [host.shown_with_history() for host in (ours, theirs)]
            assert (shown[0][0], shown[0][None]) == (shown[1][0], shown[1][None])
            assert len(json.dumps(ours.record)) == len(json.dumps(theirs.record))
        for ticket in ("x", None):
            action = {"ticket": ticket, "touch": True}
            errors = [refusal(host.referee.act, 0, action) for host in (ours, theirs)]
            assert errors[0].to_dict() == errors[1].to_dict()


def test_every_order_of_arrival_gives_one_result():
    steps = {
        0: [lambda host: host.touch(0), lambda host: host.move(0, 27)],
        1: [lambda host: host.touch(1), lambda host: host.move(1, 99)],
        2: [lambda host: host.time_out(2)],
        3: [lambda host: host.resign(3)],
    }
    start, endings = Host.of(detective, [{}] * 4 + [{"level": 3}]).referee, []
    for order in set(permutations([0, 0, 1, 1, 2, 3])):
        host, left = Host(start), {seat: iter(own) for seat, own in steps.items()}
        for seat in order:
            next(left[seat])(host)
        endings.append((host.record, host.shown_with_history(), host.feed))
    assert len(endings) == 180
    assert all(ending == endings[0] for ending in endings)
    *_, last_but_one, last = endings[0][1][None]["state"]["answers"][0]
    assert {last["player"], last_but_one["player"]} == {2, 3}
