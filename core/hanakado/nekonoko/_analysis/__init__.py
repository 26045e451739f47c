"""Estimates of who will win a game of Nekonoko, and of which move is best.

- `endgame` solves the last turns of a game for two exactly.
- `search` estimates win shares from playouts in which every seat plays well. `heuristic` chooses
  the moves of those playouts, `last_turns` finishes them, and `hidden_holdings` guesses what a
  view does not show.
- `sampler` runs the search's playouts for chosen moves, and measures their noise.
- `playouts` plays uniformly random games on several threads. `simd_games` is its inner loop.
- `levels` chooses among the ranked moves, for opponents that people can beat.
- `review` judges every turn of a logged game. `losses` finds what each move lost, with the solver
  or the sampler.
"""
