"""The text of the OpenAPI description that belongs to no single operation."""

from hanakado_service._http.body import MAX_BODY_MIB
from hanakado_service._http.endpoints import MAX_ANSWER_BYTES, MAX_BATCH

# docs.html looks for the link target `./` here, and replaces it with the playground's address.
INTRODUCTION = """\
This API lists legal moves, validates moves and computes scores for two tabletop games, Nekonoko and
Four Corner Detective. To see the games first, open [the playground](./).

The server stores nothing. You keep the game, and send it with each call. Each call below is a POST
to `/v1/games/nekonoko/` or `/v1/games/four-corner-detective/`, followed by the name of the call.

### Play a game

These calls work on a `state`, which holds the whole game with its secrets. They are for a program
that may know everything, such as a bot or an app that follows a real table.

1. Call **new** with `{"players": 2}`. The answer has the first `state`.
2. Call **legal-moves** with `{"state": …}`. The answer has the `moves` that can be made now.
3. Call **apply** with `{"state": …, "move": …}` to make one of those moves. Send the state and the
   move as you received them. The answer has the next `state`. Repeat steps 2 and 3 until
   `state.finished` is true.
4. Call **score** with `{"state": …}`. The answer has each player's points, and the `winners`.

To save step 2, add `"include": ["legal_moves"]` to **new** and **apply**. Their answers then have
the `legal_moves` of the new state.

### Check a move, score a real table, or explain the rules

- **validate** says whether a move is legal, without making it. If it is not, you get the reason.
- **score-sheet** scores a game that was played on a real table. You send what lies in front of the
  players, and need no state.
- **explain** says how to play under the rules that you choose, in English or Japanese.
- `"include": ["text"]` adds sentences that you can show to players. They say what a move does, why
  a move is illegal, and where the points of a score come from.

### Host a game for people

1. Call **referee/start** with `{"seats": [{"name": "Aki"}, {"level": 3}]}`. A seat with a `level`
   is a bot. Each call draws a new secret, so the same request never gives the same game.
2. Store the answer's `record`, and show it to nobody. Send each player their entry of `seats`,
   unless it is null.
3. A player answers with an action, which has the `ticket` of their latest message. A move is
   `{"ticket": …, "move": {"id": 0}}`. In Detective, a guess is
   `{"ticket": …, "move": {"guess": "3458"}}`, and one more touch of the card is
   `{"ticket": …, "touch": true}`.
4. Call **referee/act** with the `record`, the player's `seat` and that `action`. Make one call at a
   time for each game, and go back to step 2.

### Send batches

To send many requests at once, add `/batch` to a path. Those calls are listed last.

Hanakado is unofficial. Some rules are guesses. Most of those are options whose default is marked
`assumed`, and **explain** lists the rest."""

_MAX_ANSWER_MIB = MAX_ANSWER_BYTES // (1024 * 1024)

# This gives the description of each error response, by its HTTP status.
ERROR_DESCRIPTIONS = {
    400: (
        "The code `malformed_json` means that the body is not JSON, or has a NaN, very deep "
        "nesting or a repeated name. The code `bad_request` means that the request is not valid "
        "HTTP."
    ),
    408: "The code is `request_timeout`. The body did not arrive in time.",
    413: (
        f"The code is `too_large`. The body is over {MAX_BODY_MIB} MiB, a batch has over "
        f"{MAX_BATCH} requests, there are too many `positions`, or the answer would be over "
        f"{_MAX_ANSWER_MIB} MiB."
    ),
    422: (
        "The code `invalid_request` means that a field is missing or unknown, or has the wrong "
        "type or range. The other codes are `impossible_state`, `hidden_information`, "
        "`unsupported_version`, `dice_already_rolled`, and the reasons why a move is illegal."
    ),
    500: "The code is `internal_error`. The fault is in the server, and not in the request.",
    503: (
        "The code is `overloaded`. The server is too busy to start the request soon. It has done "
        "nothing, so you can send the request again."
    ),
}
