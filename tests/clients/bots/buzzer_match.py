"""This program plays Buzzer between the bots in its arguments, and prints the report as JSON.

It is a program of its own because the arena's workers import the main module, and so they too
find Buzzer in `GAMES`. The test run's own `GAMES` stays as it is.
"""

import json
import sys

import hanakado
from hanakado_bots import Match, Standings
from tests.clients.bots.buzzer import BUZZER

hanakado.GAMES["buzzer"] = BUZZER

if __name__ == "__main__":
    match = Match("buzzer", tuple(sys.argv[1:]), deals=3, seed=1)
    match.check()
    standings = Standings(match)
    for results in match.play(jobs=1):
        standings.add(results)
    print(json.dumps(standings.to_dict()))
