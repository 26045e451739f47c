"""Hosts either game for several players, with one call a turn. It knows no rule of either.

Usage: python host.py nekonoko|detective [URL]
"""

import secrets
import sys
import time
from collections.abc import Callable, Sequence
from functools import partial
from queue import Empty, Queue
from typing import Any

from hanakado_client import ApiError, Client

Json = dict[str, Any]
Send = Callable[[Json], None]  # Sends a message to one player, over a WebSocket for example.
Inbox = Queue[tuple[int, Any]]  # Has the moves as they arrive, each with the seat that sent it.


def is_race(game: Any) -> bool:
    """Tells whether the players feel a card and answer at once, as they do in Detective."""
    return hasattr(game, "feel")


def what_to_include(game: Any) -> list[str]:
    # In a race any code is a legal move, so a list of all 256 would tell a player nothing.
    return ["seats", "score", "picture", "text", *([] if is_race(game) else ["legal_moves"])]


def host(
    game: Any, players: Sequence[Send], inbox: Inbox, patience: float, rules: Any = None
) -> Any:
    """Plays one game, and returns its score. Only the host ever holds the full state."""
    # `feel` gets one seed for the whole game. With a new seed for each call, a player who is sent
    # their readings again would get more touches for nothing.
    feel_seed = fresh_seed()
    turn = game.new(len(players), rules=rules, seed=fresh_seed(), include=what_to_include(game))
    while True:
        state = turn["state"]
        round_begins = is_race(game) and len(state["to_move"]) == len(players)
        for seat, send in enumerate(players):
            message = turn["seats"][seat]
            if round_begins:
                message["felt"] = game.feel(state, seat, seed=feel_seed, touches=4)
            send(message)
        if state["finished"]:
            return turn["score"]
        turn = take_turn(game, turn, players, inbox, time.monotonic() + patience)


def take_turn(game: Any, turn: Json, players: Sequence[Send], inbox: Inbox, deadline: float) -> Any:
    """Waits for a legal move, and makes it. After the deadline, it moves for the silent player."""
    while True:
        try:
            if time.monotonic() > deadline:  # Or a stream of bad moves would hold up the game.
                raise Empty
            seat, move = inbox.get(timeout=max(0, deadline - time.monotonic()))
        except Empty:
            seat = turn["state"]["to_move"][0]
            move = {"pass": True} if is_race(game) else turn["legal_moves"][0]
        # Whoever sent the move is its player, whatever the move says.
        move = {**(move if isinstance(move, dict) else {"id": move}), "player": seat}
        try:
            # The seed makes the client's retries roll the same dice.
            return game.apply(turn["state"], move, seed=fresh_seed(), include=what_to_include(game))
        except ApiError as error:
            if error.status >= 429:  # The server is in trouble, and the move may be fine.
                raise
            players[seat]({"refused": error.code, "text": error.text or error.detail})


def fresh_seed() -> int:
    return secrets.randbits(53)


def play_at_random(inbox: Inbox, seat: int, message: Json) -> None:
    """Stands in for a player."""
    if "felt" in message:
        inbox.put((seat, {"id": secrets.randbelow(256)}))
    elif message.get("legal_moves"):
        inbox.put((seat, secrets.choice(message["legal_moves"])))


def main(name: str, url: str = "http://127.0.0.1:8000") -> None:
    inbox: Inbox = Queue()
    players: list[Send] = [partial(play_at_random, inbox, seat) for seat in range(2)]
    players.append(lambda message: None)  # The third player never answers.
    with Client(url) as client:
        score = host(getattr(client, name), players, inbox, patience=0.1)
    print("Totals:", *(player["total"] for player in score["players"]))


if __name__ == "__main__":
    main(*sys.argv[1:])
