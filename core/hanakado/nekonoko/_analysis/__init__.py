"""Estimates of who will win a game of Nekonoko, and of which move is best.

- `endgame` solves the last turns of a game for two exactly, and `last_turns` plays the last three
  turns of any game perfectly.
- `search` estimates win shares from playouts in which every seat plays well. `heuristic` chooses
  the moves of those playouts, and `hidden_holdings` guesses what a view does not show.
- `sampler` runs the search's playouts for chosen moves, and measures their noise.
- `playouts` plays uniformly random games on several threads.
- `simd_games` is the inner loop of both kinds of playout. It plays 64 games at once, by the rules
  in `simd_rules`.
- `levels` chooses among the ranked moves, for opponents that people can beat.
- `review` judges every turn of a logged game. `losses` finds what each move lost, by solving it or
  with the sampler.
- `work` says how long all that will take.
"""
