"""Hosts either game for several players, with one call a turn. It knows no rule.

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
Send = Callable[[Json], None]  # to one player, over a WebSocket for example
Inbox = Queue[tuple[int, Any]]  # moves as they arrive, each with the seat that sent it

INCLUDE = ["seats", "legal_moves", "score", "picture", "details"]


def host(
    game: Any, players: Sequence[Send], inbox: Inbox, patience: float, rules: Any = None
) -> Any:
    """Plays one game, and gives its score. Only the host ever holds the full state."""
    table = game.new(len(players), rules=rules, seed=fresh_seed(), include=INCLUDE)
    while True:
        state = table["state"]
        round_begins = hasattr(game, "feel") and len(state["to_move"]) == len(players)
        for seat, send in enumerate(players):
            message = table["seats"][seat]
            if round_begins:
                message["felt"] = game.feel(state, seat, seed=fresh_seed(), touches=4)
            send(message)
        if state["finished"]:
            return table["score"]
        table = take_turn(game, table, players, inbox, time.monotonic() + patience)


def take_turn(
    game: Any, table: Json, players: Sequence[Send], inbox: Inbox, deadline: float
) -> Any:
    while True:
        try:
            if time.monotonic() > deadline:  # or a stream of bad moves would hold up the game
                raise Empty
            seat, move = inbox.get(timeout=max(0, deadline - time.monotonic()))
        except Empty:
            seat = table["state"]["to_move"][0]
            move = {"pass": True} if hasattr(game, "feel") else table["legal_moves"][0]
        try:
            # The sender is the player, whatever the move says. The seed makes a retry the same.
            move = (
                {**move, "player": seat} if isinstance(move, dict) else {"id": move, "player": seat}
            )
            return game.apply(table["state"], move, seed=fresh_seed(), include=INCLUDE)
        except ApiError as error:
            if error.status >= 429:
                raise
            players[seat]({"refused": error.code, "detail": error.detail})


def fresh_seed() -> int:
    return secrets.randbits(53)


def play_at_random(inbox: Inbox, seat: int, message: Json) -> None:
    """A stand-in for a player. In a race it answers once, when it has felt its card."""
    if message.get("legal_moves") and ("felt" in message or "round" not in message["state"]):
        inbox.put((seat, secrets.choice(message["legal_moves"])))


def main(name: str, url: str = "http://127.0.0.1:8000") -> None:
    inbox: Inbox = Queue()
    players: list[Send] = [partial(play_at_random, inbox, seat) for seat in range(2)]
    players.append(lambda message: None)  # who never answers
    with Client(url) as client:
        score = host(getattr(client, name), players, inbox, patience=0.1)
    print("Totals:", *(player["total"] for player in score["players"]))


if __name__ == "__main__":
    main(*sys.argv[1:])
