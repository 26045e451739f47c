"""The referee, which runs a whole game for players who cannot be trusted.

- `referee` has the public calls, and `requests` checks their arguments.
- `actions` decides whether a seat may do what it asks for, and refuses it in its language.
- `record` is the stored format, and `chance` draws every deal, roll and lot from its secret.
- `progress` moves a game on, round by round. `race` orders the moves of one round.
- `knowledge` says what each seat may know, and `messages` and `events` write the `answers`.

A "round" is one decision by each seat that is to move. In a game of turns, that is one move.
"""
