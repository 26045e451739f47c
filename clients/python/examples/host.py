"""This example hosts either game for several players, with one call a turn. It knows no rules.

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
Send = Callable[[Json], None]  # It sends a message to one player, over a WebSocket for example.
Inbox = Queue[tuple[int, Any]]  # It holds each move that arrives, with the seat that sent it.


def is_race(game: Any) -> bool:
    """Returns whether all players feel a card and answer at the same time, as in Detective."""
    return hasattr(game, "feel")


def what_to_include(game: Any) -> list[str]:
    """Returns the `include` with which one answer has all that the players must be sent."""
    # In Detective every guess is legal, so a list of all 256 would tell a player nothing.
    return ["seats", "score", "picture", "text", *([] if is_race(game) else ["legal_moves"])]


def host(
    game: Any, players: Sequence[Send], inbox: Inbox, patience: float, rules: Any = None
) -> Any:
    """Plays one game, and returns its score. Only the host ever holds the full state.

    `patience` is the number of seconds that the host waits for each move.
    """
    # `feel` gets one seed for the whole game. With a new seed for each call, a player who is sent
    # their readings again would learn more without spending a touch.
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
    """Waits for a legal move, and makes it. After the deadline, the host chooses the move."""
    while True:
        try:
            if time.monotonic() > deadline:  # Otherwise endless bad moves could block the game.
                raise Empty
            seat, move = inbox.get(timeout=max(0, deadline - time.monotonic()))
        except Empty:
            seat = turn["state"]["to_move"][0]
            move = {"pass": True} if is_race(game) else turn["legal_moves"][0]
        # The sender's seat replaces any `player` in the move, so nobody can move for another seat.
        move = {**(move if isinstance(move, dict) else {"id": move}), "player": seat}
        try:
            # The seed makes the client's retries roll the same dice.
            return game.apply(turn["state"], move, seed=fresh_seed(), include=what_to_include(game))
        except ApiError as error:
            if error.status >= 429:  # The server is busy or has failed. The move may be legal.
                raise
            players[seat]({"refused": error.code, "text": error.text or error.detail})


def fresh_seed() -> int:
    """Returns a random seed that no player can predict."""
    return secrets.randbits(53)


def play_at_random(inbox: Inbox, seat: int, message: Json) -> None:
    """Acts as a player who answers each message with a random move."""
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
