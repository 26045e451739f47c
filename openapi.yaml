# Generated from the service's schemas by `make openapi`.
openapi: 3.1.0
info:
  description: "This API lists legal moves, validates moves and computes scores for two tabletop games, Nekonoko and\nFour Corner Detective. To see the games first, open [the playground](./).\n\nThe server stores nothing. You keep the game, and send it with each call. Each call below is a POST\nto `/v1/games/nekonoko/` or `/v1/games/four-corner-detective/`, followed by the name of the call.\n\n### Play a game\n\nThese calls work on a `state`, which holds the whole game with its secrets. They are for a program\nthat may know everything, such as a bot or an app that follows a real table.\n\n1. Call **new** with `{\"players\": 2}`. The answer has the first `state`.\n2. Call **legal-moves** with `{\"state\": …}`. The answer has the `moves` that can be made now.\n3. Call **apply** with `{\"state\": …, \"move\": …}` to make one of those moves. Send the state and the\n   move as you received them. The answer has the next `state`. Repeat steps 2 and 3 until\n   `state.finished` is true.\n4. Call **score** with `{\"state\": …}`. The answer has each player's points, and the `winners`.\n\nTo save step 2, add `\"include\": [\"legal_moves\"]` to **new** and **apply**. Their answers then have\nthe `legal_moves` of the new state.\n\n### Check a move, score a real table, or explain the rules\n\n- **validate** says whether a move is legal, without making it. If it is not, you get the reason.\n- **score-sheet** scores a game that was played on a real table. You send what lies in front of the\n  players, and need no state.\n- **explain** says how to play under the rules that you choose, in English or Japanese.\n- `\"include\": [\"text\"]` adds sentences that you can show to players. They say what a move does, why\n  a move is illegal, and where the points of a score come from.\n\n### Host a game for people\n\n1. Call **referee/start** with `{\"seats\": [{\"name\": \"Aki\"}, {\"level\": 3}]}`. A seat with a `level`\n   is a bot. Each call draws a new secret, so the same request never gives the same game.\n2. Store the answer's `record`, and show it to nobody. Send each player their entry of `seats`,\n   unless it is null.\n3. A player answers with an action, which has the `ticket` of their latest message. A move is\n   `{\"ticket\": …, \"move\": {\"id\": 0}}`. In Detective, a guess is\n   `{\"ticket\": …, \"move\": {\"guess\": \"3458\"}}`, and one more touch of the card is\n   `{\"ticket\": …, \"touch\": true}`.\n4. Call **referee/act** with the `record`, the player's `seat` and that `action`. Make one call at a\n   time for each game, and go back to step 2.\n\n### Send batches\n\nTo send many requests at once, add `/batch` to a path. Those calls are listed last.\n\nHanakado is unofficial. Some rules are guesses. Most of those are options whose default is marked\n`assumed`, and **explain** lists the rest."
  license: {name: MIT, identifier: MIT}
  title: Hanakado
  version: 2.1.0
servers:
- {url: .}
security: []
tags:
- {name: Nekonoko, description: 'One die walks the cat (@) round the field, and the other counts inward to a cell. Your kitten goes there, and picks its flower (R B Y G P) or captures a rival''s kitten (a digit). Sets of one colour, many colours, joined kittens and the most captures score.'}
- {name: Four Corner Detective, description: 'Each corner of your card is rounded to 3, 4, 5 or 8 mm, and you get noisy readings of them. Answer with the four digits. More touches read better, but the first to answer gets the biggest pile: each correct digit takes a token, and four take them all.'}
- {name: service, description: 'The games on offer, and the server''s health.'}
paths:
  /v1/games/nekonoko/new:
    post:
      operationId: nekonokoNew
      tags: [Nekonoko]
      summary: Start a game
      description: Start a game. The same seed always gives the same game.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NekonokoNewRequest'}
            example:
              players: 2
              seed: 7
              include: [legal_moves]
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NekonokoNewAnswer'}
              example:
                state:
                  game: nekonoko
                  version: 1
                  rules:
                    same_color_points: [0, 1, 2, 4, 4]
                    variety_points: [0, 0, 1, 2, 3]
                    board_scoring: group_majority
                    majority_points: 2
                    group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                    lost_kitten_points: 2
                    bare_cell: place
                    corner_jump: other
                    hidden_holdings: false
                  board: [BRRY., Y.R.B, GB.G., YGG.Y, .R.B.]
                  cat: 0
                  dice: {d4: 3, d6: 3}
                  players:
                  - kittens: 8
                    flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                    captured: 0
                  - kittens: 8
                    flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                    captured: 0
                  ply: 0
                  to_move: [0]
                  finished: false
                  viewer: null
                legal_moves:
                - id: 0
                  player: 0
                  ply: 0
                  dice: {d4: 3, d6: 3}
                  die: d4
                  path: cw
                  cat: 3
                  target: [2, 3]
                  effect: pick
                - id: 1
                  player: 0
                  ply: 0
                  dice: {d4: 3, d6: 3}
                  die: d4
                  path: ccw
                  cat: 17
                  target: [2, 2]
                  effect: place
                - id: 2
                  player: 0
                  ply: 0
                  dice: {d4: 3, d6: 3}
                  die: d6
                  path: cw
                  cat: 3
                  target: [2, 3]
                  effect: pick
                - id: 3
                  player: 0
                  ply: 0
                  dice: {d4: 3, d6: 3}
                  die: d6
                  path: ccw
                  cat: 17
                  target: [2, 2]
                  effect: place
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/nekonoko/legal-moves:
    post:
      operationId: nekonokoLegalMoves
      tags: [Nekonoko]
      summary: List a seat's legal moves
      description: List a seat's legal moves. They come by rising id, and there are none when the game is over or the seat may not move. It takes a view too.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NekonokoLegalMovesRequest'}
            example:
              state:
                game: nekonoko
                version: 1
                rules:
                  same_color_points: [0, 1, 2, 4, 4]
                  variety_points: [0, 0, 1, 2, 3]
                  board_scoring: group_majority
                  majority_points: 2
                  group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                  lost_kitten_points: 2
                  bare_cell: place
                  corner_jump: other
                  hidden_holdings: false
                board: [BRRY., Y.R.B, GB0G., YGG.Y, 1R.B.]
                cat: 14
                dice: {d4: 2, d6: 5}
                players:
                - kittens: 7
                  flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                  captured: 0
                - kittens: 7
                  flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                  captured: 0
                ply: 2
                to_move: [0]
                finished: false
                viewer: null
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NekonokoLegalMovesAnswer'}
              example:
                moves:
                - id: 0
                  player: 0
                  ply: 2
                  dice: {d4: 2, d6: 5}
                  die: d4
                  path: cw
                  cat: 16
                  target: [3, 4]
                  effect: pick
                - id: 1
                  player: 0
                  ply: 2
                  dice: {d4: 2, d6: 5}
                  die: d4
                  path: ccw
                  cat: 12
                  target: [0, 2]
                  effect: pick
                - id: 2
                  player: 0
                  ply: 2
                  dice: {d4: 2, d6: 5}
                  die: d6
                  path: cw
                  cat: 19
                  target: [0, 1]
                  effect: pick
                - id: 3
                  player: 0
                  ply: 2
                  dice: {d4: 2, d6: 5}
                  die: d6
                  path: ccw
                  cat: 9
                  target: [4, 3]
                  effect: pick
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/nekonoko/validate:
    post:
      operationId: nekonokoValidate
      tags: [Nekonoko]
      summary: Check a move
      description: Check a move. The answer has the move in full, or the first reason against it. It takes a view too.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NekonokoValidateRequest'}
            example:
              state:
                game: nekonoko
                version: 1
                rules:
                  same_color_points: [0, 1, 2, 4, 4]
                  variety_points: [0, 0, 1, 2, 3]
                  board_scoring: group_majority
                  majority_points: 2
                  group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                  lost_kitten_points: 2
                  bare_cell: place
                  corner_jump: other
                  hidden_holdings: false
                board: [BRRY., Y.R.B, GB0G., YGG.Y, 1R.B.]
                cat: 14
                dice: {d4: 2, d6: 5}
                players:
                - kittens: 7
                  flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                  captured: 0
                - kittens: 7
                  flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                  captured: 0
                ply: 2
                to_move: [0]
                finished: false
                viewer: null
              move: {id: 1, player: 0}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NekonokoVerdict'}
              example:
                legal: true
                move:
                  id: 1
                  player: 0
                  ply: 2
                  dice: {d4: 2, d6: 5}
                  die: d4
                  path: ccw
                  cat: 12
                  target: [0, 2]
                  effect: pick
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/nekonoko/apply:
    post:
      operationId: nekonokoApply
      tags: [Nekonoko]
      summary: Make a move
      description: Make a move. An illegal move is an error whose `code` is the reason.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NekonokoApplyRequest'}
            example:
              state:
                game: nekonoko
                version: 1
                rules:
                  same_color_points: [0, 1, 2, 4, 4]
                  variety_points: [0, 0, 1, 2, 3]
                  board_scoring: group_majority
                  majority_points: 2
                  group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                  lost_kitten_points: 2
                  bare_cell: place
                  corner_jump: other
                  hidden_holdings: false
                board: [BRRY., Y.R.B, GB0G., YGG.Y, 1R.B.]
                cat: 14
                dice: {d4: 2, d6: 5}
                players:
                - kittens: 7
                  flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                  captured: 0
                - kittens: 7
                  flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                  captured: 0
                ply: 2
                to_move: [0]
                finished: false
                viewer: null
              move: {id: 1, player: 0}
              seed: 7
              include: [legal_moves]
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NekonokoApplyAnswer'}
              example:
                state:
                  game: nekonoko
                  version: 1
                  rules:
                    same_color_points: [0, 1, 2, 4, 4]
                    variety_points: [0, 0, 1, 2, 3]
                    board_scoring: group_majority
                    majority_points: 2
                    group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                    lost_kitten_points: 2
                    bare_cell: place
                    corner_jump: other
                    hidden_holdings: false
                  board: [BR0Y., Y.R.B, GB0G., YGG.Y, 1R.B.]
                  cat: 12
                  dice: {d4: 2, d6: 3}
                  players:
                  - kittens: 6
                    flowers: {red: 1, blue: 0, yellow: 0, green: 0, purple: 0}
                    captured: 0
                  - kittens: 7
                    flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                    captured: 0
                  ply: 3
                  to_move: [1]
                  finished: false
                  viewer: null
                move:
                  id: 1
                  player: 0
                  ply: 2
                  dice: {d4: 2, d6: 5}
                  die: d4
                  path: ccw
                  cat: 12
                  target: [0, 2]
                  effect: pick
                legal_moves:
                - id: 0
                  player: 1
                  ply: 3
                  dice: {d4: 2, d6: 3}
                  die: d4
                  path: cw
                  cat: 14
                  target: [2, 0]
                  effect: pick
                - id: 1
                  player: 1
                  ply: 3
                  dice: {d4: 2, d6: 3}
                  die: d4
                  path: ccw
                  cat: 10
                  target: [2, 4]
                  effect: place
                - id: 2
                  player: 1
                  ply: 3
                  dice: {d4: 2, d6: 3}
                  die: d6
                  path: cw
                  cat: 15
                  target: [4, 1]
                  effect: pick
                - id: 3
                  player: 1
                  ply: 3
                  dice: {d4: 2, d6: 3}
                  die: d6
                  path: ccw
                  cat: 9
                  target: [4, 3]
                  effect: pick
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/nekonoko/score:
    post:
      operationId: nekonokoScore
      tags: [Nekonoko]
      summary: Score a state, part by part
      description: Score a state, part by part. An unfinished game is scored as if it ended now.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NekonokoScoreRequest'}
            example:
              state:
                game: nekonoko
                version: 1
                rules:
                  same_color_points: [0, 1, 2, 4, 4]
                  variety_points: [0, 0, 1, 2, 3]
                  board_scoring: group_majority
                  majority_points: 2
                  group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                  lost_kitten_points: 2
                  bare_cell: place
                  corner_jump: other
                  hidden_holdings: false
                board: [B10Y0, 0.1.0, 1B010, Y1G.Y, 0R.B.]
                cat: 16
                dice: null
                players:
                - kittens: 0
                  flowers: {red: 1, blue: 1, yellow: 1, green: 0, purple: 0}
                  captured: 2
                - kittens: 0
                  flowers: {red: 2, blue: 0, yellow: 0, green: 3, purple: 0}
                  captured: 0
                ply: 16
                to_move: []
                finished: true
                viewer: null
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NekonokoScore'}
              example:
                finished: true
                winners: [0]
                assumed: [board_scoring, majority_points]
                depends_on: []
                rules:
                  same_color_points: [0, 1, 2, 4, 4]
                  variety_points: [0, 0, 1, 2, 3]
                  board_scoring: group_majority
                  majority_points: 2
                  group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                  lost_kitten_points: 2
                  bare_cell: place
                  corner_jump: other
                  hidden_holdings: false
                players:
                - total: 5
                  rank: 1
                  parts: {same_color: 0, variety: 1, board: 2, lost_kittens: 2}
                - total: 3
                  rank: 2
                  parts: {same_color: 3, variety: 0, board: 0, lost_kittens: 0}
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/nekonoko/score-sheet:
    post:
      operationId: nekonokoScoreSheet
      tags: [Nekonoko]
      summary: Score a game that was played on a real table
      description: Score a game that was played on a real table. The sheet says what lies in front of the players.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NekonokoSheet'}
            example:
              board: ['000.1', 0..11, 0.1.., .0.1., 0...1]
              players:
              - flowers: {red: 2, blue: 2, yellow: 1}
                captured: 1
              - flowers: {red: 2, blue: 2, yellow: 1, green: 1}
                captured: 1
              include: [text]
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NekonokoScore'}
              example:
                finished: true
                winners: [0]
                assumed: [board_scoring, majority_points]
                depends_on: [board_scoring, majority_points]
                rules:
                  same_color_points: [0, 1, 2, 4, 4]
                  variety_points: [0, 0, 1, 2, 3]
                  board_scoring: group_majority
                  majority_points: 2
                  group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                  lost_kitten_points: 2
                  bare_cell: place
                  corner_jump: other
                  hidden_holdings: false
                players:
                - total: 7
                  rank: 1
                  parts: {same_color: 2, variety: 1, board: 2, lost_kittens: 2}
                  text: {same_color: 'For flowers of the same colour, Player 1 scores 1 point for 2 red and 1 point for 2 blue.', variety: 'Player 1 has flowers of 3 colours, which is worth 1 point.', board: 'Player 1 has the biggest group on the field, with 5 kittens, and scores 2 points. Kittens that touch only at a corner are not joined.', lost_kittens: 'Player 1 ties with Player 2 for the most captured kittens (1), and scores 2 points.'}
                - total: 6
                  rank: 2
                  parts: {same_color: 2, variety: 2, board: 0, lost_kittens: 2}
                  text: {same_color: 'For flowers of the same colour, Player 2 scores 1 point for 2 red and 1 point for 2 blue.', variety: 'Player 2 has flowers of 4 colours, which is worth 2 points.', board: 'Player 2’s biggest group has 3 kittens, and Player 1’s has 5. Only the biggest group on the field scores. Kittens that touch only at a corner are not joined.', lost_kittens: 'Player 2 ties with Player 1 for the most captured kittens (1), and scores 2 points.'}
                warnings: []
                text: 'The result depends on a guessed rule: Player 1 wins as scored here, but Player 2 wins if “Field scoring” is “The most in each row and column”; and Player 1 and Player 2 share the win if “Majority points” is 1.'
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/nekonoko/referee/start:
    post:
      operationId: nekonokoRefereeStart
      tags: [Nekonoko]
      summary: Start a refereed game
      description: Start a refereed game. Store the `record`, and send each seat its message. Bots make their moves within each call, until a person must decide. Each call draws a new secret, so the same request gives another game each time.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NekonokoRefereeStartRequest'}
            example:
              seats:
              - {name: Aki}
              - {name: Ben}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NekonokoRuling'}
              example:
                record: {game: nekonoko, version: 2, bots: 0, data: '                   {"secret":"00000000000000000000000000000000","ticket_key":"00000000000000000000000000000000","seats":[["Aki",null,null],["Ben",null,null]],"confirmed":[],"start":{"game":"nekonoko","version":1,"rules":{"same_color_points":[0,1,2,4,4],"variety_points":[0,0,1,2,3],"board_scoring":"group_majority","majority_points":2,"group_points":[0,1,2,4,5,6,7,8],"lost_kitten_points":2,"bare_cell":"place","corner_jump":"other","hidden_holdings":false},"board":["GYBB.",".G.BR","R.Y.Y",".R.GR","B.YG."],"cat":0,"dice":null,"players":[{"kittens":8,"flowers":{"red":0,"blue":0,"yellow":0,"green":0,"purple":0},"captured":0},{"kittens":8,"flowers":{"red":0,"blue":0,"yellow":0,"green":0,"purple":0},"captured":0}],"ply":0,"to_move":[0],"finished":false,"viewer":null},"rounds":[],"open_round":[[3,5],0,[[0,1,"nobody",null]]],"notices":[],"language":null}', checksum: d25a9931b86fc21b}
                seats:
                - seat: 0
                  names: [Aki, Ben]
                  levels: [null, null]
                  resigned: []
                  ticket: b9487687c7fb724e4c1397225602e351
                  decision: b9487687c7fb724e4c1397225602e351
                  state:
                    game: nekonoko
                    version: 1
                    rules:
                      same_color_points: [0, 1, 2, 4, 4]
                      variety_points: [0, 0, 1, 2, 3]
                      board_scoring: group_majority
                      majority_points: 2
                      group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                      lost_kitten_points: 2
                      bare_cell: place
                      corner_jump: other
                      hidden_holdings: false
                    board: [GYBB., .G.BR, R.Y.Y, .R.GR, B.YG.]
                    cat: 0
                    dice: {d4: 3, d6: 5}
                    players:
                    - kittens: 8
                      flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                      captured: 0
                    - kittens: 8
                      flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                      captured: 0
                    ply: 0
                    to_move: [0]
                    finished: false
                    viewer: null
                  score:
                    finished: false
                    winners: []
                    assumed: [board_scoring]
                    depends_on: []
                    rules:
                      same_color_points: [0, 1, 2, 4, 4]
                      variety_points: [0, 0, 1, 2, 3]
                      board_scoring: group_majority
                      majority_points: 2
                      group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                      lost_kitten_points: 2
                      bare_cell: place
                      corner_jump: other
                      hidden_holdings: false
                    players:
                    - total: 0
                      rank: 1
                      parts: {same_color: 0, variety: 0, board: 0, lost_kittens: 0}
                      name: Aki
                      details: []
                      text: {same_color: 'Aki has no flowers, so there are no points for flowers of one colour.', variety: 'Aki has no flowers, so there are no points for different colours.', board: 'Aki has no kittens on the field, and scores nothing there.', lost_kittens: 'Nobody has captured a kitten, so nobody scores for captures.'}
                    - total: 0
                      rank: 1
                      parts: {same_color: 0, variety: 0, board: 0, lost_kittens: 0}
                      name: Ben
                      details: []
                      text: {same_color: 'Ben has no flowers, so there are no points for flowers of one colour.', variety: 'Ben has no flowers, so there are no points for different colours.', board: 'Ben has no kittens on the field, and scores nothing there.', lost_kittens: 'Nobody has captured a kitten, so nobody scores for captures.'}
                    text: Aki and Ben share the lead.
                  legal_moves:
                  - id: 0
                    player: 0
                    ply: 0
                    dice: {d4: 3, d6: 5}
                    die: d4
                    path: cw
                    cat: 3
                    target: [4, 3]
                    effect: pick
                    details:
                      via: [1, 2, 3]
                      flower: green
                      captured_from: null
                      cause: null
                    text: Aki walks the cat 3 spaces clockwise and picks the green flower in row 5, column 4.
                  - id: 1
                    player: 0
                    ply: 0
                    dice: {d4: 3, d6: 5}
                    die: d4
                    path: ccw
                    cat: 17
                    target: [2, 4]
                    effect: pick
                    details:
                      via: [19, 18, 17]
                      flower: yellow
                      captured_from: null
                      cause: null
                    text: Aki walks the cat 3 spaces anticlockwise and picks the yellow flower in row 3, column 5.
                  - id: 2
                    player: 0
                    ply: 0
                    dice: {d4: 3, d6: 5}
                    die: d6
                    path: cw
                    cat: 5
                    target: [0, 2]
                    effect: pick
                    details:
                      via: [1, 2, 3, 4, 5]
                      flower: blue
                      captured_from: null
                      cause: null
                    text: Aki walks the cat 5 spaces clockwise and picks the blue flower in row 1, column 3.
                  - id: 3
                    player: 0
                    ply: 0
                    dice: {d4: 3, d6: 5}
                    die: d6
                    path: ccw
                    cat: 15
                    target: [4, 2]
                    effect: pick
                    details:
                      via: [19, 18, 17, 16, 15]
                      flower: yellow
                      captured_from: null
                      cause: null
                    text: Aki walks the cat 5 spaces anticlockwise and picks the yellow flower in row 5, column 3.
                  feeling: null
                  events: []
                  result: null
                - seat: 1
                  names: [Aki, Ben]
                  levels: [null, null]
                  resigned: []
                  ticket: null
                  decision: null
                  state:
                    game: nekonoko
                    version: 1
                    rules:
                      same_color_points: [0, 1, 2, 4, 4]
                      variety_points: [0, 0, 1, 2, 3]
                      board_scoring: group_majority
                      majority_points: 2
                      group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                      lost_kitten_points: 2
                      bare_cell: place
                      corner_jump: other
                      hidden_holdings: false
                    board: [GYBB., .G.BR, R.Y.Y, .R.GR, B.YG.]
                    cat: 0
                    dice: {d4: 3, d6: 5}
                    players:
                    - kittens: 8
                      flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                      captured: 0
                    - kittens: 8
                      flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                      captured: 0
                    ply: 0
                    to_move: [0]
                    finished: false
                    viewer: null
                  score:
                    finished: false
                    winners: []
                    assumed: [board_scoring]
                    depends_on: []
                    rules:
                      same_color_points: [0, 1, 2, 4, 4]
                      variety_points: [0, 0, 1, 2, 3]
                      board_scoring: group_majority
                      majority_points: 2
                      group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                      lost_kitten_points: 2
                      bare_cell: place
                      corner_jump: other
                      hidden_holdings: false
                    players:
                    - total: 0
                      rank: 1
                      parts: {same_color: 0, variety: 0, board: 0, lost_kittens: 0}
                      name: Aki
                      details: []
                      text: {same_color: 'Aki has no flowers, so there are no points for flowers of one colour.', variety: 'Aki has no flowers, so there are no points for different colours.', board: 'Aki has no kittens on the field, and scores nothing there.', lost_kittens: 'Nobody has captured a kitten, so nobody scores for captures.'}
                    - total: 0
                      rank: 1
                      parts: {same_color: 0, variety: 0, board: 0, lost_kittens: 0}
                      name: Ben
                      details: []
                      text: {same_color: 'Ben has no flowers, so there are no points for flowers of one colour.', variety: 'Ben has no flowers, so there are no points for different colours.', board: 'Ben has no kittens on the field, and scores nothing there.', lost_kittens: 'Nobody has captured a kitten, so nobody scores for captures.'}
                    text: Aki and Ben share the lead.
                  legal_moves: []
                  feeling: null
                  events: []
                  result: null
                onlooker:
                  seat: null
                  names: [Aki, Ben]
                  levels: [null, null]
                  resigned: []
                  ticket: null
                  decision: null
                  state:
                    game: nekonoko
                    version: 1
                    rules:
                      same_color_points: [0, 1, 2, 4, 4]
                      variety_points: [0, 0, 1, 2, 3]
                      board_scoring: group_majority
                      majority_points: 2
                      group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                      lost_kitten_points: 2
                      bare_cell: place
                      corner_jump: other
                      hidden_holdings: false
                    board: [GYBB., .G.BR, R.Y.Y, .R.GR, B.YG.]
                    cat: 0
                    dice: {d4: 3, d6: 5}
                    players:
                    - kittens: 8
                      flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                      captured: 0
                    - kittens: 8
                      flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                      captured: 0
                    ply: 0
                    to_move: [0]
                    finished: false
                    viewer: null
                  score:
                    finished: false
                    winners: []
                    assumed: [board_scoring]
                    depends_on: []
                    rules:
                      same_color_points: [0, 1, 2, 4, 4]
                      variety_points: [0, 0, 1, 2, 3]
                      board_scoring: group_majority
                      majority_points: 2
                      group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                      lost_kitten_points: 2
                      bare_cell: place
                      corner_jump: other
                      hidden_holdings: false
                    players:
                    - total: 0
                      rank: 1
                      parts: {same_color: 0, variety: 0, board: 0, lost_kittens: 0}
                      name: Aki
                      details: []
                      text: {same_color: 'Aki has no flowers, so there are no points for flowers of one colour.', variety: 'Aki has no flowers, so there are no points for different colours.', board: 'Aki has no kittens on the field, and scores nothing there.', lost_kittens: 'Nobody has captured a kitten, so nobody scores for captures.'}
                    - total: 0
                      rank: 1
                      parts: {same_color: 0, variety: 0, board: 0, lost_kittens: 0}
                      name: Ben
                      details: []
                      text: {same_color: 'Ben has no flowers, so there are no points for flowers of one colour.', variety: 'Ben has no flowers, so there are no points for different colours.', board: 'Ben has no kittens on the field, and scores nothing there.', lost_kittens: 'Nobody has captured a kitten, so nobody scores for captures.'}
                    text: Aki and Ben share the lead.
                  legal_moves: []
                  feeling: null
                  events: []
                  result: null
                waiting_for: [0]
                log: null
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/nekonoko/referee/act:
    post:
      operationId: nekonokoRefereeAct
      tags: [Nekonoko]
      summary: Take a player's action
      description: Take a player's action. Pass it on unread, with the seat that it came from, and make one call at a time for each game. Any ticket but the present one is a `stale_move`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NekonokoRefereeActRequest'}
            example:
              record: {game: nekonoko, version: 2, bots: 0, data: '                   {"secret":"00000000000000000000000000000000","ticket_key":"00000000000000000000000000000000","seats":[["Aki",null,null],["Ben",null,null]],"confirmed":[],"start":{"game":"nekonoko","version":1,"rules":{"same_color_points":[0,1,2,4,4],"variety_points":[0,0,1,2,3],"board_scoring":"group_majority","majority_points":2,"group_points":[0,1,2,4,5,6,7,8],"lost_kitten_points":2,"bare_cell":"place","corner_jump":"other","hidden_holdings":false},"board":["GYBB.",".G.BR","R.Y.Y",".R.GR","B.YG."],"cat":0,"dice":null,"players":[{"kittens":8,"flowers":{"red":0,"blue":0,"yellow":0,"green":0,"purple":0},"captured":0},{"kittens":8,"flowers":{"red":0,"blue":0,"yellow":0,"green":0,"purple":0},"captured":0}],"ply":0,"to_move":[0],"finished":false,"viewer":null},"rounds":[],"open_round":[[3,5],0,[[0,1,"nobody",null]]],"notices":[],"language":null}', checksum: d25a9931b86fc21b}
              seat: 0
              action:
                ticket: b9487687c7fb724e4c1397225602e351
                move: {id: 0}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NekonokoRuling'}
              example:
                record: {game: nekonoko, version: 2, bots: 0, data: '                   {"secret":"00000000000000000000000000000000","ticket_key":"00000000000000000000000000000000","seats":[["Aki",null,null],["Ben",null,null]],"confirmed":[],"start":{"game":"nekonoko","version":1,"rules":{"same_color_points":[0,1,2,4,4],"variety_points":[0,0,1,2,3],"board_scoring":"group_majority","majority_points":2,"group_points":[0,1,2,4,5,6,7,8],"lost_kitten_points":2,"bare_cell":"place","corner_jump":"other","hidden_holdings":false},"board":["GYBB.",".G.BR","R.Y.Y",".R.GR","B.YG."],"cat":0,"dice":null,"players":[{"kittens":8,"flowers":{"red":0,"blue":0,"yellow":0,"green":0,"purple":0},"captured":0},{"kittens":8,"flowers":{"red":0,"blue":0,"yellow":0,"green":0,"purple":0},"captured":0}],"ply":0,"to_move":[0],"finished":false,"viewer":null},"rounds":[[[3,5],0,[[0,1,"player",0]]]],"open_round":[[3,6],0,[[1,1,"nobody",null]]],"notices":[],"language":null}', checksum: 9742cb7bbefba42a}
                seats:
                - seat: 0
                  names: [Aki, Ben]
                  levels: [null, null]
                  resigned: []
                  ticket: null
                  decision: null
                  state:
                    game: nekonoko
                    version: 1
                    rules:
                      same_color_points: [0, 1, 2, 4, 4]
                      variety_points: [0, 0, 1, 2, 3]
                      board_scoring: group_majority
                      majority_points: 2
                      group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                      lost_kitten_points: 2
                      bare_cell: place
                      corner_jump: other
                      hidden_holdings: false
                    board: [GYBB., .G.BR, R.Y.Y, .R.GR, B.Y0.]
                    cat: 3
                    dice: {d4: 3, d6: 6}
                    players:
                    - kittens: 7
                      flowers: {red: 0, blue: 0, yellow: 0, green: 1, purple: 0}
                      captured: 0
                    - kittens: 8
                      flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                      captured: 0
                    ply: 1
                    to_move: [1]
                    finished: false
                    viewer: null
                  score:
                    finished: false
                    winners: []
                    assumed: [board_scoring, majority_points]
                    depends_on: []
                    rules:
                      same_color_points: [0, 1, 2, 4, 4]
                      variety_points: [0, 0, 1, 2, 3]
                      board_scoring: group_majority
                      majority_points: 2
                      group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                      lost_kitten_points: 2
                      bare_cell: place
                      corner_jump: other
                      hidden_holdings: false
                    players:
                    - total: 2
                      rank: 1
                      parts: {same_color: 0, variety: 0, board: 2, lost_kittens: 0}
                      name: Aki
                      details:
                      - part: board
                        points: 2
                        cells:
                        - [4, 3]
                      text: {same_color: 'Aki has at most 1 flower of any one colour, and scores nothing for that. It takes 2 flowers of one colour to score.', variety: 'Aki has flowers of 1 colour, which is worth 0 points. It takes 3 colours to score.', board: 'Aki has the biggest group on the field, with 1 kitten, and scores 2 points. Kittens that touch only at a corner are not joined.', lost_kittens: 'Nobody has captured a kitten, so nobody scores for captures.'}
                    - total: 0
                      rank: 2
                      parts: {same_color: 0, variety: 0, board: 0, lost_kittens: 0}
                      name: Ben
                      details: []
                      text: {same_color: 'Ben has no flowers, so there are no points for flowers of one colour.', variety: 'Ben has no flowers, so there are no points for different colours.', board: 'Ben has no kittens on the field, and scores nothing there.', lost_kittens: 'Nobody has captured a kitten, so nobody scores for captures.'}
                    text: Aki is ahead.
                  legal_moves: []
                  feeling: null
                  events:
                  - id: move-0-0-0-0
                    kind: move
                    text: Aki walks the cat 3 spaces clockwise and picks the green flower in row 5, column 4.
                    seat: 0
                    move:
                      id: 0
                      player: 0
                      ply: 0
                      dice: {d4: 3, d6: 5}
                      die: d4
                      path: cw
                      cat: 3
                      target: [4, 3]
                      effect: pick
                      details:
                        via: [1, 2, 3]
                        flower: green
                        captured_from: null
                        cause: null
                      text: Aki walks the cat 3 spaces clockwise and picks the green flower in row 5, column 4.
                  result: null
                - seat: 1
                  names: [Aki, Ben]
                  levels: [null, null]
                  resigned: []
                  ticket: 6e88da9ff7c446377f8857921861d08d
                  decision: 6e88da9ff7c446377f8857921861d08d
                  state:
                    game: nekonoko
                    version: 1
                    rules:
                      same_color_points: [0, 1, 2, 4, 4]
                      variety_points: [0, 0, 1, 2, 3]
                      board_scoring: group_majority
                      majority_points: 2
                      group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                      lost_kitten_points: 2
                      bare_cell: place
                      corner_jump: other
                      hidden_holdings: false
                    board: [GYBB., .G.BR, R.Y.Y, .R.GR, B.Y0.]
                    cat: 3
                    dice: {d4: 3, d6: 6}
                    players:
                    - kittens: 7
                      flowers: {red: 0, blue: 0, yellow: 0, green: 1, purple: 0}
                      captured: 0
                    - kittens: 8
                      flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                      captured: 0
                    ply: 1
                    to_move: [1]
                    finished: false
                    viewer: null
                  score:
                    finished: false
                    winners: []
                    assumed: [board_scoring, majority_points]
                    depends_on: []
                    rules:
                      same_color_points: [0, 1, 2, 4, 4]
                      variety_points: [0, 0, 1, 2, 3]
                      board_scoring: group_majority
                      majority_points: 2
                      group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                      lost_kitten_points: 2
                      bare_cell: place
                      corner_jump: other
                      hidden_holdings: false
                    players:
                    - total: 2
                      rank: 1
                      parts: {same_color: 0, variety: 0, board: 2, lost_kittens: 0}
                      name: Aki
                      details:
                      - part: board
                        points: 2
                        cells:
                        - [4, 3]
                      text: {same_color: 'Aki has at most 1 flower of any one colour, and scores nothing for that. It takes 2 flowers of one colour to score.', variety: 'Aki has flowers of 1 colour, which is worth 0 points. It takes 3 colours to score.', board: 'Aki has the biggest group on the field, with 1 kitten, and scores 2 points. Kittens that touch only at a corner are not joined.', lost_kittens: 'Nobody has captured a kitten, so nobody scores for captures.'}
                    - total: 0
                      rank: 2
                      parts: {same_color: 0, variety: 0, board: 0, lost_kittens: 0}
                      name: Ben
                      details: []
                      text: {same_color: 'Ben has no flowers, so there are no points for flowers of one colour.', variety: 'Ben has no flowers, so there are no points for different colours.', board: 'Ben has no kittens on the field, and scores nothing there.', lost_kittens: 'Nobody has captured a kitten, so nobody scores for captures.'}
                    text: Aki is ahead.
                  legal_moves:
                  - id: 0
                    player: 1
                    ply: 1
                    dice: {d4: 3, d6: 6}
                    die: d4
                    path: cw
                    cat: 6
                    target: null
                    effect: set_aside
                    details:
                      via: [4, 5, 6]
                      flower: null
                      captured_from: null
                      cause: off_field
                    text: Ben walks the cat 3 spaces clockwise and wastes a kitten, because a count of 6 goes past the field.
                  - id: 1
                    player: 1
                    ply: 1
                    dice: {d4: 3, d6: 6}
                    die: d4
                    path: ccw
                    cat: 0
                    target: null
                    effect: set_aside
                    details:
                      via: [2, 1, 0]
                      flower: null
                      captured_from: null
                      cause: off_field
                    text: Ben walks the cat 3 spaces anticlockwise and wastes a kitten, because a count of 6 goes past the field.
                  - id: 2
                    player: 1
                    ply: 1
                    dice: {d4: 3, d6: 6}
                    die: d6
                    path: cw
                    cat: 9
                    target: [4, 2]
                    effect: pick
                    details:
                      via: [4, 5, 6, 7, 8, 9]
                      flower: yellow
                      captured_from: null
                      cause: null
                    text: Ben walks the cat 6 spaces clockwise and picks the yellow flower in row 5, column 3.
                  - id: 3
                    player: 1
                    ply: 1
                    dice: {d4: 3, d6: 6}
                    die: d6
                    path: ccw
                    cat: 17
                    target: [2, 2]
                    effect: pick
                    details:
                      via: [2, 1, 0, 19, 18, 17]
                      flower: yellow
                      captured_from: null
                      cause: null
                    text: Ben walks the cat 6 spaces anticlockwise and picks the yellow flower in row 3, column 3.
                  - id: 4
                    player: 1
                    ply: 1
                    dice: {d4: 3, d6: 6}
                    die: d6
                    path: nw
                    cat: 20
                    target: [2, 2]
                    effect: pick
                    details:
                      via: [20]
                      flower: yellow
                      captured_from: null
                      cause: null
                    text: Ben jumps the cat to the top left corner and picks the yellow flower in row 3, column 3.
                  - id: 5
                    player: 1
                    ply: 1
                    dice: {d4: 3, d6: 6}
                    die: d6
                    path: ne
                    cat: 21
                    target: [2, 2]
                    effect: pick
                    details:
                      via: [21]
                      flower: yellow
                      captured_from: null
                      cause: null
                    text: Ben jumps the cat to the top right corner and picks the yellow flower in row 3, column 3.
                  - id: 6
                    player: 1
                    ply: 1
                    dice: {d4: 3, d6: 6}
                    die: d6
                    path: se
                    cat: 22
                    target: [2, 2]
                    effect: pick
                    details:
                      via: [22]
                      flower: yellow
                      captured_from: null
                      cause: null
                    text: Ben jumps the cat to the bottom right corner and picks the yellow flower in row 3, column 3.
                  - id: 7
                    player: 1
                    ply: 1
                    dice: {d4: 3, d6: 6}
                    die: d6
                    path: sw
                    cat: 23
                    target: [2, 2]
                    effect: pick
                    details:
                      via: [23]
                      flower: yellow
                      captured_from: null
                      cause: null
                    text: Ben jumps the cat to the bottom left corner and picks the yellow flower in row 3, column 3.
                  feeling: null
                  events:
                  - id: move-0-0-0-0
                    kind: move
                    text: Aki walks the cat 3 spaces clockwise and picks the green flower in row 5, column 4.
                    seat: 0
                    move:
                      id: 0
                      player: 0
                      ply: 0
                      dice: {d4: 3, d6: 5}
                      die: d4
                      path: cw
                      cat: 3
                      target: [4, 3]
                      effect: pick
                      details:
                        via: [1, 2, 3]
                        flower: green
                        captured_from: null
                        cause: null
                      text: Aki walks the cat 3 spaces clockwise and picks the green flower in row 5, column 4.
                  result: null
                onlooker:
                  seat: null
                  names: [Aki, Ben]
                  levels: [null, null]
                  resigned: []
                  ticket: null
                  decision: null
                  state:
                    game: nekonoko
                    version: 1
                    rules:
                      same_color_points: [0, 1, 2, 4, 4]
                      variety_points: [0, 0, 1, 2, 3]
                      board_scoring: group_majority
                      majority_points: 2
                      group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                      lost_kitten_points: 2
                      bare_cell: place
                      corner_jump: other
                      hidden_holdings: false
                    board: [GYBB., .G.BR, R.Y.Y, .R.GR, B.Y0.]
                    cat: 3
                    dice: {d4: 3, d6: 6}
                    players:
                    - kittens: 7
                      flowers: {red: 0, blue: 0, yellow: 0, green: 1, purple: 0}
                      captured: 0
                    - kittens: 8
                      flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                      captured: 0
                    ply: 1
                    to_move: [1]
                    finished: false
                    viewer: null
                  score:
                    finished: false
                    winners: []
                    assumed: [board_scoring, majority_points]
                    depends_on: []
                    rules:
                      same_color_points: [0, 1, 2, 4, 4]
                      variety_points: [0, 0, 1, 2, 3]
                      board_scoring: group_majority
                      majority_points: 2
                      group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                      lost_kitten_points: 2
                      bare_cell: place
                      corner_jump: other
                      hidden_holdings: false
                    players:
                    - total: 2
                      rank: 1
                      parts: {same_color: 0, variety: 0, board: 2, lost_kittens: 0}
                      name: Aki
                      details:
                      - part: board
                        points: 2
                        cells:
                        - [4, 3]
                      text: {same_color: 'Aki has at most 1 flower of any one colour, and scores nothing for that. It takes 2 flowers of one colour to score.', variety: 'Aki has flowers of 1 colour, which is worth 0 points. It takes 3 colours to score.', board: 'Aki has the biggest group on the field, with 1 kitten, and scores 2 points. Kittens that touch only at a corner are not joined.', lost_kittens: 'Nobody has captured a kitten, so nobody scores for captures.'}
                    - total: 0
                      rank: 2
                      parts: {same_color: 0, variety: 0, board: 0, lost_kittens: 0}
                      name: Ben
                      details: []
                      text: {same_color: 'Ben has no flowers, so there are no points for flowers of one colour.', variety: 'Ben has no flowers, so there are no points for different colours.', board: 'Ben has no kittens on the field, and scores nothing there.', lost_kittens: 'Nobody has captured a kitten, so nobody scores for captures.'}
                    text: Aki is ahead.
                  legal_moves: []
                  feeling: null
                  events:
                  - id: move-0-0-0-0
                    kind: move
                    text: Aki walks the cat 3 spaces clockwise and picks the green flower in row 5, column 4.
                    seat: 0
                    move:
                      id: 0
                      player: 0
                      ply: 0
                      dice: {d4: 3, d6: 5}
                      die: d4
                      path: cw
                      cat: 3
                      target: [4, 3]
                      effect: pick
                      details:
                        via: [1, 2, 3]
                        flower: green
                        captured_from: null
                        cause: null
                      text: Aki walks the cat 3 spaces clockwise and picks the green flower in row 5, column 4.
                  result: null
                waiting_for: [1]
                log: null
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/nekonoko/referee/time-out:
    post:
      operationId: nekonokoRefereeTimeOut
      tags: [Nekonoko]
      summary: Make one decision for a silent player
      description: Make one decision for a silent player. It is a pass in the last place, or in a game without passes a legal move by lot.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NekonokoRefereeTimeOutRequest'}
            example:
              record: {game: nekonoko, version: 2, bots: 0, data: '                   {"secret":"00000000000000000000000000000000","ticket_key":"00000000000000000000000000000000","seats":[["Aki",null,null],["Ben",null,null]],"confirmed":[],"start":{"game":"nekonoko","version":1,"rules":{"same_color_points":[0,1,2,4,4],"variety_points":[0,0,1,2,3],"board_scoring":"group_majority","majority_points":2,"group_points":[0,1,2,4,5,6,7,8],"lost_kitten_points":2,"bare_cell":"place","corner_jump":"other","hidden_holdings":false},"board":["GYBB.",".G.BR","R.Y.Y",".R.GR","B.YG."],"cat":0,"dice":null,"players":[{"kittens":8,"flowers":{"red":0,"blue":0,"yellow":0,"green":0,"purple":0},"captured":0},{"kittens":8,"flowers":{"red":0,"blue":0,"yellow":0,"green":0,"purple":0},"captured":0}],"ply":0,"to_move":[0],"finished":false,"viewer":null},"rounds":[],"open_round":[[3,5],0,[[0,1,"nobody",null]]],"notices":[],"language":null}', checksum: d25a9931b86fc21b}
              seat: 0
              ticket: b9487687c7fb724e4c1397225602e351
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NekonokoRuling'}
              example:
                record: {game: nekonoko, version: 2, bots: 0, data: '                   {"secret":"00000000000000000000000000000000","ticket_key":"00000000000000000000000000000000","seats":[["Aki",null,null],["Ben",null,null]],"confirmed":[],"start":{"game":"nekonoko","version":1,"rules":{"same_color_points":[0,1,2,4,4],"variety_points":[0,0,1,2,3],"board_scoring":"group_majority","majority_points":2,"group_points":[0,1,2,4,5,6,7,8],"lost_kitten_points":2,"bare_cell":"place","corner_jump":"other","hidden_holdings":false},"board":["GYBB.",".G.BR","R.Y.Y",".R.GR","B.YG."],"cat":0,"dice":null,"players":[{"kittens":8,"flowers":{"red":0,"blue":0,"yellow":0,"green":0,"purple":0},"captured":0},{"kittens":8,"flowers":{"red":0,"blue":0,"yellow":0,"green":0,"purple":0},"captured":0}],"ply":0,"to_move":[0],"finished":false,"viewer":null},"rounds":[[[3,5],0,[[0,1,"time_out",3]]]],"open_round":[[3,6],0,[[1,1,"nobody",null]]],"notices":[],"language":null}', checksum: a4e347f7a9f86d8e}
                seats:
                - seat: 0
                  names: [Aki, Ben]
                  levels: [null, null]
                  resigned: []
                  ticket: null
                  decision: null
                  state:
                    game: nekonoko
                    version: 1
                    rules:
                      same_color_points: [0, 1, 2, 4, 4]
                      variety_points: [0, 0, 1, 2, 3]
                      board_scoring: group_majority
                      majority_points: 2
                      group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                      lost_kitten_points: 2
                      bare_cell: place
                      corner_jump: other
                      hidden_holdings: false
                    board: [GYBB., .G.BR, R.Y.Y, .R.GR, B.0G.]
                    cat: 15
                    dice: {d4: 3, d6: 6}
                    players:
                    - kittens: 7
                      flowers: {red: 0, blue: 0, yellow: 1, green: 0, purple: 0}
                      captured: 0
                    - kittens: 8
                      flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                      captured: 0
                    ply: 1
                    to_move: [1]
                    finished: false
                    viewer: null
                  score:
                    finished: false
                    winners: []
                    assumed: [board_scoring, majority_points]
                    depends_on: []
                    rules:
                      same_color_points: [0, 1, 2, 4, 4]
                      variety_points: [0, 0, 1, 2, 3]
                      board_scoring: group_majority
                      majority_points: 2
                      group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                      lost_kitten_points: 2
                      bare_cell: place
                      corner_jump: other
                      hidden_holdings: false
                    players:
                    - total: 2
                      rank: 1
                      parts: {same_color: 0, variety: 0, board: 2, lost_kittens: 0}
                      name: Aki
                      details:
                      - part: board
                        points: 2
                        cells:
                        - [4, 2]
                      text: {same_color: 'Aki has at most 1 flower of any one colour, and scores nothing for that. It takes 2 flowers of one colour to score.', variety: 'Aki has flowers of 1 colour, which is worth 0 points. It takes 3 colours to score.', board: 'Aki has the biggest group on the field, with 1 kitten, and scores 2 points. Kittens that touch only at a corner are not joined.', lost_kittens: 'Nobody has captured a kitten, so nobody scores for captures.'}
                    - total: 0
                      rank: 2
                      parts: {same_color: 0, variety: 0, board: 0, lost_kittens: 0}
                      name: Ben
                      details: []
                      text: {same_color: 'Ben has no flowers, so there are no points for flowers of one colour.', variety: 'Ben has no flowers, so there are no points for different colours.', board: 'Ben has no kittens on the field, and scores nothing there.', lost_kittens: 'Nobody has captured a kitten, so nobody scores for captures.'}
                    text: Aki is ahead.
                  legal_moves: []
                  feeling: null
                  events:
                  - id: move-0-0-0-3
                    kind: time_out
                    text: Aki’s time ran out. Aki walks the cat 5 spaces anticlockwise and picks the yellow flower in row 5, column 3.
                    seat: 0
                    move:
                      id: 3
                      player: 0
                      ply: 0
                      dice: {d4: 3, d6: 5}
                      die: d6
                      path: ccw
                      cat: 15
                      target: [4, 2]
                      effect: pick
                      details:
                        via: [19, 18, 17, 16, 15]
                        flower: yellow
                        captured_from: null
                        cause: null
                      text: Aki walks the cat 5 spaces anticlockwise and picks the yellow flower in row 5, column 3.
                  result: null
                - seat: 1
                  names: [Aki, Ben]
                  levels: [null, null]
                  resigned: []
                  ticket: 6e88da9ff7c446377f8857921861d08d
                  decision: 6e88da9ff7c446377f8857921861d08d
                  state:
                    game: nekonoko
                    version: 1
                    rules:
                      same_color_points: [0, 1, 2, 4, 4]
                      variety_points: [0, 0, 1, 2, 3]
                      board_scoring: group_majority
                      majority_points: 2
                      group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                      lost_kitten_points: 2
                      bare_cell: place
                      corner_jump: other
                      hidden_holdings: false
                    board: [GYBB., .G.BR, R.Y.Y, .R.GR, B.0G.]
                    cat: 15
                    dice: {d4: 3, d6: 6}
                    players:
                    - kittens: 7
                      flowers: {red: 0, blue: 0, yellow: 1, green: 0, purple: 0}
                      captured: 0
                    - kittens: 8
                      flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                      captured: 0
                    ply: 1
                    to_move: [1]
                    finished: false
                    viewer: null
                  score:
                    finished: false
                    winners: []
                    assumed: [board_scoring, majority_points]
                    depends_on: []
                    rules:
                      same_color_points: [0, 1, 2, 4, 4]
                      variety_points: [0, 0, 1, 2, 3]
                      board_scoring: group_majority
                      majority_points: 2
                      group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                      lost_kitten_points: 2
                      bare_cell: place
                      corner_jump: other
                      hidden_holdings: false
                    players:
                    - total: 2
                      rank: 1
                      parts: {same_color: 0, variety: 0, board: 2, lost_kittens: 0}
                      name: Aki
                      details:
                      - part: board
                        points: 2
                        cells:
                        - [4, 2]
                      text: {same_color: 'Aki has at most 1 flower of any one colour, and scores nothing for that. It takes 2 flowers of one colour to score.', variety: 'Aki has flowers of 1 colour, which is worth 0 points. It takes 3 colours to score.', board: 'Aki has the biggest group on the field, with 1 kitten, and scores 2 points. Kittens that touch only at a corner are not joined.', lost_kittens: 'Nobody has captured a kitten, so nobody scores for captures.'}
                    - total: 0
                      rank: 2
                      parts: {same_color: 0, variety: 0, board: 0, lost_kittens: 0}
                      name: Ben
                      details: []
                      text: {same_color: 'Ben has no flowers, so there are no points for flowers of one colour.', variety: 'Ben has no flowers, so there are no points for different colours.', board: 'Ben has no kittens on the field, and scores nothing there.', lost_kittens: 'Nobody has captured a kitten, so nobody scores for captures.'}
                    text: Aki is ahead.
                  legal_moves:
                  - id: 0
                    player: 1
                    ply: 1
                    dice: {d4: 3, d6: 6}
                    die: d4
                    path: cw
                    cat: 18
                    target: null
                    effect: set_aside
                    details:
                      via: [16, 17, 18]
                      flower: null
                      captured_from: null
                      cause: off_field
                    text: Ben walks the cat 3 spaces clockwise and wastes a kitten, because a count of 6 goes past the field.
                  - id: 1
                    player: 1
                    ply: 1
                    dice: {d4: 3, d6: 6}
                    die: d4
                    path: ccw
                    cat: 12
                    target: null
                    effect: set_aside
                    details:
                      via: [14, 13, 12]
                      flower: null
                      captured_from: null
                      cause: off_field
                    text: Ben walks the cat 3 spaces anticlockwise and wastes a kitten, because a count of 6 goes past the field.
                  - id: 2
                    player: 1
                    ply: 1
                    dice: {d4: 3, d6: 6}
                    die: d6
                    path: cw
                    cat: 1
                    target: [2, 1]
                    effect: place
                    details:
                      via: [16, 17, 18, 19, 0, 1]
                      flower: null
                      captured_from: null
                      cause: null
                    text: Ben walks the cat 6 spaces clockwise and puts a kitten on the empty cell in row 3, column 2.
                  - id: 3
                    player: 1
                    ply: 1
                    dice: {d4: 3, d6: 6}
                    die: d6
                    path: ccw
                    cat: 9
                    target: [4, 2]
                    effect: capture
                    details:
                      via: [14, 13, 12, 11, 10, 9]
                      flower: null
                      captured_from: 0
                      cause: null
                    text: Ben walks the cat 6 spaces anticlockwise and captures Aki’s kitten in row 5, column 3.
                  - id: 4
                    player: 1
                    ply: 1
                    dice: {d4: 3, d6: 6}
                    die: d6
                    path: nw
                    cat: 20
                    target: [2, 2]
                    effect: pick
                    details:
                      via: [20]
                      flower: yellow
                      captured_from: null
                      cause: null
                    text: Ben jumps the cat to the top left corner and picks the yellow flower in row 3, column 3.
                  - id: 5
                    player: 1
                    ply: 1
                    dice: {d4: 3, d6: 6}
                    die: d6
                    path: ne
                    cat: 21
                    target: [2, 2]
                    effect: pick
                    details:
                      via: [21]
                      flower: yellow
                      captured_from: null
                      cause: null
                    text: Ben jumps the cat to the top right corner and picks the yellow flower in row 3, column 3.
                  - id: 6
                    player: 1
                    ply: 1
                    dice: {d4: 3, d6: 6}
                    die: d6
                    path: se
                    cat: 22
                    target: [2, 2]
                    effect: pick
                    details:
                      via: [22]
                      flower: yellow
                      captured_from: null
                      cause: null
                    text: Ben jumps the cat to the bottom right corner and picks the yellow flower in row 3, column 3.
                  - id: 7
                    player: 1
                    ply: 1
                    dice: {d4: 3, d6: 6}
                    die: d6
                    path: sw
                    cat: 23
                    target: [2, 2]
                    effect: pick
                    details:
                      via: [23]
                      flower: yellow
                      captured_from: null
                      cause: null
                    text: Ben jumps the cat to the bottom left corner and picks the yellow flower in row 3, column 3.
                  feeling: null
                  events:
                  - id: move-0-0-0-3
                    kind: time_out
                    text: Aki’s time ran out. Aki walks the cat 5 spaces anticlockwise and picks the yellow flower in row 5, column 3.
                    seat: 0
                    move:
                      id: 3
                      player: 0
                      ply: 0
                      dice: {d4: 3, d6: 5}
                      die: d6
                      path: ccw
                      cat: 15
                      target: [4, 2]
                      effect: pick
                      details:
                        via: [19, 18, 17, 16, 15]
                        flower: yellow
                        captured_from: null
                        cause: null
                      text: Aki walks the cat 5 spaces anticlockwise and picks the yellow flower in row 5, column 3.
                  result: null
                onlooker:
                  seat: null
                  names: [Aki, Ben]
                  levels: [null, null]
                  resigned: []
                  ticket: null
                  decision: null
                  state:
                    game: nekonoko
                    version: 1
                    rules:
                      same_color_points: [0, 1, 2, 4, 4]
                      variety_points: [0, 0, 1, 2, 3]
                      board_scoring: group_majority
                      majority_points: 2
                      group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                      lost_kitten_points: 2
                      bare_cell: place
                      corner_jump: other
                      hidden_holdings: false
                    board: [GYBB., .G.BR, R.Y.Y, .R.GR, B.0G.]
                    cat: 15
                    dice: {d4: 3, d6: 6}
                    players:
                    - kittens: 7
                      flowers: {red: 0, blue: 0, yellow: 1, green: 0, purple: 0}
                      captured: 0
                    - kittens: 8
                      flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                      captured: 0
                    ply: 1
                    to_move: [1]
                    finished: false
                    viewer: null
                  score:
                    finished: false
                    winners: []
                    assumed: [board_scoring, majority_points]
                    depends_on: []
                    rules:
                      same_color_points: [0, 1, 2, 4, 4]
                      variety_points: [0, 0, 1, 2, 3]
                      board_scoring: group_majority
                      majority_points: 2
                      group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                      lost_kitten_points: 2
                      bare_cell: place
                      corner_jump: other
                      hidden_holdings: false
                    players:
                    - total: 2
                      rank: 1
                      parts: {same_color: 0, variety: 0, board: 2, lost_kittens: 0}
                      name: Aki
                      details:
                      - part: board
                        points: 2
                        cells:
                        - [4, 2]
                      text: {same_color: 'Aki has at most 1 flower of any one colour, and scores nothing for that. It takes 2 flowers of one colour to score.', variety: 'Aki has flowers of 1 colour, which is worth 0 points. It takes 3 colours to score.', board: 'Aki has the biggest group on the field, with 1 kitten, and scores 2 points. Kittens that touch only at a corner are not joined.', lost_kittens: 'Nobody has captured a kitten, so nobody scores for captures.'}
                    - total: 0
                      rank: 2
                      parts: {same_color: 0, variety: 0, board: 0, lost_kittens: 0}
                      name: Ben
                      details: []
                      text: {same_color: 'Ben has no flowers, so there are no points for flowers of one colour.', variety: 'Ben has no flowers, so there are no points for different colours.', board: 'Ben has no kittens on the field, and scores nothing there.', lost_kittens: 'Nobody has captured a kitten, so nobody scores for captures.'}
                    text: Aki is ahead.
                  legal_moves: []
                  feeling: null
                  events:
                  - id: move-0-0-0-3
                    kind: time_out
                    text: Aki’s time ran out. Aki walks the cat 5 spaces anticlockwise and picks the yellow flower in row 5, column 3.
                    seat: 0
                    move:
                      id: 3
                      player: 0
                      ply: 0
                      dice: {d4: 3, d6: 5}
                      die: d6
                      path: ccw
                      cat: 15
                      target: [4, 2]
                      effect: pick
                      details:
                        via: [19, 18, 17, 16, 15]
                        flower: yellow
                        captured_from: null
                        cause: null
                      text: Aki walks the cat 5 spaces anticlockwise and picks the yellow flower in row 5, column 3.
                  result: null
                waiting_for: [1]
                log: null
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/nekonoko/referee/undo:
    post:
      operationId: nekonokoRefereeUndo
      tags: [Nekonoko]
      summary: Take back a seat's last move, and the moves after it
      description: Take back a seat's last move, and the moves after it. The seat has the same dice again, and later rolls are drawn afresh. It helps that player, so only the host may grant it.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NekonokoRefereeUndoRequest'}
            example:
              record: {game: nekonoko, version: 2, bots: 0, data: '                   {"secret":"00000000000000000000000000000000","ticket_key":"00000000000000000000000000000000","seats":[["Aki",null,null],["Ben",null,null]],"confirmed":[],"start":{"game":"nekonoko","version":1,"rules":{"same_color_points":[0,1,2,4,4],"variety_points":[0,0,1,2,3],"board_scoring":"group_majority","majority_points":2,"group_points":[0,1,2,4,5,6,7,8],"lost_kitten_points":2,"bare_cell":"place","corner_jump":"other","hidden_holdings":false},"board":["GYBB.",".G.BR","R.Y.Y",".R.GR","B.YG."],"cat":0,"dice":null,"players":[{"kittens":8,"flowers":{"red":0,"blue":0,"yellow":0,"green":0,"purple":0},"captured":0},{"kittens":8,"flowers":{"red":0,"blue":0,"yellow":0,"green":0,"purple":0},"captured":0}],"ply":0,"to_move":[0],"finished":false,"viewer":null},"rounds":[[[3,5],0,[[0,1,"player",0]]]],"open_round":[[3,6],0,[[1,1,"nobody",null]]],"notices":[],"language":null}', checksum: 9742cb7bbefba42a}
              seat: 0
              ticket: b9487687c7fb724e4c1397225602e351
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NekonokoRuling'}
              example:
                record: {game: nekonoko, version: 2, bots: 0, data: '                   {"secret":"00000000000000000000000000000000","ticket_key":"00000000000000000000000000000000","seats":[["Aki",null,null],["Ben",null,null]],"confirmed":[],"start":{"game":"nekonoko","version":1,"rules":{"same_color_points":[0,1,2,4,4],"variety_points":[0,0,1,2,3],"board_scoring":"group_majority","majority_points":2,"group_points":[0,1,2,4,5,6,7,8],"lost_kitten_points":2,"bare_cell":"place","corner_jump":"other","hidden_holdings":false},"board":["GYBB.",".G.BR","R.Y.Y",".R.GR","B.YG."],"cat":0,"dice":null,"players":[{"kittens":8,"flowers":{"red":0,"blue":0,"yellow":0,"green":0,"purple":0},"captured":0},{"kittens":8,"flowers":{"red":0,"blue":0,"yellow":0,"green":0,"purple":0},"captured":0}],"ply":0,"to_move":[0],"finished":false,"viewer":null},"rounds":[],"open_round":[[3,5],1,[[0,1,"nobody",null]]],"notices":[["undo",0,0]],"language":null}', checksum: 96d5e4a0d5110057}
                seats:
                - seat: 0
                  names: [Aki, Ben]
                  levels: [null, null]
                  resigned: []
                  ticket: 34109a0b8e8385a9306fca1926c0398b
                  decision: 34109a0b8e8385a9306fca1926c0398b
                  state:
                    game: nekonoko
                    version: 1
                    rules:
                      same_color_points: [0, 1, 2, 4, 4]
                      variety_points: [0, 0, 1, 2, 3]
                      board_scoring: group_majority
                      majority_points: 2
                      group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                      lost_kitten_points: 2
                      bare_cell: place
                      corner_jump: other
                      hidden_holdings: false
                    board: [GYBB., .G.BR, R.Y.Y, .R.GR, B.YG.]
                    cat: 0
                    dice: {d4: 3, d6: 5}
                    players:
                    - kittens: 8
                      flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                      captured: 0
                    - kittens: 8
                      flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                      captured: 0
                    ply: 0
                    to_move: [0]
                    finished: false
                    viewer: null
                  score:
                    finished: false
                    winners: []
                    assumed: [board_scoring]
                    depends_on: []
                    rules:
                      same_color_points: [0, 1, 2, 4, 4]
                      variety_points: [0, 0, 1, 2, 3]
                      board_scoring: group_majority
                      majority_points: 2
                      group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                      lost_kitten_points: 2
                      bare_cell: place
                      corner_jump: other
                      hidden_holdings: false
                    players:
                    - total: 0
                      rank: 1
                      parts: {same_color: 0, variety: 0, board: 0, lost_kittens: 0}
                      name: Aki
                      details: []
                      text: {same_color: 'Aki has no flowers, so there are no points for flowers of one colour.', variety: 'Aki has no flowers, so there are no points for different colours.', board: 'Aki has no kittens on the field, and scores nothing there.', lost_kittens: 'Nobody has captured a kitten, so nobody scores for captures.'}
                    - total: 0
                      rank: 1
                      parts: {same_color: 0, variety: 0, board: 0, lost_kittens: 0}
                      name: Ben
                      details: []
                      text: {same_color: 'Ben has no flowers, so there are no points for flowers of one colour.', variety: 'Ben has no flowers, so there are no points for different colours.', board: 'Ben has no kittens on the field, and scores nothing there.', lost_kittens: 'Nobody has captured a kitten, so nobody scores for captures.'}
                    text: Aki and Ben share the lead.
                  legal_moves:
                  - id: 0
                    player: 0
                    ply: 0
                    dice: {d4: 3, d6: 5}
                    die: d4
                    path: cw
                    cat: 3
                    target: [4, 3]
                    effect: pick
                    details:
                      via: [1, 2, 3]
                      flower: green
                      captured_from: null
                      cause: null
                    text: Aki walks the cat 3 spaces clockwise and picks the green flower in row 5, column 4.
                  - id: 1
                    player: 0
                    ply: 0
                    dice: {d4: 3, d6: 5}
                    die: d4
                    path: ccw
                    cat: 17
                    target: [2, 4]
                    effect: pick
                    details:
                      via: [19, 18, 17]
                      flower: yellow
                      captured_from: null
                      cause: null
                    text: Aki walks the cat 3 spaces anticlockwise and picks the yellow flower in row 3, column 5.
                  - id: 2
                    player: 0
                    ply: 0
                    dice: {d4: 3, d6: 5}
                    die: d6
                    path: cw
                    cat: 5
                    target: [0, 2]
                    effect: pick
                    details:
                      via: [1, 2, 3, 4, 5]
                      flower: blue
                      captured_from: null
                      cause: null
                    text: Aki walks the cat 5 spaces clockwise and picks the blue flower in row 1, column 3.
                  - id: 3
                    player: 0
                    ply: 0
                    dice: {d4: 3, d6: 5}
                    die: d6
                    path: ccw
                    cat: 15
                    target: [4, 2]
                    effect: pick
                    details:
                      via: [19, 18, 17, 16, 15]
                      flower: yellow
                      captured_from: null
                      cause: null
                    text: Aki walks the cat 5 spaces anticlockwise and picks the yellow flower in row 5, column 3.
                  feeling: null
                  events:
                  - {id: undo-1, kind: undo, text: 'Aki’s last move was taken back, with all moves after it.', seat: 0, move: null}
                  result: null
                - seat: 1
                  names: [Aki, Ben]
                  levels: [null, null]
                  resigned: []
                  ticket: null
                  decision: null
                  state:
                    game: nekonoko
                    version: 1
                    rules:
                      same_color_points: [0, 1, 2, 4, 4]
                      variety_points: [0, 0, 1, 2, 3]
                      board_scoring: group_majority
                      majority_points: 2
                      group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                      lost_kitten_points: 2
                      bare_cell: place
                      corner_jump: other
                      hidden_holdings: false
                    board: [GYBB., .G.BR, R.Y.Y, .R.GR, B.YG.]
                    cat: 0
                    dice: {d4: 3, d6: 5}
                    players:
                    - kittens: 8
                      flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                      captured: 0
                    - kittens: 8
                      flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                      captured: 0
                    ply: 0
                    to_move: [0]
                    finished: false
                    viewer: null
                  score:
                    finished: false
                    winners: []
                    assumed: [board_scoring]
                    depends_on: []
                    rules:
                      same_color_points: [0, 1, 2, 4, 4]
                      variety_points: [0, 0, 1, 2, 3]
                      board_scoring: group_majority
                      majority_points: 2
                      group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                      lost_kitten_points: 2
                      bare_cell: place
                      corner_jump: other
                      hidden_holdings: false
                    players:
                    - total: 0
                      rank: 1
                      parts: {same_color: 0, variety: 0, board: 0, lost_kittens: 0}
                      name: Aki
                      details: []
                      text: {same_color: 'Aki has no flowers, so there are no points for flowers of one colour.', variety: 'Aki has no flowers, so there are no points for different colours.', board: 'Aki has no kittens on the field, and scores nothing there.', lost_kittens: 'Nobody has captured a kitten, so nobody scores for captures.'}
                    - total: 0
                      rank: 1
                      parts: {same_color: 0, variety: 0, board: 0, lost_kittens: 0}
                      name: Ben
                      details: []
                      text: {same_color: 'Ben has no flowers, so there are no points for flowers of one colour.', variety: 'Ben has no flowers, so there are no points for different colours.', board: 'Ben has no kittens on the field, and scores nothing there.', lost_kittens: 'Nobody has captured a kitten, so nobody scores for captures.'}
                    text: Aki and Ben share the lead.
                  legal_moves: []
                  feeling: null
                  events:
                  - {id: undo-1, kind: undo, text: 'Aki’s last move was taken back, with all moves after it.', seat: 0, move: null}
                  result: null
                onlooker:
                  seat: null
                  names: [Aki, Ben]
                  levels: [null, null]
                  resigned: []
                  ticket: null
                  decision: null
                  state:
                    game: nekonoko
                    version: 1
                    rules:
                      same_color_points: [0, 1, 2, 4, 4]
                      variety_points: [0, 0, 1, 2, 3]
                      board_scoring: group_majority
                      majority_points: 2
                      group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                      lost_kitten_points: 2
                      bare_cell: place
                      corner_jump: other
                      hidden_holdings: false
                    board: [GYBB., .G.BR, R.Y.Y, .R.GR, B.YG.]
                    cat: 0
                    dice: {d4: 3, d6: 5}
                    players:
                    - kittens: 8
                      flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                      captured: 0
                    - kittens: 8
                      flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                      captured: 0
                    ply: 0
                    to_move: [0]
                    finished: false
                    viewer: null
                  score:
                    finished: false
                    winners: []
                    assumed: [board_scoring]
                    depends_on: []
                    rules:
                      same_color_points: [0, 1, 2, 4, 4]
                      variety_points: [0, 0, 1, 2, 3]
                      board_scoring: group_majority
                      majority_points: 2
                      group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                      lost_kitten_points: 2
                      bare_cell: place
                      corner_jump: other
                      hidden_holdings: false
                    players:
                    - total: 0
                      rank: 1
                      parts: {same_color: 0, variety: 0, board: 0, lost_kittens: 0}
                      name: Aki
                      details: []
                      text: {same_color: 'Aki has no flowers, so there are no points for flowers of one colour.', variety: 'Aki has no flowers, so there are no points for different colours.', board: 'Aki has no kittens on the field, and scores nothing there.', lost_kittens: 'Nobody has captured a kitten, so nobody scores for captures.'}
                    - total: 0
                      rank: 1
                      parts: {same_color: 0, variety: 0, board: 0, lost_kittens: 0}
                      name: Ben
                      details: []
                      text: {same_color: 'Ben has no flowers, so there are no points for flowers of one colour.', variety: 'Ben has no flowers, so there are no points for different colours.', board: 'Ben has no kittens on the field, and scores nothing there.', lost_kittens: 'Nobody has captured a kitten, so nobody scores for captures.'}
                    text: Aki and Ben share the lead.
                  legal_moves: []
                  feeling: null
                  events:
                  - {id: undo-1, kind: undo, text: 'Aki’s last move was taken back, with all moves after it.', seat: 0, move: null}
                  result: null
                waiting_for: [0]
                log: null
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/nekonoko/referee/change-seat:
    post:
      operationId: nekonokoRefereeChangeSeat
      tags: [Nekonoko]
      summary: Change who sits in a seat
      description: Change who sits in a seat. `to` replaces the seat's whole entry, so this renames a player, changes their language, lets a bot stand in, or gives a bot's seat to a person. A new bot makes the seat's open decision within the call.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NekonokoRefereeChangeSeatRequest'}
            example:
              record: {game: nekonoko, version: 2, bots: 0, data: '                   {"secret":"00000000000000000000000000000000","ticket_key":"00000000000000000000000000000000","seats":[["Aki",null,null],["Ben",null,null]],"confirmed":[],"start":{"game":"nekonoko","version":1,"rules":{"same_color_points":[0,1,2,4,4],"variety_points":[0,0,1,2,3],"board_scoring":"group_majority","majority_points":2,"group_points":[0,1,2,4,5,6,7,8],"lost_kitten_points":2,"bare_cell":"place","corner_jump":"other","hidden_holdings":false},"board":["GYBB.",".G.BR","R.Y.Y",".R.GR","B.YG."],"cat":0,"dice":null,"players":[{"kittens":8,"flowers":{"red":0,"blue":0,"yellow":0,"green":0,"purple":0},"captured":0},{"kittens":8,"flowers":{"red":0,"blue":0,"yellow":0,"green":0,"purple":0},"captured":0}],"ply":0,"to_move":[0],"finished":false,"viewer":null},"rounds":[],"open_round":[[3,5],0,[[0,1,"nobody",null]]],"notices":[],"language":null}', checksum: d25a9931b86fc21b}
              seat: 0
              to: {name: Cho}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NekonokoRuling'}
              example:
                record: {game: nekonoko, version: 2, bots: 0, data: '                   {"secret":"00000000000000000000000000000000","ticket_key":"00000000000000000000000000000000","seats":[["Cho",null,null],["Ben",null,null]],"confirmed":[],"start":{"game":"nekonoko","version":1,"rules":{"same_color_points":[0,1,2,4,4],"variety_points":[0,0,1,2,3],"board_scoring":"group_majority","majority_points":2,"group_points":[0,1,2,4,5,6,7,8],"lost_kitten_points":2,"bare_cell":"place","corner_jump":"other","hidden_holdings":false},"board":["GYBB.",".G.BR","R.Y.Y",".R.GR","B.YG."],"cat":0,"dice":null,"players":[{"kittens":8,"flowers":{"red":0,"blue":0,"yellow":0,"green":0,"purple":0},"captured":0},{"kittens":8,"flowers":{"red":0,"blue":0,"yellow":0,"green":0,"purple":0},"captured":0}],"ply":0,"to_move":[0],"finished":false,"viewer":null},"rounds":[],"open_round":[[3,5],0,[[0,1,"nobody",null]]],"notices":[],"language":null}', checksum: f709687e52ad28e2}
                seats:
                - seat: 0
                  names: [Cho, Ben]
                  levels: [null, null]
                  resigned: []
                  ticket: b9487687c7fb724e4c1397225602e351
                  decision: b9487687c7fb724e4c1397225602e351
                  state:
                    game: nekonoko
                    version: 1
                    rules:
                      same_color_points: [0, 1, 2, 4, 4]
                      variety_points: [0, 0, 1, 2, 3]
                      board_scoring: group_majority
                      majority_points: 2
                      group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                      lost_kitten_points: 2
                      bare_cell: place
                      corner_jump: other
                      hidden_holdings: false
                    board: [GYBB., .G.BR, R.Y.Y, .R.GR, B.YG.]
                    cat: 0
                    dice: {d4: 3, d6: 5}
                    players:
                    - kittens: 8
                      flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                      captured: 0
                    - kittens: 8
                      flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                      captured: 0
                    ply: 0
                    to_move: [0]
                    finished: false
                    viewer: null
                  score:
                    finished: false
                    winners: []
                    assumed: [board_scoring]
                    depends_on: []
                    rules:
                      same_color_points: [0, 1, 2, 4, 4]
                      variety_points: [0, 0, 1, 2, 3]
                      board_scoring: group_majority
                      majority_points: 2
                      group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                      lost_kitten_points: 2
                      bare_cell: place
                      corner_jump: other
                      hidden_holdings: false
                    players:
                    - total: 0
                      rank: 1
                      parts: {same_color: 0, variety: 0, board: 0, lost_kittens: 0}
                      name: Cho
                      details: []
                      text: {same_color: 'Cho has no flowers, so there are no points for flowers of one colour.', variety: 'Cho has no flowers, so there are no points for different colours.', board: 'Cho has no kittens on the field, and scores nothing there.', lost_kittens: 'Nobody has captured a kitten, so nobody scores for captures.'}
                    - total: 0
                      rank: 1
                      parts: {same_color: 0, variety: 0, board: 0, lost_kittens: 0}
                      name: Ben
                      details: []
                      text: {same_color: 'Ben has no flowers, so there are no points for flowers of one colour.', variety: 'Ben has no flowers, so there are no points for different colours.', board: 'Ben has no kittens on the field, and scores nothing there.', lost_kittens: 'Nobody has captured a kitten, so nobody scores for captures.'}
                    text: Cho and Ben share the lead.
                  legal_moves:
                  - id: 0
                    player: 0
                    ply: 0
                    dice: {d4: 3, d6: 5}
                    die: d4
                    path: cw
                    cat: 3
                    target: [4, 3]
                    effect: pick
                    details:
                      via: [1, 2, 3]
                      flower: green
                      captured_from: null
                      cause: null
                    text: Cho walks the cat 3 spaces clockwise and picks the green flower in row 5, column 4.
                  - id: 1
                    player: 0
                    ply: 0
                    dice: {d4: 3, d6: 5}
                    die: d4
                    path: ccw
                    cat: 17
                    target: [2, 4]
                    effect: pick
                    details:
                      via: [19, 18, 17]
                      flower: yellow
                      captured_from: null
                      cause: null
                    text: Cho walks the cat 3 spaces anticlockwise and picks the yellow flower in row 3, column 5.
                  - id: 2
                    player: 0
                    ply: 0
                    dice: {d4: 3, d6: 5}
                    die: d6
                    path: cw
                    cat: 5
                    target: [0, 2]
                    effect: pick
                    details:
                      via: [1, 2, 3, 4, 5]
                      flower: blue
                      captured_from: null
                      cause: null
                    text: Cho walks the cat 5 spaces clockwise and picks the blue flower in row 1, column 3.
                  - id: 3
                    player: 0
                    ply: 0
                    dice: {d4: 3, d6: 5}
                    die: d6
                    path: ccw
                    cat: 15
                    target: [4, 2]
                    effect: pick
                    details:
                      via: [19, 18, 17, 16, 15]
                      flower: yellow
                      captured_from: null
                      cause: null
                    text: Cho walks the cat 5 spaces anticlockwise and picks the yellow flower in row 5, column 3.
                  feeling: null
                  events: []
                  result: null
                - seat: 1
                  names: [Cho, Ben]
                  levels: [null, null]
                  resigned: []
                  ticket: null
                  decision: null
                  state:
                    game: nekonoko
                    version: 1
                    rules:
                      same_color_points: [0, 1, 2, 4, 4]
                      variety_points: [0, 0, 1, 2, 3]
                      board_scoring: group_majority
                      majority_points: 2
                      group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                      lost_kitten_points: 2
                      bare_cell: place
                      corner_jump: other
                      hidden_holdings: false
                    board: [GYBB., .G.BR, R.Y.Y, .R.GR, B.YG.]
                    cat: 0
                    dice: {d4: 3, d6: 5}
                    players:
                    - kittens: 8
                      flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                      captured: 0
                    - kittens: 8
                      flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                      captured: 0
                    ply: 0
                    to_move: [0]
                    finished: false
                    viewer: null
                  score:
                    finished: false
                    winners: []
                    assumed: [board_scoring]
                    depends_on: []
                    rules:
                      same_color_points: [0, 1, 2, 4, 4]
                      variety_points: [0, 0, 1, 2, 3]
                      board_scoring: group_majority
                      majority_points: 2
                      group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                      lost_kitten_points: 2
                      bare_cell: place
                      corner_jump: other
                      hidden_holdings: false
                    players:
                    - total: 0
                      rank: 1
                      parts: {same_color: 0, variety: 0, board: 0, lost_kittens: 0}
                      name: Cho
                      details: []
                      text: {same_color: 'Cho has no flowers, so there are no points for flowers of one colour.', variety: 'Cho has no flowers, so there are no points for different colours.', board: 'Cho has no kittens on the field, and scores nothing there.', lost_kittens: 'Nobody has captured a kitten, so nobody scores for captures.'}
                    - total: 0
                      rank: 1
                      parts: {same_color: 0, variety: 0, board: 0, lost_kittens: 0}
                      name: Ben
                      details: []
                      text: {same_color: 'Ben has no flowers, so there are no points for flowers of one colour.', variety: 'Ben has no flowers, so there are no points for different colours.', board: 'Ben has no kittens on the field, and scores nothing there.', lost_kittens: 'Nobody has captured a kitten, so nobody scores for captures.'}
                    text: Cho and Ben share the lead.
                  legal_moves: []
                  feeling: null
                  events: []
                  result: null
                onlooker:
                  seat: null
                  names: [Cho, Ben]
                  levels: [null, null]
                  resigned: []
                  ticket: null
                  decision: null
                  state:
                    game: nekonoko
                    version: 1
                    rules:
                      same_color_points: [0, 1, 2, 4, 4]
                      variety_points: [0, 0, 1, 2, 3]
                      board_scoring: group_majority
                      majority_points: 2
                      group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                      lost_kitten_points: 2
                      bare_cell: place
                      corner_jump: other
                      hidden_holdings: false
                    board: [GYBB., .G.BR, R.Y.Y, .R.GR, B.YG.]
                    cat: 0
                    dice: {d4: 3, d6: 5}
                    players:
                    - kittens: 8
                      flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                      captured: 0
                    - kittens: 8
                      flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                      captured: 0
                    ply: 0
                    to_move: [0]
                    finished: false
                    viewer: null
                  score:
                    finished: false
                    winners: []
                    assumed: [board_scoring]
                    depends_on: []
                    rules:
                      same_color_points: [0, 1, 2, 4, 4]
                      variety_points: [0, 0, 1, 2, 3]
                      board_scoring: group_majority
                      majority_points: 2
                      group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                      lost_kitten_points: 2
                      bare_cell: place
                      corner_jump: other
                      hidden_holdings: false
                    players:
                    - total: 0
                      rank: 1
                      parts: {same_color: 0, variety: 0, board: 0, lost_kittens: 0}
                      name: Cho
                      details: []
                      text: {same_color: 'Cho has no flowers, so there are no points for flowers of one colour.', variety: 'Cho has no flowers, so there are no points for different colours.', board: 'Cho has no kittens on the field, and scores nothing there.', lost_kittens: 'Nobody has captured a kitten, so nobody scores for captures.'}
                    - total: 0
                      rank: 1
                      parts: {same_color: 0, variety: 0, board: 0, lost_kittens: 0}
                      name: Ben
                      details: []
                      text: {same_color: 'Ben has no flowers, so there are no points for flowers of one colour.', variety: 'Ben has no flowers, so there are no points for different colours.', board: 'Ben has no kittens on the field, and scores nothing there.', lost_kittens: 'Nobody has captured a kitten, so nobody scores for captures.'}
                    text: Cho and Ben share the lead.
                  legal_moves: []
                  feeling: null
                  events: []
                  result: null
                waiting_for: [0]
                log: null
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/nekonoko/referee/show:
    post:
      operationId: nekonokoRefereeShow
      tags: [Nekonoko]
      summary: Give every message as it stands
      description: Give every message as it stands. This changes nothing. With `history` in `include`, each message has the whole game so far.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NekonokoRefereeShowRequest'}
            example:
              record: {game: nekonoko, version: 2, bots: 0, data: '                   {"secret":"00000000000000000000000000000000","ticket_key":"00000000000000000000000000000000","seats":[["Aki",null,null],["Ben",null,null]],"confirmed":[],"start":{"game":"nekonoko","version":1,"rules":{"same_color_points":[0,1,2,4,4],"variety_points":[0,0,1,2,3],"board_scoring":"group_majority","majority_points":2,"group_points":[0,1,2,4,5,6,7,8],"lost_kitten_points":2,"bare_cell":"place","corner_jump":"other","hidden_holdings":false},"board":["GYBB.",".G.BR","R.Y.Y",".R.GR","B.YG."],"cat":0,"dice":null,"players":[{"kittens":8,"flowers":{"red":0,"blue":0,"yellow":0,"green":0,"purple":0},"captured":0},{"kittens":8,"flowers":{"red":0,"blue":0,"yellow":0,"green":0,"purple":0},"captured":0}],"ply":0,"to_move":[0],"finished":false,"viewer":null},"rounds":[],"open_round":[[3,5],0,[[0,1,"nobody",null]]],"notices":[],"language":null}', checksum: d25a9931b86fc21b}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NekonokoRuling'}
              example:
                record: {game: nekonoko, version: 2, bots: 0, data: '                   {"secret":"00000000000000000000000000000000","ticket_key":"00000000000000000000000000000000","seats":[["Aki",null,null],["Ben",null,null]],"confirmed":[],"start":{"game":"nekonoko","version":1,"rules":{"same_color_points":[0,1,2,4,4],"variety_points":[0,0,1,2,3],"board_scoring":"group_majority","majority_points":2,"group_points":[0,1,2,4,5,6,7,8],"lost_kitten_points":2,"bare_cell":"place","corner_jump":"other","hidden_holdings":false},"board":["GYBB.",".G.BR","R.Y.Y",".R.GR","B.YG."],"cat":0,"dice":null,"players":[{"kittens":8,"flowers":{"red":0,"blue":0,"yellow":0,"green":0,"purple":0},"captured":0},{"kittens":8,"flowers":{"red":0,"blue":0,"yellow":0,"green":0,"purple":0},"captured":0}],"ply":0,"to_move":[0],"finished":false,"viewer":null},"rounds":[],"open_round":[[3,5],0,[[0,1,"nobody",null]]],"notices":[],"language":null}', checksum: d25a9931b86fc21b}
                seats:
                - seat: 0
                  names: [Aki, Ben]
                  levels: [null, null]
                  resigned: []
                  ticket: b9487687c7fb724e4c1397225602e351
                  decision: b9487687c7fb724e4c1397225602e351
                  state:
                    game: nekonoko
                    version: 1
                    rules:
                      same_color_points: [0, 1, 2, 4, 4]
                      variety_points: [0, 0, 1, 2, 3]
                      board_scoring: group_majority
                      majority_points: 2
                      group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                      lost_kitten_points: 2
                      bare_cell: place
                      corner_jump: other
                      hidden_holdings: false
                    board: [GYBB., .G.BR, R.Y.Y, .R.GR, B.YG.]
                    cat: 0
                    dice: {d4: 3, d6: 5}
                    players:
                    - kittens: 8
                      flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                      captured: 0
                    - kittens: 8
                      flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                      captured: 0
                    ply: 0
                    to_move: [0]
                    finished: false
                    viewer: null
                  score:
                    finished: false
                    winners: []
                    assumed: [board_scoring]
                    depends_on: []
                    rules:
                      same_color_points: [0, 1, 2, 4, 4]
                      variety_points: [0, 0, 1, 2, 3]
                      board_scoring: group_majority
                      majority_points: 2
                      group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                      lost_kitten_points: 2
                      bare_cell: place
                      corner_jump: other
                      hidden_holdings: false
                    players:
                    - total: 0
                      rank: 1
                      parts: {same_color: 0, variety: 0, board: 0, lost_kittens: 0}
                      name: Aki
                      details: []
                      text: {same_color: 'Aki has no flowers, so there are no points for flowers of one colour.', variety: 'Aki has no flowers, so there are no points for different colours.', board: 'Aki has no kittens on the field, and scores nothing there.', lost_kittens: 'Nobody has captured a kitten, so nobody scores for captures.'}
                    - total: 0
                      rank: 1
                      parts: {same_color: 0, variety: 0, board: 0, lost_kittens: 0}
                      name: Ben
                      details: []
                      text: {same_color: 'Ben has no flowers, so there are no points for flowers of one colour.', variety: 'Ben has no flowers, so there are no points for different colours.', board: 'Ben has no kittens on the field, and scores nothing there.', lost_kittens: 'Nobody has captured a kitten, so nobody scores for captures.'}
                    text: Aki and Ben share the lead.
                  legal_moves:
                  - id: 0
                    player: 0
                    ply: 0
                    dice: {d4: 3, d6: 5}
                    die: d4
                    path: cw
                    cat: 3
                    target: [4, 3]
                    effect: pick
                    details:
                      via: [1, 2, 3]
                      flower: green
                      captured_from: null
                      cause: null
                    text: Aki walks the cat 3 spaces clockwise and picks the green flower in row 5, column 4.
                  - id: 1
                    player: 0
                    ply: 0
                    dice: {d4: 3, d6: 5}
                    die: d4
                    path: ccw
                    cat: 17
                    target: [2, 4]
                    effect: pick
                    details:
                      via: [19, 18, 17]
                      flower: yellow
                      captured_from: null
                      cause: null
                    text: Aki walks the cat 3 spaces anticlockwise and picks the yellow flower in row 3, column 5.
                  - id: 2
                    player: 0
                    ply: 0
                    dice: {d4: 3, d6: 5}
                    die: d6
                    path: cw
                    cat: 5
                    target: [0, 2]
                    effect: pick
                    details:
                      via: [1, 2, 3, 4, 5]
                      flower: blue
                      captured_from: null
                      cause: null
                    text: Aki walks the cat 5 spaces clockwise and picks the blue flower in row 1, column 3.
                  - id: 3
                    player: 0
                    ply: 0
                    dice: {d4: 3, d6: 5}
                    die: d6
                    path: ccw
                    cat: 15
                    target: [4, 2]
                    effect: pick
                    details:
                      via: [19, 18, 17, 16, 15]
                      flower: yellow
                      captured_from: null
                      cause: null
                    text: Aki walks the cat 5 spaces anticlockwise and picks the yellow flower in row 5, column 3.
                  feeling: null
                  events: []
                  result: null
                - seat: 1
                  names: [Aki, Ben]
                  levels: [null, null]
                  resigned: []
                  ticket: null
                  decision: null
                  state:
                    game: nekonoko
                    version: 1
                    rules:
                      same_color_points: [0, 1, 2, 4, 4]
                      variety_points: [0, 0, 1, 2, 3]
                      board_scoring: group_majority
                      majority_points: 2
                      group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                      lost_kitten_points: 2
                      bare_cell: place
                      corner_jump: other
                      hidden_holdings: false
                    board: [GYBB., .G.BR, R.Y.Y, .R.GR, B.YG.]
                    cat: 0
                    dice: {d4: 3, d6: 5}
                    players:
                    - kittens: 8
                      flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                      captured: 0
                    - kittens: 8
                      flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                      captured: 0
                    ply: 0
                    to_move: [0]
                    finished: false
                    viewer: null
                  score:
                    finished: false
                    winners: []
                    assumed: [board_scoring]
                    depends_on: []
                    rules:
                      same_color_points: [0, 1, 2, 4, 4]
                      variety_points: [0, 0, 1, 2, 3]
                      board_scoring: group_majority
                      majority_points: 2
                      group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                      lost_kitten_points: 2
                      bare_cell: place
                      corner_jump: other
                      hidden_holdings: false
                    players:
                    - total: 0
                      rank: 1
                      parts: {same_color: 0, variety: 0, board: 0, lost_kittens: 0}
                      name: Aki
                      details: []
                      text: {same_color: 'Aki has no flowers, so there are no points for flowers of one colour.', variety: 'Aki has no flowers, so there are no points for different colours.', board: 'Aki has no kittens on the field, and scores nothing there.', lost_kittens: 'Nobody has captured a kitten, so nobody scores for captures.'}
                    - total: 0
                      rank: 1
                      parts: {same_color: 0, variety: 0, board: 0, lost_kittens: 0}
                      name: Ben
                      details: []
                      text: {same_color: 'Ben has no flowers, so there are no points for flowers of one colour.', variety: 'Ben has no flowers, so there are no points for different colours.', board: 'Ben has no kittens on the field, and scores nothing there.', lost_kittens: 'Nobody has captured a kitten, so nobody scores for captures.'}
                    text: Aki and Ben share the lead.
                  legal_moves: []
                  feeling: null
                  events: []
                  result: null
                onlooker:
                  seat: null
                  names: [Aki, Ben]
                  levels: [null, null]
                  resigned: []
                  ticket: null
                  decision: null
                  state:
                    game: nekonoko
                    version: 1
                    rules:
                      same_color_points: [0, 1, 2, 4, 4]
                      variety_points: [0, 0, 1, 2, 3]
                      board_scoring: group_majority
                      majority_points: 2
                      group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                      lost_kitten_points: 2
                      bare_cell: place
                      corner_jump: other
                      hidden_holdings: false
                    board: [GYBB., .G.BR, R.Y.Y, .R.GR, B.YG.]
                    cat: 0
                    dice: {d4: 3, d6: 5}
                    players:
                    - kittens: 8
                      flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                      captured: 0
                    - kittens: 8
                      flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                      captured: 0
                    ply: 0
                    to_move: [0]
                    finished: false
                    viewer: null
                  score:
                    finished: false
                    winners: []
                    assumed: [board_scoring]
                    depends_on: []
                    rules:
                      same_color_points: [0, 1, 2, 4, 4]
                      variety_points: [0, 0, 1, 2, 3]
                      board_scoring: group_majority
                      majority_points: 2
                      group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                      lost_kitten_points: 2
                      bare_cell: place
                      corner_jump: other
                      hidden_holdings: false
                    players:
                    - total: 0
                      rank: 1
                      parts: {same_color: 0, variety: 0, board: 0, lost_kittens: 0}
                      name: Aki
                      details: []
                      text: {same_color: 'Aki has no flowers, so there are no points for flowers of one colour.', variety: 'Aki has no flowers, so there are no points for different colours.', board: 'Aki has no kittens on the field, and scores nothing there.', lost_kittens: 'Nobody has captured a kitten, so nobody scores for captures.'}
                    - total: 0
                      rank: 1
                      parts: {same_color: 0, variety: 0, board: 0, lost_kittens: 0}
                      name: Ben
                      details: []
                      text: {same_color: 'Ben has no flowers, so there are no points for flowers of one colour.', variety: 'Ben has no flowers, so there are no points for different colours.', board: 'Ben has no kittens on the field, and scores nothing there.', lost_kittens: 'Nobody has captured a kitten, so nobody scores for captures.'}
                    text: Aki and Ben share the lead.
                  legal_moves: []
                  feeling: null
                  events: []
                  result: null
                waiting_for: [0]
                log: null
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/nekonoko/roll:
    post:
      operationId: nekonokoRoll
      tags: [Nekonoko]
      summary: Roll the dice, or enter those of a real table
      description: Roll the dice, or enter those of a real table. Give `dice` or `seed`, not both.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NekonokoRollRequest'}
            example:
              state:
                game: nekonoko
                version: 1
                rules:
                  same_color_points: [0, 1, 2, 4, 4]
                  variety_points: [0, 0, 1, 2, 3]
                  board_scoring: group_majority
                  majority_points: 2
                  group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                  lost_kitten_points: 2
                  bare_cell: place
                  corner_jump: other
                  hidden_holdings: false
                board: [BRRY., Y.R.B, GB.G., YGG.Y, .R.B.]
                cat: 0
                dice: null
                players:
                - kittens: 8
                  flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                  captured: 0
                - kittens: 8
                  flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                  captured: 0
                ply: 0
                to_move: [0]
                finished: false
                viewer: null
              dice: {d4: 4, d6: 6}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NekonokoRollAnswer'}
              example:
                state:
                  game: nekonoko
                  version: 1
                  rules:
                    same_color_points: [0, 1, 2, 4, 4]
                    variety_points: [0, 0, 1, 2, 3]
                    board_scoring: group_majority
                    majority_points: 2
                    group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                    lost_kitten_points: 2
                    bare_cell: place
                    corner_jump: other
                    hidden_holdings: false
                  board: [BRRY., Y.R.B, GB.G., YGG.Y, .R.B.]
                  cat: 0
                  dice: {d4: 4, d6: 6}
                  players:
                  - kittens: 8
                    flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                    captured: 0
                  - kittens: 8
                    flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                    captured: 0
                  ply: 0
                  to_move: [0]
                  finished: false
                  viewer: null
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/nekonoko/replay:
    post:
      operationId: nekonokoReplay
      tags: [Nekonoko]
      summary: Play a log of moves
      description: 'Play a log of moves. Nothing is left to chance: where a state has no dice, they are taken from the move. An error points at the move.'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NekonokoReplayRequest'}
            example:
              state:
                game: nekonoko
                version: 1
                rules:
                  same_color_points: [0, 1, 2, 4, 4]
                  variety_points: [0, 0, 1, 2, 3]
                  board_scoring: group_majority
                  majority_points: 2
                  group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                  lost_kitten_points: 2
                  bare_cell: place
                  corner_jump: other
                  hidden_holdings: false
                board: [BRRY., Y.R.B, GB.G., YGG.Y, .R.B.]
                cat: 0
                dice: {d4: 3, d6: 3}
                players:
                - kittens: 8
                  flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                  captured: 0
                - kittens: 8
                  flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                  captured: 0
                ply: 0
                to_move: [0]
                finished: false
                viewer: null
              moves:
              - id: 1
                player: 0
                ply: 0
                dice: {d4: 3, d6: 3}
                die: d4
                path: ccw
                cat: 17
                target: [2, 2]
                effect: place
              - id: 1
                player: 1
                ply: 1
                dice: {d4: 3, d6: 1}
                die: d4
                path: ccw
                cat: 14
                target: [4, 0]
                effect: place
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NekonokoReplayAnswer'}
              example:
                state:
                  game: nekonoko
                  version: 1
                  rules:
                    same_color_points: [0, 1, 2, 4, 4]
                    variety_points: [0, 0, 1, 2, 3]
                    board_scoring: group_majority
                    majority_points: 2
                    group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                    lost_kitten_points: 2
                    bare_cell: place
                    corner_jump: other
                    hidden_holdings: false
                  board: [BRRY., Y.R.B, GB0G., YGG.Y, 1R.B.]
                  cat: 14
                  dice: null
                  players:
                  - kittens: 7
                    flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                    captured: 0
                  - kittens: 7
                    flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                    captured: 0
                  ply: 2
                  to_move: [0]
                  finished: false
                  viewer: null
                moves:
                - id: 1
                  player: 0
                  ply: 0
                  dice: {d4: 3, d6: 3}
                  die: d4
                  path: ccw
                  cat: 17
                  target: [2, 2]
                  effect: place
                - id: 1
                  player: 1
                  ply: 1
                  dice: {d4: 3, d6: 1}
                  die: d4
                  path: ccw
                  cat: 14
                  target: [4, 0]
                  effect: place
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/nekonoko/explain:
    post:
      operationId: nekonokoExplain
      tags: [Nekonoko]
      summary: Explain the game to players
      description: Explain the game to players. The answer says how to play under these rules, and has a word for each code that the API uses.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NekonokoExplainRequest'}
            example: {players: 2}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Explanation'}
              example:
                how_to_play: ['You send kittens into a field of 5 × 5 cells to gather flowers. One cat, which all players share, walks on a ring of 20 spaces round the field. With 2 players, each has 8 kittens, and the field has 4 flowers in each of 4 colours.', 'On your turn, roll a four-sided die and a six-sided die. Choose one, and walk the cat that many spaces in either direction. The other die counts cells from the cat straight into the field, and the nearest cell is 1. If you choose a 6, the cat may jump to a corner instead of walking, and then you count along the diagonal. It may jump to any corner but the one on which it stands.', 'Send one kitten from your hand to that cell. If a flower is there, you take it. If a rival’s kitten is there, you capture it and keep it. Either way, your kitten stays on the cell. On an empty cell, your kitten simply stays. If your own kitten is there, or if you count 6 and go past the field, your kitten is wasted and leaves the game.', 'The game ends when every kitten has been played, and then you score in four ways. First, each colour scores by how many flowers of it you have: 0 points for 1 flower, 1 point for 2 flowers, 2 points for 3 flowers and 4 points for 4 flowers. Second, you score for how many different colours you have: 0 points for 1 colour, 0 points for 2 colours, 1 point for 3 colours and 2 points for 4 colours.', 'Third, whoever has the biggest group on the field scores 2 points, and so does each player who ties for it. A group is kittens of one player that are joined side by side. Kittens that touch only at a corner are not joined.', 'Fourth come the lost kittens, which are those that were captured. Whoever has captured the most scores 2 points, and so does each player who ties for the most. You need at least one capture. The highest total wins, and equal totals share the win.', 'The makers’ published rules leave some things open. It is this project’s guess where the cat starts, and that the fifth colour is purple. The points for five flowers of one colour are its guess too, unless you took them from the game’s score card. It also guesses that nobody scores for no captures. Every way of scoring the field is this project’s own reading, so check it against the game’s score card.', It is this project’s guess that equal totals share the win., 'No source that this project could find states these rule options, so their values here are guesses: “Field scoring”, “Majority points” and “Corner jumps”. If you own the game, change them to match it.']
                words: {player: Player, score.total: Total, score.rank: Rank, score.winners: Won by, score.unfinished: The game is not over., score.assumed: 'Guessed, and not the makers’ rules', score.warnings: Check the sheet, rule.shared_win: Equal totals share the win., guess.shared_win: It is this project’s guess that equal totals share the win., source.publisher: From the makers, source.secondary: From a third party, source.assumed: Guessed, cause.empty_sheet: Nothing is entered, cause.missing_count: A count is missing, cause.unused_rule: A rule is not used, cause.inconsistent: The game contradicts itself, reason.game_over: The game is over, game.nekonoko: Nekonoko, color.red: red, color.blue: blue, color.yellow: yellow, color.green: green, color.purple: purple, die.d4: four-sided die, die.d6: six-sided die, path.cw: clockwise, path.ccw: anticlockwise, path.nw: top left corner, path.ne: top right corner, path.se: bottom right corner, path.sw: bottom left corner, effect.pick: Pick a flower, effect.capture: Capture a kitten, effect.place: Place a kitten, effect.set_aside: Waste a kitten, cause.own_kitten: Your own kitten is there, cause.off_field: The count goes past the field, cause.bare_cell: The cell is empty, cause.missing_kittens: Kittens are missing, cause.too_few_kittens: Most kittens are not entered, cause.missing_flowers: Flowers are missing, cause.unbalanced_player: A player’s pieces do not add up, cause.absent_player: A kitten belongs to nobody, cause.turn_order: The hands do not fit the turns, cause.dice_after_the_end: There are dice after the end, cause.too_many_kittens: Too many kittens, cause.too_many_gains: Too many flowers and captures, cause.too_many_captures: Too many captures, cause.too_many_flowers: Too many flowers, cause.too_many_colors: Too many colours, part.same_color: Same colour, part.variety: Variety, part.board: Field, part.lost_kittens: Lost kittens, reason.stale_move: The move is for another turn, reason.not_your_turn: It is not your turn, reason.dice_not_rolled: The dice are not rolled yet, reason.dice_already_rolled: The dice are already rolled, reason.dice_mismatch: The move is for other dice, reason.jump_needs_six: A jump needs a 6, reason.corner_not_allowed: That corner is not allowed, reason.unreachable_target: That is out of reach, reason.ambiguous_move: Several moves fit, reason.move_mismatch: The move does not fit the dice, option.same_color_points: Same-colour points, option.variety_points: Variety points, option.board_scoring: Field scoring, option.board_scoring.group_majority: The biggest group of all, option.board_scoring.line_majority: The most in each row and column, option.board_scoring.each_group: Every group, option.board_scoring.best_group: Each player’s biggest group, option.board_scoring.each_run: Every straight run, option.majority_points: Majority points, option.group_points: Group points, option.lost_kitten_points: Lost-kitten points, option.bare_cell: Empty cells, option.bare_cell.place: The kitten stays, option.bare_cell.set_aside: The kitten leaves the game, option.corner_jump: Corner jumps, option.corner_jump.other: Any corner but the cat’s own, option.corner_jump.any: Any corner, option.corner_jump.adjacent: The nearest two corners, option.hidden_holdings: Hidden holdings, option.hidden_holdings.true: 'Yes', option.hidden_holdings.false: 'No', description.same_color_points: Each colour scores by how many of its flowers you hold. The default for five flowers is a guess., description.variety_points: You score by how many different colours you hold., description.board_scoring: This says how the kittens on the field score., description.majority_points: 'These points are for the biggest group, or for the most kittens in a row or a column.', description.group_points: A group or a run scores by how many kittens it has., description.lost_kitten_points: These points go to each player who has captured the most kittens. It is a guess that nobody scores for no captures., description.bare_cell: This says what happens to a kitten that is sent to an empty cell., description.corner_jump: This says where a 6 lets the cat jump. The online adaptation allows any corner., description.hidden_holdings: 'With this, the other players’ flowers and captured kittens are hidden until the game ends.'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/nekonoko/view:
    post:
      operationId: nekonokoView
      tags: [Nekonoko]
      summary: Hide what a player may not know
      description: Hide what a player may not know. A host sends players views, never the full state.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NekonokoViewRequest'}
            example:
              state:
                game: nekonoko
                version: 1
                rules:
                  same_color_points: [0, 1, 2, 4, 4]
                  variety_points: [0, 0, 1, 2, 3]
                  board_scoring: group_majority
                  majority_points: 2
                  group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                  lost_kitten_points: 2
                  bare_cell: place
                  corner_jump: other
                  hidden_holdings: false
                board: [BRRY., Y.R.B, GB0G., YGG.Y, 1R.B.]
                cat: 14
                dice: {d4: 2, d6: 5}
                players:
                - kittens: 7
                  flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                  captured: 0
                - kittens: 7
                  flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                  captured: 0
                ply: 2
                to_move: [0]
                finished: false
                viewer: null
              player: 1
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NekonokoViewAnswer'}
              example:
                state:
                  game: nekonoko
                  version: 1
                  rules:
                    same_color_points: [0, 1, 2, 4, 4]
                    variety_points: [0, 0, 1, 2, 3]
                    board_scoring: group_majority
                    majority_points: 2
                    group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                    lost_kitten_points: 2
                    bare_cell: place
                    corner_jump: other
                    hidden_holdings: false
                  board: [BRRY., Y.R.B, GB0G., YGG.Y, 1R.B.]
                  cat: 14
                  dice: {d4: 2, d6: 5}
                  players:
                  - kittens: 7
                    flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                    captured: 0
                  - kittens: 7
                    flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                    captured: 0
                  ply: 2
                  to_move: [0]
                  finished: false
                  viewer: null
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/nekonoko/suggest:
    post:
      operationId: nekonokoSuggest
      tags: [Nekonoko]
      summary: Suggest a move
      description: Suggest a move. It uses only what the player's view holds, even when it is sent the full state. Seeded answers may change between releases.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NekonokoSuggestRequest'}
            example:
              state:
                game: nekonoko
                version: 1
                rules:
                  same_color_points: [0, 1, 2, 4, 4]
                  variety_points: [0, 0, 1, 2, 3]
                  board_scoring: group_majority
                  majority_points: 2
                  group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                  lost_kitten_points: 2
                  bare_cell: place
                  corner_jump: other
                  hidden_holdings: false
                board: [BR0Y., 0.1.0, 1B010, YGG.Y, 1R.B.]
                cat: 7
                dice: {d4: 3, d6: 1}
                players:
                - kittens: 2
                  flowers: {red: 1, blue: 1, yellow: 1, green: 0, purple: 0}
                  captured: 1
                - kittens: 2
                  flowers: {red: 1, blue: 0, yellow: 0, green: 2, purple: 0}
                  captured: 0
                ply: 12
                to_move: [0]
                finished: false
                viewer: null
              seed: 7
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NekonokoSuggestAnswer'}
              example:
                move:
                  id: 3
                  player: 0
                  ply: 12
                  dice: {d4: 3, d6: 1}
                  die: d6
                  path: ccw
                  cat: 6
                  target: [1, 2]
                  effect: capture
                ranked:
                - move:
                    id: 3
                    player: 0
                    ply: 12
                    dice: {d4: 3, d6: 1}
                    die: d6
                    path: ccw
                    cat: 6
                    target: [1, 2]
                    effect: capture
                  value: 0.898582176
                - move:
                    id: 2
                    player: 0
                    ply: 12
                    dice: {d4: 3, d6: 1}
                    die: d6
                    path: cw
                    cat: 8
                    target: [3, 2]
                    effect: pick
                  value: 0.620189525
                - move:
                    id: 1
                    player: 0
                    ply: 12
                    dice: {d4: 3, d6: 1}
                    die: d4
                    path: ccw
                    cat: 4
                    target: [0, 4]
                    effect: place
                  value: 0.589735243
                - move:
                    id: 0
                    player: 0
                    ply: 12
                    dice: {d4: 3, d6: 1}
                    die: d4
                    path: cw
                    cat: 10
                    target: [4, 4]
                    effect: place
                  value: 0.386682581
                exact: true
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/nekonoko/render:
    post:
      operationId: nekonokoRender
      tags: [Nekonoko]
      summary: Draw what a player may see, as SVG
      description: Draw what a player may see, as SVG. It takes a view too.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NekonokoRenderRequest'}
            example:
              state:
                game: nekonoko
                version: 1
                rules:
                  same_color_points: [0, 1, 2, 4, 4]
                  variety_points: [0, 0, 1, 2, 3]
                  board_scoring: group_majority
                  majority_points: 2
                  group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                  lost_kitten_points: 2
                  bare_cell: place
                  corner_jump: other
                  hidden_holdings: false
                board: [BRRY., Y.R.B, GB0G., YGG.Y, .R.B.]
                cat: 17
                dice: {d4: 3, d6: 1}
                players:
                - kittens: 7
                  flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                  captured: 0
                - kittens: 8
                  flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                  captured: 0
                ply: 1
                to_move: [1]
                finished: false
                viewer: null
              player: 0
              move:
                id: 1
                player: 0
                ply: 0
                dice: {d4: 3, d6: 3}
                die: d4
                path: ccw
                cat: 17
                target: [2, 2]
                effect: place
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema: {type: string}
              example: <svg xmlns="http://www.w3.org/2000/svg" …>
            text/plain:
              schema: {type: string}
              example: <svg xmlns="http://www.w3.org/2000/svg" …>
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/nekonoko/to-notation:
    post:
      operationId: nekonokoToNotation
      tags: [Nekonoko]
      summary: Write a state as one line, with any moves from there
      description: Write a state as one line, with any moves from there. The line fits in a URL without escaping. Without moves, it takes a view too.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NekonokoToNotationRequest'}
            example:
              state:
                game: nekonoko
                version: 1
                rules:
                  same_color_points: [0, 1, 2, 4, 4]
                  variety_points: [0, 0, 1, 2, 3]
                  board_scoring: group_majority
                  majority_points: 2
                  group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                  lost_kitten_points: 2
                  bare_cell: place
                  corner_jump: other
                  hidden_holdings: false
                board: [BRRY., Y.R.B, GB.G., YGG.Y, .R.B.]
                cat: 0
                dice: {d4: 3, d6: 3}
                players:
                - kittens: 8
                  flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                  captured: 0
                - kittens: 8
                  flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                  captured: 0
                ply: 0
                to_move: [0]
                finished: false
                viewer: null
              moves:
              - id: 1
                player: 0
                ply: 0
                dice: {d4: 3, d6: 3}
                die: d4
                path: ccw
                cat: 17
                target: [2, 2]
                effect: place
              - id: 1
                player: 1
                ply: 1
                dice: {d4: 3, d6: 1}
                die: d4
                path: ccw
                cat: 14
                target: [4, 0]
                effect: place
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NekonokoToNotationAnswer'}
              example: {notation: nekonoko1-BRRY.Y.R.BGB.G.YGG.Y.R.B.-0-33-8-8~moves-331.311}
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/nekonoko/from-notation:
    post:
      operationId: nekonokoFromNotation
      tags: [Nekonoko]
      summary: Read a line of notation
      description: Read a line of notation. The answer is a body for `replay`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NekonokoFromNotationRequest'}
            example: {notation: nekonoko1-BRRY.Y.R.BGB.G.YGG.Y.R.B.-0-33-8-8~moves-331.311}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NekonokoFromNotationAnswer'}
              example:
                state:
                  game: nekonoko
                  version: 1
                  rules:
                    same_color_points: [0, 1, 2, 4, 4]
                    variety_points: [0, 0, 1, 2, 3]
                    board_scoring: group_majority
                    majority_points: 2
                    group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                    lost_kitten_points: 2
                    bare_cell: place
                    corner_jump: other
                    hidden_holdings: false
                  board: [BRRY., Y.R.B, GB.G., YGG.Y, .R.B.]
                  cat: 0
                  dice: {d4: 3, d6: 3}
                  players:
                  - kittens: 8
                    flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                    captured: 0
                  - kittens: 8
                    flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                    captured: 0
                  ply: 0
                  to_move: [0]
                  finished: false
                  viewer: null
                moves:
                - id: 1
                  player: 0
                  ply: 0
                  dice: {d4: 3, d6: 3}
                  die: d4
                  path: ccw
                  cat: 17
                  target: [2, 2]
                  effect: place
                - id: 1
                  player: 1
                  ply: 1
                  dice: {d4: 3, d6: 1}
                  die: d4
                  path: ccw
                  cat: 14
                  target: [4, 0]
                  effect: place
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/nekonoko/bulk:
    post:
      operationId: nekonokoBulk
      tags: [Nekonoko]
      summary: Step many games at once
      description: Step many games at once. This is the fastest call for bots, and works on columns. A bad position has null in each column and an entry in `errors`, and the others go on.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NekonokoBulkRequest'}
            example:
              positions: [nekonoko1-BRRY.Y.R.BGB.G.YGG.Y.R.B.-0-33-8-8]
              moves: [2]
              seeds: [7]
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NekonokoBulkAnswer'}
              example:
                positions: [nekonoko1-BRRY.Y.R.BGB.0.YGG.Y.R.B.-3-31-7G-8]
                to_move: [1]
                legal_ids:
                - [0, 1, 2, 3]
                totals:
                - [2, 0]
                errors: []
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/nekonoko/evaluate:
    post:
      operationId: nekonokoEvaluate
      tags: [Nekonoko]
      summary: Say who is winning
      description: Say who is winning. It gives each seat's share of the win under good play, from all that the state or view holds. That may be rolled, unrolled or finished.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NekonokoEvaluateRequest'}
            example:
              state:
                game: nekonoko
                version: 1
                rules:
                  same_color_points: [0, 1, 2, 4, 4]
                  variety_points: [0, 0, 1, 2, 3]
                  board_scoring: group_majority
                  majority_points: 2
                  group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                  lost_kitten_points: 2
                  bare_cell: place
                  corner_jump: other
                  hidden_holdings: false
                board: [11R0., Y.1.0, G0.1., YGG01, .R.B.]
                cat: 6
                dice: {d4: 3, d6: 1}
                players:
                - kittens: 1
                  flowers: {red: 0, blue: 2, yellow: 2, green: 1, purple: 0}
                  captured: 0
                - kittens: 2
                  flowers: {red: 2, blue: 1, yellow: 0, green: 0, purple: 0}
                  captured: 2
                ply: 13
                to_move: [1]
                finished: false
                viewer: null
              seed: 7
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NekonokoEvaluateAnswer'}
              example:
                win_shares: [0.0, 1.0]
                exact: true
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/nekonoko/review:
    post:
      operationId: nekonokoReview
      tags: [Nekonoko]
      summary: Review a game
      description: Review a game. For a log as `replay` takes it, this says what each move cost and what the dice gave. It ends at the first resignation.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NekonokoReviewRequest'}
            example:
              state:
                game: nekonoko
                version: 1
                rules:
                  same_color_points: [0, 1, 2, 4, 4]
                  variety_points: [0, 0, 1, 2, 3]
                  board_scoring: group_majority
                  majority_points: 2
                  group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                  lost_kitten_points: 2
                  bare_cell: place
                  corner_jump: other
                  hidden_holdings: false
                board: [11R0., Y.1.0, G0.1., YGG01, .R.B.]
                cat: 6
                dice: {d4: 3, d6: 1}
                players:
                - kittens: 1
                  flowers: {red: 0, blue: 2, yellow: 2, green: 1, purple: 0}
                  captured: 0
                - kittens: 2
                  flowers: {red: 2, blue: 1, yellow: 0, green: 0, purple: 0}
                  captured: 2
                ply: 13
                to_move: [1]
                finished: false
                viewer: null
              moves:
              - {id: 0}
              seed: 7
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NekonokoReviewAnswer'}
              example:
                start: [0.056893808, 0.943106192]
                turns:
                - move:
                    id: 0
                    player: 1
                    ply: 13
                    dice: {d4: 3, d6: 1}
                    die: d4
                    path: cw
                    cat: 9
                    target: [4, 4]
                    effect: place
                  best:
                    id: 3
                    player: 1
                    ply: 13
                    dice: {d4: 3, d6: 1}
                    die: d6
                    path: ccw
                    cat: 5
                    target: [0, 2]
                    effect: pick
                  after_roll: [0.0, 1.0]
                  after_move: [0.203125, 0.796875]
                  loss: 0.203125
                  exact: true
                  margin: 0.0
                  is_mistake: true
                players:
                - {loss: 0.0, luck: -0.056893808}
                - {loss: 0.203125, luck: 0.056893808}
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/four-corner-detective/new:
    post:
      operationId: detectiveNew
      tags: [Four Corner Detective]
      summary: Start a game
      description: Start a game. The same seed always gives the same game.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DetectiveNewRequest'}
            example:
              players: 2
              seed: 7
              include: [legal_moves]
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DetectiveNewAnswer'}
              example:
                state:
                  game: four-corner-detective
                  version: 1
                  rules:
                    piles: [4, 2]
                    perfect_bonus: 4
                    bonus_ties: all
                    perfect_takes_leftovers: true
                  players:
                  - cards: ['4448', '5833', '8353', '5348', '8535']
                  - cards: ['3488', '8345', '4838', '5553', '3333']
                  answers: []
                  round: 1
                  may_look: true
                  ply: 0
                  to_move: [0, 1]
                  finished: false
                  viewer: null
                legal_moves:
                - {id: 0, player: 0, round: 1, guess: '3333'}
                - {id: 1, player: 0, round: 1, guess: '3334'}
                - {id: 2, player: 0, round: 1, guess: '3335'}
                - {id: 3, player: 0, round: 1, guess: '3338'}
                - {id: 4, player: 0, round: 1, guess: '3343'}
                - {id: 5, player: 0, round: 1, guess: '3344'}
                - {id: 6, player: 0, round: 1, guess: '3345'}
                - {id: 7, player: 0, round: 1, guess: '3348'}
                - {id: 8, player: 0, round: 1, guess: '3353'}
                - {id: 9, player: 0, round: 1, guess: '3354'}
                - {id: 10, player: 0, round: 1, guess: '3355'}
                - {id: 11, player: 0, round: 1, guess: '3358'}
                - {id: 12, player: 0, round: 1, guess: '3383'}
                - {id: 13, player: 0, round: 1, guess: '3384'}
                - {id: 14, player: 0, round: 1, guess: '3385'}
                - {id: 15, player: 0, round: 1, guess: '3388'}
                - {id: 16, player: 0, round: 1, guess: '3433'}
                - {id: 17, player: 0, round: 1, guess: '3434'}
                - {id: 18, player: 0, round: 1, guess: '3435'}
                - {id: 19, player: 0, round: 1, guess: '3438'}
                - {id: 20, player: 0, round: 1, guess: '3443'}
                - {id: 21, player: 0, round: 1, guess: '3444'}
                - {id: 22, player: 0, round: 1, guess: '3445'}
                - {id: 23, player: 0, round: 1, guess: '3448'}
                - {id: 24, player: 0, round: 1, guess: '3453'}
                - {id: 25, player: 0, round: 1, guess: '3454'}
                - {id: 26, player: 0, round: 1, guess: '3455'}
                - {id: 27, player: 0, round: 1, guess: '3458'}
                - {id: 28, player: 0, round: 1, guess: '3483'}
                - {id: 29, player: 0, round: 1, guess: '3484'}
                - {id: 30, player: 0, round: 1, guess: '3485'}
                - {id: 31, player: 0, round: 1, guess: '3488'}
                - {id: 32, player: 0, round: 1, guess: '3533'}
                - {id: 33, player: 0, round: 1, guess: '3534'}
                - {id: 34, player: 0, round: 1, guess: '3535'}
                - {id: 35, player: 0, round: 1, guess: '3538'}
                - {id: 36, player: 0, round: 1, guess: '3543'}
                - {id: 37, player: 0, round: 1, guess: '3544'}
                - {id: 38, player: 0, round: 1, guess: '3545'}
                - {id: 39, player: 0, round: 1, guess: '3548'}
                - {id: 40, player: 0, round: 1, guess: '3553'}
                - {id: 41, player: 0, round: 1, guess: '3554'}
                - {id: 42, player: 0, round: 1, guess: '3555'}
                - {id: 43, player: 0, round: 1, guess: '3558'}
                - {id: 44, player: 0, round: 1, guess: '3583'}
                - {id: 45, player: 0, round: 1, guess: '3584'}
                - {id: 46, player: 0, round: 1, guess: '3585'}
                - {id: 47, player: 0, round: 1, guess: '3588'}
                - {id: 48, player: 0, round: 1, guess: '3833'}
                - {id: 49, player: 0, round: 1, guess: '3834'}
                - {id: 50, player: 0, round: 1, guess: '3835'}
                - {id: 51, player: 0, round: 1, guess: '3838'}
                - {id: 52, player: 0, round: 1, guess: '3843'}
                - {id: 53, player: 0, round: 1, guess: '3844'}
                - {id: 54, player: 0, round: 1, guess: '3845'}
                - {id: 55, player: 0, round: 1, guess: '3848'}
                - {id: 56, player: 0, round: 1, guess: '3853'}
                - {id: 57, player: 0, round: 1, guess: '3854'}
                - {id: 58, player: 0, round: 1, guess: '3855'}
                - {id: 59, player: 0, round: 1, guess: '3858'}
                - {id: 60, player: 0, round: 1, guess: '3883'}
                - {id: 61, player: 0, round: 1, guess: '3884'}
                - {id: 62, player: 0, round: 1, guess: '3885'}
                - {id: 63, player: 0, round: 1, guess: '3888'}
                - {id: 64, player: 0, round: 1, guess: '4333'}
                - {id: 65, player: 0, round: 1, guess: '4334'}
                - {id: 66, player: 0, round: 1, guess: '4335'}
                - {id: 67, player: 0, round: 1, guess: '4338'}
                - {id: 68, player: 0, round: 1, guess: '4343'}
                - {id: 69, player: 0, round: 1, guess: '4344'}
                - {id: 70, player: 0, round: 1, guess: '4345'}
                - {id: 71, player: 0, round: 1, guess: '4348'}
                - {id: 72, player: 0, round: 1, guess: '4353'}
                - {id: 73, player: 0, round: 1, guess: '4354'}
                - {id: 74, player: 0, round: 1, guess: '4355'}
                - {id: 75, player: 0, round: 1, guess: '4358'}
                - {id: 76, player: 0, round: 1, guess: '4383'}
                - {id: 77, player: 0, round: 1, guess: '4384'}
                - {id: 78, player: 0, round: 1, guess: '4385'}
                - {id: 79, player: 0, round: 1, guess: '4388'}
                - {id: 80, player: 0, round: 1, guess: '4433'}
                - {id: 81, player: 0, round: 1, guess: '4434'}
                - {id: 82, player: 0, round: 1, guess: '4435'}
                - {id: 83, player: 0, round: 1, guess: '4438'}
                - {id: 84, player: 0, round: 1, guess: '4443'}
                - {id: 85, player: 0, round: 1, guess: '4444'}
                - {id: 86, player: 0, round: 1, guess: '4445'}
                - {id: 87, player: 0, round: 1, guess: '4448'}
                - {id: 88, player: 0, round: 1, guess: '4453'}
                - {id: 89, player: 0, round: 1, guess: '4454'}
                - {id: 90, player: 0, round: 1, guess: '4455'}
                - {id: 91, player: 0, round: 1, guess: '4458'}
                - {id: 92, player: 0, round: 1, guess: '4483'}
                - {id: 93, player: 0, round: 1, guess: '4484'}
                - {id: 94, player: 0, round: 1, guess: '4485'}
                - {id: 95, player: 0, round: 1, guess: '4488'}
                - {id: 96, player: 0, round: 1, guess: '4533'}
                - {id: 97, player: 0, round: 1, guess: '4534'}
                - {id: 98, player: 0, round: 1, guess: '4535'}
                - {id: 99, player: 0, round: 1, guess: '4538'}
                - {id: 100, player: 0, round: 1, guess: '4543'}
                - {id: 101, player: 0, round: 1, guess: '4544'}
                - {id: 102, player: 0, round: 1, guess: '4545'}
                - {id: 103, player: 0, round: 1, guess: '4548'}
                - {id: 104, player: 0, round: 1, guess: '4553'}
                - {id: 105, player: 0, round: 1, guess: '4554'}
                - {id: 106, player: 0, round: 1, guess: '4555'}
                - {id: 107, player: 0, round: 1, guess: '4558'}
                - {id: 108, player: 0, round: 1, guess: '4583'}
                - {id: 109, player: 0, round: 1, guess: '4584'}
                - {id: 110, player: 0, round: 1, guess: '4585'}
                - {id: 111, player: 0, round: 1, guess: '4588'}
                - {id: 112, player: 0, round: 1, guess: '4833'}
                - {id: 113, player: 0, round: 1, guess: '4834'}
                - {id: 114, player: 0, round: 1, guess: '4835'}
                - {id: 115, player: 0, round: 1, guess: '4838'}
                - {id: 116, player: 0, round: 1, guess: '4843'}
                - {id: 117, player: 0, round: 1, guess: '4844'}
                - {id: 118, player: 0, round: 1, guess: '4845'}
                - {id: 119, player: 0, round: 1, guess: '4848'}
                - {id: 120, player: 0, round: 1, guess: '4853'}
                - {id: 121, player: 0, round: 1, guess: '4854'}
                - {id: 122, player: 0, round: 1, guess: '4855'}
                - {id: 123, player: 0, round: 1, guess: '4858'}
                - {id: 124, player: 0, round: 1, guess: '4883'}
                - {id: 125, player: 0, round: 1, guess: '4884'}
                - {id: 126, player: 0, round: 1, guess: '4885'}
                - {id: 127, player: 0, round: 1, guess: '4888'}
                - {id: 128, player: 0, round: 1, guess: '5333'}
                - {id: 129, player: 0, round: 1, guess: '5334'}
                - {id: 130, player: 0, round: 1, guess: '5335'}
                - {id: 131, player: 0, round: 1, guess: '5338'}
                - {id: 132, player: 0, round: 1, guess: '5343'}
                - {id: 133, player: 0, round: 1, guess: '5344'}
                - {id: 134, player: 0, round: 1, guess: '5345'}
                - {id: 135, player: 0, round: 1, guess: '5348'}
                - {id: 136, player: 0, round: 1, guess: '5353'}
                - {id: 137, player: 0, round: 1, guess: '5354'}
                - {id: 138, player: 0, round: 1, guess: '5355'}
                - {id: 139, player: 0, round: 1, guess: '5358'}
                - {id: 140, player: 0, round: 1, guess: '5383'}
                - {id: 141, player: 0, round: 1, guess: '5384'}
                - {id: 142, player: 0, round: 1, guess: '5385'}
                - {id: 143, player: 0, round: 1, guess: '5388'}
                - {id: 144, player: 0, round: 1, guess: '5433'}
                - {id: 145, player: 0, round: 1, guess: '5434'}
                - {id: 146, player: 0, round: 1, guess: '5435'}
                - {id: 147, player: 0, round: 1, guess: '5438'}
                - {id: 148, player: 0, round: 1, guess: '5443'}
                - {id: 149, player: 0, round: 1, guess: '5444'}
                - {id: 150, player: 0, round: 1, guess: '5445'}
                - {id: 151, player: 0, round: 1, guess: '5448'}
                - {id: 152, player: 0, round: 1, guess: '5453'}
                - {id: 153, player: 0, round: 1, guess: '5454'}
                - {id: 154, player: 0, round: 1, guess: '5455'}
                - {id: 155, player: 0, round: 1, guess: '5458'}
                - {id: 156, player: 0, round: 1, guess: '5483'}
                - {id: 157, player: 0, round: 1, guess: '5484'}
                - {id: 158, player: 0, round: 1, guess: '5485'}
                - {id: 159, player: 0, round: 1, guess: '5488'}
                - {id: 160, player: 0, round: 1, guess: '5533'}
                - {id: 161, player: 0, round: 1, guess: '5534'}
                - {id: 162, player: 0, round: 1, guess: '5535'}
                - {id: 163, player: 0, round: 1, guess: '5538'}
                - {id: 164, player: 0, round: 1, guess: '5543'}
                - {id: 165, player: 0, round: 1, guess: '5544'}
                - {id: 166, player: 0, round: 1, guess: '5545'}
                - {id: 167, player: 0, round: 1, guess: '5548'}
                - {id: 168, player: 0, round: 1, guess: '5553'}
                - {id: 169, player: 0, round: 1, guess: '5554'}
                - {id: 170, player: 0, round: 1, guess: '5555'}
                - {id: 171, player: 0, round: 1, guess: '5558'}
                - {id: 172, player: 0, round: 1, guess: '5583'}
                - {id: 173, player: 0, round: 1, guess: '5584'}
                - {id: 174, player: 0, round: 1, guess: '5585'}
                - {id: 175, player: 0, round: 1, guess: '5588'}
                - {id: 176, player: 0, round: 1, guess: '5833'}
                - {id: 177, player: 0, round: 1, guess: '5834'}
                - {id: 178, player: 0, round: 1, guess: '5835'}
                - {id: 179, player: 0, round: 1, guess: '5838'}
                - {id: 180, player: 0, round: 1, guess: '5843'}
                - {id: 181, player: 0, round: 1, guess: '5844'}
                - {id: 182, player: 0, round: 1, guess: '5845'}
                - {id: 183, player: 0, round: 1, guess: '5848'}
                - {id: 184, player: 0, round: 1, guess: '5853'}
                - {id: 185, player: 0, round: 1, guess: '5854'}
                - {id: 186, player: 0, round: 1, guess: '5855'}
                - {id: 187, player: 0, round: 1, guess: '5858'}
                - {id: 188, player: 0, round: 1, guess: '5883'}
                - {id: 189, player: 0, round: 1, guess: '5884'}
                - {id: 190, player: 0, round: 1, guess: '5885'}
                - {id: 191, player: 0, round: 1, guess: '5888'}
                - {id: 192, player: 0, round: 1, guess: '8333'}
                - {id: 193, player: 0, round: 1, guess: '8334'}
                - {id: 194, player: 0, round: 1, guess: '8335'}
                - {id: 195, player: 0, round: 1, guess: '8338'}
                - {id: 196, player: 0, round: 1, guess: '8343'}
                - {id: 197, player: 0, round: 1, guess: '8344'}
                - {id: 198, player: 0, round: 1, guess: '8345'}
                - {id: 199, player: 0, round: 1, guess: '8348'}
                - {id: 200, player: 0, round: 1, guess: '8353'}
                - {id: 201, player: 0, round: 1, guess: '8354'}
                - {id: 202, player: 0, round: 1, guess: '8355'}
                - {id: 203, player: 0, round: 1, guess: '8358'}
                - {id: 204, player: 0, round: 1, guess: '8383'}
                - {id: 205, player: 0, round: 1, guess: '8384'}
                - {id: 206, player: 0, round: 1, guess: '8385'}
                - {id: 207, player: 0, round: 1, guess: '8388'}
                - {id: 208, player: 0, round: 1, guess: '8433'}
                - {id: 209, player: 0, round: 1, guess: '8434'}
                - {id: 210, player: 0, round: 1, guess: '8435'}
                - {id: 211, player: 0, round: 1, guess: '8438'}
                - {id: 212, player: 0, round: 1, guess: '8443'}
                - {id: 213, player: 0, round: 1, guess: '8444'}
                - {id: 214, player: 0, round: 1, guess: '8445'}
                - {id: 215, player: 0, round: 1, guess: '8448'}
                - {id: 216, player: 0, round: 1, guess: '8453'}
                - {id: 217, player: 0, round: 1, guess: '8454'}
                - {id: 218, player: 0, round: 1, guess: '8455'}
                - {id: 219, player: 0, round: 1, guess: '8458'}
                - {id: 220, player: 0, round: 1, guess: '8483'}
                - {id: 221, player: 0, round: 1, guess: '8484'}
                - {id: 222, player: 0, round: 1, guess: '8485'}
                - {id: 223, player: 0, round: 1, guess: '8488'}
                - {id: 224, player: 0, round: 1, guess: '8533'}
                - {id: 225, player: 0, round: 1, guess: '8534'}
                - {id: 226, player: 0, round: 1, guess: '8535'}
                - {id: 227, player: 0, round: 1, guess: '8538'}
                - {id: 228, player: 0, round: 1, guess: '8543'}
                - {id: 229, player: 0, round: 1, guess: '8544'}
                - {id: 230, player: 0, round: 1, guess: '8545'}
                - {id: 231, player: 0, round: 1, guess: '8548'}
                - {id: 232, player: 0, round: 1, guess: '8553'}
                - {id: 233, player: 0, round: 1, guess: '8554'}
                - {id: 234, player: 0, round: 1, guess: '8555'}
                - {id: 235, player: 0, round: 1, guess: '8558'}
                - {id: 236, player: 0, round: 1, guess: '8583'}
                - {id: 237, player: 0, round: 1, guess: '8584'}
                - {id: 238, player: 0, round: 1, guess: '8585'}
                - {id: 239, player: 0, round: 1, guess: '8588'}
                - {id: 240, player: 0, round: 1, guess: '8833'}
                - {id: 241, player: 0, round: 1, guess: '8834'}
                - {id: 242, player: 0, round: 1, guess: '8835'}
                - {id: 243, player: 0, round: 1, guess: '8838'}
                - {id: 244, player: 0, round: 1, guess: '8843'}
                - {id: 245, player: 0, round: 1, guess: '8844'}
                - {id: 246, player: 0, round: 1, guess: '8845'}
                - {id: 247, player: 0, round: 1, guess: '8848'}
                - {id: 248, player: 0, round: 1, guess: '8853'}
                - {id: 249, player: 0, round: 1, guess: '8854'}
                - {id: 250, player: 0, round: 1, guess: '8855'}
                - {id: 251, player: 0, round: 1, guess: '8858'}
                - {id: 252, player: 0, round: 1, guess: '8883'}
                - {id: 253, player: 0, round: 1, guess: '8884'}
                - {id: 254, player: 0, round: 1, guess: '8885'}
                - {id: 255, player: 0, round: 1, guess: '8888'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/four-corner-detective/legal-moves:
    post:
      operationId: detectiveLegalMoves
      tags: [Four Corner Detective]
      summary: List a seat's legal moves
      description: List a seat's legal moves. They come by rising id, and there are none when the game is over or the seat may not move. It takes a view too.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DetectiveLegalMovesRequest'}
            example:
              state:
                game: four-corner-detective
                version: 1
                rules:
                  piles: [4, 2]
                  perfect_bonus: 4
                  bonus_ties: all
                  perfect_takes_leftovers: true
                players:
                - cards: ['4448', '5833', '8353', '5348', '8535']
                - cards: ['3488', '8345', '4838', '5553', '3333']
                answers:
                - - {player: 0, guess: '3334'}
                  - {player: 1, guess: '3334'}
                round: 2
                may_look: true
                ply: 2
                to_move: [0, 1]
                finished: false
                viewer: null
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DetectiveLegalMovesAnswer'}
              example:
                moves:
                - {id: 0, player: 0, round: 2, guess: '3333'}
                - {id: 1, player: 0, round: 2, guess: '3334'}
                - {id: 2, player: 0, round: 2, guess: '3335'}
                - {id: 3, player: 0, round: 2, guess: '3338'}
                - {id: 4, player: 0, round: 2, guess: '3343'}
                - {id: 5, player: 0, round: 2, guess: '3344'}
                - {id: 6, player: 0, round: 2, guess: '3345'}
                - {id: 7, player: 0, round: 2, guess: '3348'}
                - {id: 8, player: 0, round: 2, guess: '3353'}
                - {id: 9, player: 0, round: 2, guess: '3354'}
                - {id: 10, player: 0, round: 2, guess: '3355'}
                - {id: 11, player: 0, round: 2, guess: '3358'}
                - {id: 12, player: 0, round: 2, guess: '3383'}
                - {id: 13, player: 0, round: 2, guess: '3384'}
                - {id: 14, player: 0, round: 2, guess: '3385'}
                - {id: 15, player: 0, round: 2, guess: '3388'}
                - {id: 16, player: 0, round: 2, guess: '3433'}
                - {id: 17, player: 0, round: 2, guess: '3434'}
                - {id: 18, player: 0, round: 2, guess: '3435'}
                - {id: 19, player: 0, round: 2, guess: '3438'}
                - {id: 20, player: 0, round: 2, guess: '3443'}
                - {id: 21, player: 0, round: 2, guess: '3444'}
                - {id: 22, player: 0, round: 2, guess: '3445'}
                - {id: 23, player: 0, round: 2, guess: '3448'}
                - {id: 24, player: 0, round: 2, guess: '3453'}
                - {id: 25, player: 0, round: 2, guess: '3454'}
                - {id: 26, player: 0, round: 2, guess: '3455'}
                - {id: 27, player: 0, round: 2, guess: '3458'}
                - {id: 28, player: 0, round: 2, guess: '3483'}
                - {id: 29, player: 0, round: 2, guess: '3484'}
                - {id: 30, player: 0, round: 2, guess: '3485'}
                - {id: 31, player: 0, round: 2, guess: '3488'}
                - {id: 32, player: 0, round: 2, guess: '3533'}
                - {id: 33, player: 0, round: 2, guess: '3534'}
                - {id: 34, player: 0, round: 2, guess: '3535'}
                - {id: 35, player: 0, round: 2, guess: '3538'}
                - {id: 36, player: 0, round: 2, guess: '3543'}
                - {id: 37, player: 0, round: 2, guess: '3544'}
                - {id: 38, player: 0, round: 2, guess: '3545'}
                - {id: 39, player: 0, round: 2, guess: '3548'}
                - {id: 40, player: 0, round: 2, guess: '3553'}
                - {id: 41, player: 0, round: 2, guess: '3554'}
                - {id: 42, player: 0, round: 2, guess: '3555'}
                - {id: 43, player: 0, round: 2, guess: '3558'}
                - {id: 44, player: 0, round: 2, guess: '3583'}
                - {id: 45, player: 0, round: 2, guess: '3584'}
                - {id: 46, player: 0, round: 2, guess: '3585'}
                - {id: 47, player: 0, round: 2, guess: '3588'}
                - {id: 48, player: 0, round: 2, guess: '3833'}
                - {id: 49, player: 0, round: 2, guess: '3834'}
                - {id: 50, player: 0, round: 2, guess: '3835'}
                - {id: 51, player: 0, round: 2, guess: '3838'}
                - {id: 52, player: 0, round: 2, guess: '3843'}
                - {id: 53, player: 0, round: 2, guess: '3844'}
                - {id: 54, player: 0, round: 2, guess: '3845'}
                - {id: 55, player: 0, round: 2, guess: '3848'}
                - {id: 56, player: 0, round: 2, guess: '3853'}
                - {id: 57, player: 0, round: 2, guess: '3854'}
                - {id: 58, player: 0, round: 2, guess: '3855'}
                - {id: 59, player: 0, round: 2, guess: '3858'}
                - {id: 60, player: 0, round: 2, guess: '3883'}
                - {id: 61, player: 0, round: 2, guess: '3884'}
                - {id: 62, player: 0, round: 2, guess: '3885'}
                - {id: 63, player: 0, round: 2, guess: '3888'}
                - {id: 64, player: 0, round: 2, guess: '4333'}
                - {id: 65, player: 0, round: 2, guess: '4334'}
                - {id: 66, player: 0, round: 2, guess: '4335'}
                - {id: 67, player: 0, round: 2, guess: '4338'}
                - {id: 68, player: 0, round: 2, guess: '4343'}
                - {id: 69, player: 0, round: 2, guess: '4344'}
                - {id: 70, player: 0, round: 2, guess: '4345'}
                - {id: 71, player: 0, round: 2, guess: '4348'}
                - {id: 72, player: 0, round: 2, guess: '4353'}
                - {id: 73, player: 0, round: 2, guess: '4354'}
                - {id: 74, player: 0, round: 2, guess: '4355'}
                - {id: 75, player: 0, round: 2, guess: '4358'}
                - {id: 76, player: 0, round: 2, guess: '4383'}
                - {id: 77, player: 0, round: 2, guess: '4384'}
                - {id: 78, player: 0, round: 2, guess: '4385'}
                - {id: 79, player: 0, round: 2, guess: '4388'}
                - {id: 80, player: 0, round: 2, guess: '4433'}
                - {id: 81, player: 0, round: 2, guess: '4434'}
                - {id: 82, player: 0, round: 2, guess: '4435'}
                - {id: 83, player: 0, round: 2, guess: '4438'}
                - {id: 84, player: 0, round: 2, guess: '4443'}
                - {id: 85, player: 0, round: 2, guess: '4444'}
                - {id: 86, player: 0, round: 2, guess: '4445'}
                - {id: 87, player: 0, round: 2, guess: '4448'}
                - {id: 88, player: 0, round: 2, guess: '4453'}
                - {id: 89, player: 0, round: 2, guess: '4454'}
                - {id: 90, player: 0, round: 2, guess: '4455'}
                - {id: 91, player: 0, round: 2, guess: '4458'}
                - {id: 92, player: 0, round: 2, guess: '4483'}
                - {id: 93, player: 0, round: 2, guess: '4484'}
                - {id: 94, player: 0, round: 2, guess: '4485'}
                - {id: 95, player: 0, round: 2, guess: '4488'}
                - {id: 96, player: 0, round: 2, guess: '4533'}
                - {id: 97, player: 0, round: 2, guess: '4534'}
                - {id: 98, player: 0, round: 2, guess: '4535'}
                - {id: 99, player: 0, round: 2, guess: '4538'}
                - {id: 100, player: 0, round: 2, guess: '4543'}
                - {id: 101, player: 0, round: 2, guess: '4544'}
                - {id: 102, player: 0, round: 2, guess: '4545'}
                - {id: 103, player: 0, round: 2, guess: '4548'}
                - {id: 104, player: 0, round: 2, guess: '4553'}
                - {id: 105, player: 0, round: 2, guess: '4554'}
                - {id: 106, player: 0, round: 2, guess: '4555'}
                - {id: 107, player: 0, round: 2, guess: '4558'}
                - {id: 108, player: 0, round: 2, guess: '4583'}
                - {id: 109, player: 0, round: 2, guess: '4584'}
                - {id: 110, player: 0, round: 2, guess: '4585'}
                - {id: 111, player: 0, round: 2, guess: '4588'}
                - {id: 112, player: 0, round: 2, guess: '4833'}
                - {id: 113, player: 0, round: 2, guess: '4834'}
                - {id: 114, player: 0, round: 2, guess: '4835'}
                - {id: 115, player: 0, round: 2, guess: '4838'}
                - {id: 116, player: 0, round: 2, guess: '4843'}
                - {id: 117, player: 0, round: 2, guess: '4844'}
                - {id: 118, player: 0, round: 2, guess: '4845'}
                - {id: 119, player: 0, round: 2, guess: '4848'}
                - {id: 120, player: 0, round: 2, guess: '4853'}
                - {id: 121, player: 0, round: 2, guess: '4854'}
                - {id: 122, player: 0, round: 2, guess: '4855'}
                - {id: 123, player: 0, round: 2, guess: '4858'}
                - {id: 124, player: 0, round: 2, guess: '4883'}
                - {id: 125, player: 0, round: 2, guess: '4884'}
                - {id: 126, player: 0, round: 2, guess: '4885'}
                - {id: 127, player: 0, round: 2, guess: '4888'}
                - {id: 128, player: 0, round: 2, guess: '5333'}
                - {id: 129, player: 0, round: 2, guess: '5334'}
                - {id: 130, player: 0, round: 2, guess: '5335'}
                - {id: 131, player: 0, round: 2, guess: '5338'}
                - {id: 132, player: 0, round: 2, guess: '5343'}
                - {id: 133, player: 0, round: 2, guess: '5344'}
                - {id: 134, player: 0, round: 2, guess: '5345'}
                - {id: 135, player: 0, round: 2, guess: '5348'}
                - {id: 136, player: 0, round: 2, guess: '5353'}
                - {id: 137, player: 0, round: 2, guess: '5354'}
                - {id: 138, player: 0, round: 2, guess: '5355'}
                - {id: 139, player: 0, round: 2, guess: '5358'}
                - {id: 140, player: 0, round: 2, guess: '5383'}
                - {id: 141, player: 0, round: 2, guess: '5384'}
                - {id: 142, player: 0, round: 2, guess: '5385'}
                - {id: 143, player: 0, round: 2, guess: '5388'}
                - {id: 144, player: 0, round: 2, guess: '5433'}
                - {id: 145, player: 0, round: 2, guess: '5434'}
                - {id: 146, player: 0, round: 2, guess: '5435'}
                - {id: 147, player: 0, round: 2, guess: '5438'}
                - {id: 148, player: 0, round: 2, guess: '5443'}
                - {id: 149, player: 0, round: 2, guess: '5444'}
                - {id: 150, player: 0, round: 2, guess: '5445'}
                - {id: 151, player: 0, round: 2, guess: '5448'}
                - {id: 152, player: 0, round: 2, guess: '5453'}
                - {id: 153, player: 0, round: 2, guess: '5454'}
                - {id: 154, player: 0, round: 2, guess: '5455'}
                - {id: 155, player: 0, round: 2, guess: '5458'}
                - {id: 156, player: 0, round: 2, guess: '5483'}
                - {id: 157, player: 0, round: 2, guess: '5484'}
                - {id: 158, player: 0, round: 2, guess: '5485'}
                - {id: 159, player: 0, round: 2, guess: '5488'}
                - {id: 160, player: 0, round: 2, guess: '5533'}
                - {id: 161, player: 0, round: 2, guess: '5534'}
                - {id: 162, player: 0, round: 2, guess: '5535'}
                - {id: 163, player: 0, round: 2, guess: '5538'}
                - {id: 164, player: 0, round: 2, guess: '5543'}
                - {id: 165, player: 0, round: 2, guess: '5544'}
                - {id: 166, player: 0, round: 2, guess: '5545'}
                - {id: 167, player: 0, round: 2, guess: '5548'}
                - {id: 168, player: 0, round: 2, guess: '5553'}
                - {id: 169, player: 0, round: 2, guess: '5554'}
                - {id: 170, player: 0, round: 2, guess: '5555'}
                - {id: 171, player: 0, round: 2, guess: '5558'}
                - {id: 172, player: 0, round: 2, guess: '5583'}
                - {id: 173, player: 0, round: 2, guess: '5584'}
                - {id: 174, player: 0, round: 2, guess: '5585'}
                - {id: 175, player: 0, round: 2, guess: '5588'}
                - {id: 176, player: 0, round: 2, guess: '5833'}
                - {id: 177, player: 0, round: 2, guess: '5834'}
                - {id: 178, player: 0, round: 2, guess: '5835'}
                - {id: 179, player: 0, round: 2, guess: '5838'}
                - {id: 180, player: 0, round: 2, guess: '5843'}
                - {id: 181, player: 0, round: 2, guess: '5844'}
                - {id: 182, player: 0, round: 2, guess: '5845'}
                - {id: 183, player: 0, round: 2, guess: '5848'}
                - {id: 184, player: 0, round: 2, guess: '5853'}
                - {id: 185, player: 0, round: 2, guess: '5854'}
                - {id: 186, player: 0, round: 2, guess: '5855'}
                - {id: 187, player: 0, round: 2, guess: '5858'}
                - {id: 188, player: 0, round: 2, guess: '5883'}
                - {id: 189, player: 0, round: 2, guess: '5884'}
                - {id: 190, player: 0, round: 2, guess: '5885'}
                - {id: 191, player: 0, round: 2, guess: '5888'}
                - {id: 192, player: 0, round: 2, guess: '8333'}
                - {id: 193, player: 0, round: 2, guess: '8334'}
                - {id: 194, player: 0, round: 2, guess: '8335'}
                - {id: 195, player: 0, round: 2, guess: '8338'}
                - {id: 196, player: 0, round: 2, guess: '8343'}
                - {id: 197, player: 0, round: 2, guess: '8344'}
                - {id: 198, player: 0, round: 2, guess: '8345'}
                - {id: 199, player: 0, round: 2, guess: '8348'}
                - {id: 200, player: 0, round: 2, guess: '8353'}
                - {id: 201, player: 0, round: 2, guess: '8354'}
                - {id: 202, player: 0, round: 2, guess: '8355'}
                - {id: 203, player: 0, round: 2, guess: '8358'}
                - {id: 204, player: 0, round: 2, guess: '8383'}
                - {id: 205, player: 0, round: 2, guess: '8384'}
                - {id: 206, player: 0, round: 2, guess: '8385'}
                - {id: 207, player: 0, round: 2, guess: '8388'}
                - {id: 208, player: 0, round: 2, guess: '8433'}
                - {id: 209, player: 0, round: 2, guess: '8434'}
                - {id: 210, player: 0, round: 2, guess: '8435'}
                - {id: 211, player: 0, round: 2, guess: '8438'}
                - {id: 212, player: 0, round: 2, guess: '8443'}
                - {id: 213, player: 0, round: 2, guess: '8444'}
                - {id: 214, player: 0, round: 2, guess: '8445'}
                - {id: 215, player: 0, round: 2, guess: '8448'}
                - {id: 216, player: 0, round: 2, guess: '8453'}
                - {id: 217, player: 0, round: 2, guess: '8454'}
                - {id: 218, player: 0, round: 2, guess: '8455'}
                - {id: 219, player: 0, round: 2, guess: '8458'}
                - {id: 220, player: 0, round: 2, guess: '8483'}
                - {id: 221, player: 0, round: 2, guess: '8484'}
                - {id: 222, player: 0, round: 2, guess: '8485'}
                - {id: 223, player: 0, round: 2, guess: '8488'}
                - {id: 224, player: 0, round: 2, guess: '8533'}
                - {id: 225, player: 0, round: 2, guess: '8534'}
                - {id: 226, player: 0, round: 2, guess: '8535'}
                - {id: 227, player: 0, round: 2, guess: '8538'}
                - {id: 228, player: 0, round: 2, guess: '8543'}
                - {id: 229, player: 0, round: 2, guess: '8544'}
                - {id: 230, player: 0, round: 2, guess: '8545'}
                - {id: 231, player: 0, round: 2, guess: '8548'}
                - {id: 232, player: 0, round: 2, guess: '8553'}
                - {id: 233, player: 0, round: 2, guess: '8554'}
                - {id: 234, player: 0, round: 2, guess: '8555'}
                - {id: 235, player: 0, round: 2, guess: '8558'}
                - {id: 236, player: 0, round: 2, guess: '8583'}
                - {id: 237, player: 0, round: 2, guess: '8584'}
                - {id: 238, player: 0, round: 2, guess: '8585'}
                - {id: 239, player: 0, round: 2, guess: '8588'}
                - {id: 240, player: 0, round: 2, guess: '8833'}
                - {id: 241, player: 0, round: 2, guess: '8834'}
                - {id: 242, player: 0, round: 2, guess: '8835'}
                - {id: 243, player: 0, round: 2, guess: '8838'}
                - {id: 244, player: 0, round: 2, guess: '8843'}
                - {id: 245, player: 0, round: 2, guess: '8844'}
                - {id: 246, player: 0, round: 2, guess: '8845'}
                - {id: 247, player: 0, round: 2, guess: '8848'}
                - {id: 248, player: 0, round: 2, guess: '8853'}
                - {id: 249, player: 0, round: 2, guess: '8854'}
                - {id: 250, player: 0, round: 2, guess: '8855'}
                - {id: 251, player: 0, round: 2, guess: '8858'}
                - {id: 252, player: 0, round: 2, guess: '8883'}
                - {id: 253, player: 0, round: 2, guess: '8884'}
                - {id: 254, player: 0, round: 2, guess: '8885'}
                - {id: 255, player: 0, round: 2, guess: '8888'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/four-corner-detective/validate:
    post:
      operationId: detectiveValidate
      tags: [Four Corner Detective]
      summary: Check a move
      description: Check a move. The answer has the move in full, or the first reason against it. It takes a view too.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DetectiveValidateRequest'}
            example:
              state:
                game: four-corner-detective
                version: 1
                rules:
                  piles: [4, 2]
                  perfect_bonus: 4
                  bonus_ties: all
                  perfect_takes_leftovers: true
                players:
                - cards: ['4448', '5833', '8353', '5348', '8535']
                - cards: ['3488', '8345', '4838', '5553', '3333']
                answers:
                - - {player: 0, guess: '3334'}
                  - {player: 1, guess: '3334'}
                round: 2
                may_look: true
                ply: 2
                to_move: [0, 1]
                finished: false
                viewer: null
              move: {id: 1, player: 0}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DetectiveVerdict'}
              example:
                legal: true
                move: {id: 1, player: 0, round: 2, guess: '3334'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/four-corner-detective/apply:
    post:
      operationId: detectiveApply
      tags: [Four Corner Detective]
      summary: Make a move
      description: Make a move. An illegal move is an error whose `code` is the reason.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DetectiveApplyRequest'}
            example:
              state:
                game: four-corner-detective
                version: 1
                rules:
                  piles: [4, 2]
                  perfect_bonus: 4
                  bonus_ties: all
                  perfect_takes_leftovers: true
                players:
                - cards: ['4448', '5833', '8353', '5348', '8535']
                - cards: ['3488', '8345', '4838', '5553', '3333']
                answers:
                - - {player: 0, guess: '3334'}
                  - {player: 1, guess: '3334'}
                round: 2
                may_look: true
                ply: 2
                to_move: [0, 1]
                finished: false
                viewer: null
              move: {id: 1, player: 0}
              seed: 7
              include: [legal_moves]
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DetectiveApplyAnswer'}
              example:
                state:
                  game: four-corner-detective
                  version: 1
                  rules:
                    piles: [4, 2]
                    perfect_bonus: 4
                    bonus_ties: all
                    perfect_takes_leftovers: true
                  players:
                  - cards: ['4448', '5833', '8353', '5348', '8535']
                  - cards: ['3488', '8345', '4838', '5553', '3333']
                  answers:
                  - - {player: 0, guess: '3334'}
                    - {player: 1, guess: '3334'}
                  - - {player: 0, guess: '3334'}
                  round: 2
                  may_look: true
                  ply: 3
                  to_move: [1]
                  finished: false
                  viewer: null
                move: {id: 1, player: 0, round: 2, guess: '3334'}
                legal_moves:
                - {id: 0, player: 1, round: 2, guess: '3333'}
                - {id: 1, player: 1, round: 2, guess: '3334'}
                - {id: 2, player: 1, round: 2, guess: '3335'}
                - {id: 3, player: 1, round: 2, guess: '3338'}
                - {id: 4, player: 1, round: 2, guess: '3343'}
                - {id: 5, player: 1, round: 2, guess: '3344'}
                - {id: 6, player: 1, round: 2, guess: '3345'}
                - {id: 7, player: 1, round: 2, guess: '3348'}
                - {id: 8, player: 1, round: 2, guess: '3353'}
                - {id: 9, player: 1, round: 2, guess: '3354'}
                - {id: 10, player: 1, round: 2, guess: '3355'}
                - {id: 11, player: 1, round: 2, guess: '3358'}
                - {id: 12, player: 1, round: 2, guess: '3383'}
                - {id: 13, player: 1, round: 2, guess: '3384'}
                - {id: 14, player: 1, round: 2, guess: '3385'}
                - {id: 15, player: 1, round: 2, guess: '3388'}
                - {id: 16, player: 1, round: 2, guess: '3433'}
                - {id: 17, player: 1, round: 2, guess: '3434'}
                - {id: 18, player: 1, round: 2, guess: '3435'}
                - {id: 19, player: 1, round: 2, guess: '3438'}
                - {id: 20, player: 1, round: 2, guess: '3443'}
                - {id: 21, player: 1, round: 2, guess: '3444'}
                - {id: 22, player: 1, round: 2, guess: '3445'}
                - {id: 23, player: 1, round: 2, guess: '3448'}
                - {id: 24, player: 1, round: 2, guess: '3453'}
                - {id: 25, player: 1, round: 2, guess: '3454'}
                - {id: 26, player: 1, round: 2, guess: '3455'}
                - {id: 27, player: 1, round: 2, guess: '3458'}
                - {id: 28, player: 1, round: 2, guess: '3483'}
                - {id: 29, player: 1, round: 2, guess: '3484'}
                - {id: 30, player: 1, round: 2, guess: '3485'}
                - {id: 31, player: 1, round: 2, guess: '3488'}
                - {id: 32, player: 1, round: 2, guess: '3533'}
                - {id: 33, player: 1, round: 2, guess: '3534'}
                - {id: 34, player: 1, round: 2, guess: '3535'}
                - {id: 35, player: 1, round: 2, guess: '3538'}
                - {id: 36, player: 1, round: 2, guess: '3543'}
                - {id: 37, player: 1, round: 2, guess: '3544'}
                - {id: 38, player: 1, round: 2, guess: '3545'}
                - {id: 39, player: 1, round: 2, guess: '3548'}
                - {id: 40, player: 1, round: 2, guess: '3553'}
                - {id: 41, player: 1, round: 2, guess: '3554'}
                - {id: 42, player: 1, round: 2, guess: '3555'}
                - {id: 43, player: 1, round: 2, guess: '3558'}
                - {id: 44, player: 1, round: 2, guess: '3583'}
                - {id: 45, player: 1, round: 2, guess: '3584'}
                - {id: 46, player: 1, round: 2, guess: '3585'}
                - {id: 47, player: 1, round: 2, guess: '3588'}
                - {id: 48, player: 1, round: 2, guess: '3833'}
                - {id: 49, player: 1, round: 2, guess: '3834'}
                - {id: 50, player: 1, round: 2, guess: '3835'}
                - {id: 51, player: 1, round: 2, guess: '3838'}
                - {id: 52, player: 1, round: 2, guess: '3843'}
                - {id: 53, player: 1, round: 2, guess: '3844'}
                - {id: 54, player: 1, round: 2, guess: '3845'}
                - {id: 55, player: 1, round: 2, guess: '3848'}
                - {id: 56, player: 1, round: 2, guess: '3853'}
                - {id: 57, player: 1, round: 2, guess: '3854'}
                - {id: 58, player: 1, round: 2, guess: '3855'}
                - {id: 59, player: 1, round: 2, guess: '3858'}
                - {id: 60, player: 1, round: 2, guess: '3883'}
                - {id: 61, player: 1, round: 2, guess: '3884'}
                - {id: 62, player: 1, round: 2, guess: '3885'}
                - {id: 63, player: 1, round: 2, guess: '3888'}
                - {id: 64, player: 1, round: 2, guess: '4333'}
                - {id: 65, player: 1, round: 2, guess: '4334'}
                - {id: 66, player: 1, round: 2, guess: '4335'}
                - {id: 67, player: 1, round: 2, guess: '4338'}
                - {id: 68, player: 1, round: 2, guess: '4343'}
                - {id: 69, player: 1, round: 2, guess: '4344'}
                - {id: 70, player: 1, round: 2, guess: '4345'}
                - {id: 71, player: 1, round: 2, guess: '4348'}
                - {id: 72, player: 1, round: 2, guess: '4353'}
                - {id: 73, player: 1, round: 2, guess: '4354'}
                - {id: 74, player: 1, round: 2, guess: '4355'}
                - {id: 75, player: 1, round: 2, guess: '4358'}
                - {id: 76, player: 1, round: 2, guess: '4383'}
                - {id: 77, player: 1, round: 2, guess: '4384'}
                - {id: 78, player: 1, round: 2, guess: '4385'}
                - {id: 79, player: 1, round: 2, guess: '4388'}
                - {id: 80, player: 1, round: 2, guess: '4433'}
                - {id: 81, player: 1, round: 2, guess: '4434'}
                - {id: 82, player: 1, round: 2, guess: '4435'}
                - {id: 83, player: 1, round: 2, guess: '4438'}
                - {id: 84, player: 1, round: 2, guess: '4443'}
                - {id: 85, player: 1, round: 2, guess: '4444'}
                - {id: 86, player: 1, round: 2, guess: '4445'}
                - {id: 87, player: 1, round: 2, guess: '4448'}
                - {id: 88, player: 1, round: 2, guess: '4453'}
                - {id: 89, player: 1, round: 2, guess: '4454'}
                - {id: 90, player: 1, round: 2, guess: '4455'}
                - {id: 91, player: 1, round: 2, guess: '4458'}
                - {id: 92, player: 1, round: 2, guess: '4483'}
                - {id: 93, player: 1, round: 2, guess: '4484'}
                - {id: 94, player: 1, round: 2, guess: '4485'}
                - {id: 95, player: 1, round: 2, guess: '4488'}
                - {id: 96, player: 1, round: 2, guess: '4533'}
                - {id: 97, player: 1, round: 2, guess: '4534'}
                - {id: 98, player: 1, round: 2, guess: '4535'}
                - {id: 99, player: 1, round: 2, guess: '4538'}
                - {id: 100, player: 1, round: 2, guess: '4543'}
                - {id: 101, player: 1, round: 2, guess: '4544'}
                - {id: 102, player: 1, round: 2, guess: '4545'}
                - {id: 103, player: 1, round: 2, guess: '4548'}
                - {id: 104, player: 1, round: 2, guess: '4553'}
                - {id: 105, player: 1, round: 2, guess: '4554'}
                - {id: 106, player: 1, round: 2, guess: '4555'}
                - {id: 107, player: 1, round: 2, guess: '4558'}
                - {id: 108, player: 1, round: 2, guess: '4583'}
                - {id: 109, player: 1, round: 2, guess: '4584'}
                - {id: 110, player: 1, round: 2, guess: '4585'}
                - {id: 111, player: 1, round: 2, guess: '4588'}
                - {id: 112, player: 1, round: 2, guess: '4833'}
                - {id: 113, player: 1, round: 2, guess: '4834'}
                - {id: 114, player: 1, round: 2, guess: '4835'}
                - {id: 115, player: 1, round: 2, guess: '4838'}
                - {id: 116, player: 1, round: 2, guess: '4843'}
                - {id: 117, player: 1, round: 2, guess: '4844'}
                - {id: 118, player: 1, round: 2, guess: '4845'}
                - {id: 119, player: 1, round: 2, guess: '4848'}
                - {id: 120, player: 1, round: 2, guess: '4853'}
                - {id: 121, player: 1, round: 2, guess: '4854'}
                - {id: 122, player: 1, round: 2, guess: '4855'}
                - {id: 123, player: 1, round: 2, guess: '4858'}
                - {id: 124, player: 1, round: 2, guess: '4883'}
                - {id: 125, player: 1, round: 2, guess: '4884'}
                - {id: 126, player: 1, round: 2, guess: '4885'}
                - {id: 127, player: 1, round: 2, guess: '4888'}
                - {id: 128, player: 1, round: 2, guess: '5333'}
                - {id: 129, player: 1, round: 2, guess: '5334'}
                - {id: 130, player: 1, round: 2, guess: '5335'}
                - {id: 131, player: 1, round: 2, guess: '5338'}
                - {id: 132, player: 1, round: 2, guess: '5343'}
                - {id: 133, player: 1, round: 2, guess: '5344'}
                - {id: 134, player: 1, round: 2, guess: '5345'}
                - {id: 135, player: 1, round: 2, guess: '5348'}
                - {id: 136, player: 1, round: 2, guess: '5353'}
                - {id: 137, player: 1, round: 2, guess: '5354'}
                - {id: 138, player: 1, round: 2, guess: '5355'}
                - {id: 139, player: 1, round: 2, guess: '5358'}
                - {id: 140, player: 1, round: 2, guess: '5383'}
                - {id: 141, player: 1, round: 2, guess: '5384'}
                - {id: 142, player: 1, round: 2, guess: '5385'}
                - {id: 143, player: 1, round: 2, guess: '5388'}
                - {id: 144, player: 1, round: 2, guess: '5433'}
                - {id: 145, player: 1, round: 2, guess: '5434'}
                - {id: 146, player: 1, round: 2, guess: '5435'}
                - {id: 147, player: 1, round: 2, guess: '5438'}
                - {id: 148, player: 1, round: 2, guess: '5443'}
                - {id: 149, player: 1, round: 2, guess: '5444'}
                - {id: 150, player: 1, round: 2, guess: '5445'}
                - {id: 151, player: 1, round: 2, guess: '5448'}
                - {id: 152, player: 1, round: 2, guess: '5453'}
                - {id: 153, player: 1, round: 2, guess: '5454'}
                - {id: 154, player: 1, round: 2, guess: '5455'}
                - {id: 155, player: 1, round: 2, guess: '5458'}
                - {id: 156, player: 1, round: 2, guess: '5483'}
                - {id: 157, player: 1, round: 2, guess: '5484'}
                - {id: 158, player: 1, round: 2, guess: '5485'}
                - {id: 159, player: 1, round: 2, guess: '5488'}
                - {id: 160, player: 1, round: 2, guess: '5533'}
                - {id: 161, player: 1, round: 2, guess: '5534'}
                - {id: 162, player: 1, round: 2, guess: '5535'}
                - {id: 163, player: 1, round: 2, guess: '5538'}
                - {id: 164, player: 1, round: 2, guess: '5543'}
                - {id: 165, player: 1, round: 2, guess: '5544'}
                - {id: 166, player: 1, round: 2, guess: '5545'}
                - {id: 167, player: 1, round: 2, guess: '5548'}
                - {id: 168, player: 1, round: 2, guess: '5553'}
                - {id: 169, player: 1, round: 2, guess: '5554'}
                - {id: 170, player: 1, round: 2, guess: '5555'}
                - {id: 171, player: 1, round: 2, guess: '5558'}
                - {id: 172, player: 1, round: 2, guess: '5583'}
                - {id: 173, player: 1, round: 2, guess: '5584'}
                - {id: 174, player: 1, round: 2, guess: '5585'}
                - {id: 175, player: 1, round: 2, guess: '5588'}
                - {id: 176, player: 1, round: 2, guess: '5833'}
                - {id: 177, player: 1, round: 2, guess: '5834'}
                - {id: 178, player: 1, round: 2, guess: '5835'}
                - {id: 179, player: 1, round: 2, guess: '5838'}
                - {id: 180, player: 1, round: 2, guess: '5843'}
                - {id: 181, player: 1, round: 2, guess: '5844'}
                - {id: 182, player: 1, round: 2, guess: '5845'}
                - {id: 183, player: 1, round: 2, guess: '5848'}
                - {id: 184, player: 1, round: 2, guess: '5853'}
                - {id: 185, player: 1, round: 2, guess: '5854'}
                - {id: 186, player: 1, round: 2, guess: '5855'}
                - {id: 187, player: 1, round: 2, guess: '5858'}
                - {id: 188, player: 1, round: 2, guess: '5883'}
                - {id: 189, player: 1, round: 2, guess: '5884'}
                - {id: 190, player: 1, round: 2, guess: '5885'}
                - {id: 191, player: 1, round: 2, guess: '5888'}
                - {id: 192, player: 1, round: 2, guess: '8333'}
                - {id: 193, player: 1, round: 2, guess: '8334'}
                - {id: 194, player: 1, round: 2, guess: '8335'}
                - {id: 195, player: 1, round: 2, guess: '8338'}
                - {id: 196, player: 1, round: 2, guess: '8343'}
                - {id: 197, player: 1, round: 2, guess: '8344'}
                - {id: 198, player: 1, round: 2, guess: '8345'}
                - {id: 199, player: 1, round: 2, guess: '8348'}
                - {id: 200, player: 1, round: 2, guess: '8353'}
                - {id: 201, player: 1, round: 2, guess: '8354'}
                - {id: 202, player: 1, round: 2, guess: '8355'}
                - {id: 203, player: 1, round: 2, guess: '8358'}
                - {id: 204, player: 1, round: 2, guess: '8383'}
                - {id: 205, player: 1, round: 2, guess: '8384'}
                - {id: 206, player: 1, round: 2, guess: '8385'}
                - {id: 207, player: 1, round: 2, guess: '8388'}
                - {id: 208, player: 1, round: 2, guess: '8433'}
                - {id: 209, player: 1, round: 2, guess: '8434'}
                - {id: 210, player: 1, round: 2, guess: '8435'}
                - {id: 211, player: 1, round: 2, guess: '8438'}
                - {id: 212, player: 1, round: 2, guess: '8443'}
                - {id: 213, player: 1, round: 2, guess: '8444'}
                - {id: 214, player: 1, round: 2, guess: '8445'}
                - {id: 215, player: 1, round: 2, guess: '8448'}
                - {id: 216, player: 1, round: 2, guess: '8453'}
                - {id: 217, player: 1, round: 2, guess: '8454'}
                - {id: 218, player: 1, round: 2, guess: '8455'}
                - {id: 219, player: 1, round: 2, guess: '8458'}
                - {id: 220, player: 1, round: 2, guess: '8483'}
                - {id: 221, player: 1, round: 2, guess: '8484'}
                - {id: 222, player: 1, round: 2, guess: '8485'}
                - {id: 223, player: 1, round: 2, guess: '8488'}
                - {id: 224, player: 1, round: 2, guess: '8533'}
                - {id: 225, player: 1, round: 2, guess: '8534'}
                - {id: 226, player: 1, round: 2, guess: '8535'}
                - {id: 227, player: 1, round: 2, guess: '8538'}
                - {id: 228, player: 1, round: 2, guess: '8543'}
                - {id: 229, player: 1, round: 2, guess: '8544'}
                - {id: 230, player: 1, round: 2, guess: '8545'}
                - {id: 231, player: 1, round: 2, guess: '8548'}
                - {id: 232, player: 1, round: 2, guess: '8553'}
                - {id: 233, player: 1, round: 2, guess: '8554'}
                - {id: 234, player: 1, round: 2, guess: '8555'}
                - {id: 235, player: 1, round: 2, guess: '8558'}
                - {id: 236, player: 1, round: 2, guess: '8583'}
                - {id: 237, player: 1, round: 2, guess: '8584'}
                - {id: 238, player: 1, round: 2, guess: '8585'}
                - {id: 239, player: 1, round: 2, guess: '8588'}
                - {id: 240, player: 1, round: 2, guess: '8833'}
                - {id: 241, player: 1, round: 2, guess: '8834'}
                - {id: 242, player: 1, round: 2, guess: '8835'}
                - {id: 243, player: 1, round: 2, guess: '8838'}
                - {id: 244, player: 1, round: 2, guess: '8843'}
                - {id: 245, player: 1, round: 2, guess: '8844'}
                - {id: 246, player: 1, round: 2, guess: '8845'}
                - {id: 247, player: 1, round: 2, guess: '8848'}
                - {id: 248, player: 1, round: 2, guess: '8853'}
                - {id: 249, player: 1, round: 2, guess: '8854'}
                - {id: 250, player: 1, round: 2, guess: '8855'}
                - {id: 251, player: 1, round: 2, guess: '8858'}
                - {id: 252, player: 1, round: 2, guess: '8883'}
                - {id: 253, player: 1, round: 2, guess: '8884'}
                - {id: 254, player: 1, round: 2, guess: '8885'}
                - {id: 255, player: 1, round: 2, guess: '8888'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/four-corner-detective/score:
    post:
      operationId: detectiveScore
      tags: [Four Corner Detective]
      summary: Score a state, part by part
      description: Score a state, part by part. An unfinished game is scored as if it ended now.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DetectiveScoreRequest'}
            example:
              state:
                game: four-corner-detective
                version: 1
                rules:
                  piles: [4, 2]
                  perfect_bonus: 4
                  bonus_ties: all
                  perfect_takes_leftovers: true
                players:
                - cards: ['4448', '5833', '8353', '5348', '8535']
                - cards: ['3488', '8345', '4838', '5553', '3333']
                answers:
                - - {player: 0, guess: '3334'}
                  - {player: 1, guess: '3334'}
                - - {player: 0, guess: '3334'}
                  - {player: 1, guess: '3334'}
                - - {player: 0, guess: '3334'}
                  - {player: 1, guess: '3334'}
                - - {player: 0, guess: '3334'}
                  - {player: 1, guess: '3334'}
                round: 4
                may_look: false
                ply: 8
                to_move: []
                finished: true
                viewer: null
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DetectiveScore'}
              example:
                finished: true
                winners: [0, 1]
                assumed: [piles]
                depends_on: []
                rules:
                  piles: [4, 2]
                  perfect_bonus: 4
                  bonus_ties: all
                  perfect_takes_leftovers: true
                players:
                - total: 3
                  rank: 1
                  parts: {tokens: 3, perfect_bonus: 0}
                  perfects: 0
                - total: 3
                  rank: 1
                  parts: {tokens: 3, perfect_bonus: 0}
                  perfects: 0
                rounds:
                - - {player: 0, card: '4448', guess: '3334', correct: 0, pile: 4, received: 0, points: 0, passed_on: 4}
                  - {player: 1, card: '3488', guess: '3334', correct: 1, pile: 2, received: 4, points: 1, passed_on: 5}
                - - {player: 0, card: '5833', guess: '3334', correct: 1, pile: 4, received: 0, points: 1, passed_on: 3}
                  - {player: 1, card: '8345', guess: '3334', correct: 1, pile: 2, received: 3, points: 1, passed_on: 4}
                - - {player: 0, card: '8353', guess: '3334', correct: 1, pile: 4, received: 0, points: 1, passed_on: 3}
                  - {player: 1, card: '4838', guess: '3334', correct: 1, pile: 2, received: 3, points: 1, passed_on: 4}
                - - {player: 0, card: '5348', guess: '3334', correct: 1, pile: 4, received: 0, points: 1, passed_on: 3}
                  - {player: 1, card: '5553', guess: '3334', correct: 0, pile: 2, received: 3, points: 0, passed_on: 5}
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/four-corner-detective/score-sheet:
    post:
      operationId: detectiveScoreSheet
      tags: [Four Corner Detective]
      summary: Score a game that was played on a real table
      description: Score a game that was played on a real table. The sheet says what lies in front of the players.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DetectiveSheet'}
            example:
              players: 2
              rounds:
              - - {player: 1, card: '4853', guess: '4863'}
                - {player: 0, correct: 4}
              include: [text]
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DetectiveScore'}
              example:
                finished: false
                winners: []
                assumed: [piles, perfect_takes_leftovers]
                depends_on: []
                rules:
                  piles: [4, 2]
                  perfect_bonus: 4
                  bonus_ties: all
                  perfect_takes_leftovers: true
                players:
                - total: 7
                  rank: 1
                  parts: {tokens: 3, perfect_bonus: 4}
                  perfects: 1
                  text: {tokens: 'In round 1, Player 1 had all four digits right and scored 3 tokens: their pile of 2, and 1 that the player before had left over.', perfect_bonus: 'Player 1 has the most perfect answers (1), and gets a bonus of 4 points. The bonus is not final until the game ends.'}
                - total: 3
                  rank: 2
                  parts: {tokens: 3, perfect_bonus: 0}
                  perfects: 0
                  text: {tokens: 'In round 1, Player 2 had 3 digits right and scored 3 tokens.', perfect_bonus: 'Player 2 has 0 perfect answers, and Player 1 has 1. Only the most perfect answers can earn the bonus.'}
                warnings: []
                text: Player 1 is ahead.
                rounds:
                - - {player: 1, card: '4853', guess: '4863', correct: 3, pile: 4, received: 0, points: 3, passed_on: 1}
                  - {player: 0, card: null, guess: null, correct: 4, pile: 2, received: 1, points: 3, passed_on: 0}
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/four-corner-detective/referee/start:
    post:
      operationId: detectiveRefereeStart
      tags: [Four Corner Detective]
      summary: Start a refereed game
      description: Start a refereed game. Store the `record`, and send each seat its message. Bots make their moves within each call, until a person must decide. Each call draws a new secret, so the same request gives another game each time.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DetectiveRefereeStartRequest'}
            example:
              seats:
              - {name: Aki}
              - {name: Ben}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DetectiveRuling'}
              example:
                record: {game: four-corner-detective, version: 2, bots: 0, data: '                                       {"secret":"00000000000000000000000000000000","ticket_key":"00000000000000000000000000000000","seats":[["Aki",null,null],["Ben",null,null]],"confirmed":[],"start":{"game":"four-corner-detective","version":1,"rules":{"piles":[4,2],"perfect_bonus":4,"bonus_ties":"all","perfect_takes_leftovers":true},"players":[{"cards":["8833","8483","3558","5438","3534"]},{"cards":["3838","5843","3488","5553","4545"]}],"answers":[],"round":1,"may_look":true,"ply":0,"to_move":[0,1],"finished":false,"viewer":null},"rounds":[],"open_round":[[],0,[[0,1,"nobody",null],[1,1,"nobody",null]]],"notices":[],"language":null}', checksum: cc959ae7b48b3592}
                seats:
                - seat: 0
                  names: [Aki, Ben]
                  levels: [null, null]
                  resigned: []
                  ticket: b9487687c7fb724e4c1397225602e351
                  decision: b9487687c7fb724e4c1397225602e351
                  state:
                    game: four-corner-detective
                    version: 1
                    rules:
                      piles: [4, 2]
                      perfect_bonus: 4
                      bonus_ties: all
                      perfect_takes_leftovers: true
                    players:
                    - cards: [null, null, null, null, null]
                    - cards: [null, null, null, null, null]
                    answers: []
                    round: 1
                    may_look: true
                    ply: 0
                    to_move: [0, 1]
                    finished: false
                    viewer: {player: 0}
                  score:
                    finished: false
                    winners: []
                    assumed: []
                    depends_on: []
                    rules:
                      piles: [4, 2]
                      perfect_bonus: 4
                      bonus_ties: all
                      perfect_takes_leftovers: true
                    players:
                    - total: 0
                      rank: 1
                      parts: {tokens: 0, perfect_bonus: 0}
                      perfects: 0
                      name: Aki
                      details: []
                      text: {tokens: 'No round is complete yet, so Aki has no tokens.', perfect_bonus: 'Nobody has had all four digits right, so nobody gets the bonus for perfect answers.'}
                    - total: 0
                      rank: 1
                      parts: {tokens: 0, perfect_bonus: 0}
                      perfects: 0
                      name: Ben
                      details: []
                      text: {tokens: 'No round is complete yet, so Ben has no tokens.', perfect_bonus: 'Nobody has had all four digits right, so nobody gets the bonus for perfect answers.'}
                    text: Aki and Ben share the lead.
                    rounds: []
                  legal_moves: []
                  feeling:
                    readings: [7.789, 7.925, 3.283, 3.251]
                    sigma: 0.5
                    touches: 1
                    may_touch: true
                  events: []
                  result: null
                - seat: 1
                  names: [Aki, Ben]
                  levels: [null, null]
                  resigned: []
                  ticket: 8068d80fadcc3c70fa0d4a5b7416cd96
                  decision: 8068d80fadcc3c70fa0d4a5b7416cd96
                  state:
                    game: four-corner-detective
                    version: 1
                    rules:
                      piles: [4, 2]
                      perfect_bonus: 4
                      bonus_ties: all
                      perfect_takes_leftovers: true
                    players:
                    - cards: [null, null, null, null, null]
                    - cards: [null, null, null, null, null]
                    answers: []
                    round: 1
                    may_look: true
                    ply: 0
                    to_move: [0, 1]
                    finished: false
                    viewer: {player: 1}
                  score:
                    finished: false
                    winners: []
                    assumed: []
                    depends_on: []
                    rules:
                      piles: [4, 2]
                      perfect_bonus: 4
                      bonus_ties: all
                      perfect_takes_leftovers: true
                    players:
                    - total: 0
                      rank: 1
                      parts: {tokens: 0, perfect_bonus: 0}
                      perfects: 0
                      name: Aki
                      details: []
                      text: {tokens: 'No round is complete yet, so Aki has no tokens.', perfect_bonus: 'Nobody has had all four digits right, so nobody gets the bonus for perfect answers.'}
                    - total: 0
                      rank: 1
                      parts: {tokens: 0, perfect_bonus: 0}
                      perfects: 0
                      name: Ben
                      details: []
                      text: {tokens: 'No round is complete yet, so Ben has no tokens.', perfect_bonus: 'Nobody has had all four digits right, so nobody gets the bonus for perfect answers.'}
                    text: Aki and Ben share the lead.
                    rounds: []
                  legal_moves: []
                  feeling:
                    readings: [3.281, 8.229, 2.562, 8.596]
                    sigma: 0.5
                    touches: 1
                    may_touch: true
                  events: []
                  result: null
                onlooker:
                  seat: null
                  names: [Aki, Ben]
                  levels: [null, null]
                  resigned: []
                  ticket: null
                  decision: null
                  state:
                    game: four-corner-detective
                    version: 1
                    rules:
                      piles: [4, 2]
                      perfect_bonus: 4
                      bonus_ties: all
                      perfect_takes_leftovers: true
                    players:
                    - cards: [null, null, null, null, null]
                    - cards: [null, null, null, null, null]
                    answers: []
                    round: 1
                    may_look: true
                    ply: 0
                    to_move: [0, 1]
                    finished: false
                    viewer: {player: null}
                  score:
                    finished: false
                    winners: []
                    assumed: []
                    depends_on: []
                    rules:
                      piles: [4, 2]
                      perfect_bonus: 4
                      bonus_ties: all
                      perfect_takes_leftovers: true
                    players:
                    - total: 0
                      rank: 1
                      parts: {tokens: 0, perfect_bonus: 0}
                      perfects: 0
                      name: Aki
                      details: []
                      text: {tokens: 'No round is complete yet, so Aki has no tokens.', perfect_bonus: 'Nobody has had all four digits right, so nobody gets the bonus for perfect answers.'}
                    - total: 0
                      rank: 1
                      parts: {tokens: 0, perfect_bonus: 0}
                      perfects: 0
                      name: Ben
                      details: []
                      text: {tokens: 'No round is complete yet, so Ben has no tokens.', perfect_bonus: 'Nobody has had all four digits right, so nobody gets the bonus for perfect answers.'}
                    text: Aki and Ben share the lead.
                    rounds: []
                  legal_moves: []
                  feeling: null
                  events: []
                  result: null
                waiting_for: [0, 1]
                log: null
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/four-corner-detective/referee/act:
    post:
      operationId: detectiveRefereeAct
      tags: [Four Corner Detective]
      summary: Take a player's action
      description: Take a player's action. Pass it on unread, with the seat that it came from, and make one call at a time for each game. Any ticket but the present one is a `stale_move`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DetectiveRefereeActRequest'}
            example:
              record: {game: four-corner-detective, version: 2, bots: 0, data: '                                       {"secret":"00000000000000000000000000000000","ticket_key":"00000000000000000000000000000000","seats":[["Aki",null,null],["Ben",null,null]],"confirmed":[],"start":{"game":"four-corner-detective","version":1,"rules":{"piles":[4,2],"perfect_bonus":4,"bonus_ties":"all","perfect_takes_leftovers":true},"players":[{"cards":["8833","8483","3558","5438","3534"]},{"cards":["3838","5843","3488","5553","4545"]}],"answers":[],"round":1,"may_look":true,"ply":0,"to_move":[0,1],"finished":false,"viewer":null},"rounds":[],"open_round":[[],0,[[0,1,"nobody",null],[1,1,"nobody",null]]],"notices":[],"language":null}', checksum: cc959ae7b48b3592}
              seat: 0
              action:
                ticket: b9487687c7fb724e4c1397225602e351
                move: {id: 0}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DetectiveRuling'}
              example:
                record: {game: four-corner-detective, version: 2, bots: 0, data: '                                          {"secret":"00000000000000000000000000000000","ticket_key":"00000000000000000000000000000000","seats":[["Aki",null,null],["Ben",null,null]],"confirmed":[],"start":{"game":"four-corner-detective","version":1,"rules":{"piles":[4,2],"perfect_bonus":4,"bonus_ties":"all","perfect_takes_leftovers":true},"players":[{"cards":["8833","8483","3558","5438","3534"]},{"cards":["3838","5843","3488","5553","4545"]}],"answers":[],"round":1,"may_look":true,"ply":0,"to_move":[0,1],"finished":false,"viewer":null},"rounds":[],"open_round":[[],0,[[0,1,"player",0],[1,1,"nobody",null]]],"notices":[],"language":null}', checksum: 8a55d4b40eaa74ee}
                seats:
                - seat: 0
                  names: [Aki, Ben]
                  levels: [null, null]
                  resigned: []
                  ticket: null
                  decision: null
                  state:
                    game: four-corner-detective
                    version: 1
                    rules:
                      piles: [4, 2]
                      perfect_bonus: 4
                      bonus_ties: all
                      perfect_takes_leftovers: true
                    players:
                    - cards: [null, null, null, null, null]
                    - cards: [null, null, null, null, null]
                    answers: []
                    round: 1
                    may_look: true
                    ply: 0
                    to_move: [0, 1]
                    finished: false
                    viewer: {player: 0}
                  score:
                    finished: false
                    winners: []
                    assumed: []
                    depends_on: []
                    rules:
                      piles: [4, 2]
                      perfect_bonus: 4
                      bonus_ties: all
                      perfect_takes_leftovers: true
                    players:
                    - total: 0
                      rank: 1
                      parts: {tokens: 0, perfect_bonus: 0}
                      perfects: 0
                      name: Aki
                      details: []
                      text: {tokens: 'No round is complete yet, so Aki has no tokens.', perfect_bonus: 'Nobody has had all four digits right, so nobody gets the bonus for perfect answers.'}
                    - total: 0
                      rank: 1
                      parts: {tokens: 0, perfect_bonus: 0}
                      perfects: 0
                      name: Ben
                      details: []
                      text: {tokens: 'No round is complete yet, so Ben has no tokens.', perfect_bonus: 'Nobody has had all four digits right, so nobody gets the bonus for perfect answers.'}
                    text: Aki and Ben share the lead.
                    rounds: []
                  legal_moves: []
                  feeling:
                    readings: [7.789, 7.925, 3.283, 3.251]
                    sigma: 0.5
                    touches: 1
                    may_touch: false
                  events:
                  - id: move-0-0-0-0
                    kind: move
                    text: Aki answers 3333 in round 1.
                    seat: 0
                    move: {id: 0, player: 0, round: 1, guess: '3333', text: Aki answers 3333 in round 1.}
                  result: null
                - null
                onlooker: null
                waiting_for: [1]
                log: null
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/four-corner-detective/referee/time-out:
    post:
      operationId: detectiveRefereeTimeOut
      tags: [Four Corner Detective]
      summary: Make one decision for a silent player
      description: Make one decision for a silent player. It is a pass in the last place, or in a game without passes a legal move by lot.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DetectiveRefereeTimeOutRequest'}
            example:
              record: {game: four-corner-detective, version: 2, bots: 0, data: '                                       {"secret":"00000000000000000000000000000000","ticket_key":"00000000000000000000000000000000","seats":[["Aki",null,null],["Ben",null,null]],"confirmed":[],"start":{"game":"four-corner-detective","version":1,"rules":{"piles":[4,2],"perfect_bonus":4,"bonus_ties":"all","perfect_takes_leftovers":true},"players":[{"cards":["8833","8483","3558","5438","3534"]},{"cards":["3838","5843","3488","5553","4545"]}],"answers":[],"round":1,"may_look":true,"ply":0,"to_move":[0,1],"finished":false,"viewer":null},"rounds":[],"open_round":[[],0,[[0,1,"nobody",null],[1,1,"nobody",null]]],"notices":[],"language":null}', checksum: cc959ae7b48b3592}
              seat: 0
              ticket: b9487687c7fb724e4c1397225602e351
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DetectiveRuling'}
              example:
                record: {game: four-corner-detective, version: 2, bots: 0, data: '                                     {"secret":"00000000000000000000000000000000","ticket_key":"00000000000000000000000000000000","seats":[["Aki",null,null],["Ben",null,null]],"confirmed":[],"start":{"game":"four-corner-detective","version":1,"rules":{"piles":[4,2],"perfect_bonus":4,"bonus_ties":"all","perfect_takes_leftovers":true},"players":[{"cards":["8833","8483","3558","5438","3534"]},{"cards":["3838","5843","3488","5553","4545"]}],"answers":[],"round":1,"may_look":true,"ply":0,"to_move":[0,1],"finished":false,"viewer":null},"rounds":[],"open_round":[[],0,[[0,1,"time_out",null],[1,1,"nobody",null]]],"notices":[],"language":null}', checksum: 88f5f338922c5b2e}
                seats:
                - seat: 0
                  names: [Aki, Ben]
                  levels: [null, null]
                  resigned: []
                  ticket: null
                  decision: null
                  state:
                    game: four-corner-detective
                    version: 1
                    rules:
                      piles: [4, 2]
                      perfect_bonus: 4
                      bonus_ties: all
                      perfect_takes_leftovers: true
                    players:
                    - cards: [null, null, null, null, null]
                    - cards: [null, null, null, null, null]
                    answers: []
                    round: 1
                    may_look: true
                    ply: 0
                    to_move: [0, 1]
                    finished: false
                    viewer: {player: 0}
                  score:
                    finished: false
                    winners: []
                    assumed: []
                    depends_on: []
                    rules:
                      piles: [4, 2]
                      perfect_bonus: 4
                      bonus_ties: all
                      perfect_takes_leftovers: true
                    players:
                    - total: 0
                      rank: 1
                      parts: {tokens: 0, perfect_bonus: 0}
                      perfects: 0
                      name: Aki
                      details: []
                      text: {tokens: 'No round is complete yet, so Aki has no tokens.', perfect_bonus: 'Nobody has had all four digits right, so nobody gets the bonus for perfect answers.'}
                    - total: 0
                      rank: 1
                      parts: {tokens: 0, perfect_bonus: 0}
                      perfects: 0
                      name: Ben
                      details: []
                      text: {tokens: 'No round is complete yet, so Ben has no tokens.', perfect_bonus: 'Nobody has had all four digits right, so nobody gets the bonus for perfect answers.'}
                    text: Aki and Ben share the lead.
                    rounds: []
                  legal_moves: []
                  feeling:
                    readings: [7.789, 7.925, 3.283, 3.251]
                    sigma: 0.5
                    touches: 1
                    may_touch: false
                  events:
                  - id: move-0-0-0
                    kind: time_out
                    text: Aki’s time ran out. Aki gives no answer in round 1.
                    seat: 0
                    move: {id: null, player: 0, round: 1, guess: null, pass: true, text: Aki gives no answer in round 1.}
                  result: null
                - null
                onlooker: null
                waiting_for: [1]
                log: null
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/four-corner-detective/referee/change-seat:
    post:
      operationId: detectiveRefereeChangeSeat
      tags: [Four Corner Detective]
      summary: Change who sits in a seat
      description: Change who sits in a seat. `to` replaces the seat's whole entry, so this renames a player, changes their language, lets a bot stand in, or gives a bot's seat to a person. A new bot makes the seat's open decision within the call.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DetectiveRefereeChangeSeatRequest'}
            example:
              record: {game: four-corner-detective, version: 2, bots: 0, data: '                                       {"secret":"00000000000000000000000000000000","ticket_key":"00000000000000000000000000000000","seats":[["Aki",null,null],["Ben",null,null]],"confirmed":[],"start":{"game":"four-corner-detective","version":1,"rules":{"piles":[4,2],"perfect_bonus":4,"bonus_ties":"all","perfect_takes_leftovers":true},"players":[{"cards":["8833","8483","3558","5438","3534"]},{"cards":["3838","5843","3488","5553","4545"]}],"answers":[],"round":1,"may_look":true,"ply":0,"to_move":[0,1],"finished":false,"viewer":null},"rounds":[],"open_round":[[],0,[[0,1,"nobody",null],[1,1,"nobody",null]]],"notices":[],"language":null}', checksum: cc959ae7b48b3592}
              seat: 0
              to: {name: Cho}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DetectiveRuling'}
              example:
                record: {game: four-corner-detective, version: 2, bots: 0, data: '                                       {"secret":"00000000000000000000000000000000","ticket_key":"00000000000000000000000000000000","seats":[["Cho",null,null],["Ben",null,null]],"confirmed":[],"start":{"game":"four-corner-detective","version":1,"rules":{"piles":[4,2],"perfect_bonus":4,"bonus_ties":"all","perfect_takes_leftovers":true},"players":[{"cards":["8833","8483","3558","5438","3534"]},{"cards":["3838","5843","3488","5553","4545"]}],"answers":[],"round":1,"may_look":true,"ply":0,"to_move":[0,1],"finished":false,"viewer":null},"rounds":[],"open_round":[[],0,[[0,1,"nobody",null],[1,1,"nobody",null]]],"notices":[],"language":null}', checksum: fd053901ee2b56fa}
                seats:
                - seat: 0
                  names: [Cho, Ben]
                  levels: [null, null]
                  resigned: []
                  ticket: b9487687c7fb724e4c1397225602e351
                  decision: b9487687c7fb724e4c1397225602e351
                  state:
                    game: four-corner-detective
                    version: 1
                    rules:
                      piles: [4, 2]
                      perfect_bonus: 4
                      bonus_ties: all
                      perfect_takes_leftovers: true
                    players:
                    - cards: [null, null, null, null, null]
                    - cards: [null, null, null, null, null]
                    answers: []
                    round: 1
                    may_look: true
                    ply: 0
                    to_move: [0, 1]
                    finished: false
                    viewer: {player: 0}
                  score:
                    finished: false
                    winners: []
                    assumed: []
                    depends_on: []
                    rules:
                      piles: [4, 2]
                      perfect_bonus: 4
                      bonus_ties: all
                      perfect_takes_leftovers: true
                    players:
                    - total: 0
                      rank: 1
                      parts: {tokens: 0, perfect_bonus: 0}
                      perfects: 0
                      name: Cho
                      details: []
                      text: {tokens: 'No round is complete yet, so Cho has no tokens.', perfect_bonus: 'Nobody has had all four digits right, so nobody gets the bonus for perfect answers.'}
                    - total: 0
                      rank: 1
                      parts: {tokens: 0, perfect_bonus: 0}
                      perfects: 0
                      name: Ben
                      details: []
                      text: {tokens: 'No round is complete yet, so Ben has no tokens.', perfect_bonus: 'Nobody has had all four digits right, so nobody gets the bonus for perfect answers.'}
                    text: Cho and Ben share the lead.
                    rounds: []
                  legal_moves: []
                  feeling:
                    readings: [7.789, 7.925, 3.283, 3.251]
                    sigma: 0.5
                    touches: 1
                    may_touch: true
                  events: []
                  result: null
                - seat: 1
                  names: [Cho, Ben]
                  levels: [null, null]
                  resigned: []
                  ticket: 8068d80fadcc3c70fa0d4a5b7416cd96
                  decision: 8068d80fadcc3c70fa0d4a5b7416cd96
                  state:
                    game: four-corner-detective
                    version: 1
                    rules:
                      piles: [4, 2]
                      perfect_bonus: 4
                      bonus_ties: all
                      perfect_takes_leftovers: true
                    players:
                    - cards: [null, null, null, null, null]
                    - cards: [null, null, null, null, null]
                    answers: []
                    round: 1
                    may_look: true
                    ply: 0
                    to_move: [0, 1]
                    finished: false
                    viewer: {player: 1}
                  score:
                    finished: false
                    winners: []
                    assumed: []
                    depends_on: []
                    rules:
                      piles: [4, 2]
                      perfect_bonus: 4
                      bonus_ties: all
                      perfect_takes_leftovers: true
                    players:
                    - total: 0
                      rank: 1
                      parts: {tokens: 0, perfect_bonus: 0}
                      perfects: 0
                      name: Cho
                      details: []
                      text: {tokens: 'No round is complete yet, so Cho has no tokens.', perfect_bonus: 'Nobody has had all four digits right, so nobody gets the bonus for perfect answers.'}
                    - total: 0
                      rank: 1
                      parts: {tokens: 0, perfect_bonus: 0}
                      perfects: 0
                      name: Ben
                      details: []
                      text: {tokens: 'No round is complete yet, so Ben has no tokens.', perfect_bonus: 'Nobody has had all four digits right, so nobody gets the bonus for perfect answers.'}
                    text: Cho and Ben share the lead.
                    rounds: []
                  legal_moves: []
                  feeling:
                    readings: [3.281, 8.229, 2.562, 8.596]
                    sigma: 0.5
                    touches: 1
                    may_touch: true
                  events: []
                  result: null
                onlooker:
                  seat: null
                  names: [Cho, Ben]
                  levels: [null, null]
                  resigned: []
                  ticket: null
                  decision: null
                  state:
                    game: four-corner-detective
                    version: 1
                    rules:
                      piles: [4, 2]
                      perfect_bonus: 4
                      bonus_ties: all
                      perfect_takes_leftovers: true
                    players:
                    - cards: [null, null, null, null, null]
                    - cards: [null, null, null, null, null]
                    answers: []
                    round: 1
                    may_look: true
                    ply: 0
                    to_move: [0, 1]
                    finished: false
                    viewer: {player: null}
                  score:
                    finished: false
                    winners: []
                    assumed: []
                    depends_on: []
                    rules:
                      piles: [4, 2]
                      perfect_bonus: 4
                      bonus_ties: all
                      perfect_takes_leftovers: true
                    players:
                    - total: 0
                      rank: 1
                      parts: {tokens: 0, perfect_bonus: 0}
                      perfects: 0
                      name: Cho
                      details: []
                      text: {tokens: 'No round is complete yet, so Cho has no tokens.', perfect_bonus: 'Nobody has had all four digits right, so nobody gets the bonus for perfect answers.'}
                    - total: 0
                      rank: 1
                      parts: {tokens: 0, perfect_bonus: 0}
                      perfects: 0
                      name: Ben
                      details: []
                      text: {tokens: 'No round is complete yet, so Ben has no tokens.', perfect_bonus: 'Nobody has had all four digits right, so nobody gets the bonus for perfect answers.'}
                    text: Cho and Ben share the lead.
                    rounds: []
                  legal_moves: []
                  feeling: null
                  events: []
                  result: null
                waiting_for: [0, 1]
                log: null
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/four-corner-detective/referee/show:
    post:
      operationId: detectiveRefereeShow
      tags: [Four Corner Detective]
      summary: Give every message as it stands
      description: Give every message as it stands. This changes nothing. With `history` in `include`, each message has the whole game so far.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DetectiveRefereeShowRequest'}
            example:
              record: {game: four-corner-detective, version: 2, bots: 0, data: '                                       {"secret":"00000000000000000000000000000000","ticket_key":"00000000000000000000000000000000","seats":[["Aki",null,null],["Ben",null,null]],"confirmed":[],"start":{"game":"four-corner-detective","version":1,"rules":{"piles":[4,2],"perfect_bonus":4,"bonus_ties":"all","perfect_takes_leftovers":true},"players":[{"cards":["8833","8483","3558","5438","3534"]},{"cards":["3838","5843","3488","5553","4545"]}],"answers":[],"round":1,"may_look":true,"ply":0,"to_move":[0,1],"finished":false,"viewer":null},"rounds":[],"open_round":[[],0,[[0,1,"nobody",null],[1,1,"nobody",null]]],"notices":[],"language":null}', checksum: cc959ae7b48b3592}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DetectiveRuling'}
              example:
                record: {game: four-corner-detective, version: 2, bots: 0, data: '                                       {"secret":"00000000000000000000000000000000","ticket_key":"00000000000000000000000000000000","seats":[["Aki",null,null],["Ben",null,null]],"confirmed":[],"start":{"game":"four-corner-detective","version":1,"rules":{"piles":[4,2],"perfect_bonus":4,"bonus_ties":"all","perfect_takes_leftovers":true},"players":[{"cards":["8833","8483","3558","5438","3534"]},{"cards":["3838","5843","3488","5553","4545"]}],"answers":[],"round":1,"may_look":true,"ply":0,"to_move":[0,1],"finished":false,"viewer":null},"rounds":[],"open_round":[[],0,[[0,1,"nobody",null],[1,1,"nobody",null]]],"notices":[],"language":null}', checksum: cc959ae7b48b3592}
                seats:
                - seat: 0
                  names: [Aki, Ben]
                  levels: [null, null]
                  resigned: []
                  ticket: b9487687c7fb724e4c1397225602e351
                  decision: b9487687c7fb724e4c1397225602e351
                  state:
                    game: four-corner-detective
                    version: 1
                    rules:
                      piles: [4, 2]
                      perfect_bonus: 4
                      bonus_ties: all
                      perfect_takes_leftovers: true
                    players:
                    - cards: [null, null, null, null, null]
                    - cards: [null, null, null, null, null]
                    answers: []
                    round: 1
                    may_look: true
                    ply: 0
                    to_move: [0, 1]
                    finished: false
                    viewer: {player: 0}
                  score:
                    finished: false
                    winners: []
                    assumed: []
                    depends_on: []
                    rules:
                      piles: [4, 2]
                      perfect_bonus: 4
                      bonus_ties: all
                      perfect_takes_leftovers: true
                    players:
                    - total: 0
                      rank: 1
                      parts: {tokens: 0, perfect_bonus: 0}
                      perfects: 0
                      name: Aki
                      details: []
                      text: {tokens: 'No round is complete yet, so Aki has no tokens.', perfect_bonus: 'Nobody has had all four digits right, so nobody gets the bonus for perfect answers.'}
                    - total: 0
                      rank: 1
                      parts: {tokens: 0, perfect_bonus: 0}
                      perfects: 0
                      name: Ben
                      details: []
                      text: {tokens: 'No round is complete yet, so Ben has no tokens.', perfect_bonus: 'Nobody has had all four digits right, so nobody gets the bonus for perfect answers.'}
                    text: Aki and Ben share the lead.
                    rounds: []
                  legal_moves: []
                  feeling:
                    readings: [7.789, 7.925, 3.283, 3.251]
                    sigma: 0.5
                    touches: 1
                    may_touch: true
                  events: []
                  result: null
                - seat: 1
                  names: [Aki, Ben]
                  levels: [null, null]
                  resigned: []
                  ticket: 8068d80fadcc3c70fa0d4a5b7416cd96
                  decision: 8068d80fadcc3c70fa0d4a5b7416cd96
                  state:
                    game: four-corner-detective
                    version: 1
                    rules:
                      piles: [4, 2]
                      perfect_bonus: 4
                      bonus_ties: all
                      perfect_takes_leftovers: true
                    players:
                    - cards: [null, null, null, null, null]
                    - cards: [null, null, null, null, null]
                    answers: []
                    round: 1
                    may_look: true
                    ply: 0
                    to_move: [0, 1]
                    finished: false
                    viewer: {player: 1}
                  score:
                    finished: false
                    winners: []
                    assumed: []
                    depends_on: []
                    rules:
                      piles: [4, 2]
                      perfect_bonus: 4
                      bonus_ties: all
                      perfect_takes_leftovers: true
                    players:
                    - total: 0
                      rank: 1
                      parts: {tokens: 0, perfect_bonus: 0}
                      perfects: 0
                      name: Aki
                      details: []
                      text: {tokens: 'No round is complete yet, so Aki has no tokens.', perfect_bonus: 'Nobody has had all four digits right, so nobody gets the bonus for perfect answers.'}
                    - total: 0
                      rank: 1
                      parts: {tokens: 0, perfect_bonus: 0}
                      perfects: 0
                      name: Ben
                      details: []
                      text: {tokens: 'No round is complete yet, so Ben has no tokens.', perfect_bonus: 'Nobody has had all four digits right, so nobody gets the bonus for perfect answers.'}
                    text: Aki and Ben share the lead.
                    rounds: []
                  legal_moves: []
                  feeling:
                    readings: [3.281, 8.229, 2.562, 8.596]
                    sigma: 0.5
                    touches: 1
                    may_touch: true
                  events: []
                  result: null
                onlooker:
                  seat: null
                  names: [Aki, Ben]
                  levels: [null, null]
                  resigned: []
                  ticket: null
                  decision: null
                  state:
                    game: four-corner-detective
                    version: 1
                    rules:
                      piles: [4, 2]
                      perfect_bonus: 4
                      bonus_ties: all
                      perfect_takes_leftovers: true
                    players:
                    - cards: [null, null, null, null, null]
                    - cards: [null, null, null, null, null]
                    answers: []
                    round: 1
                    may_look: true
                    ply: 0
                    to_move: [0, 1]
                    finished: false
                    viewer: {player: null}
                  score:
                    finished: false
                    winners: []
                    assumed: []
                    depends_on: []
                    rules:
                      piles: [4, 2]
                      perfect_bonus: 4
                      bonus_ties: all
                      perfect_takes_leftovers: true
                    players:
                    - total: 0
                      rank: 1
                      parts: {tokens: 0, perfect_bonus: 0}
                      perfects: 0
                      name: Aki
                      details: []
                      text: {tokens: 'No round is complete yet, so Aki has no tokens.', perfect_bonus: 'Nobody has had all four digits right, so nobody gets the bonus for perfect answers.'}
                    - total: 0
                      rank: 1
                      parts: {tokens: 0, perfect_bonus: 0}
                      perfects: 0
                      name: Ben
                      details: []
                      text: {tokens: 'No round is complete yet, so Ben has no tokens.', perfect_bonus: 'Nobody has had all four digits right, so nobody gets the bonus for perfect answers.'}
                    text: Aki and Ben share the lead.
                    rounds: []
                  legal_moves: []
                  feeling: null
                  events: []
                  result: null
                waiting_for: [0, 1]
                log: null
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/four-corner-detective/replay:
    post:
      operationId: detectiveReplay
      tags: [Four Corner Detective]
      summary: Play a log of moves
      description: 'Play a log of moves. Nothing is left to chance: where a state has no dice, they are taken from the move. An error points at the move.'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DetectiveReplayRequest'}
            example:
              state:
                game: four-corner-detective
                version: 1
                rules:
                  piles: [4, 2]
                  perfect_bonus: 4
                  bonus_ties: all
                  perfect_takes_leftovers: true
                players:
                - cards: ['4448', '5833', '8353', '5348', '8535']
                - cards: ['3488', '8345', '4838', '5553', '3333']
                answers: []
                round: 1
                may_look: true
                ply: 0
                to_move: [0, 1]
                finished: false
                viewer: null
              moves:
              - {id: 1, player: 0, round: 1, guess: '3334'}
              - {id: 1, player: 1, round: 1, guess: '3334'}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DetectiveReplayAnswer'}
              example:
                state:
                  game: four-corner-detective
                  version: 1
                  rules:
                    piles: [4, 2]
                    perfect_bonus: 4
                    bonus_ties: all
                    perfect_takes_leftovers: true
                  players:
                  - cards: ['4448', '5833', '8353', '5348', '8535']
                  - cards: ['3488', '8345', '4838', '5553', '3333']
                  answers:
                  - - {player: 0, guess: '3334'}
                    - {player: 1, guess: '3334'}
                  round: 2
                  may_look: true
                  ply: 2
                  to_move: [0, 1]
                  finished: false
                  viewer: null
                moves:
                - {id: 1, player: 0, round: 1, guess: '3334'}
                - {id: 1, player: 1, round: 1, guess: '3334'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/four-corner-detective/explain:
    post:
      operationId: detectiveExplain
      tags: [Four Corner Detective]
      summary: Explain the game to players
      description: Explain the game to players. The answer says how to play under these rules, and has a word for each code that the API uses.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DetectiveExplainRequest'}
            example: {players: 2}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Explanation'}
              example:
                how_to_play: ['Each corner of a card is rounded to a radius of 3, 4, 5 or 8 mm. In each of four rounds you feel a card of your own, and write down its four radii, clockwise from the notch. In rounds 1 and 2 you may also look at the corners.', 'Everyone plays at once, and it is a race. As soon as you have answered, you take the biggest pile of tokens that is left. You cannot change your answer. For 2 players, the tokens in the piles are 4 and 2.', 'The answers are checked in the order in which they were given. You hold your pile, and whatever the player before you has left over. You score one of those tokens for each digit that is right, and pass the rest to the next player. An answer with all four digits right is called perfect, and scores every token that you hold.', 'After round 4, whoever has the most perfect answers gets a bonus of 4 points. You need at least one. Players who tie for the most all get it. Each token is a point. The highest total wins, and equal totals share the win.', 'The published accounts of the game leave some things open. It is this project’s guess that a card may have the same radius twice, that a digit is right only in its own place, that an answer is final, that the last player’s leftovers are lost, and that one player alone plays by the same rules. It also guesses that nobody gets the bonus for no perfect answers.', It is this project’s guess that equal totals share the win., 'No source that this project could find states these rule options, so their values here are guesses: “Piles”, “Ties for the bonus” and “A perfect answer takes the leftovers”. If you own the game, change them to match it.']
                words: {player: Player, score.total: Total, score.rank: Rank, score.winners: Won by, score.unfinished: The game is not over., score.assumed: 'Guessed, and not the makers’ rules', score.warnings: Check the sheet, rule.shared_win: Equal totals share the win., guess.shared_win: It is this project’s guess that equal totals share the win., source.publisher: From the makers, source.secondary: From a third party, source.assumed: Guessed, cause.empty_sheet: Nothing is entered, cause.missing_count: A count is missing, cause.unused_rule: A rule is not used, cause.inconsistent: The game contradicts itself, reason.game_over: The game is over, game.four-corner-detective: Four Corner Detective, part.tokens: Tokens, part.perfect_bonus: Perfect bonus, cause.incomplete_round: A round is not complete, cause.answers_twice: A player answers twice, reason.stale_move: The answer is for another round, reason.already_answered: You have already answered, reason.unknown_radius: No corner has that radius, rule.card: 'A card is four of 3, 4, 5 and 8.', rule.guess: A guess is four digits., rule.race: 'Each touch gives you a better reading of the corners. Whoever needs fewer touches answers first, and a tie is decided by lot.', rule.lot: 'A rival tied on touches, and came first by lot.', option.piles: Piles, option.perfect_bonus: Perfect bonus, option.bonus_ties: Ties for the bonus, option.bonus_ties.all: All who tie get it, option.bonus_ties.none: Nobody gets it, option.perfect_takes_leftovers: A perfect answer takes the leftovers, option.perfect_takes_leftovers.true: 'Yes', option.perfect_takes_leftovers.false: 'No', description.piles: 'These are the tokens in each pile, in any order. The first to answer takes the biggest pile.', description.perfect_bonus: These points go to whoever has the most perfect answers at the end. It is a guess that nobody scores for no perfect answers., description.bonus_ties: This says who gets the bonus when players tie for the most perfect answers., description.perfect_takes_leftovers: 'With this, a perfect answer also scores the tokens that the player before has left over.'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/four-corner-detective/view:
    post:
      operationId: detectiveView
      tags: [Four Corner Detective]
      summary: Hide what a player may not know
      description: Hide what a player may not know. A host sends players views, never the full state.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DetectiveViewRequest'}
            example:
              state:
                game: four-corner-detective
                version: 1
                rules:
                  piles: [4, 2]
                  perfect_bonus: 4
                  bonus_ties: all
                  perfect_takes_leftovers: true
                players:
                - cards: ['4448', '5833', '8353', '5348', '8535']
                - cards: ['3488', '8345', '4838', '5553', '3333']
                answers:
                - - {player: 0, guess: '3334'}
                  - {player: 1, guess: '3334'}
                round: 2
                may_look: true
                ply: 2
                to_move: [0, 1]
                finished: false
                viewer: null
              player: 1
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DetectiveViewAnswer'}
              example:
                state:
                  game: four-corner-detective
                  version: 1
                  rules:
                    piles: [4, 2]
                    perfect_bonus: 4
                    bonus_ties: all
                    perfect_takes_leftovers: true
                  players:
                  - cards: ['4448', null, null, null, null]
                  - cards: ['3488', null, null, null, null]
                  answers:
                  - - {player: 0, guess: '3334'}
                    - {player: 1, guess: '3334'}
                  round: 2
                  may_look: true
                  ply: 2
                  to_move: [0, 1]
                  finished: false
                  viewer: {player: 1}
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/four-corner-detective/suggest:
    post:
      operationId: detectiveSuggest
      tags: [Four Corner Detective]
      summary: Suggest a move
      description: Suggest a move. It uses only what the player's view holds, even when it is sent the full state. Seeded answers may change between releases.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DetectiveSuggestRequest'}
            example:
              state:
                game: four-corner-detective
                version: 1
                rules:
                  piles: [4, 2]
                  perfect_bonus: 4
                  bonus_ties: all
                  perfect_takes_leftovers: true
                players:
                - cards: ['4448', '5833', '8353', '5348', '8535']
                - cards: ['3488', '8345', '4838', '5553', '3333']
                answers:
                - - {player: 0, guess: '3334'}
                  - {player: 1, guess: '3334'}
                - - {player: 0, guess: '3334'}
                  - {player: 1, guess: '3334'}
                round: 3
                may_look: false
                ply: 4
                to_move: [0, 1]
                finished: false
                viewer: null
              seed: 7
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DetectiveSuggestAnswer'}
              example:
                move: {id: 202, player: 0, round: 3, guess: '8355'}
                ranked:
                - move: {id: 202, player: 0, round: 3, guess: '8355'}
                  value: 0.00390625
                - move: {id: 158, player: 0, round: 3, guess: '5485'}
                  value: 0.00390625
                - move: {id: 79, player: 0, round: 3, guess: '4388'}
                  value: 0.00390625
                - move: {id: 240, player: 0, round: 3, guess: '8833'}
                  value: 0.00390625
                - move: {id: 247, player: 0, round: 3, guess: '8848'}
                  value: 0.00390625
                - move: {id: 126, player: 0, round: 3, guess: '4885'}
                  value: 0.00390625
                - move: {id: 33, player: 0, round: 3, guess: '3534'}
                  value: 0.00390625
                - move: {id: 110, player: 0, round: 3, guess: '4585'}
                  value: 0.00390625
                - move: {id: 8, player: 0, round: 3, guess: '3353'}
                  value: 0.00390625
                - move: {id: 42, player: 0, round: 3, guess: '3555'}
                  value: 0.00390625
                exact: false
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/four-corner-detective/render:
    post:
      operationId: detectiveRender
      tags: [Four Corner Detective]
      summary: Draw what a player may see, as SVG
      description: Draw what a player may see, as SVG. It takes a view too.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DetectiveRenderRequest'}
            example:
              state:
                game: four-corner-detective
                version: 1
                rules:
                  piles: [4, 2]
                  perfect_bonus: 4
                  bonus_ties: all
                  perfect_takes_leftovers: true
                players:
                - cards: ['4448', '5833', '8353', '5348', '8535']
                - cards: ['3488', '8345', '4838', '5553', '3333']
                answers:
                - - {player: 0, guess: '3334'}
                round: 1
                may_look: true
                ply: 1
                to_move: [1]
                finished: false
                viewer: null
              player: 0
              move: {id: 1, player: 0, round: 1, guess: '3334'}
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema: {type: string}
              example: <svg xmlns="http://www.w3.org/2000/svg" …>
            text/plain:
              schema: {type: string}
              example: <svg xmlns="http://www.w3.org/2000/svg" …>
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/four-corner-detective/to-notation:
    post:
      operationId: detectiveToNotation
      tags: [Four Corner Detective]
      summary: Write a state as one line, with any moves from there
      description: Write a state as one line, with any moves from there. The line fits in a URL without escaping. Without moves, it takes a view too.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DetectiveToNotationRequest'}
            example:
              state:
                game: four-corner-detective
                version: 1
                rules:
                  piles: [4, 2]
                  perfect_bonus: 4
                  bonus_ties: all
                  perfect_takes_leftovers: true
                players:
                - cards: ['4448', '5833', '8353', '5348', '8535']
                - cards: ['3488', '8345', '4838', '5553', '3333']
                answers: []
                round: 1
                may_look: true
                ply: 0
                to_move: [0, 1]
                finished: false
                viewer: null
              moves:
              - {id: 1, player: 0, round: 1, guess: '3334'}
              - {id: 1, player: 1, round: 1, guess: '3334'}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DetectiveToNotationAnswer'}
              example: {notation: detective1-4448.5833.8353.5348.8535-3488.8345.4838.5553.3333~moves-A3334B3334}
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/four-corner-detective/from-notation:
    post:
      operationId: detectiveFromNotation
      tags: [Four Corner Detective]
      summary: Read a line of notation
      description: Read a line of notation. The answer is a body for `replay`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DetectiveFromNotationRequest'}
            example: {notation: detective1-4448.5833.8353.5348.8535-3488.8345.4838.5553.3333~moves-A3334B3334}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DetectiveFromNotationAnswer'}
              example:
                state:
                  game: four-corner-detective
                  version: 1
                  rules:
                    piles: [4, 2]
                    perfect_bonus: 4
                    bonus_ties: all
                    perfect_takes_leftovers: true
                  players:
                  - cards: ['4448', '5833', '8353', '5348', '8535']
                  - cards: ['3488', '8345', '4838', '5553', '3333']
                  answers: []
                  round: 1
                  may_look: true
                  ply: 0
                  to_move: [0, 1]
                  finished: false
                  viewer: null
                moves:
                - {id: 1, player: 0, round: 1, guess: '3334'}
                - {id: 1, player: 1, round: 1, guess: '3334'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/four-corner-detective/feel:
    post:
      operationId: detectiveFeel
      tags: [Four Corner Detective]
      summary: Simulate a player's fingertips
      description: 'Simulate a player''s fingertips. This is no rule of the game: it lets a program play. Asking again gives the same readings, and a host should make players who touch more answer later.'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DetectiveFeelRequest'}
            example:
              state:
                game: four-corner-detective
                version: 1
                rules:
                  piles: [4, 2]
                  perfect_bonus: 4
                  bonus_ties: all
                  perfect_takes_leftovers: true
                players:
                - cards: ['4448', '5833', '8353', '5348', '8535']
                - cards: ['3488', '8345', '4838', '5553', '3333']
                answers: []
                round: 1
                may_look: true
                ply: 0
                to_move: [0, 1]
                finished: false
                viewer: null
              player: 0
              seed: 7
              touches: 4
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DetectiveFeelAnswer'}
              example:
                readings: [4.328, 4.158, 3.59, 7.885]
                sigma: 0.25
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games:
    get:
      operationId: listGames
      tags: [service]
      summary: List the games
      description: List the games. Each rule option comes with its default and that default's source.
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Games'}
              example:
                games:
                - id: nekonoko
                  name: Nekonoko
                  name_ja: サイコロねこのこ花あつめ
                  min_players: 2
                  max_players: 4
                  rules:
                    same_color_points:
                      default: [0, 1, 2, 4, 4]
                      source: secondary
                      description: Points for 1 to 5 flowers of one colour. The default for five is assumed.
                    variety_points:
                      default: [0, 0, 1, 2, 3]
                      source: secondary
                      description: Points for holding 1 to 5 different colours.
                    board_scoring: {default: group_majority, source: assumed, description: 'How kittens on the field score: the biggest group of all, the most in each row and column, every group, each player''s best group, or every straight run.'}
                    majority_points: {default: 2, source: assumed, description: 'Points for the biggest group, or for the most kittens in a line.'}
                    group_points:
                      default: [0, 1, 2, 4, 5, 6, 7, 8]
                      source: assumed
                      description: Points for 1 to 8 joined kittens, where groups or runs score by their size.
                    lost_kitten_points: {default: 2, source: publisher, description: Points for each player who has captured the most kittens. That nobody scores for none is assumed.}
                    bare_cell: {default: place, source: secondary, description: Whether a kitten that is sent to a bare cell stays there or leaves the game.}
                    corner_jump: {default: other, source: assumed, description: 'Where a 6 lets the cat jump: any corner but its own, any at all, or the nearest two. The online adaptation allows any at all.'}
                    hidden_holdings: {default: false, source: publisher, description: Hide rivals' flowers and captured kittens until the game ends.}
                - id: four-corner-detective
                  name: Four Corner Detective
                  name_ja: 四ツ角探偵
                  min_players: 1
                  max_players: 5
                  rules:
                    piles:
                      default:
                        '1': [4]
                        '2': [4, 2]
                        '3': [4, 3, 2]
                        '4': [5, 4, 3, 2]
                        '5': [5, 4, 3, 2, 1]
                      source: assumed
                      description: The tokens in each pile, one pile a player. The default goes by the player count.
                    perfect_bonus: {default: 4, source: publisher, description: Points for the most perfect answers. That nobody scores for none is assumed.}
                    bonus_ties: {default: all, source: assumed, description: 'Who gains the bonus when players tie for it: all of them, or none.'}
                    perfect_takes_leftovers: {default: true, source: assumed, description: Whether a perfect answer also scores the tokens that were passed to its player.}
        '400': {$ref: '#/components/responses/BadRequest'}
        '500': {$ref: '#/components/responses/InternalServerError'}
  /v1/games/nekonoko:
    get:
      operationId: nekonokoDescribe
      tags: [service]
      summary: Describe Nekonoko and its rule options
      description: Describe Nekonoko and its rule options.
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
              example:
                id: nekonoko
                name: Nekonoko
                name_ja: サイコロねこのこ花あつめ
                min_players: 2
                max_players: 4
                rules:
                  same_color_points:
                    default: [0, 1, 2, 4, 4]
                    source: secondary
                    description: Points for 1 to 5 flowers of one colour. The default for five is assumed.
                  variety_points:
                    default: [0, 0, 1, 2, 3]
                    source: secondary
                    description: Points for holding 1 to 5 different colours.
                  board_scoring: {default: group_majority, source: assumed, description: 'How kittens on the field score: the biggest group of all, the most in each row and column, every group, each player''s best group, or every straight run.'}
                  majority_points: {default: 2, source: assumed, description: 'Points for the biggest group, or for the most kittens in a line.'}
                  group_points:
                    default: [0, 1, 2, 4, 5, 6, 7, 8]
                    source: assumed
                    description: Points for 1 to 8 joined kittens, where groups or runs score by their size.
                  lost_kitten_points: {default: 2, source: publisher, description: Points for each player who has captured the most kittens. That nobody scores for none is assumed.}
                  bare_cell: {default: place, source: secondary, description: Whether a kitten that is sent to a bare cell stays there or leaves the game.}
                  corner_jump: {default: other, source: assumed, description: 'Where a 6 lets the cat jump: any corner but its own, any at all, or the nearest two. The online adaptation allows any at all.'}
                  hidden_holdings: {default: false, source: publisher, description: Hide rivals' flowers and captured kittens until the game ends.}
        '400': {$ref: '#/components/responses/BadRequest'}
        '500': {$ref: '#/components/responses/InternalServerError'}
  /v1/games/four-corner-detective:
    get:
      operationId: detectiveDescribe
      tags: [service]
      summary: Describe Four Corner Detective and its rule options
      description: Describe Four Corner Detective and its rule options.
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
              example:
                id: four-corner-detective
                name: Four Corner Detective
                name_ja: 四ツ角探偵
                min_players: 1
                max_players: 5
                rules:
                  piles:
                    default:
                      '1': [4]
                      '2': [4, 2]
                      '3': [4, 3, 2]
                      '4': [5, 4, 3, 2]
                      '5': [5, 4, 3, 2, 1]
                    source: assumed
                    description: The tokens in each pile, one pile a player. The default goes by the player count.
                  perfect_bonus: {default: 4, source: publisher, description: Points for the most perfect answers. That nobody scores for none is assumed.}
                  bonus_ties: {default: all, source: assumed, description: 'Who gains the bonus when players tie for it: all of them, or none.'}
                  perfect_takes_leftovers: {default: true, source: assumed, description: Whether a perfect answer also scores the tokens that were passed to its player.}
        '400': {$ref: '#/components/responses/BadRequest'}
        '500': {$ref: '#/components/responses/InternalServerError'}
  /healthz:
    get:
      operationId: health
      tags: [service]
      summary: Check that the service is up
      description: Check that the service is up. It plays a whole game of each kind to find out.
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Health'}
              example: {status: ok}
        '400': {$ref: '#/components/responses/BadRequest'}
        '500': {$ref: '#/components/responses/InternalServerError'}
  /v1/games/nekonoko/new/batch:
    post:
      operationId: nekonokoNewBatch
      tags: [Nekonoko]
      summary: Run new on up to 1000 requests
      description: Run `new` on up to 1000 requests. Results keep their order. A bad request gets an `error` in its place, with pointers relative to that request.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NekonokoNewBatchRequest'}
            example:
              requests:
              - players: 2
                seed: 7
                include: [legal_moves]
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NekonokoNewBatchAnswer'}
              example:
                results:
                - result:
                    state:
                      game: nekonoko
                      version: 1
                      rules:
                        same_color_points: [0, 1, 2, 4, 4]
                        variety_points: [0, 0, 1, 2, 3]
                        board_scoring: group_majority
                        majority_points: 2
                        group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                        lost_kitten_points: 2
                        bare_cell: place
                        corner_jump: other
                        hidden_holdings: false
                      board: [BRRY., Y.R.B, GB.G., YGG.Y, .R.B.]
                      cat: 0
                      dice: {d4: 3, d6: 3}
                      players:
                      - kittens: 8
                        flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                        captured: 0
                      - kittens: 8
                        flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                        captured: 0
                      ply: 0
                      to_move: [0]
                      finished: false
                      viewer: null
                    legal_moves:
                    - id: 0
                      player: 0
                      ply: 0
                      dice: {d4: 3, d6: 3}
                      die: d4
                      path: cw
                      cat: 3
                      target: [2, 3]
                      effect: pick
                    - id: 1
                      player: 0
                      ply: 0
                      dice: {d4: 3, d6: 3}
                      die: d4
                      path: ccw
                      cat: 17
                      target: [2, 2]
                      effect: place
                    - id: 2
                      player: 0
                      ply: 0
                      dice: {d4: 3, d6: 3}
                      die: d6
                      path: cw
                      cat: 3
                      target: [2, 3]
                      effect: pick
                    - id: 3
                      player: 0
                      ply: 0
                      dice: {d4: 3, d6: 3}
                      die: d6
                      path: ccw
                      cat: 17
                      target: [2, 2]
                      effect: place
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/nekonoko/legal-moves/batch:
    post:
      operationId: nekonokoLegalMovesBatch
      tags: [Nekonoko]
      summary: Run legal-moves on up to 1000 requests
      description: Run `legal-moves` on up to 1000 requests. Results keep their order. A bad request gets an `error` in its place, with pointers relative to that request.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NekonokoLegalMovesBatchRequest'}
            example:
              requests:
              - state:
                  game: nekonoko
                  version: 1
                  rules:
                    same_color_points: [0, 1, 2, 4, 4]
                    variety_points: [0, 0, 1, 2, 3]
                    board_scoring: group_majority
                    majority_points: 2
                    group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                    lost_kitten_points: 2
                    bare_cell: place
                    corner_jump: other
                    hidden_holdings: false
                  board: [BRRY., Y.R.B, GB0G., YGG.Y, 1R.B.]
                  cat: 14
                  dice: {d4: 2, d6: 5}
                  players:
                  - kittens: 7
                    flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                    captured: 0
                  - kittens: 7
                    flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                    captured: 0
                  ply: 2
                  to_move: [0]
                  finished: false
                  viewer: null
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NekonokoLegalMovesBatchAnswer'}
              example:
                results:
                - result:
                    moves:
                    - id: 0
                      player: 0
                      ply: 2
                      dice: {d4: 2, d6: 5}
                      die: d4
                      path: cw
                      cat: 16
                      target: [3, 4]
                      effect: pick
                    - id: 1
                      player: 0
                      ply: 2
                      dice: {d4: 2, d6: 5}
                      die: d4
                      path: ccw
                      cat: 12
                      target: [0, 2]
                      effect: pick
                    - id: 2
                      player: 0
                      ply: 2
                      dice: {d4: 2, d6: 5}
                      die: d6
                      path: cw
                      cat: 19
                      target: [0, 1]
                      effect: pick
                    - id: 3
                      player: 0
                      ply: 2
                      dice: {d4: 2, d6: 5}
                      die: d6
                      path: ccw
                      cat: 9
                      target: [4, 3]
                      effect: pick
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/nekonoko/validate/batch:
    post:
      operationId: nekonokoValidateBatch
      tags: [Nekonoko]
      summary: Run validate on up to 1000 requests
      description: Run `validate` on up to 1000 requests. Results keep their order. A bad request gets an `error` in its place, with pointers relative to that request.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NekonokoValidateBatchRequest'}
            example:
              requests:
              - state:
                  game: nekonoko
                  version: 1
                  rules:
                    same_color_points: [0, 1, 2, 4, 4]
                    variety_points: [0, 0, 1, 2, 3]
                    board_scoring: group_majority
                    majority_points: 2
                    group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                    lost_kitten_points: 2
                    bare_cell: place
                    corner_jump: other
                    hidden_holdings: false
                  board: [BRRY., Y.R.B, GB0G., YGG.Y, 1R.B.]
                  cat: 14
                  dice: {d4: 2, d6: 5}
                  players:
                  - kittens: 7
                    flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                    captured: 0
                  - kittens: 7
                    flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                    captured: 0
                  ply: 2
                  to_move: [0]
                  finished: false
                  viewer: null
                move: {id: 1, player: 0}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NekonokoValidateBatchAnswer'}
              example:
                results:
                - result:
                    legal: true
                    move:
                      id: 1
                      player: 0
                      ply: 2
                      dice: {d4: 2, d6: 5}
                      die: d4
                      path: ccw
                      cat: 12
                      target: [0, 2]
                      effect: pick
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/nekonoko/apply/batch:
    post:
      operationId: nekonokoApplyBatch
      tags: [Nekonoko]
      summary: Run apply on up to 1000 requests
      description: Run `apply` on up to 1000 requests. Results keep their order. A bad request gets an `error` in its place, with pointers relative to that request.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NekonokoApplyBatchRequest'}
            example:
              requests:
              - state:
                  game: nekonoko
                  version: 1
                  rules:
                    same_color_points: [0, 1, 2, 4, 4]
                    variety_points: [0, 0, 1, 2, 3]
                    board_scoring: group_majority
                    majority_points: 2
                    group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                    lost_kitten_points: 2
                    bare_cell: place
                    corner_jump: other
                    hidden_holdings: false
                  board: [BRRY., Y.R.B, GB0G., YGG.Y, 1R.B.]
                  cat: 14
                  dice: {d4: 2, d6: 5}
                  players:
                  - kittens: 7
                    flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                    captured: 0
                  - kittens: 7
                    flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                    captured: 0
                  ply: 2
                  to_move: [0]
                  finished: false
                  viewer: null
                move: {id: 1, player: 0}
                seed: 7
                include: [legal_moves]
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NekonokoApplyBatchAnswer'}
              example:
                results:
                - result:
                    state:
                      game: nekonoko
                      version: 1
                      rules:
                        same_color_points: [0, 1, 2, 4, 4]
                        variety_points: [0, 0, 1, 2, 3]
                        board_scoring: group_majority
                        majority_points: 2
                        group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                        lost_kitten_points: 2
                        bare_cell: place
                        corner_jump: other
                        hidden_holdings: false
                      board: [BR0Y., Y.R.B, GB0G., YGG.Y, 1R.B.]
                      cat: 12
                      dice: {d4: 2, d6: 3}
                      players:
                      - kittens: 6
                        flowers: {red: 1, blue: 0, yellow: 0, green: 0, purple: 0}
                        captured: 0
                      - kittens: 7
                        flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                        captured: 0
                      ply: 3
                      to_move: [1]
                      finished: false
                      viewer: null
                    move:
                      id: 1
                      player: 0
                      ply: 2
                      dice: {d4: 2, d6: 5}
                      die: d4
                      path: ccw
                      cat: 12
                      target: [0, 2]
                      effect: pick
                    legal_moves:
                    - id: 0
                      player: 1
                      ply: 3
                      dice: {d4: 2, d6: 3}
                      die: d4
                      path: cw
                      cat: 14
                      target: [2, 0]
                      effect: pick
                    - id: 1
                      player: 1
                      ply: 3
                      dice: {d4: 2, d6: 3}
                      die: d4
                      path: ccw
                      cat: 10
                      target: [2, 4]
                      effect: place
                    - id: 2
                      player: 1
                      ply: 3
                      dice: {d4: 2, d6: 3}
                      die: d6
                      path: cw
                      cat: 15
                      target: [4, 1]
                      effect: pick
                    - id: 3
                      player: 1
                      ply: 3
                      dice: {d4: 2, d6: 3}
                      die: d6
                      path: ccw
                      cat: 9
                      target: [4, 3]
                      effect: pick
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/nekonoko/score/batch:
    post:
      operationId: nekonokoScoreBatch
      tags: [Nekonoko]
      summary: Run score on up to 1000 requests
      description: Run `score` on up to 1000 requests. Results keep their order. A bad request gets an `error` in its place, with pointers relative to that request.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NekonokoScoreBatchRequest'}
            example:
              requests:
              - state:
                  game: nekonoko
                  version: 1
                  rules:
                    same_color_points: [0, 1, 2, 4, 4]
                    variety_points: [0, 0, 1, 2, 3]
                    board_scoring: group_majority
                    majority_points: 2
                    group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                    lost_kitten_points: 2
                    bare_cell: place
                    corner_jump: other
                    hidden_holdings: false
                  board: [B10Y0, 0.1.0, 1B010, Y1G.Y, 0R.B.]
                  cat: 16
                  dice: null
                  players:
                  - kittens: 0
                    flowers: {red: 1, blue: 1, yellow: 1, green: 0, purple: 0}
                    captured: 2
                  - kittens: 0
                    flowers: {red: 2, blue: 0, yellow: 0, green: 3, purple: 0}
                    captured: 0
                  ply: 16
                  to_move: []
                  finished: true
                  viewer: null
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NekonokoScoreBatchAnswer'}
              example:
                results:
                - result:
                    finished: true
                    winners: [0]
                    assumed: [board_scoring, majority_points]
                    depends_on: []
                    rules:
                      same_color_points: [0, 1, 2, 4, 4]
                      variety_points: [0, 0, 1, 2, 3]
                      board_scoring: group_majority
                      majority_points: 2
                      group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                      lost_kitten_points: 2
                      bare_cell: place
                      corner_jump: other
                      hidden_holdings: false
                    players:
                    - total: 5
                      rank: 1
                      parts: {same_color: 0, variety: 1, board: 2, lost_kittens: 2}
                    - total: 3
                      rank: 2
                      parts: {same_color: 3, variety: 0, board: 0, lost_kittens: 0}
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/nekonoko/score-sheet/batch:
    post:
      operationId: nekonokoScoreSheetBatch
      tags: [Nekonoko]
      summary: Run score-sheet on up to 1000 requests
      description: Run `score-sheet` on up to 1000 requests. Results keep their order. A bad request gets an `error` in its place, with pointers relative to that request.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NekonokoScoreSheetBatchRequest'}
            example:
              requests:
              - board: ['000.1', 0..11, 0.1.., .0.1., 0...1]
                players:
                - flowers: {red: 2, blue: 2, yellow: 1}
                  captured: 1
                - flowers: {red: 2, blue: 2, yellow: 1, green: 1}
                  captured: 1
                include: [text]
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NekonokoScoreSheetBatchAnswer'}
              example:
                results:
                - result:
                    finished: true
                    winners: [0]
                    assumed: [board_scoring, majority_points]
                    depends_on: [board_scoring, majority_points]
                    rules:
                      same_color_points: [0, 1, 2, 4, 4]
                      variety_points: [0, 0, 1, 2, 3]
                      board_scoring: group_majority
                      majority_points: 2
                      group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                      lost_kitten_points: 2
                      bare_cell: place
                      corner_jump: other
                      hidden_holdings: false
                    players:
                    - total: 7
                      rank: 1
                      parts: {same_color: 2, variety: 1, board: 2, lost_kittens: 2}
                      text: {same_color: 'For flowers of the same colour, Player 1 scores 1 point for 2 red and 1 point for 2 blue.', variety: 'Player 1 has flowers of 3 colours, which is worth 1 point.', board: 'Player 1 has the biggest group on the field, with 5 kittens, and scores 2 points. Kittens that touch only at a corner are not joined.', lost_kittens: 'Player 1 ties with Player 2 for the most captured kittens (1), and scores 2 points.'}
                    - total: 6
                      rank: 2
                      parts: {same_color: 2, variety: 2, board: 0, lost_kittens: 2}
                      text: {same_color: 'For flowers of the same colour, Player 2 scores 1 point for 2 red and 1 point for 2 blue.', variety: 'Player 2 has flowers of 4 colours, which is worth 2 points.', board: 'Player 2’s biggest group has 3 kittens, and Player 1’s has 5. Only the biggest group on the field scores. Kittens that touch only at a corner are not joined.', lost_kittens: 'Player 2 ties with Player 1 for the most captured kittens (1), and scores 2 points.'}
                    warnings: []
                    text: 'The result depends on a guessed rule: Player 1 wins as scored here, but Player 2 wins if “Field scoring” is “The most in each row and column”; and Player 1 and Player 2 share the win if “Majority points” is 1.'
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/nekonoko/roll/batch:
    post:
      operationId: nekonokoRollBatch
      tags: [Nekonoko]
      summary: Run roll on up to 1000 requests
      description: Run `roll` on up to 1000 requests. Results keep their order. A bad request gets an `error` in its place, with pointers relative to that request.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NekonokoRollBatchRequest'}
            example:
              requests:
              - state:
                  game: nekonoko
                  version: 1
                  rules:
                    same_color_points: [0, 1, 2, 4, 4]
                    variety_points: [0, 0, 1, 2, 3]
                    board_scoring: group_majority
                    majority_points: 2
                    group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                    lost_kitten_points: 2
                    bare_cell: place
                    corner_jump: other
                    hidden_holdings: false
                  board: [BRRY., Y.R.B, GB.G., YGG.Y, .R.B.]
                  cat: 0
                  dice: null
                  players:
                  - kittens: 8
                    flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                    captured: 0
                  - kittens: 8
                    flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                    captured: 0
                  ply: 0
                  to_move: [0]
                  finished: false
                  viewer: null
                dice: {d4: 4, d6: 6}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NekonokoRollBatchAnswer'}
              example:
                results:
                - result:
                    state:
                      game: nekonoko
                      version: 1
                      rules:
                        same_color_points: [0, 1, 2, 4, 4]
                        variety_points: [0, 0, 1, 2, 3]
                        board_scoring: group_majority
                        majority_points: 2
                        group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                        lost_kitten_points: 2
                        bare_cell: place
                        corner_jump: other
                        hidden_holdings: false
                      board: [BRRY., Y.R.B, GB.G., YGG.Y, .R.B.]
                      cat: 0
                      dice: {d4: 4, d6: 6}
                      players:
                      - kittens: 8
                        flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                        captured: 0
                      - kittens: 8
                        flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                        captured: 0
                      ply: 0
                      to_move: [0]
                      finished: false
                      viewer: null
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/nekonoko/replay/batch:
    post:
      operationId: nekonokoReplayBatch
      tags: [Nekonoko]
      summary: Run replay on up to 1000 requests
      description: Run `replay` on up to 1000 requests. Results keep their order. A bad request gets an `error` in its place, with pointers relative to that request.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NekonokoReplayBatchRequest'}
            example:
              requests:
              - state:
                  game: nekonoko
                  version: 1
                  rules:
                    same_color_points: [0, 1, 2, 4, 4]
                    variety_points: [0, 0, 1, 2, 3]
                    board_scoring: group_majority
                    majority_points: 2
                    group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                    lost_kitten_points: 2
                    bare_cell: place
                    corner_jump: other
                    hidden_holdings: false
                  board: [BRRY., Y.R.B, GB.G., YGG.Y, .R.B.]
                  cat: 0
                  dice: {d4: 3, d6: 3}
                  players:
                  - kittens: 8
                    flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                    captured: 0
                  - kittens: 8
                    flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                    captured: 0
                  ply: 0
                  to_move: [0]
                  finished: false
                  viewer: null
                moves:
                - id: 1
                  player: 0
                  ply: 0
                  dice: {d4: 3, d6: 3}
                  die: d4
                  path: ccw
                  cat: 17
                  target: [2, 2]
                  effect: place
                - id: 1
                  player: 1
                  ply: 1
                  dice: {d4: 3, d6: 1}
                  die: d4
                  path: ccw
                  cat: 14
                  target: [4, 0]
                  effect: place
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NekonokoReplayBatchAnswer'}
              example:
                results:
                - result:
                    state:
                      game: nekonoko
                      version: 1
                      rules:
                        same_color_points: [0, 1, 2, 4, 4]
                        variety_points: [0, 0, 1, 2, 3]
                        board_scoring: group_majority
                        majority_points: 2
                        group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                        lost_kitten_points: 2
                        bare_cell: place
                        corner_jump: other
                        hidden_holdings: false
                      board: [BRRY., Y.R.B, GB0G., YGG.Y, 1R.B.]
                      cat: 14
                      dice: null
                      players:
                      - kittens: 7
                        flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                        captured: 0
                      - kittens: 7
                        flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                        captured: 0
                      ply: 2
                      to_move: [0]
                      finished: false
                      viewer: null
                    moves:
                    - id: 1
                      player: 0
                      ply: 0
                      dice: {d4: 3, d6: 3}
                      die: d4
                      path: ccw
                      cat: 17
                      target: [2, 2]
                      effect: place
                    - id: 1
                      player: 1
                      ply: 1
                      dice: {d4: 3, d6: 1}
                      die: d4
                      path: ccw
                      cat: 14
                      target: [4, 0]
                      effect: place
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/nekonoko/view/batch:
    post:
      operationId: nekonokoViewBatch
      tags: [Nekonoko]
      summary: Run view on up to 1000 requests
      description: Run `view` on up to 1000 requests. Results keep their order. A bad request gets an `error` in its place, with pointers relative to that request.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NekonokoViewBatchRequest'}
            example:
              requests:
              - state:
                  game: nekonoko
                  version: 1
                  rules:
                    same_color_points: [0, 1, 2, 4, 4]
                    variety_points: [0, 0, 1, 2, 3]
                    board_scoring: group_majority
                    majority_points: 2
                    group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                    lost_kitten_points: 2
                    bare_cell: place
                    corner_jump: other
                    hidden_holdings: false
                  board: [BRRY., Y.R.B, GB0G., YGG.Y, 1R.B.]
                  cat: 14
                  dice: {d4: 2, d6: 5}
                  players:
                  - kittens: 7
                    flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                    captured: 0
                  - kittens: 7
                    flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                    captured: 0
                  ply: 2
                  to_move: [0]
                  finished: false
                  viewer: null
                player: 1
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NekonokoViewBatchAnswer'}
              example:
                results:
                - result:
                    state:
                      game: nekonoko
                      version: 1
                      rules:
                        same_color_points: [0, 1, 2, 4, 4]
                        variety_points: [0, 0, 1, 2, 3]
                        board_scoring: group_majority
                        majority_points: 2
                        group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                        lost_kitten_points: 2
                        bare_cell: place
                        corner_jump: other
                        hidden_holdings: false
                      board: [BRRY., Y.R.B, GB0G., YGG.Y, 1R.B.]
                      cat: 14
                      dice: {d4: 2, d6: 5}
                      players:
                      - kittens: 7
                        flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                        captured: 0
                      - kittens: 7
                        flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                        captured: 0
                      ply: 2
                      to_move: [0]
                      finished: false
                      viewer: null
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/nekonoko/to-notation/batch:
    post:
      operationId: nekonokoToNotationBatch
      tags: [Nekonoko]
      summary: Run to-notation on up to 1000 requests
      description: Run `to-notation` on up to 1000 requests. Results keep their order. A bad request gets an `error` in its place, with pointers relative to that request.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NekonokoToNotationBatchRequest'}
            example:
              requests:
              - state:
                  game: nekonoko
                  version: 1
                  rules:
                    same_color_points: [0, 1, 2, 4, 4]
                    variety_points: [0, 0, 1, 2, 3]
                    board_scoring: group_majority
                    majority_points: 2
                    group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                    lost_kitten_points: 2
                    bare_cell: place
                    corner_jump: other
                    hidden_holdings: false
                  board: [BRRY., Y.R.B, GB.G., YGG.Y, .R.B.]
                  cat: 0
                  dice: {d4: 3, d6: 3}
                  players:
                  - kittens: 8
                    flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                    captured: 0
                  - kittens: 8
                    flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                    captured: 0
                  ply: 0
                  to_move: [0]
                  finished: false
                  viewer: null
                moves:
                - id: 1
                  player: 0
                  ply: 0
                  dice: {d4: 3, d6: 3}
                  die: d4
                  path: ccw
                  cat: 17
                  target: [2, 2]
                  effect: place
                - id: 1
                  player: 1
                  ply: 1
                  dice: {d4: 3, d6: 1}
                  die: d4
                  path: ccw
                  cat: 14
                  target: [4, 0]
                  effect: place
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NekonokoToNotationBatchAnswer'}
              example:
                results:
                - result: {notation: nekonoko1-BRRY.Y.R.BGB.G.YGG.Y.R.B.-0-33-8-8~moves-331.311}
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/nekonoko/from-notation/batch:
    post:
      operationId: nekonokoFromNotationBatch
      tags: [Nekonoko]
      summary: Run from-notation on up to 1000 requests
      description: Run `from-notation` on up to 1000 requests. Results keep their order. A bad request gets an `error` in its place, with pointers relative to that request.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NekonokoFromNotationBatchRequest'}
            example:
              requests:
              - {notation: nekonoko1-BRRY.Y.R.BGB.G.YGG.Y.R.B.-0-33-8-8~moves-331.311}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NekonokoFromNotationBatchAnswer'}
              example:
                results:
                - result:
                    state:
                      game: nekonoko
                      version: 1
                      rules:
                        same_color_points: [0, 1, 2, 4, 4]
                        variety_points: [0, 0, 1, 2, 3]
                        board_scoring: group_majority
                        majority_points: 2
                        group_points: [0, 1, 2, 4, 5, 6, 7, 8]
                        lost_kitten_points: 2
                        bare_cell: place
                        corner_jump: other
                        hidden_holdings: false
                      board: [BRRY., Y.R.B, GB.G., YGG.Y, .R.B.]
                      cat: 0
                      dice: {d4: 3, d6: 3}
                      players:
                      - kittens: 8
                        flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                        captured: 0
                      - kittens: 8
                        flowers: {red: 0, blue: 0, yellow: 0, green: 0, purple: 0}
                        captured: 0
                      ply: 0
                      to_move: [0]
                      finished: false
                      viewer: null
                    moves:
                    - id: 1
                      player: 0
                      ply: 0
                      dice: {d4: 3, d6: 3}
                      die: d4
                      path: ccw
                      cat: 17
                      target: [2, 2]
                      effect: place
                    - id: 1
                      player: 1
                      ply: 1
                      dice: {d4: 3, d6: 1}
                      die: d4
                      path: ccw
                      cat: 14
                      target: [4, 0]
                      effect: place
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/four-corner-detective/new/batch:
    post:
      operationId: detectiveNewBatch
      tags: [Four Corner Detective]
      summary: Run new on up to 1000 requests
      description: Run `new` on up to 1000 requests. Results keep their order. A bad request gets an `error` in its place, with pointers relative to that request.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DetectiveNewBatchRequest'}
            example:
              requests:
              - players: 2
                seed: 7
                include: [legal_moves]
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DetectiveNewBatchAnswer'}
              example:
                results:
                - result:
                    state:
                      game: four-corner-detective
                      version: 1
                      rules:
                        piles: [4, 2]
                        perfect_bonus: 4
                        bonus_ties: all
                        perfect_takes_leftovers: true
                      players:
                      - cards: ['4448', '5833', '8353', '5348', '8535']
                      - cards: ['3488', '8345', '4838', '5553', '3333']
                      answers: []
                      round: 1
                      may_look: true
                      ply: 0
                      to_move: [0, 1]
                      finished: false
                      viewer: null
                    legal_moves:
                    - {id: 0, player: 0, round: 1, guess: '3333'}
                    - {id: 1, player: 0, round: 1, guess: '3334'}
                    - {id: 2, player: 0, round: 1, guess: '3335'}
                    - {id: 3, player: 0, round: 1, guess: '3338'}
                    - {id: 4, player: 0, round: 1, guess: '3343'}
                    - {id: 5, player: 0, round: 1, guess: '3344'}
                    - {id: 6, player: 0, round: 1, guess: '3345'}
                    - {id: 7, player: 0, round: 1, guess: '3348'}
                    - {id: 8, player: 0, round: 1, guess: '3353'}
                    - {id: 9, player: 0, round: 1, guess: '3354'}
                    - {id: 10, player: 0, round: 1, guess: '3355'}
                    - {id: 11, player: 0, round: 1, guess: '3358'}
                    - {id: 12, player: 0, round: 1, guess: '3383'}
                    - {id: 13, player: 0, round: 1, guess: '3384'}
                    - {id: 14, player: 0, round: 1, guess: '3385'}
                    - {id: 15, player: 0, round: 1, guess: '3388'}
                    - {id: 16, player: 0, round: 1, guess: '3433'}
                    - {id: 17, player: 0, round: 1, guess: '3434'}
                    - {id: 18, player: 0, round: 1, guess: '3435'}
                    - {id: 19, player: 0, round: 1, guess: '3438'}
                    - {id: 20, player: 0, round: 1, guess: '3443'}
                    - {id: 21, player: 0, round: 1, guess: '3444'}
                    - {id: 22, player: 0, round: 1, guess: '3445'}
                    - {id: 23, player: 0, round: 1, guess: '3448'}
                    - {id: 24, player: 0, round: 1, guess: '3453'}
                    - {id: 25, player: 0, round: 1, guess: '3454'}
                    - {id: 26, player: 0, round: 1, guess: '3455'}
                    - {id: 27, player: 0, round: 1, guess: '3458'}
                    - {id: 28, player: 0, round: 1, guess: '3483'}
                    - {id: 29, player: 0, round: 1, guess: '3484'}
                    - {id: 30, player: 0, round: 1, guess: '3485'}
                    - {id: 31, player: 0, round: 1, guess: '3488'}
                    - {id: 32, player: 0, round: 1, guess: '3533'}
                    - {id: 33, player: 0, round: 1, guess: '3534'}
                    - {id: 34, player: 0, round: 1, guess: '3535'}
                    - {id: 35, player: 0, round: 1, guess: '3538'}
                    - {id: 36, player: 0, round: 1, guess: '3543'}
                    - {id: 37, player: 0, round: 1, guess: '3544'}
                    - {id: 38, player: 0, round: 1, guess: '3545'}
                    - {id: 39, player: 0, round: 1, guess: '3548'}
                    - {id: 40, player: 0, round: 1, guess: '3553'}
                    - {id: 41, player: 0, round: 1, guess: '3554'}
                    - {id: 42, player: 0, round: 1, guess: '3555'}
                    - {id: 43, player: 0, round: 1, guess: '3558'}
                    - {id: 44, player: 0, round: 1, guess: '3583'}
                    - {id: 45, player: 0, round: 1, guess: '3584'}
                    - {id: 46, player: 0, round: 1, guess: '3585'}
                    - {id: 47, player: 0, round: 1, guess: '3588'}
                    - {id: 48, player: 0, round: 1, guess: '3833'}
                    - {id: 49, player: 0, round: 1, guess: '3834'}
                    - {id: 50, player: 0, round: 1, guess: '3835'}
                    - {id: 51, player: 0, round: 1, guess: '3838'}
                    - {id: 52, player: 0, round: 1, guess: '3843'}
                    - {id: 53, player: 0, round: 1, guess: '3844'}
                    - {id: 54, player: 0, round: 1, guess: '3845'}
                    - {id: 55, player: 0, round: 1, guess: '3848'}
                    - {id: 56, player: 0, round: 1, guess: '3853'}
                    - {id: 57, player: 0, round: 1, guess: '3854'}
                    - {id: 58, player: 0, round: 1, guess: '3855'}
                    - {id: 59, player: 0, round: 1, guess: '3858'}
                    - {id: 60, player: 0, round: 1, guess: '3883'}
                    - {id: 61, player: 0, round: 1, guess: '3884'}
                    - {id: 62, player: 0, round: 1, guess: '3885'}
                    - {id: 63, player: 0, round: 1, guess: '3888'}
                    - {id: 64, player: 0, round: 1, guess: '4333'}
                    - {id: 65, player: 0, round: 1, guess: '4334'}
                    - {id: 66, player: 0, round: 1, guess: '4335'}
                    - {id: 67, player: 0, round: 1, guess: '4338'}
                    - {id: 68, player: 0, round: 1, guess: '4343'}
                    - {id: 69, player: 0, round: 1, guess: '4344'}
                    - {id: 70, player: 0, round: 1, guess: '4345'}
                    - {id: 71, player: 0, round: 1, guess: '4348'}
                    - {id: 72, player: 0, round: 1, guess: '4353'}
                    - {id: 73, player: 0, round: 1, guess: '4354'}
                    - {id: 74, player: 0, round: 1, guess: '4355'}
                    - {id: 75, player: 0, round: 1, guess: '4358'}
                    - {id: 76, player: 0, round: 1, guess: '4383'}
                    - {id: 77, player: 0, round: 1, guess: '4384'}
                    - {id: 78, player: 0, round: 1, guess: '4385'}
                    - {id: 79, player: 0, round: 1, guess: '4388'}
                    - {id: 80, player: 0, round: 1, guess: '4433'}
                    - {id: 81, player: 0, round: 1, guess: '4434'}
                    - {id: 82, player: 0, round: 1, guess: '4435'}
                    - {id: 83, player: 0, round: 1, guess: '4438'}
                    - {id: 84, player: 0, round: 1, guess: '4443'}
                    - {id: 85, player: 0, round: 1, guess: '4444'}
                    - {id: 86, player: 0, round: 1, guess: '4445'}
                    - {id: 87, player: 0, round: 1, guess: '4448'}
                    - {id: 88, player: 0, round: 1, guess: '4453'}
                    - {id: 89, player: 0, round: 1, guess: '4454'}
                    - {id: 90, player: 0, round: 1, guess: '4455'}
                    - {id: 91, player: 0, round: 1, guess: '4458'}
                    - {id: 92, player: 0, round: 1, guess: '4483'}
                    - {id: 93, player: 0, round: 1, guess: '4484'}
                    - {id: 94, player: 0, round: 1, guess: '4485'}
                    - {id: 95, player: 0, round: 1, guess: '4488'}
                    - {id: 96, player: 0, round: 1, guess: '4533'}
                    - {id: 97, player: 0, round: 1, guess: '4534'}
                    - {id: 98, player: 0, round: 1, guess: '4535'}
                    - {id: 99, player: 0, round: 1, guess: '4538'}
                    - {id: 100, player: 0, round: 1, guess: '4543'}
                    - {id: 101, player: 0, round: 1, guess: '4544'}
                    - {id: 102, player: 0, round: 1, guess: '4545'}
                    - {id: 103, player: 0, round: 1, guess: '4548'}
                    - {id: 104, player: 0, round: 1, guess: '4553'}
                    - {id: 105, player: 0, round: 1, guess: '4554'}
                    - {id: 106, player: 0, round: 1, guess: '4555'}
                    - {id: 107, player: 0, round: 1, guess: '4558'}
                    - {id: 108, player: 0, round: 1, guess: '4583'}
                    - {id: 109, player: 0, round: 1, guess: '4584'}
                    - {id: 110, player: 0, round: 1, guess: '4585'}
                    - {id: 111, player: 0, round: 1, guess: '4588'}
                    - {id: 112, player: 0, round: 1, guess: '4833'}
                    - {id: 113, player: 0, round: 1, guess: '4834'}
                    - {id: 114, player: 0, round: 1, guess: '4835'}
                    - {id: 115, player: 0, round: 1, guess: '4838'}
                    - {id: 116, player: 0, round: 1, guess: '4843'}
                    - {id: 117, player: 0, round: 1, guess: '4844'}
                    - {id: 118, player: 0, round: 1, guess: '4845'}
                    - {id: 119, player: 0, round: 1, guess: '4848'}
                    - {id: 120, player: 0, round: 1, guess: '4853'}
                    - {id: 121, player: 0, round: 1, guess: '4854'}
                    - {id: 122, player: 0, round: 1, guess: '4855'}
                    - {id: 123, player: 0, round: 1, guess: '4858'}
                    - {id: 124, player: 0, round: 1, guess: '4883'}
                    - {id: 125, player: 0, round: 1, guess: '4884'}
                    - {id: 126, player: 0, round: 1, guess: '4885'}
                    - {id: 127, player: 0, round: 1, guess: '4888'}
                    - {id: 128, player: 0, round: 1, guess: '5333'}
                    - {id: 129, player: 0, round: 1, guess: '5334'}
                    - {id: 130, player: 0, round: 1, guess: '5335'}
                    - {id: 131, player: 0, round: 1, guess: '5338'}
                    - {id: 132, player: 0, round: 1, guess: '5343'}
                    - {id: 133, player: 0, round: 1, guess: '5344'}
                    - {id: 134, player: 0, round: 1, guess: '5345'}
                    - {id: 135, player: 0, round: 1, guess: '5348'}
                    - {id: 136, player: 0, round: 1, guess: '5353'}
                    - {id: 137, player: 0, round: 1, guess: '5354'}
                    - {id: 138, player: 0, round: 1, guess: '5355'}
                    - {id: 139, player: 0, round: 1, guess: '5358'}
                    - {id: 140, player: 0, round: 1, guess: '5383'}
                    - {id: 141, player: 0, round: 1, guess: '5384'}
                    - {id: 142, player: 0, round: 1, guess: '5385'}
                    - {id: 143, player: 0, round: 1, guess: '5388'}
                    - {id: 144, player: 0, round: 1, guess: '5433'}
                    - {id: 145, player: 0, round: 1, guess: '5434'}
                    - {id: 146, player: 0, round: 1, guess: '5435'}
                    - {id: 147, player: 0, round: 1, guess: '5438'}
                    - {id: 148, player: 0, round: 1, guess: '5443'}
                    - {id: 149, player: 0, round: 1, guess: '5444'}
                    - {id: 150, player: 0, round: 1, guess: '5445'}
                    - {id: 151, player: 0, round: 1, guess: '5448'}
                    - {id: 152, player: 0, round: 1, guess: '5453'}
                    - {id: 153, player: 0, round: 1, guess: '5454'}
                    - {id: 154, player: 0, round: 1, guess: '5455'}
                    - {id: 155, player: 0, round: 1, guess: '5458'}
                    - {id: 156, player: 0, round: 1, guess: '5483'}
                    - {id: 157, player: 0, round: 1, guess: '5484'}
                    - {id: 158, player: 0, round: 1, guess: '5485'}
                    - {id: 159, player: 0, round: 1, guess: '5488'}
                    - {id: 160, player: 0, round: 1, guess: '5533'}
                    - {id: 161, player: 0, round: 1, guess: '5534'}
                    - {id: 162, player: 0, round: 1, guess: '5535'}
                    - {id: 163, player: 0, round: 1, guess: '5538'}
                    - {id: 164, player: 0, round: 1, guess: '5543'}
                    - {id: 165, player: 0, round: 1, guess: '5544'}
                    - {id: 166, player: 0, round: 1, guess: '5545'}
                    - {id: 167, player: 0, round: 1, guess: '5548'}
                    - {id: 168, player: 0, round: 1, guess: '5553'}
                    - {id: 169, player: 0, round: 1, guess: '5554'}
                    - {id: 170, player: 0, round: 1, guess: '5555'}
                    - {id: 171, player: 0, round: 1, guess: '5558'}
                    - {id: 172, player: 0, round: 1, guess: '5583'}
                    - {id: 173, player: 0, round: 1, guess: '5584'}
                    - {id: 174, player: 0, round: 1, guess: '5585'}
                    - {id: 175, player: 0, round: 1, guess: '5588'}
                    - {id: 176, player: 0, round: 1, guess: '5833'}
                    - {id: 177, player: 0, round: 1, guess: '5834'}
                    - {id: 178, player: 0, round: 1, guess: '5835'}
                    - {id: 179, player: 0, round: 1, guess: '5838'}
                    - {id: 180, player: 0, round: 1, guess: '5843'}
                    - {id: 181, player: 0, round: 1, guess: '5844'}
                    - {id: 182, player: 0, round: 1, guess: '5845'}
                    - {id: 183, player: 0, round: 1, guess: '5848'}
                    - {id: 184, player: 0, round: 1, guess: '5853'}
                    - {id: 185, player: 0, round: 1, guess: '5854'}
                    - {id: 186, player: 0, round: 1, guess: '5855'}
                    - {id: 187, player: 0, round: 1, guess: '5858'}
                    - {id: 188, player: 0, round: 1, guess: '5883'}
                    - {id: 189, player: 0, round: 1, guess: '5884'}
                    - {id: 190, player: 0, round: 1, guess: '5885'}
                    - {id: 191, player: 0, round: 1, guess: '5888'}
                    - {id: 192, player: 0, round: 1, guess: '8333'}
                    - {id: 193, player: 0, round: 1, guess: '8334'}
                    - {id: 194, player: 0, round: 1, guess: '8335'}
                    - {id: 195, player: 0, round: 1, guess: '8338'}
                    - {id: 196, player: 0, round: 1, guess: '8343'}
                    - {id: 197, player: 0, round: 1, guess: '8344'}
                    - {id: 198, player: 0, round: 1, guess: '8345'}
                    - {id: 199, player: 0, round: 1, guess: '8348'}
                    - {id: 200, player: 0, round: 1, guess: '8353'}
                    - {id: 201, player: 0, round: 1, guess: '8354'}
                    - {id: 202, player: 0, round: 1, guess: '8355'}
                    - {id: 203, player: 0, round: 1, guess: '8358'}
                    - {id: 204, player: 0, round: 1, guess: '8383'}
                    - {id: 205, player: 0, round: 1, guess: '8384'}
                    - {id: 206, player: 0, round: 1, guess: '8385'}
                    - {id: 207, player: 0, round: 1, guess: '8388'}
                    - {id: 208, player: 0, round: 1, guess: '8433'}
                    - {id: 209, player: 0, round: 1, guess: '8434'}
                    - {id: 210, player: 0, round: 1, guess: '8435'}
                    - {id: 211, player: 0, round: 1, guess: '8438'}
                    - {id: 212, player: 0, round: 1, guess: '8443'}
                    - {id: 213, player: 0, round: 1, guess: '8444'}
                    - {id: 214, player: 0, round: 1, guess: '8445'}
                    - {id: 215, player: 0, round: 1, guess: '8448'}
                    - {id: 216, player: 0, round: 1, guess: '8453'}
                    - {id: 217, player: 0, round: 1, guess: '8454'}
                    - {id: 218, player: 0, round: 1, guess: '8455'}
                    - {id: 219, player: 0, round: 1, guess: '8458'}
                    - {id: 220, player: 0, round: 1, guess: '8483'}
                    - {id: 221, player: 0, round: 1, guess: '8484'}
                    - {id: 222, player: 0, round: 1, guess: '8485'}
                    - {id: 223, player: 0, round: 1, guess: '8488'}
                    - {id: 224, player: 0, round: 1, guess: '8533'}
                    - {id: 225, player: 0, round: 1, guess: '8534'}
                    - {id: 226, player: 0, round: 1, guess: '8535'}
                    - {id: 227, player: 0, round: 1, guess: '8538'}
                    - {id: 228, player: 0, round: 1, guess: '8543'}
                    - {id: 229, player: 0, round: 1, guess: '8544'}
                    - {id: 230, player: 0, round: 1, guess: '8545'}
                    - {id: 231, player: 0, round: 1, guess: '8548'}
                    - {id: 232, player: 0, round: 1, guess: '8553'}
                    - {id: 233, player: 0, round: 1, guess: '8554'}
                    - {id: 234, player: 0, round: 1, guess: '8555'}
                    - {id: 235, player: 0, round: 1, guess: '8558'}
                    - {id: 236, player: 0, round: 1, guess: '8583'}
                    - {id: 237, player: 0, round: 1, guess: '8584'}
                    - {id: 238, player: 0, round: 1, guess: '8585'}
                    - {id: 239, player: 0, round: 1, guess: '8588'}
                    - {id: 240, player: 0, round: 1, guess: '8833'}
                    - {id: 241, player: 0, round: 1, guess: '8834'}
                    - {id: 242, player: 0, round: 1, guess: '8835'}
                    - {id: 243, player: 0, round: 1, guess: '8838'}
                    - {id: 244, player: 0, round: 1, guess: '8843'}
                    - {id: 245, player: 0, round: 1, guess: '8844'}
                    - {id: 246, player: 0, round: 1, guess: '8845'}
                    - {id: 247, player: 0, round: 1, guess: '8848'}
                    - {id: 248, player: 0, round: 1, guess: '8853'}
                    - {id: 249, player: 0, round: 1, guess: '8854'}
                    - {id: 250, player: 0, round: 1, guess: '8855'}
                    - {id: 251, player: 0, round: 1, guess: '8858'}
                    - {id: 252, player: 0, round: 1, guess: '8883'}
                    - {id: 253, player: 0, round: 1, guess: '8884'}
                    - {id: 254, player: 0, round: 1, guess: '8885'}
                    - {id: 255, player: 0, round: 1, guess: '8888'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/four-corner-detective/legal-moves/batch:
    post:
      operationId: detectiveLegalMovesBatch
      tags: [Four Corner Detective]
      summary: Run legal-moves on up to 1000 requests
      description: Run `legal-moves` on up to 1000 requests. Results keep their order. A bad request gets an `error` in its place, with pointers relative to that request.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DetectiveLegalMovesBatchRequest'}
            example:
              requests:
              - state:
                  game: four-corner-detective
                  version: 1
                  rules:
                    piles: [4, 2]
                    perfect_bonus: 4
                    bonus_ties: all
                    perfect_takes_leftovers: true
                  players:
                  - cards: ['4448', '5833', '8353', '5348', '8535']
                  - cards: ['3488', '8345', '4838', '5553', '3333']
                  answers:
                  - - {player: 0, guess: '3334'}
                    - {player: 1, guess: '3334'}
                  round: 2
                  may_look: true
                  ply: 2
                  to_move: [0, 1]
                  finished: false
                  viewer: null
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DetectiveLegalMovesBatchAnswer'}
              example:
                results:
                - result:
                    moves:
                    - {id: 0, player: 0, round: 2, guess: '3333'}
                    - {id: 1, player: 0, round: 2, guess: '3334'}
                    - {id: 2, player: 0, round: 2, guess: '3335'}
                    - {id: 3, player: 0, round: 2, guess: '3338'}
                    - {id: 4, player: 0, round: 2, guess: '3343'}
                    - {id: 5, player: 0, round: 2, guess: '3344'}
                    - {id: 6, player: 0, round: 2, guess: '3345'}
                    - {id: 7, player: 0, round: 2, guess: '3348'}
                    - {id: 8, player: 0, round: 2, guess: '3353'}
                    - {id: 9, player: 0, round: 2, guess: '3354'}
                    - {id: 10, player: 0, round: 2, guess: '3355'}
                    - {id: 11, player: 0, round: 2, guess: '3358'}
                    - {id: 12, player: 0, round: 2, guess: '3383'}
                    - {id: 13, player: 0, round: 2, guess: '3384'}
                    - {id: 14, player: 0, round: 2, guess: '3385'}
                    - {id: 15, player: 0, round: 2, guess: '3388'}
                    - {id: 16, player: 0, round: 2, guess: '3433'}
                    - {id: 17, player: 0, round: 2, guess: '3434'}
                    - {id: 18, player: 0, round: 2, guess: '3435'}
                    - {id: 19, player: 0, round: 2, guess: '3438'}
                    - {id: 20, player: 0, round: 2, guess: '3443'}
                    - {id: 21, player: 0, round: 2, guess: '3444'}
                    - {id: 22, player: 0, round: 2, guess: '3445'}
                    - {id: 23, player: 0, round: 2, guess: '3448'}
                    - {id: 24, player: 0, round: 2, guess: '3453'}
                    - {id: 25, player: 0, round: 2, guess: '3454'}
                    - {id: 26, player: 0, round: 2, guess: '3455'}
                    - {id: 27, player: 0, round: 2, guess: '3458'}
                    - {id: 28, player: 0, round: 2, guess: '3483'}
                    - {id: 29, player: 0, round: 2, guess: '3484'}
                    - {id: 30, player: 0, round: 2, guess: '3485'}
                    - {id: 31, player: 0, round: 2, guess: '3488'}
                    - {id: 32, player: 0, round: 2, guess: '3533'}
                    - {id: 33, player: 0, round: 2, guess: '3534'}
                    - {id: 34, player: 0, round: 2, guess: '3535'}
                    - {id: 35, player: 0, round: 2, guess: '3538'}
                    - {id: 36, player: 0, round: 2, guess: '3543'}
                    - {id: 37, player: 0, round: 2, guess: '3544'}
                    - {id: 38, player: 0, round: 2, guess: '3545'}
                    - {id: 39, player: 0, round: 2, guess: '3548'}
                    - {id: 40, player: 0, round: 2, guess: '3553'}
                    - {id: 41, player: 0, round: 2, guess: '3554'}
                    - {id: 42, player: 0, round: 2, guess: '3555'}
                    - {id: 43, player: 0, round: 2, guess: '3558'}
                    - {id: 44, player: 0, round: 2, guess: '3583'}
                    - {id: 45, player: 0, round: 2, guess: '3584'}
                    - {id: 46, player: 0, round: 2, guess: '3585'}
                    - {id: 47, player: 0, round: 2, guess: '3588'}
                    - {id: 48, player: 0, round: 2, guess: '3833'}
                    - {id: 49, player: 0, round: 2, guess: '3834'}
                    - {id: 50, player: 0, round: 2, guess: '3835'}
                    - {id: 51, player: 0, round: 2, guess: '3838'}
                    - {id: 52, player: 0, round: 2, guess: '3843'}
                    - {id: 53, player: 0, round: 2, guess: '3844'}
                    - {id: 54, player: 0, round: 2, guess: '3845'}
                    - {id: 55, player: 0, round: 2, guess: '3848'}
                    - {id: 56, player: 0, round: 2, guess: '3853'}
                    - {id: 57, player: 0, round: 2, guess: '3854'}
                    - {id: 58, player: 0, round: 2, guess: '3855'}
                    - {id: 59, player: 0, round: 2, guess: '3858'}
                    - {id: 60, player: 0, round: 2, guess: '3883'}
                    - {id: 61, player: 0, round: 2, guess: '3884'}
                    - {id: 62, player: 0, round: 2, guess: '3885'}
                    - {id: 63, player: 0, round: 2, guess: '3888'}
                    - {id: 64, player: 0, round: 2, guess: '4333'}
                    - {id: 65, player: 0, round: 2, guess: '4334'}
                    - {id: 66, player: 0, round: 2, guess: '4335'}
                    - {id: 67, player: 0, round: 2, guess: '4338'}
                    - {id: 68, player: 0, round: 2, guess: '4343'}
                    - {id: 69, player: 0, round: 2, guess: '4344'}
                    - {id: 70, player: 0, round: 2, guess: '4345'}
                    - {id: 71, player: 0, round: 2, guess: '4348'}
                    - {id: 72, player: 0, round: 2, guess: '4353'}
                    - {id: 73, player: 0, round: 2, guess: '4354'}
                    - {id: 74, player: 0, round: 2, guess: '4355'}
                    - {id: 75, player: 0, round: 2, guess: '4358'}
                    - {id: 76, player: 0, round: 2, guess: '4383'}
                    - {id: 77, player: 0, round: 2, guess: '4384'}
                    - {id: 78, player: 0, round: 2, guess: '4385'}
                    - {id: 79, player: 0, round: 2, guess: '4388'}
                    - {id: 80, player: 0, round: 2, guess: '4433'}
                    - {id: 81, player: 0, round: 2, guess: '4434'}
                    - {id: 82, player: 0, round: 2, guess: '4435'}
                    - {id: 83, player: 0, round: 2, guess: '4438'}
                    - {id: 84, player: 0, round: 2, guess: '4443'}
                    - {id: 85, player: 0, round: 2, guess: '4444'}
                    - {id: 86, player: 0, round: 2, guess: '4445'}
                    - {id: 87, player: 0, round: 2, guess: '4448'}
                    - {id: 88, player: 0, round: 2, guess: '4453'}
                    - {id: 89, player: 0, round: 2, guess: '4454'}
                    - {id: 90, player: 0, round: 2, guess: '4455'}
                    - {id: 91, player: 0, round: 2, guess: '4458'}
                    - {id: 92, player: 0, round: 2, guess: '4483'}
                    - {id: 93, player: 0, round: 2, guess: '4484'}
                    - {id: 94, player: 0, round: 2, guess: '4485'}
                    - {id: 95, player: 0, round: 2, guess: '4488'}
                    - {id: 96, player: 0, round: 2, guess: '4533'}
                    - {id: 97, player: 0, round: 2, guess: '4534'}
                    - {id: 98, player: 0, round: 2, guess: '4535'}
                    - {id: 99, player: 0, round: 2, guess: '4538'}
                    - {id: 100, player: 0, round: 2, guess: '4543'}
                    - {id: 101, player: 0, round: 2, guess: '4544'}
                    - {id: 102, player: 0, round: 2, guess: '4545'}
                    - {id: 103, player: 0, round: 2, guess: '4548'}
                    - {id: 104, player: 0, round: 2, guess: '4553'}
                    - {id: 105, player: 0, round: 2, guess: '4554'}
                    - {id: 106, player: 0, round: 2, guess: '4555'}
                    - {id: 107, player: 0, round: 2, guess: '4558'}
                    - {id: 108, player: 0, round: 2, guess: '4583'}
                    - {id: 109, player: 0, round: 2, guess: '4584'}
                    - {id: 110, player: 0, round: 2, guess: '4585'}
                    - {id: 111, player: 0, round: 2, guess: '4588'}
                    - {id: 112, player: 0, round: 2, guess: '4833'}
                    - {id: 113, player: 0, round: 2, guess: '4834'}
                    - {id: 114, player: 0, round: 2, guess: '4835'}
                    - {id: 115, player: 0, round: 2, guess: '4838'}
                    - {id: 116, player: 0, round: 2, guess: '4843'}
                    - {id: 117, player: 0, round: 2, guess: '4844'}
                    - {id: 118, player: 0, round: 2, guess: '4845'}
                    - {id: 119, player: 0, round: 2, guess: '4848'}
                    - {id: 120, player: 0, round: 2, guess: '4853'}
                    - {id: 121, player: 0, round: 2, guess: '4854'}
                    - {id: 122, player: 0, round: 2, guess: '4855'}
                    - {id: 123, player: 0, round: 2, guess: '4858'}
                    - {id: 124, player: 0, round: 2, guess: '4883'}
                    - {id: 125, player: 0, round: 2, guess: '4884'}
                    - {id: 126, player: 0, round: 2, guess: '4885'}
                    - {id: 127, player: 0, round: 2, guess: '4888'}
                    - {id: 128, player: 0, round: 2, guess: '5333'}
                    - {id: 129, player: 0, round: 2, guess: '5334'}
                    - {id: 130, player: 0, round: 2, guess: '5335'}
                    - {id: 131, player: 0, round: 2, guess: '5338'}
                    - {id: 132, player: 0, round: 2, guess: '5343'}
                    - {id: 133, player: 0, round: 2, guess: '5344'}
                    - {id: 134, player: 0, round: 2, guess: '5345'}
                    - {id: 135, player: 0, round: 2, guess: '5348'}
                    - {id: 136, player: 0, round: 2, guess: '5353'}
                    - {id: 137, player: 0, round: 2, guess: '5354'}
                    - {id: 138, player: 0, round: 2, guess: '5355'}
                    - {id: 139, player: 0, round: 2, guess: '5358'}
                    - {id: 140, player: 0, round: 2, guess: '5383'}
                    - {id: 141, player: 0, round: 2, guess: '5384'}
                    - {id: 142, player: 0, round: 2, guess: '5385'}
                    - {id: 143, player: 0, round: 2, guess: '5388'}
                    - {id: 144, player: 0, round: 2, guess: '5433'}
                    - {id: 145, player: 0, round: 2, guess: '5434'}
                    - {id: 146, player: 0, round: 2, guess: '5435'}
                    - {id: 147, player: 0, round: 2, guess: '5438'}
                    - {id: 148, player: 0, round: 2, guess: '5443'}
                    - {id: 149, player: 0, round: 2, guess: '5444'}
                    - {id: 150, player: 0, round: 2, guess: '5445'}
                    - {id: 151, player: 0, round: 2, guess: '5448'}
                    - {id: 152, player: 0, round: 2, guess: '5453'}
                    - {id: 153, player: 0, round: 2, guess: '5454'}
                    - {id: 154, player: 0, round: 2, guess: '5455'}
                    - {id: 155, player: 0, round: 2, guess: '5458'}
                    - {id: 156, player: 0, round: 2, guess: '5483'}
                    - {id: 157, player: 0, round: 2, guess: '5484'}
                    - {id: 158, player: 0, round: 2, guess: '5485'}
                    - {id: 159, player: 0, round: 2, guess: '5488'}
                    - {id: 160, player: 0, round: 2, guess: '5533'}
                    - {id: 161, player: 0, round: 2, guess: '5534'}
                    - {id: 162, player: 0, round: 2, guess: '5535'}
                    - {id: 163, player: 0, round: 2, guess: '5538'}
                    - {id: 164, player: 0, round: 2, guess: '5543'}
                    - {id: 165, player: 0, round: 2, guess: '5544'}
                    - {id: 166, player: 0, round: 2, guess: '5545'}
                    - {id: 167, player: 0, round: 2, guess: '5548'}
                    - {id: 168, player: 0, round: 2, guess: '5553'}
                    - {id: 169, player: 0, round: 2, guess: '5554'}
                    - {id: 170, player: 0, round: 2, guess: '5555'}
                    - {id: 171, player: 0, round: 2, guess: '5558'}
                    - {id: 172, player: 0, round: 2, guess: '5583'}
                    - {id: 173, player: 0, round: 2, guess: '5584'}
                    - {id: 174, player: 0, round: 2, guess: '5585'}
                    - {id: 175, player: 0, round: 2, guess: '5588'}
                    - {id: 176, player: 0, round: 2, guess: '5833'}
                    - {id: 177, player: 0, round: 2, guess: '5834'}
                    - {id: 178, player: 0, round: 2, guess: '5835'}
                    - {id: 179, player: 0, round: 2, guess: '5838'}
                    - {id: 180, player: 0, round: 2, guess: '5843'}
                    - {id: 181, player: 0, round: 2, guess: '5844'}
                    - {id: 182, player: 0, round: 2, guess: '5845'}
                    - {id: 183, player: 0, round: 2, guess: '5848'}
                    - {id: 184, player: 0, round: 2, guess: '5853'}
                    - {id: 185, player: 0, round: 2, guess: '5854'}
                    - {id: 186, player: 0, round: 2, guess: '5855'}
                    - {id: 187, player: 0, round: 2, guess: '5858'}
                    - {id: 188, player: 0, round: 2, guess: '5883'}
                    - {id: 189, player: 0, round: 2, guess: '5884'}
                    - {id: 190, player: 0, round: 2, guess: '5885'}
                    - {id: 191, player: 0, round: 2, guess: '5888'}
                    - {id: 192, player: 0, round: 2, guess: '8333'}
                    - {id: 193, player: 0, round: 2, guess: '8334'}
                    - {id: 194, player: 0, round: 2, guess: '8335'}
                    - {id: 195, player: 0, round: 2, guess: '8338'}
                    - {id: 196, player: 0, round: 2, guess: '8343'}
                    - {id: 197, player: 0, round: 2, guess: '8344'}
                    - {id: 198, player: 0, round: 2, guess: '8345'}
                    - {id: 199, player: 0, round: 2, guess: '8348'}
                    - {id: 200, player: 0, round: 2, guess: '8353'}
                    - {id: 201, player: 0, round: 2, guess: '8354'}
                    - {id: 202, player: 0, round: 2, guess: '8355'}
                    - {id: 203, player: 0, round: 2, guess: '8358'}
                    - {id: 204, player: 0, round: 2, guess: '8383'}
                    - {id: 205, player: 0, round: 2, guess: '8384'}
                    - {id: 206, player: 0, round: 2, guess: '8385'}
                    - {id: 207, player: 0, round: 2, guess: '8388'}
                    - {id: 208, player: 0, round: 2, guess: '8433'}
                    - {id: 209, player: 0, round: 2, guess: '8434'}
                    - {id: 210, player: 0, round: 2, guess: '8435'}
                    - {id: 211, player: 0, round: 2, guess: '8438'}
                    - {id: 212, player: 0, round: 2, guess: '8443'}
                    - {id: 213, player: 0, round: 2, guess: '8444'}
                    - {id: 214, player: 0, round: 2, guess: '8445'}
                    - {id: 215, player: 0, round: 2, guess: '8448'}
                    - {id: 216, player: 0, round: 2, guess: '8453'}
                    - {id: 217, player: 0, round: 2, guess: '8454'}
                    - {id: 218, player: 0, round: 2, guess: '8455'}
                    - {id: 219, player: 0, round: 2, guess: '8458'}
                    - {id: 220, player: 0, round: 2, guess: '8483'}
                    - {id: 221, player: 0, round: 2, guess: '8484'}
                    - {id: 222, player: 0, round: 2, guess: '8485'}
                    - {id: 223, player: 0, round: 2, guess: '8488'}
                    - {id: 224, player: 0, round: 2, guess: '8533'}
                    - {id: 225, player: 0, round: 2, guess: '8534'}
                    - {id: 226, player: 0, round: 2, guess: '8535'}
                    - {id: 227, player: 0, round: 2, guess: '8538'}
                    - {id: 228, player: 0, round: 2, guess: '8543'}
                    - {id: 229, player: 0, round: 2, guess: '8544'}
                    - {id: 230, player: 0, round: 2, guess: '8545'}
                    - {id: 231, player: 0, round: 2, guess: '8548'}
                    - {id: 232, player: 0, round: 2, guess: '8553'}
                    - {id: 233, player: 0, round: 2, guess: '8554'}
                    - {id: 234, player: 0, round: 2, guess: '8555'}
                    - {id: 235, player: 0, round: 2, guess: '8558'}
                    - {id: 236, player: 0, round: 2, guess: '8583'}
                    - {id: 237, player: 0, round: 2, guess: '8584'}
                    - {id: 238, player: 0, round: 2, guess: '8585'}
                    - {id: 239, player: 0, round: 2, guess: '8588'}
                    - {id: 240, player: 0, round: 2, guess: '8833'}
                    - {id: 241, player: 0, round: 2, guess: '8834'}
                    - {id: 242, player: 0, round: 2, guess: '8835'}
                    - {id: 243, player: 0, round: 2, guess: '8838'}
                    - {id: 244, player: 0, round: 2, guess: '8843'}
                    - {id: 245, player: 0, round: 2, guess: '8844'}
                    - {id: 246, player: 0, round: 2, guess: '8845'}
                    - {id: 247, player: 0, round: 2, guess: '8848'}
                    - {id: 248, player: 0, round: 2, guess: '8853'}
                    - {id: 249, player: 0, round: 2, guess: '8854'}
                    - {id: 250, player: 0, round: 2, guess: '8855'}
                    - {id: 251, player: 0, round: 2, guess: '8858'}
                    - {id: 252, player: 0, round: 2, guess: '8883'}
                    - {id: 253, player: 0, round: 2, guess: '8884'}
                    - {id: 254, player: 0, round: 2, guess: '8885'}
                    - {id: 255, player: 0, round: 2, guess: '8888'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/four-corner-detective/validate/batch:
    post:
      operationId: detectiveValidateBatch
      tags: [Four Corner Detective]
      summary: Run validate on up to 1000 requests
      description: Run `validate` on up to 1000 requests. Results keep their order. A bad request gets an `error` in its place, with pointers relative to that request.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DetectiveValidateBatchRequest'}
            example:
              requests:
              - state:
                  game: four-corner-detective
                  version: 1
                  rules:
                    piles: [4, 2]
                    perfect_bonus: 4
                    bonus_ties: all
                    perfect_takes_leftovers: true
                  players:
                  - cards: ['4448', '5833', '8353', '5348', '8535']
                  - cards: ['3488', '8345', '4838', '5553', '3333']
                  answers:
                  - - {player: 0, guess: '3334'}
                    - {player: 1, guess: '3334'}
                  round: 2
                  may_look: true
                  ply: 2
                  to_move: [0, 1]
                  finished: false
                  viewer: null
                move: {id: 1, player: 0}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DetectiveValidateBatchAnswer'}
              example:
                results:
                - result:
                    legal: true
                    move: {id: 1, player: 0, round: 2, guess: '3334'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/four-corner-detective/apply/batch:
    post:
      operationId: detectiveApplyBatch
      tags: [Four Corner Detective]
      summary: Run apply on up to 1000 requests
      description: Run `apply` on up to 1000 requests. Results keep their order. A bad request gets an `error` in its place, with pointers relative to that request.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DetectiveApplyBatchRequest'}
            example:
              requests:
              - state:
                  game: four-corner-detective
                  version: 1
                  rules:
                    piles: [4, 2]
                    perfect_bonus: 4
                    bonus_ties: all
                    perfect_takes_leftovers: true
                  players:
                  - cards: ['4448', '5833', '8353', '5348', '8535']
                  - cards: ['3488', '8345', '4838', '5553', '3333']
                  answers:
                  - - {player: 0, guess: '3334'}
                    - {player: 1, guess: '3334'}
                  round: 2
                  may_look: true
                  ply: 2
                  to_move: [0, 1]
                  finished: false
                  viewer: null
                move: {id: 1, player: 0}
                seed: 7
                include: [legal_moves]
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DetectiveApplyBatchAnswer'}
              example:
                results:
                - result:
                    state:
                      game: four-corner-detective
                      version: 1
                      rules:
                        piles: [4, 2]
                        perfect_bonus: 4
                        bonus_ties: all
                        perfect_takes_leftovers: true
                      players:
                      - cards: ['4448', '5833', '8353', '5348', '8535']
                      - cards: ['3488', '8345', '4838', '5553', '3333']
                      answers:
                      - - {player: 0, guess: '3334'}
                        - {player: 1, guess: '3334'}
                      - - {player: 0, guess: '3334'}
                      round: 2
                      may_look: true
                      ply: 3
                      to_move: [1]
                      finished: false
                      viewer: null
                    move: {id: 1, player: 0, round: 2, guess: '3334'}
                    legal_moves:
                    - {id: 0, player: 1, round: 2, guess: '3333'}
                    - {id: 1, player: 1, round: 2, guess: '3334'}
                    - {id: 2, player: 1, round: 2, guess: '3335'}
                    - {id: 3, player: 1, round: 2, guess: '3338'}
                    - {id: 4, player: 1, round: 2, guess: '3343'}
                    - {id: 5, player: 1, round: 2, guess: '3344'}
                    - {id: 6, player: 1, round: 2, guess: '3345'}
                    - {id: 7, player: 1, round: 2, guess: '3348'}
                    - {id: 8, player: 1, round: 2, guess: '3353'}
                    - {id: 9, player: 1, round: 2, guess: '3354'}
                    - {id: 10, player: 1, round: 2, guess: '3355'}
                    - {id: 11, player: 1, round: 2, guess: '3358'}
                    - {id: 12, player: 1, round: 2, guess: '3383'}
                    - {id: 13, player: 1, round: 2, guess: '3384'}
                    - {id: 14, player: 1, round: 2, guess: '3385'}
                    - {id: 15, player: 1, round: 2, guess: '3388'}
                    - {id: 16, player: 1, round: 2, guess: '3433'}
                    - {id: 17, player: 1, round: 2, guess: '3434'}
                    - {id: 18, player: 1, round: 2, guess: '3435'}
                    - {id: 19, player: 1, round: 2, guess: '3438'}
                    - {id: 20, player: 1, round: 2, guess: '3443'}
                    - {id: 21, player: 1, round: 2, guess: '3444'}
                    - {id: 22, player: 1, round: 2, guess: '3445'}
                    - {id: 23, player: 1, round: 2, guess: '3448'}
                    - {id: 24, player: 1, round: 2, guess: '3453'}
                    - {id: 25, player: 1, round: 2, guess: '3454'}
                    - {id: 26, player: 1, round: 2, guess: '3455'}
                    - {id: 27, player: 1, round: 2, guess: '3458'}
                    - {id: 28, player: 1, round: 2, guess: '3483'}
                    - {id: 29, player: 1, round: 2, guess: '3484'}
                    - {id: 30, player: 1, round: 2, guess: '3485'}
                    - {id: 31, player: 1, round: 2, guess: '3488'}
                    - {id: 32, player: 1, round: 2, guess: '3533'}
                    - {id: 33, player: 1, round: 2, guess: '3534'}
                    - {id: 34, player: 1, round: 2, guess: '3535'}
                    - {id: 35, player: 1, round: 2, guess: '3538'}
                    - {id: 36, player: 1, round: 2, guess: '3543'}
                    - {id: 37, player: 1, round: 2, guess: '3544'}
                    - {id: 38, player: 1, round: 2, guess: '3545'}
                    - {id: 39, player: 1, round: 2, guess: '3548'}
                    - {id: 40, player: 1, round: 2, guess: '3553'}
                    - {id: 41, player: 1, round: 2, guess: '3554'}
                    - {id: 42, player: 1, round: 2, guess: '3555'}
                    - {id: 43, player: 1, round: 2, guess: '3558'}
                    - {id: 44, player: 1, round: 2, guess: '3583'}
                    - {id: 45, player: 1, round: 2, guess: '3584'}
                    - {id: 46, player: 1, round: 2, guess: '3585'}
                    - {id: 47, player: 1, round: 2, guess: '3588'}
                    - {id: 48, player: 1, round: 2, guess: '3833'}
                    - {id: 49, player: 1, round: 2, guess: '3834'}
                    - {id: 50, player: 1, round: 2, guess: '3835'}
                    - {id: 51, player: 1, round: 2, guess: '3838'}
                    - {id: 52, player: 1, round: 2, guess: '3843'}
                    - {id: 53, player: 1, round: 2, guess: '3844'}
                    - {id: 54, player: 1, round: 2, guess: '3845'}
                    - {id: 55, player: 1, round: 2, guess: '3848'}
                    - {id: 56, player: 1, round: 2, guess: '3853'}
                    - {id: 57, player: 1, round: 2, guess: '3854'}
                    - {id: 58, player: 1, round: 2, guess: '3855'}
                    - {id: 59, player: 1, round: 2, guess: '3858'}
                    - {id: 60, player: 1, round: 2, guess: '3883'}
                    - {id: 61, player: 1, round: 2, guess: '3884'}
                    - {id: 62, player: 1, round: 2, guess: '3885'}
                    - {id: 63, player: 1, round: 2, guess: '3888'}
                    - {id: 64, player: 1, round: 2, guess: '4333'}
                    - {id: 65, player: 1, round: 2, guess: '4334'}
                    - {id: 66, player: 1, round: 2, guess: '4335'}
                    - {id: 67, player: 1, round: 2, guess: '4338'}
                    - {id: 68, player: 1, round: 2, guess: '4343'}
                    - {id: 69, player: 1, round: 2, guess: '4344'}
                    - {id: 70, player: 1, round: 2, guess: '4345'}
                    - {id: 71, player: 1, round: 2, guess: '4348'}
                    - {id: 72, player: 1, round: 2, guess: '4353'}
                    - {id: 73, player: 1, round: 2, guess: '4354'}
                    - {id: 74, player: 1, round: 2, guess: '4355'}
                    - {id: 75, player: 1, round: 2, guess: '4358'}
                    - {id: 76, player: 1, round: 2, guess: '4383'}
                    - {id: 77, player: 1, round: 2, guess: '4384'}
                    - {id: 78, player: 1, round: 2, guess: '4385'}
                    - {id: 79, player: 1, round: 2, guess: '4388'}
                    - {id: 80, player: 1, round: 2, guess: '4433'}
                    - {id: 81, player: 1, round: 2, guess: '4434'}
                    - {id: 82, player: 1, round: 2, guess: '4435'}
                    - {id: 83, player: 1, round: 2, guess: '4438'}
                    - {id: 84, player: 1, round: 2, guess: '4443'}
                    - {id: 85, player: 1, round: 2, guess: '4444'}
                    - {id: 86, player: 1, round: 2, guess: '4445'}
                    - {id: 87, player: 1, round: 2, guess: '4448'}
                    - {id: 88, player: 1, round: 2, guess: '4453'}
                    - {id: 89, player: 1, round: 2, guess: '4454'}
                    - {id: 90, player: 1, round: 2, guess: '4455'}
                    - {id: 91, player: 1, round: 2, guess: '4458'}
                    - {id: 92, player: 1, round: 2, guess: '4483'}
                    - {id: 93, player: 1, round: 2, guess: '4484'}
                    - {id: 94, player: 1, round: 2, guess: '4485'}
                    - {id: 95, player: 1, round: 2, guess: '4488'}
                    - {id: 96, player: 1, round: 2, guess: '4533'}
                    - {id: 97, player: 1, round: 2, guess: '4534'}
                    - {id: 98, player: 1, round: 2, guess: '4535'}
                    - {id: 99, player: 1, round: 2, guess: '4538'}
                    - {id: 100, player: 1, round: 2, guess: '4543'}
                    - {id: 101, player: 1, round: 2, guess: '4544'}
                    - {id: 102, player: 1, round: 2, guess: '4545'}
                    - {id: 103, player: 1, round: 2, guess: '4548'}
                    - {id: 104, player: 1, round: 2, guess: '4553'}
                    - {id: 105, player: 1, round: 2, guess: '4554'}
                    - {id: 106, player: 1, round: 2, guess: '4555'}
                    - {id: 107, player: 1, round: 2, guess: '4558'}
                    - {id: 108, player: 1, round: 2, guess: '4583'}
                    - {id: 109, player: 1, round: 2, guess: '4584'}
                    - {id: 110, player: 1, round: 2, guess: '4585'}
                    - {id: 111, player: 1, round: 2, guess: '4588'}
                    - {id: 112, player: 1, round: 2, guess: '4833'}
                    - {id: 113, player: 1, round: 2, guess: '4834'}
                    - {id: 114, player: 1, round: 2, guess: '4835'}
                    - {id: 115, player: 1, round: 2, guess: '4838'}
                    - {id: 116, player: 1, round: 2, guess: '4843'}
                    - {id: 117, player: 1, round: 2, guess: '4844'}
                    - {id: 118, player: 1, round: 2, guess: '4845'}
                    - {id: 119, player: 1, round: 2, guess: '4848'}
                    - {id: 120, player: 1, round: 2, guess: '4853'}
                    - {id: 121, player: 1, round: 2, guess: '4854'}
                    - {id: 122, player: 1, round: 2, guess: '4855'}
                    - {id: 123, player: 1, round: 2, guess: '4858'}
                    - {id: 124, player: 1, round: 2, guess: '4883'}
                    - {id: 125, player: 1, round: 2, guess: '4884'}
                    - {id: 126, player: 1, round: 2, guess: '4885'}
                    - {id: 127, player: 1, round: 2, guess: '4888'}
                    - {id: 128, player: 1, round: 2, guess: '5333'}
                    - {id: 129, player: 1, round: 2, guess: '5334'}
                    - {id: 130, player: 1, round: 2, guess: '5335'}
                    - {id: 131, player: 1, round: 2, guess: '5338'}
                    - {id: 132, player: 1, round: 2, guess: '5343'}
                    - {id: 133, player: 1, round: 2, guess: '5344'}
                    - {id: 134, player: 1, round: 2, guess: '5345'}
                    - {id: 135, player: 1, round: 2, guess: '5348'}
                    - {id: 136, player: 1, round: 2, guess: '5353'}
                    - {id: 137, player: 1, round: 2, guess: '5354'}
                    - {id: 138, player: 1, round: 2, guess: '5355'}
                    - {id: 139, player: 1, round: 2, guess: '5358'}
                    - {id: 140, player: 1, round: 2, guess: '5383'}
                    - {id: 141, player: 1, round: 2, guess: '5384'}
                    - {id: 142, player: 1, round: 2, guess: '5385'}
                    - {id: 143, player: 1, round: 2, guess: '5388'}
                    - {id: 144, player: 1, round: 2, guess: '5433'}
                    - {id: 145, player: 1, round: 2, guess: '5434'}
                    - {id: 146, player: 1, round: 2, guess: '5435'}
                    - {id: 147, player: 1, round: 2, guess: '5438'}
                    - {id: 148, player: 1, round: 2, guess: '5443'}
                    - {id: 149, player: 1, round: 2, guess: '5444'}
                    - {id: 150, player: 1, round: 2, guess: '5445'}
                    - {id: 151, player: 1, round: 2, guess: '5448'}
                    - {id: 152, player: 1, round: 2, guess: '5453'}
                    - {id: 153, player: 1, round: 2, guess: '5454'}
                    - {id: 154, player: 1, round: 2, guess: '5455'}
                    - {id: 155, player: 1, round: 2, guess: '5458'}
                    - {id: 156, player: 1, round: 2, guess: '5483'}
                    - {id: 157, player: 1, round: 2, guess: '5484'}
                    - {id: 158, player: 1, round: 2, guess: '5485'}
                    - {id: 159, player: 1, round: 2, guess: '5488'}
                    - {id: 160, player: 1, round: 2, guess: '5533'}
                    - {id: 161, player: 1, round: 2, guess: '5534'}
                    - {id: 162, player: 1, round: 2, guess: '5535'}
                    - {id: 163, player: 1, round: 2, guess: '5538'}
                    - {id: 164, player: 1, round: 2, guess: '5543'}
                    - {id: 165, player: 1, round: 2, guess: '5544'}
                    - {id: 166, player: 1, round: 2, guess: '5545'}
                    - {id: 167, player: 1, round: 2, guess: '5548'}
                    - {id: 168, player: 1, round: 2, guess: '5553'}
                    - {id: 169, player: 1, round: 2, guess: '5554'}
                    - {id: 170, player: 1, round: 2, guess: '5555'}
                    - {id: 171, player: 1, round: 2, guess: '5558'}
                    - {id: 172, player: 1, round: 2, guess: '5583'}
                    - {id: 173, player: 1, round: 2, guess: '5584'}
                    - {id: 174, player: 1, round: 2, guess: '5585'}
                    - {id: 175, player: 1, round: 2, guess: '5588'}
                    - {id: 176, player: 1, round: 2, guess: '5833'}
                    - {id: 177, player: 1, round: 2, guess: '5834'}
                    - {id: 178, player: 1, round: 2, guess: '5835'}
                    - {id: 179, player: 1, round: 2, guess: '5838'}
                    - {id: 180, player: 1, round: 2, guess: '5843'}
                    - {id: 181, player: 1, round: 2, guess: '5844'}
                    - {id: 182, player: 1, round: 2, guess: '5845'}
                    - {id: 183, player: 1, round: 2, guess: '5848'}
                    - {id: 184, player: 1, round: 2, guess: '5853'}
                    - {id: 185, player: 1, round: 2, guess: '5854'}
                    - {id: 186, player: 1, round: 2, guess: '5855'}
                    - {id: 187, player: 1, round: 2, guess: '5858'}
                    - {id: 188, player: 1, round: 2, guess: '5883'}
                    - {id: 189, player: 1, round: 2, guess: '5884'}
                    - {id: 190, player: 1, round: 2, guess: '5885'}
                    - {id: 191, player: 1, round: 2, guess: '5888'}
                    - {id: 192, player: 1, round: 2, guess: '8333'}
                    - {id: 193, player: 1, round: 2, guess: '8334'}
                    - {id: 194, player: 1, round: 2, guess: '8335'}
                    - {id: 195, player: 1, round: 2, guess: '8338'}
                    - {id: 196, player: 1, round: 2, guess: '8343'}
                    - {id: 197, player: 1, round: 2, guess: '8344'}
                    - {id: 198, player: 1, round: 2, guess: '8345'}
                    - {id: 199, player: 1, round: 2, guess: '8348'}
                    - {id: 200, player: 1, round: 2, guess: '8353'}
                    - {id: 201, player: 1, round: 2, guess: '8354'}
                    - {id: 202, player: 1, round: 2, guess: '8355'}
                    - {id: 203, player: 1, round: 2, guess: '8358'}
                    - {id: 204, player: 1, round: 2, guess: '8383'}
                    - {id: 205, player: 1, round: 2, guess: '8384'}
                    - {id: 206, player: 1, round: 2, guess: '8385'}
                    - {id: 207, player: 1, round: 2, guess: '8388'}
                    - {id: 208, player: 1, round: 2, guess: '8433'}
                    - {id: 209, player: 1, round: 2, guess: '8434'}
                    - {id: 210, player: 1, round: 2, guess: '8435'}
                    - {id: 211, player: 1, round: 2, guess: '8438'}
                    - {id: 212, player: 1, round: 2, guess: '8443'}
                    - {id: 213, player: 1, round: 2, guess: '8444'}
                    - {id: 214, player: 1, round: 2, guess: '8445'}
                    - {id: 215, player: 1, round: 2, guess: '8448'}
                    - {id: 216, player: 1, round: 2, guess: '8453'}
                    - {id: 217, player: 1, round: 2, guess: '8454'}
                    - {id: 218, player: 1, round: 2, guess: '8455'}
                    - {id: 219, player: 1, round: 2, guess: '8458'}
                    - {id: 220, player: 1, round: 2, guess: '8483'}
                    - {id: 221, player: 1, round: 2, guess: '8484'}
                    - {id: 222, player: 1, round: 2, guess: '8485'}
                    - {id: 223, player: 1, round: 2, guess: '8488'}
                    - {id: 224, player: 1, round: 2, guess: '8533'}
                    - {id: 225, player: 1, round: 2, guess: '8534'}
                    - {id: 226, player: 1, round: 2, guess: '8535'}
                    - {id: 227, player: 1, round: 2, guess: '8538'}
                    - {id: 228, player: 1, round: 2, guess: '8543'}
                    - {id: 229, player: 1, round: 2, guess: '8544'}
                    - {id: 230, player: 1, round: 2, guess: '8545'}
                    - {id: 231, player: 1, round: 2, guess: '8548'}
                    - {id: 232, player: 1, round: 2, guess: '8553'}
                    - {id: 233, player: 1, round: 2, guess: '8554'}
                    - {id: 234, player: 1, round: 2, guess: '8555'}
                    - {id: 235, player: 1, round: 2, guess: '8558'}
                    - {id: 236, player: 1, round: 2, guess: '8583'}
                    - {id: 237, player: 1, round: 2, guess: '8584'}
                    - {id: 238, player: 1, round: 2, guess: '8585'}
                    - {id: 239, player: 1, round: 2, guess: '8588'}
                    - {id: 240, player: 1, round: 2, guess: '8833'}
                    - {id: 241, player: 1, round: 2, guess: '8834'}
                    - {id: 242, player: 1, round: 2, guess: '8835'}
                    - {id: 243, player: 1, round: 2, guess: '8838'}
                    - {id: 244, player: 1, round: 2, guess: '8843'}
                    - {id: 245, player: 1, round: 2, guess: '8844'}
                    - {id: 246, player: 1, round: 2, guess: '8845'}
                    - {id: 247, player: 1, round: 2, guess: '8848'}
                    - {id: 248, player: 1, round: 2, guess: '8853'}
                    - {id: 249, player: 1, round: 2, guess: '8854'}
                    - {id: 250, player: 1, round: 2, guess: '8855'}
                    - {id: 251, player: 1, round: 2, guess: '8858'}
                    - {id: 252, player: 1, round: 2, guess: '8883'}
                    - {id: 253, player: 1, round: 2, guess: '8884'}
                    - {id: 254, player: 1, round: 2, guess: '8885'}
                    - {id: 255, player: 1, round: 2, guess: '8888'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/four-corner-detective/score/batch:
    post:
      operationId: detectiveScoreBatch
      tags: [Four Corner Detective]
      summary: Run score on up to 1000 requests
      description: Run `score` on up to 1000 requests. Results keep their order. A bad request gets an `error` in its place, with pointers relative to that request.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DetectiveScoreBatchRequest'}
            example:
              requests:
              - state:
                  game: four-corner-detective
                  version: 1
                  rules:
                    piles: [4, 2]
                    perfect_bonus: 4
                    bonus_ties: all
                    perfect_takes_leftovers: true
                  players:
                  - cards: ['4448', '5833', '8353', '5348', '8535']
                  - cards: ['3488', '8345', '4838', '5553', '3333']
                  answers:
                  - - {player: 0, guess: '3334'}
                    - {player: 1, guess: '3334'}
                  - - {player: 0, guess: '3334'}
                    - {player: 1, guess: '3334'}
                  - - {player: 0, guess: '3334'}
                    - {player: 1, guess: '3334'}
                  - - {player: 0, guess: '3334'}
                    - {player: 1, guess: '3334'}
                  round: 4
                  may_look: false
                  ply: 8
                  to_move: []
                  finished: true
                  viewer: null
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DetectiveScoreBatchAnswer'}
              example:
                results:
                - result:
                    finished: true
                    winners: [0, 1]
                    assumed: [piles]
                    depends_on: []
                    rules:
                      piles: [4, 2]
                      perfect_bonus: 4
                      bonus_ties: all
                      perfect_takes_leftovers: true
                    players:
                    - total: 3
                      rank: 1
                      parts: {tokens: 3, perfect_bonus: 0}
                      perfects: 0
                    - total: 3
                      rank: 1
                      parts: {tokens: 3, perfect_bonus: 0}
                      perfects: 0
                    rounds:
                    - - {player: 0, card: '4448', guess: '3334', correct: 0, pile: 4, received: 0, points: 0, passed_on: 4}
                      - {player: 1, card: '3488', guess: '3334', correct: 1, pile: 2, received: 4, points: 1, passed_on: 5}
                    - - {player: 0, card: '5833', guess: '3334', correct: 1, pile: 4, received: 0, points: 1, passed_on: 3}
                      - {player: 1, card: '8345', guess: '3334', correct: 1, pile: 2, received: 3, points: 1, passed_on: 4}
                    - - {player: 0, card: '8353', guess: '3334', correct: 1, pile: 4, received: 0, points: 1, passed_on: 3}
                      - {player: 1, card: '4838', guess: '3334', correct: 1, pile: 2, received: 3, points: 1, passed_on: 4}
                    - - {player: 0, card: '5348', guess: '3334', correct: 1, pile: 4, received: 0, points: 1, passed_on: 3}
                      - {player: 1, card: '5553', guess: '3334', correct: 0, pile: 2, received: 3, points: 0, passed_on: 5}
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/four-corner-detective/score-sheet/batch:
    post:
      operationId: detectiveScoreSheetBatch
      tags: [Four Corner Detective]
      summary: Run score-sheet on up to 1000 requests
      description: Run `score-sheet` on up to 1000 requests. Results keep their order. A bad request gets an `error` in its place, with pointers relative to that request.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DetectiveScoreSheetBatchRequest'}
            example:
              requests:
              - players: 2
                rounds:
                - - {player: 1, card: '4853', guess: '4863'}
                  - {player: 0, correct: 4}
                include: [text]
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DetectiveScoreSheetBatchAnswer'}
              example:
                results:
                - result:
                    finished: false
                    winners: []
                    assumed: [piles, perfect_takes_leftovers]
                    depends_on: []
                    rules:
                      piles: [4, 2]
                      perfect_bonus: 4
                      bonus_ties: all
                      perfect_takes_leftovers: true
                    players:
                    - total: 7
                      rank: 1
                      parts: {tokens: 3, perfect_bonus: 4}
                      perfects: 1
                      text: {tokens: 'In round 1, Player 1 had all four digits right and scored 3 tokens: their pile of 2, and 1 that the player before had left over.', perfect_bonus: 'Player 1 has the most perfect answers (1), and gets a bonus of 4 points. The bonus is not final until the game ends.'}
                    - total: 3
                      rank: 2
                      parts: {tokens: 3, perfect_bonus: 0}
                      perfects: 0
                      text: {tokens: 'In round 1, Player 2 had 3 digits right and scored 3 tokens.', perfect_bonus: 'Player 2 has 0 perfect answers, and Player 1 has 1. Only the most perfect answers can earn the bonus.'}
                    warnings: []
                    text: Player 1 is ahead.
                    rounds:
                    - - {player: 1, card: '4853', guess: '4863', correct: 3, pile: 4, received: 0, points: 3, passed_on: 1}
                      - {player: 0, card: null, guess: null, correct: 4, pile: 2, received: 1, points: 3, passed_on: 0}
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/four-corner-detective/replay/batch:
    post:
      operationId: detectiveReplayBatch
      tags: [Four Corner Detective]
      summary: Run replay on up to 1000 requests
      description: Run `replay` on up to 1000 requests. Results keep their order. A bad request gets an `error` in its place, with pointers relative to that request.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DetectiveReplayBatchRequest'}
            example:
              requests:
              - state:
                  game: four-corner-detective
                  version: 1
                  rules:
                    piles: [4, 2]
                    perfect_bonus: 4
                    bonus_ties: all
                    perfect_takes_leftovers: true
                  players:
                  - cards: ['4448', '5833', '8353', '5348', '8535']
                  - cards: ['3488', '8345', '4838', '5553', '3333']
                  answers: []
                  round: 1
                  may_look: true
                  ply: 0
                  to_move: [0, 1]
                  finished: false
                  viewer: null
                moves:
                - {id: 1, player: 0, round: 1, guess: '3334'}
                - {id: 1, player: 1, round: 1, guess: '3334'}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DetectiveReplayBatchAnswer'}
              example:
                results:
                - result:
                    state:
                      game: four-corner-detective
                      version: 1
                      rules:
                        piles: [4, 2]
                        perfect_bonus: 4
                        bonus_ties: all
                        perfect_takes_leftovers: true
                      players:
                      - cards: ['4448', '5833', '8353', '5348', '8535']
                      - cards: ['3488', '8345', '4838', '5553', '3333']
                      answers:
                      - - {player: 0, guess: '3334'}
                        - {player: 1, guess: '3334'}
                      round: 2
                      may_look: true
                      ply: 2
                      to_move: [0, 1]
                      finished: false
                      viewer: null
                    moves:
                    - {id: 1, player: 0, round: 1, guess: '3334'}
                    - {id: 1, player: 1, round: 1, guess: '3334'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/four-corner-detective/view/batch:
    post:
      operationId: detectiveViewBatch
      tags: [Four Corner Detective]
      summary: Run view on up to 1000 requests
      description: Run `view` on up to 1000 requests. Results keep their order. A bad request gets an `error` in its place, with pointers relative to that request.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DetectiveViewBatchRequest'}
            example:
              requests:
              - state:
                  game: four-corner-detective
                  version: 1
                  rules:
                    piles: [4, 2]
                    perfect_bonus: 4
                    bonus_ties: all
                    perfect_takes_leftovers: true
                  players:
                  - cards: ['4448', '5833', '8353', '5348', '8535']
                  - cards: ['3488', '8345', '4838', '5553', '3333']
                  answers:
                  - - {player: 0, guess: '3334'}
                    - {player: 1, guess: '3334'}
                  round: 2
                  may_look: true
                  ply: 2
                  to_move: [0, 1]
                  finished: false
                  viewer: null
                player: 1
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DetectiveViewBatchAnswer'}
              example:
                results:
                - result:
                    state:
                      game: four-corner-detective
                      version: 1
                      rules:
                        piles: [4, 2]
                        perfect_bonus: 4
                        bonus_ties: all
                        perfect_takes_leftovers: true
                      players:
                      - cards: ['4448', null, null, null, null]
                      - cards: ['3488', null, null, null, null]
                      answers:
                      - - {player: 0, guess: '3334'}
                        - {player: 1, guess: '3334'}
                      round: 2
                      may_look: true
                      ply: 2
                      to_move: [0, 1]
                      finished: false
                      viewer: {player: 1}
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/four-corner-detective/to-notation/batch:
    post:
      operationId: detectiveToNotationBatch
      tags: [Four Corner Detective]
      summary: Run to-notation on up to 1000 requests
      description: Run `to-notation` on up to 1000 requests. Results keep their order. A bad request gets an `error` in its place, with pointers relative to that request.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DetectiveToNotationBatchRequest'}
            example:
              requests:
              - state:
                  game: four-corner-detective
                  version: 1
                  rules:
                    piles: [4, 2]
                    perfect_bonus: 4
                    bonus_ties: all
                    perfect_takes_leftovers: true
                  players:
                  - cards: ['4448', '5833', '8353', '5348', '8535']
                  - cards: ['3488', '8345', '4838', '5553', '3333']
                  answers: []
                  round: 1
                  may_look: true
                  ply: 0
                  to_move: [0, 1]
                  finished: false
                  viewer: null
                moves:
                - {id: 1, player: 0, round: 1, guess: '3334'}
                - {id: 1, player: 1, round: 1, guess: '3334'}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DetectiveToNotationBatchAnswer'}
              example:
                results:
                - result: {notation: detective1-4448.5833.8353.5348.8535-3488.8345.4838.5553.3333~moves-A3334B3334}
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
  /v1/games/four-corner-detective/from-notation/batch:
    post:
      operationId: detectiveFromNotationBatch
      tags: [Four Corner Detective]
      summary: Run from-notation on up to 1000 requests
      description: Run `from-notation` on up to 1000 requests. Results keep their order. A bad request gets an `error` in its place, with pointers relative to that request.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DetectiveFromNotationBatchRequest'}
            example:
              requests:
              - {notation: detective1-4448.5833.8353.5348.8535-3488.8345.4838.5553.3333~moves-A3334B3334}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DetectiveFromNotationBatchAnswer'}
              example:
                results:
                - result:
                    state:
                      game: four-corner-detective
                      version: 1
                      rules:
                        piles: [4, 2]
                        perfect_bonus: 4
                        bonus_ties: all
                        perfect_takes_leftovers: true
                      players:
                      - cards: ['4448', '5833', '8353', '5348', '8535']
                      - cards: ['3488', '8345', '4838', '5553', '3333']
                      answers: []
                      round: 1
                      may_look: true
                      ply: 0
                      to_move: [0, 1]
                      finished: false
                      viewer: null
                    moves:
                    - {id: 1, player: 0, round: 1, guess: '3334'}
                    - {id: 1, player: 1, round: 1, guess: '3334'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/ContentTooLarge'}
        '422': {$ref: '#/components/responses/UnprocessableContent'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '503': {$ref: '#/components/responses/ServiceUnavailable'}
components:
  schemas:
    FaultDetails:
      description: What does not add up in a state or a sheet.
      type: object
      properties:
        cause: {type: string, description: Such as `too_many_flowers`. Later releases may add causes.}
        player: {type: integer, minimum: 0}
        color: {type: string}
        round: {type: integer, minimum: 0}
        count: {type: integer, minimum: 0}
        most: {type: integer, minimum: 0}
      required: [cause]
      additionalProperties: true
    Fault:
      type: object
      properties:
        pointer: {type: string, description: A JSON pointer into the request.}
        detail: {type: string}
        details: {description: Every fault of the code `impossible_state` has it., $ref: '#/components/schemas/FaultDetails'}
        text: {type: string, description: 'The cause, for players, if a player can have caused it. It is there when `include` has `text`.'}
        candidates:
          type: array
          minItems: 0
          description: The full moves that the player may have meant. Only some reasons have them.
          items:
            type: object
            additionalProperties: {}
      required: [detail, pointer]
      additionalProperties: true
    Problem:
      type: object
      properties:
        type: {type: string}
        title: {type: string}
        status: {type: integer, minimum: 400, maximum: 599}
        code: {type: string, description: 'Stable, for programs. Later releases may add codes.'}
        detail: {type: string, description: 'The cause, in English, for programmers.'}
        errors:
          type: array
          minItems: 1
          maxItems: 20
          description: Present where the body is at fault.
          items: {$ref: '#/components/schemas/Fault'}
      required: [code, detail, status, title, type]
      additionalProperties: true
    NekonokoRulesInput:
      type: object
      properties:
        same_color_points:
          type: array
          minItems: 5
          maxItems: 5
          description: 'Points for 1 to 5 flowers of one colour. The default for five is assumed. Default (secondary): `[0, 1, 2, 4, 4]`.'
          x-part: same_color
          x-idle:
          - setting: players
            values: [2, 3]
            entries: [5]
          x-nullable: true
          items: {type: integer, minimum: 0, maximum: 100}
        variety_points:
          type: array
          minItems: 5
          maxItems: 5
          description: 'Points for holding 1 to 5 different colours. Default (secondary): `[0, 0, 1, 2, 3]`.'
          x-part: variety
          x-idle:
          - setting: players
            values: [2]
            entries: [5]
          x-nullable: true
          items: {type: integer, minimum: 0, maximum: 100}
        board_scoring:
          type: string
          enum: [group_majority, line_majority, each_group, best_group, each_run]
          description: 'How kittens on the field score: the biggest group of all, the most in each row and column, every group, each player''s best group, or every straight run. Default (assumed): `"group_majority"`.'
          x-part: board
        majority_points:
          type: integer
          minimum: 0
          maximum: 100
          description: 'Points for the biggest group, or for the most kittens in a line. Default (assumed): `2`.'
          x-part: board
          x-idle:
          - setting: board_scoring
            values: [each_group, best_group, each_run]
            entries: []
        group_points:
          type: array
          minItems: 8
          maxItems: 8
          description: 'Points for 1 to 8 joined kittens, where groups or runs score by their size. Default (assumed): `[0, 1, 2, 4, 5, 6, 7, 8]`.'
          x-part: board
          x-idle:
          - setting: board_scoring
            values: [group_majority, line_majority]
            entries: []
          - setting: board_scoring
            values: [each_run]
            entries: [1, 6, 7, 8]
          - setting: players
            values: [3]
            entries: [8]
          - setting: players
            values: [4]
            entries: [7, 8]
          x-nullable: true
          items: {type: integer, minimum: 0, maximum: 100}
        lost_kitten_points: {type: integer, minimum: 0, maximum: 100, description: 'Points for each player who has captured the most kittens. That nobody scores for none is assumed. Default (publisher): `2`.', x-part: lost_kittens}
        bare_cell:
          type: string
          enum: [place, set_aside]
          description: 'Whether a kitten that is sent to a bare cell stays there or leaves the game. Default (secondary): `"place"`.'
          x-idle:
          - setting: players
            values: [4]
            entries: []
        corner_jump:
          type: string
          enum: [other, any, adjacent]
          description: 'Where a 6 lets the cat jump: any corner but its own, any at all, or the nearest two. The online adaptation allows any at all. Default (assumed): `"other"`.'
        hidden_holdings: {type: boolean, description: 'Hide rivals'' flowers and captured kittens until the game ends. Default (publisher): `false`.'}
      additionalProperties: true
    NekonokoNewRequest:
      type: object
      properties:
        players: {type: integer, minimum: 2, maximum: 4}
        seed:
          type: [integer, 'null']
          minimum: 0
          maximum: 9007199254740991
          description: Without a seed, chance comes from the operating system.
          format: int64
        rules:
          anyOf:
          - {$ref: '#/components/schemas/NekonokoRulesInput'}
          - {type: 'null'}
        roll:
          type: [boolean, 'null']
          description: With false, the next dice are left for `roll`.
        board:
          type: [array, 'null']
          minItems: 5
          maxItems: 5
          description: A field of your own, in place of a dealt one. `R B Y G P` are flowers, `0` to `3` a seat's kitten and `.` a bare cell.
          x-nullable: true
          items: {type: string, description: 'Five cells. Letter case, spaces and full-width characters make no difference, and a flower may be written as 赤, 青, 黄, 緑 or 紫.'}
        cat:
          type: [integer, 'null']
          minimum: 0
          maximum: 23
          description: Where the cat starts, by default 0 (assumed). 0 to 19 run clockwise; 20 to 23 are nw, ne, se and sw.
        include:
          type: [array, 'null']
          minItems: 0
          maxItems: 32
          description: What else the answer should have. Naming a field that it has anyway changes nothing. `text` adds sentences for players, and `details` adds the same facts as data. Each other name adds the field of that name. A batch cannot include `picture`.
          x-nullable: true
          items:
            type: string
            enum: [seats, legal_moves, score, picture, diagram, details, text, alternatives, state]
        names:
          type: [array, 'null']
          minItems: 2
          maxItems: 4
          description: A name for each seat, for the sentences and the score. A blank one is none.
          x-nullable: true
          items: {type: string, maxLength: 40}
        language:
          type: [string, 'null']
          description: 'The language of the sentences for players: `en` or `ja`. A region may follow. The first is the default, and a tag of any other language gets it too.'
          pattern: ^([a-zA-Z]{2,3})([-_][a-zA-Z0-9]{1,8}){0,16}$
        confirmed:
          type: [array, 'null']
          minItems: 0
          maxItems: 32
          description: The rule options that you have checked against the box. None is then called a guess.
          x-nullable: true
          items:
            type: string
            enum: [same_color_points, variety_points, board_scoring, majority_points, group_points, lost_kitten_points, bare_cell, corner_jump, hidden_holdings]
      required: [players]
      additionalProperties: false
    ViewerInput:
      type: object
      properties:
        player:
          type: [integer, 'null']
          minimum: 0
          description: The seat that the view is for; null is an onlooker.
      additionalProperties: true
    Viewer:
      type: object
      properties:
        player:
          type: [integer, 'null']
          minimum: 0
          description: The seat that the view is for; null is an onlooker.
      required: [player]
      additionalProperties: true
      oneOf:
      - {$ref: '#/components/schemas/ViewerInput'}
    NekonokoRules:
      type: object
      properties:
        same_color_points:
          type: array
          minItems: 5
          maxItems: 5
          description: 'Points for 1 to 5 flowers of one colour. The default for five is assumed. Default (secondary): `[0, 1, 2, 4, 4]`.'
          x-part: same_color
          x-idle:
          - setting: players
            values: [2, 3]
            entries: [5]
          items: {type: integer, minimum: 0, maximum: 100}
        variety_points:
          type: array
          minItems: 5
          maxItems: 5
          description: 'Points for holding 1 to 5 different colours. Default (secondary): `[0, 0, 1, 2, 3]`.'
          x-part: variety
          x-idle:
          - setting: players
            values: [2]
            entries: [5]
          items: {type: integer, minimum: 0, maximum: 100}
        board_scoring:
          type: string
          enum: [group_majority, line_majority, each_group, best_group, each_run]
          description: 'How kittens on the field score: the biggest group of all, the most in each row and column, every group, each player''s best group, or every straight run. Default (assumed): `"group_majority"`.'
          x-part: board
        majority_points:
          type: integer
          minimum: 0
          maximum: 100
          description: 'Points for the biggest group, or for the most kittens in a line. Default (assumed): `2`.'
          x-part: board
          x-idle:
          - setting: board_scoring
            values: [each_group, best_group, each_run]
            entries: []
        group_points:
          type: array
          minItems: 8
          maxItems: 8
          description: 'Points for 1 to 8 joined kittens, where groups or runs score by their size. Default (assumed): `[0, 1, 2, 4, 5, 6, 7, 8]`.'
          x-part: board
          x-idle:
          - setting: board_scoring
            values: [group_majority, line_majority]
            entries: []
          - setting: board_scoring
            values: [each_run]
            entries: [1, 6, 7, 8]
          - setting: players
            values: [3]
            entries: [8]
          - setting: players
            values: [4]
            entries: [7, 8]
          items: {type: integer, minimum: 0, maximum: 100}
        lost_kitten_points: {type: integer, minimum: 0, maximum: 100, description: 'Points for each player who has captured the most kittens. That nobody scores for none is assumed. Default (publisher): `2`.', x-part: lost_kittens}
        bare_cell:
          type: string
          enum: [place, set_aside]
          description: 'Whether a kitten that is sent to a bare cell stays there or leaves the game. Default (secondary): `"place"`.'
          x-idle:
          - setting: players
            values: [4]
            entries: []
        corner_jump:
          type: string
          enum: [other, any, adjacent]
          description: 'Where a 6 lets the cat jump: any corner but its own, any at all, or the nearest two. The online adaptation allows any at all. Default (assumed): `"other"`.'
        hidden_holdings: {type: boolean, description: 'Hide rivals'' flowers and captured kittens until the game ends. Default (publisher): `false`.'}
      required: [bare_cell, board_scoring, corner_jump, group_points, hidden_holdings, lost_kitten_points, majority_points, same_color_points, variety_points]
      additionalProperties: true
      oneOf:
      - {$ref: '#/components/schemas/NekonokoRulesInput'}
    NekonokoDiceInput:
      type: object
      properties:
        d4: {type: integer, minimum: 1, maximum: 4}
        d6: {type: integer, minimum: 1, maximum: 6}
      required: [d4, d6]
      additionalProperties: true
    NekonokoDice:
      type: object
      properties:
        d4: {type: integer, minimum: 1, maximum: 4}
        d6: {type: integer, minimum: 1, maximum: 6}
      required: [d4, d6]
      additionalProperties: true
      oneOf:
      - {$ref: '#/components/schemas/NekonokoDiceInput'}
    NekonokoFlowersInput:
      type: object
      properties:
        red: {type: integer, minimum: 0, maximum: 5}
        blue: {type: integer, minimum: 0, maximum: 5}
        yellow: {type: integer, minimum: 0, maximum: 5}
        green: {type: integer, minimum: 0, maximum: 5}
        purple: {type: integer, minimum: 0, maximum: 5}
      additionalProperties: true
    NekonokoFlowers:
      type: object
      properties:
        red: {type: integer, minimum: 0, maximum: 5}
        blue: {type: integer, minimum: 0, maximum: 5}
        yellow: {type: integer, minimum: 0, maximum: 5}
        green: {type: integer, minimum: 0, maximum: 5}
        purple: {type: integer, minimum: 0, maximum: 5}
      required: [blue, green, purple, red, yellow]
      additionalProperties: true
      oneOf:
      - {$ref: '#/components/schemas/NekonokoFlowersInput'}
    NekonokoPlayerInput:
      type: object
      properties:
        kittens: {type: integer, minimum: 0, maximum: 8, description: Those still in hand.}
        flowers:
          description: null where a view hides them.
          anyOf:
          - {$ref: '#/components/schemas/NekonokoFlowersInput'}
          - {type: 'null'}
        captured:
          type: [integer, 'null']
          minimum: 0
          maximum: 8
          description: Rivals' kittens; null where a view hides them.
      required: [kittens]
      additionalProperties: true
    NekonokoPlayer:
      type: object
      properties:
        kittens: {type: integer, minimum: 0, maximum: 8, description: Those still in hand.}
        flowers:
          description: null where a view hides them.
          anyOf:
          - {$ref: '#/components/schemas/NekonokoFlowers'}
          - {type: 'null'}
        captured:
          type: [integer, 'null']
          minimum: 0
          maximum: 8
          description: Rivals' kittens; null where a view hides them.
      required: [captured, flowers, kittens]
      additionalProperties: true
      oneOf:
      - {$ref: '#/components/schemas/NekonokoPlayerInput'}
    NekonokoStateInput:
      type: object
      properties:
        version:
          description: The format version, which fixes the rules' defaults.
          type: integer
          enum: [1]
        ply: {type: integer, minimum: 0, maximum: 24, description: The number of moves made.}
        to_move:
          type: array
          minItems: 0
          maxItems: 4
          description: The seats that may move now, in rising order.
          x-nullable: true
          items: {type: integer, minimum: 0, maximum: 3}
        finished: {type: boolean}
        viewer:
          description: Set in a view, where null stands for each hidden value.
          anyOf:
          - {$ref: '#/components/schemas/ViewerInput'}
          - {type: 'null'}
        game:
          type: string
          enum: [nekonoko]
        rules: {$ref: '#/components/schemas/NekonokoRulesInput'}
        dice:
          description: null before the roll, and when the game is over.
          anyOf:
          - {$ref: '#/components/schemas/NekonokoDiceInput'}
          - {type: 'null'}
        board:
          type: array
          minItems: 5
          maxItems: 5
          description: The rows from the top. `R B Y G P` are flowers, `0` to `3` a seat's kitten and `.` a bare cell.
          items: {type: string, description: 'Five cells. Letter case, spaces and full-width characters make no difference, and a flower may be written as 赤, 青, 黄, 緑 or 紫.'}
        cat: {type: integer, minimum: 0, maximum: 23, description: 'Where the cat stands. 0 to 19 run clockwise; 20 to 23 are nw, ne, se and sw.'}
        players:
          type: array
          minItems: 2
          maxItems: 4
          items: {$ref: '#/components/schemas/NekonokoPlayerInput'}
      required: [board, cat, players]
      additionalProperties: true
    NekonokoState:
      type: object
      properties:
        version:
          description: The format version, which fixes the rules' defaults.
          type: integer
          enum: [1]
        ply: {type: integer, minimum: 0, maximum: 24, description: The number of moves made.}
        to_move:
          type: array
          minItems: 0
          maxItems: 4
          description: The seats that may move now, in rising order.
          items: {type: integer, minimum: 0, maximum: 3}
        finished: {type: boolean}
        viewer:
          description: Set in a view, where null stands for each hidden value.
          anyOf:
          - {$ref: '#/components/schemas/Viewer'}
          - {type: 'null'}
        game:
          type: string
          enum: [nekonoko]
        rules: {$ref: '#/components/schemas/NekonokoRules'}
        dice:
          description: null before the roll, and when the game is over.
          anyOf:
          - {$ref: '#/components/schemas/NekonokoDice'}
          - {type: 'null'}
        board:
          type: array
          minItems: 5
          maxItems: 5
          description: The rows from the top. `R B Y G P` are flowers, `0` to `3` a seat's kitten and `.` a bare cell.
          items: {type: string, pattern: '^[RBYGP0-3.]{5}$'}
        cat: {type: integer, minimum: 0, maximum: 23, description: 'Where the cat stands. 0 to 19 run clockwise; 20 to 23 are nw, ne, se and sw.'}
        players:
          type: array
          minItems: 2
          maxItems: 4
          items: {$ref: '#/components/schemas/NekonokoPlayer'}
          allOf:
          - type: array
            items: {$ref: '#/components/schemas/NekonokoPlayerInput'}
          - type: array
            items:
              allOf:
              - {$ref: '#/components/schemas/NekonokoPlayer'}
              properties:
                kittens: {}
      required: [board, cat, dice, finished, game, players, ply, rules, to_move, version, viewer]
      additionalProperties: true
      oneOf:
      - {$ref: '#/components/schemas/NekonokoStateInput'}
    NekonokoMoveDetailsInput:
      type: object
      properties:
        via:
          type: array
          minItems: 1
          maxItems: 6
          description: The spaces that the cat steps on; the last is `cat`.
          x-nullable: true
          items: {type: integer, minimum: 0, maximum: 23}
        flower:
          type: [string, 'null']
          enum: [red, blue, yellow, green, purple, null]
          description: The colour picked.
        captured_from:
          type: [integer, 'null']
          minimum: 0
          maximum: 3
          description: The seat whose kitten is captured.
        cause:
          type: [string, 'null']
          enum: [own_kitten, off_field, bare_cell, null]
          description: Why the kitten is set aside.
      additionalProperties: true
    NekonokoMoveDetails:
      type: object
      properties:
        via:
          type: array
          minItems: 1
          maxItems: 6
          description: The spaces that the cat steps on; the last is `cat`.
          items: {type: integer, minimum: 0, maximum: 23}
        flower:
          type: [string, 'null']
          enum: [red, blue, yellow, green, purple, null]
          description: The colour picked.
        captured_from:
          type: [integer, 'null']
          minimum: 0
          maximum: 3
          description: The seat whose kitten is captured.
        cause:
          type: [string, 'null']
          enum: [own_kitten, off_field, bare_cell, null]
          description: Why the kitten is set aside.
      required: [captured_from, cause, flower, via]
      additionalProperties: true
      oneOf:
      - {$ref: '#/components/schemas/NekonokoMoveDetailsInput'}
    NekonokoMoveInput:
      description: 'A request needs `id`, or `die` with `path`, or else `target`, `cat` or both.


        Every other field that it has must agree with those. In a log, a move with `cat` and `target`

        needs no `dice`.'
      type: object
      properties:
        id: {type: integer, minimum: 0, maximum: 7, description: '0 and 1 walk by the d4, 2 and 3 by the d6, and 4 to 7 jump.'}
        player: {type: integer, minimum: 0, maximum: 3}
        ply: {type: integer, minimum: 0, maximum: 2147483647}
        dice: {$ref: '#/components/schemas/NekonokoDiceInput'}
        die:
          type: string
          enum: [d4, d6]
          description: The die that moves the cat. The other counts into the field.
        path:
          type: string
          enum: [cw, ccw, nw, ne, se, sw]
          description: A direction to walk in, or a corner to jump to.
        cat: {type: integer, minimum: 0, maximum: 23, description: 'Where the cat arrives. 0 to 19 run clockwise; 20 to 23 are nw, ne, se and sw.'}
        target:
          type: [array, 'null']
          minItems: 2
          maxItems: 2
          description: '`[row, column]`; null for a count of 6.'
          x-nullable: true
          items: {type: integer, minimum: 0, maximum: 4}
        effect:
          type: string
          enum: [pick, capture, place, set_aside]
        details: {description: It is there when `include` has `details`. It may be sent back., $ref: '#/components/schemas/NekonokoMoveDetailsInput'}
        text: {type: string, description: 'What the move does, for players. It is there when `include` has `text`. It may be sent back.'}
      additionalProperties: true
    NekonokoMove:
      type: object
      properties:
        id: {type: integer, minimum: 0, maximum: 7, description: '0 and 1 walk by the d4, 2 and 3 by the d6, and 4 to 7 jump.'}
        player: {type: integer, minimum: 0, maximum: 3}
        ply: {type: integer, minimum: 0}
        dice: {$ref: '#/components/schemas/NekonokoDice'}
        die:
          type: string
          enum: [d4, d6]
          description: The die that moves the cat. The other counts into the field.
        path:
          type: string
          enum: [cw, ccw, nw, ne, se, sw]
          description: A direction to walk in, or a corner to jump to.
        cat: {type: integer, minimum: 0, maximum: 23, description: 'Where the cat arrives. 0 to 19 run clockwise; 20 to 23 are nw, ne, se and sw.'}
        target:
          type: [array, 'null']
          minItems: 2
          maxItems: 2
          description: '`[row, column]`; null for a count of 6.'
          items: {type: integer, minimum: 0, maximum: 4}
        effect:
          type: string
          enum: [pick, capture, place, set_aside]
        details: {description: It is there when `include` has `details`. It may be sent back., $ref: '#/components/schemas/NekonokoMoveDetails'}
        text: {type: string, description: 'What the move does, for players. It is there when `include` has `text`. It may be sent back.'}
      required: [cat, dice, die, effect, id, path, player, ply, target]
      additionalProperties: true
      oneOf:
      - {$ref: '#/components/schemas/NekonokoMoveInput'}
    NekonokoAlternative:
      description: The result if one guessed option had another value.
      type: object
      properties:
        option: {type: string, description: The option that differs.}
        rules: {description: 'All the options of this alternative, ready to send back.', $ref: '#/components/schemas/NekonokoRules'}
        totals:
          type: array
          minItems: 2
          maxItems: 4
          items: {type: integer}
        winners:
          type: array
          minItems: 0
          maxItems: 4
          description: Empty until the game is over, or while a sheet has a warning. Equal totals all win.
          items: {type: integer, minimum: 0, maximum: 3}
      required: [option, rules, totals, winners]
      additionalProperties: true
    SheetWarning:
      description: A sign that a sheet cannot be the end of a game. It may be half entered, or miscounted.
      type: object
      properties:
        cause: {type: string, description: Such as `missing_kittens`. Later releases may add causes.}
        pointer: {type: string, description: A JSON pointer to the place in the sheet that should be checked.}
        text: {type: string, description: 'What does not add up, for players.'}
      required: [cause, pointer, text]
      additionalProperties: true
    NekonokoParts:
      type: object
      properties:
        same_color: {type: integer, minimum: 0}
        variety: {type: integer, minimum: 0}
        board: {type: integer, minimum: 0}
        lost_kittens: {type: integer, minimum: 0}
      required: [board, lost_kittens, same_color, variety]
      additionalProperties: true
    NekonokoScoreLine:
      type: object
      properties:
        points: {type: integer, minimum: 1}
        part:
          type: string
          enum: [same_color, variety, board, lost_kittens]
        color:
          type: string
          enum: [red, blue, yellow, green, purple]
          description: For `same_color`.
        count: {type: integer, minimum: 1, maximum: 8, description: 'Of flowers, colours or captures; not for `board`.'}
        cells:
          type: array
          minItems: 0
          maxItems: 8
          description: 'For `board`: the player''s kittens.'
          items:
            type: array
            minItems: 2
            maxItems: 2
            items: {type: integer, minimum: 0, maximum: 4}
      required: [part, points]
      additionalProperties: true
    NekonokoPlayerScore:
      type: object
      properties:
        total: {type: integer, minimum: 0}
        rank: {type: integer, minimum: 1, description: 1 plus the number of higher totals.}
        name: {type: string, description: It is there when the request's `names` has one for this seat.}
        text:
          type: object
          description: The reason for the points of each part. It is there when `include` has `text`.
          additionalProperties: {type: string}
        parts: {$ref: '#/components/schemas/NekonokoParts'}
        details:
          type: array
          minItems: 0
          maxItems: 17
          description: It is there when `include` has `details`.
          items: {$ref: '#/components/schemas/NekonokoScoreLine'}
      required: [parts, rank, total]
      additionalProperties: true
    NekonokoScore:
      type: object
      properties:
        finished: {type: boolean}
        winners:
          type: array
          minItems: 0
          maxItems: 4
          description: Empty until the game is over, or while a sheet has a warning. Equal totals all win.
          items: {type: integer, minimum: 0, maximum: 3}
        assumed:
          type: array
          minItems: 0
          maxItems: 9
          description: The options whose guessed default went into these points.
          items: {type: string}
        depends_on:
          type: array
          minItems: 0
          maxItems: 9
          description: Those of `assumed` whose value decides who wins.
          items: {type: string}
        rules: {$ref: '#/components/schemas/NekonokoRules'}
        alternatives:
          type: array
          minItems: 0
          description: It is there when `include` has it.
          items: {$ref: '#/components/schemas/NekonokoAlternative'}
        warnings:
          type: array
          minItems: 0
          description: The score of a sheet always has it.
          items: {$ref: '#/components/schemas/SheetWarning'}
        text: {type: string, description: 'Who leads, or who wins and whether a guess decides that. It is there when `include` has `text`.'}
        players:
          type: array
          minItems: 2
          maxItems: 4
          items: {$ref: '#/components/schemas/NekonokoPlayerScore'}
      required: [assumed, depends_on, finished, players, rules, winners]
      additionalProperties: true
    NekonokoSeat:
      description: All that one player may know. Send it to that player as it is.
      type: object
      properties:
        state: {$ref: '#/components/schemas/NekonokoState'}
        move:
          description: The last move that this request made, if any.
          anyOf:
          - {$ref: '#/components/schemas/NekonokoMove'}
          - {type: 'null'}
        legal_moves:
          type: array
          minItems: 0
          maxItems: 8
          description: Empty before the roll.
          items: {$ref: '#/components/schemas/NekonokoMove'}
        score:
          description: It is null if a view hides what it needs.
          anyOf:
          - {$ref: '#/components/schemas/NekonokoScore'}
          - {type: 'null'}
        picture: {type: string, description: 'An SVG picture, in which the last move is marked.'}
        diagram: {type: string, description: 'The view as plain text for a fixed-width font, with the players'' names.'}
      required: [move, state]
      additionalProperties: true
    NekonokoNewAnswer:
      type: object
      properties:
        state: {$ref: '#/components/schemas/NekonokoState'}
        seats:
          type: array
          minItems: 2
          maxItems: 4
          items: {$ref: '#/components/schemas/NekonokoSeat'}
        onlooker: {$ref: '#/components/schemas/NekonokoSeat'}
        legal_moves:
          type: array
          minItems: 0
          maxItems: 8
          description: Empty before the roll.
          items: {$ref: '#/components/schemas/NekonokoMove'}
        score:
          description: It is null if a view hides what it needs.
          anyOf:
          - {$ref: '#/components/schemas/NekonokoScore'}
          - {type: 'null'}
        picture: {type: string, description: 'An SVG picture, in which the last move is marked.'}
        diagram: {type: string, description: 'The view as plain text for a fixed-width font, with the players'' names.'}
      required: [state]
      additionalProperties: true
    NekonokoLegalMovesRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/NekonokoStateInput'}
        player:
          type: [integer, 'null']
          minimum: 0
          maximum: 3
          description: By default the first of `to_move`.
        include:
          type: [array, 'null']
          minItems: 0
          maxItems: 32
          description: What else the answer should have. Naming a field that it has anyway changes nothing. `text` adds sentences for players, and `details` adds the same facts as data. Each other name adds the field of that name.
          x-nullable: true
          items:
            type: string
            enum: [details, text, moves]
        names:
          type: [array, 'null']
          minItems: 2
          maxItems: 4
          description: A name for each seat, for the sentences and the score. A blank one is none.
          x-nullable: true
          items: {type: string, maxLength: 40}
        language:
          type: [string, 'null']
          description: 'The language of the sentences for players: `en` or `ja`. A region may follow. The first is the default, and a tag of any other language gets it too.'
          pattern: ^([a-zA-Z]{2,3})([-_][a-zA-Z0-9]{1,8}){0,16}$
        confirmed:
          type: [array, 'null']
          minItems: 0
          maxItems: 32
          description: The rule options that you have checked against the box. None is then called a guess.
          x-nullable: true
          items:
            type: string
            enum: [same_color_points, variety_points, board_scoring, majority_points, group_points, lost_kitten_points, bare_cell, corner_jump, hidden_holdings]
      required: [state]
      additionalProperties: false
    NekonokoLegalMovesAnswer:
      type: object
      properties:
        moves:
          type: array
          minItems: 0
          maxItems: 8
          items: {$ref: '#/components/schemas/NekonokoMove'}
      required: [moves]
      additionalProperties: true
    NekonokoValidateRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/NekonokoStateInput'}
        move: {$ref: '#/components/schemas/NekonokoMoveInput'}
        strict:
          type: [boolean, 'null']
          description: By default, the fields beside a move's id must agree with it. With false they need only be well-formed, so that a log can be replayed under other rules.
        include:
          type: [array, 'null']
          minItems: 0
          maxItems: 32
          description: What else the answer should have. Naming a field that it has anyway changes nothing. `text` adds sentences for players, and `details` adds the same facts as data. Each other name adds the field of that name.
          x-nullable: true
          items:
            type: string
            enum: [details, text, legal, move, reason, detail]
        names:
          type: [array, 'null']
          minItems: 2
          maxItems: 4
          description: A name for each seat, for the sentences and the score. A blank one is none.
          x-nullable: true
          items: {type: string, maxLength: 40}
        language:
          type: [string, 'null']
          description: 'The language of the sentences for players: `en` or `ja`. A region may follow. The first is the default, and a tag of any other language gets it too.'
          pattern: ^([a-zA-Z]{2,3})([-_][a-zA-Z0-9]{1,8}){0,16}$
        confirmed:
          type: [array, 'null']
          minItems: 0
          maxItems: 32
          description: The rule options that you have checked against the box. None is then called a guess.
          x-nullable: true
          items:
            type: string
            enum: [same_color_points, variety_points, board_scoring, majority_points, group_points, lost_kitten_points, bare_cell, corner_jump, hidden_holdings]
      required: [move, state]
      additionalProperties: false
    NekonokoLegal:
      type: object
      properties:
        legal: {type: boolean}
        move: {$ref: '#/components/schemas/NekonokoMove'}
      required: [legal, move]
      additionalProperties: true
    NekonokoIllegal:
      type: object
      properties:
        legal: {type: boolean}
        reason:
          type: string
          enum: [game_over, stale_move, not_your_turn, dice_not_rolled, dice_mismatch, jump_needs_six, corner_not_allowed, unreachable_target, ambiguous_move, move_mismatch]
        detail: {type: string}
        text: {type: string, description: 'The cause, for players, if a player can have caused it. It is there when `include` has `text`.'}
        candidates:
          type: array
          minItems: 0
          description: The full moves that the player may have meant. Only some reasons have them.
          items: {$ref: '#/components/schemas/NekonokoMove'}
      required: [detail, legal, reason]
      additionalProperties: true
    NekonokoVerdict:
      type: object
      properties:
        legal: {type: boolean}
        move: {$ref: '#/components/schemas/NekonokoMove'}
        reason:
          type: string
          enum: [game_over, stale_move, not_your_turn, dice_not_rolled, dice_mismatch, jump_needs_six, corner_not_allowed, unreachable_target, ambiguous_move, move_mismatch]
        detail: {type: string}
        text: {type: string, description: 'The cause, for players, if a player can have caused it. It is there when `include` has `text`.'}
        candidates:
          type: array
          minItems: 0
          description: The full moves that the player may have meant. Only some reasons have them.
          items: {$ref: '#/components/schemas/NekonokoMove'}
      required: [legal]
      additionalProperties: true
      if:
        properties:
          move: {type: object}
        required: [move]
      then: {$ref: '#/components/schemas/NekonokoLegal'}
      else: {$ref: '#/components/schemas/NekonokoIllegal'}
    NekonokoApplyRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/NekonokoStateInput'}
        move: {$ref: '#/components/schemas/NekonokoMoveInput'}
        seed:
          type: [integer, 'null']
          minimum: 0
          maximum: 9007199254740991
          description: The next dice depend on this and on the ply.
          format: int64
        strict:
          type: [boolean, 'null']
          description: By default, the fields beside a move's id must agree with it. With false they need only be well-formed, so that a log can be replayed under other rules.
        roll:
          type: [boolean, 'null']
          description: With false, the next dice are left for `roll`.
        include:
          type: [array, 'null']
          minItems: 0
          maxItems: 32
          description: What else the answer should have. Naming a field that it has anyway changes nothing. `text` adds sentences for players, and `details` adds the same facts as data. Each other name adds the field of that name. A batch cannot include `picture`.
          x-nullable: true
          items:
            type: string
            enum: [seats, legal_moves, score, picture, diagram, details, text, alternatives, state, move]
        names:
          type: [array, 'null']
          minItems: 2
          maxItems: 4
          description: A name for each seat, for the sentences and the score. A blank one is none.
          x-nullable: true
          items: {type: string, maxLength: 40}
        language:
          type: [string, 'null']
          description: 'The language of the sentences for players: `en` or `ja`. A region may follow. The first is the default, and a tag of any other language gets it too.'
          pattern: ^([a-zA-Z]{2,3})([-_][a-zA-Z0-9]{1,8}){0,16}$
        confirmed:
          type: [array, 'null']
          minItems: 0
          maxItems: 32
          description: The rule options that you have checked against the box. None is then called a guess.
          x-nullable: true
          items:
            type: string
            enum: [same_color_points, variety_points, board_scoring, majority_points, group_points, lost_kitten_points, bare_cell, corner_jump, hidden_holdings]
      required: [move, state]
      additionalProperties: false
    NekonokoApplyAnswer:
      type: object
      properties:
        state: {$ref: '#/components/schemas/NekonokoState'}
        move: {$ref: '#/components/schemas/NekonokoMove'}
        seats:
          type: array
          minItems: 2
          maxItems: 4
          items: {$ref: '#/components/schemas/NekonokoSeat'}
        onlooker: {$ref: '#/components/schemas/NekonokoSeat'}
        legal_moves:
          type: array
          minItems: 0
          maxItems: 8
          description: Empty before the roll.
          items: {$ref: '#/components/schemas/NekonokoMove'}
        score:
          description: It is null if a view hides what it needs.
          anyOf:
          - {$ref: '#/components/schemas/NekonokoScore'}
          - {type: 'null'}
        picture: {type: string, description: 'An SVG picture, in which the last move is marked.'}
        diagram: {type: string, description: 'The view as plain text for a fixed-width font, with the players'' names.'}
      required: [move, state]
      additionalProperties: true
    NekonokoScoreRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/NekonokoStateInput'}
        include:
          type: [array, 'null']
          minItems: 0
          maxItems: 32
          description: What else the answer should have. Naming a field that it has anyway changes nothing. `text` adds sentences for players, and `details` adds the same facts as data. Each other name adds the field of that name.
          x-nullable: true
          items:
            type: string
            enum: [details, text, alternatives, finished, winners, assumed, depends_on, rules, players]
        names:
          type: [array, 'null']
          minItems: 2
          maxItems: 4
          description: A name for each seat, for the sentences and the score. A blank one is none.
          x-nullable: true
          items: {type: string, maxLength: 40}
        language:
          type: [string, 'null']
          description: 'The language of the sentences for players: `en` or `ja`. A region may follow. The first is the default, and a tag of any other language gets it too.'
          pattern: ^([a-zA-Z]{2,3})([-_][a-zA-Z0-9]{1,8}){0,16}$
        confirmed:
          type: [array, 'null']
          minItems: 0
          maxItems: 32
          description: The rule options that you have checked against the box. None is then called a guess.
          x-nullable: true
          items:
            type: string
            enum: [same_color_points, variety_points, board_scoring, majority_points, group_points, lost_kitten_points, bare_cell, corner_jump, hidden_holdings]
      required: [state]
      additionalProperties: false
    NekonokoSheetFlowers:
      description: Letter case is ignored, and 赤, 青, 黄, 緑 and 紫 work too.
      type: object
      properties:
        red:
          type: [integer, 'null']
          minimum: 0
          maximum: 5
        blue:
          type: [integer, 'null']
          minimum: 0
          maximum: 5
        yellow:
          type: [integer, 'null']
          minimum: 0
          maximum: 5
        green:
          type: [integer, 'null']
          minimum: 0
          maximum: 5
        purple:
          type: [integer, 'null']
          minimum: 0
          maximum: 5
      additionalProperties: true
    NekonokoSheetPlayer:
      description: A count of flowers or captures that is null or left out is 0.
      type: object
      properties:
        flowers:
          anyOf:
          - {$ref: '#/components/schemas/NekonokoSheetFlowers'}
          - {type: 'null'}
        captured:
          type: [integer, 'null']
          minimum: 0
          maximum: 8
        set_aside:
          type: [integer, 'null']
          minimum: 0
          maximum: 8
          description: Their own kittens that were set aside. Give it for all players or for none.
        board_points:
          type: [integer, 'null']
          minimum: 0
          maximum: 1000
          description: From the real score card, in place of `board`.
      additionalProperties: false
    NekonokoSheet:
      type: object
      properties:
        version:
          description: The format version, which fixes the rules' defaults.
          type: [integer, 'null']
          enum: [1]
        include:
          type: [array, 'null']
          minItems: 0
          maxItems: 32
          description: What else the answer should have. Naming a field that it has anyway changes nothing. `text` adds sentences for players, and `details` adds the same facts as data. Each other name adds the field of that name.
          x-nullable: true
          items:
            type: string
            enum: [details, text, alternatives, finished, winners, assumed, depends_on, rules, players, warnings]
        names:
          type: [array, 'null']
          minItems: 2
          maxItems: 4
          description: A name for each seat, for the sentences and the score. A blank one is none.
          x-nullable: true
          items: {type: string, maxLength: 40}
        language:
          type: [string, 'null']
          description: 'The language of the sentences for players: `en` or `ja`. A region may follow. The first is the default, and a tag of any other language gets it too.'
          pattern: ^([a-zA-Z]{2,3})([-_][a-zA-Z0-9]{1,8}){0,16}$
        confirmed:
          type: [array, 'null']
          minItems: 0
          maxItems: 32
          description: The rule options that you have checked against the box. None is then called a guess.
          x-nullable: true
          items:
            type: string
            enum: [same_color_points, variety_points, board_scoring, majority_points, group_points, lost_kitten_points, bare_cell, corner_jump, hidden_holdings]
        meta:
          type: [object, 'null']
          description: An object of your own, such as a date or a seed. It is ignored.
          additionalProperties: {}
        game:
          type: [string, 'null']
          enum: [nekonoko]
        rules:
          anyOf:
          - {$ref: '#/components/schemas/NekonokoRulesInput'}
          - {type: 'null'}
        board:
          type: [array, 'null']
          minItems: 5
          maxItems: 5
          description: The final field; its flowers may be left out. `R B Y G P` are flowers, `0` to `3` a seat's kitten and `.` a bare cell.
          x-nullable: true
          items: {type: string, description: 'Five cells. Letter case, spaces and full-width characters make no difference, and a flower may be written as 赤, 青, 黄, 緑 or 紫.'}
        players:
          type: array
          minItems: 2
          maxItems: 4
          items: {$ref: '#/components/schemas/NekonokoSheetPlayer'}
      required: [players]
      additionalProperties: false
    RefereeSeat:
      description: Who sits in a seat. With a `level` it is a bot, and otherwise a person.
      type: object
      properties:
        name:
          type: [string, 'null']
          maxLength: 40
        language:
          type: [string, 'null']
          description: 'The language of the sentences for players: `en` or `ja`. A region may follow. The first is the default, and a tag of any other language gets it too.'
          pattern: ^([a-zA-Z]{2,3})([-_][a-zA-Z0-9]{1,8}){0,16}$
        level:
          type: [integer, 'null']
          minimum: 1
          maximum: 5
          description: 1 is the easiest.
      additionalProperties: false
    NekonokoRefereeStartRequest:
      type: object
      properties:
        seats:
          type: array
          minItems: 2
          maxItems: 4
          items: {$ref: '#/components/schemas/RefereeSeat'}
        rules:
          anyOf:
          - {$ref: '#/components/schemas/NekonokoRulesInput'}
          - {type: 'null'}
        state:
          description: A full state to play on from.
          anyOf:
          - {$ref: '#/components/schemas/NekonokoStateInput'}
          - {type: 'null'}
        confirmed:
          type: [array, 'null']
          minItems: 0
          maxItems: 32
          description: The rule options that you have checked against the box. None is then called a guess.
          x-nullable: true
          items:
            type: string
            enum: [same_color_points, variety_points, board_scoring, majority_points, group_points, lost_kitten_points, bare_cell, corner_jump, hidden_holdings]
        language:
          type: [string, 'null']
          description: 'The language of the sentences for players: `en` or `ja`. A region may follow. The first is the default, and a tag of any other language gets it too.'
          pattern: ^([a-zA-Z]{2,3})([-_][a-zA-Z0-9]{1,8}){0,16}$
        include:
          type: [array, 'null']
          minItems: 0
          maxItems: 32
          description: '`picture` and `diagram` add the field of that name to each message.'
          x-nullable: true
          items:
            type: string
            enum: [picture, diagram, record, seats, onlooker, waiting_for, log]
      required: [seats]
      additionalProperties: false
    RefereeRecord:
      description: The whole game with its secrets. Store it with all its fields, and show it to no player.
      type: object
      properties:
        game: {type: string, description: The game's id.}
        version: {type: integer, minimum: 1, maximum: 2147483647, description: The version of the record's format.}
      required: [game, version]
      additionalProperties: true
    RefereeFeeling:
      description: What a seat has felt of its card in this round.
      type: object
      properties:
        readings:
          type: array
          minItems: 1
          description: The mean of all its touches.
          items: {type: number, minimum: -100.0, maximum: 100.0}
        sigma: {type: number, minimum: 0.0, maximum: 100.0, description: The standard error of each reading.}
        touches: {type: integer, minimum: 1, description: A round begins with one. Fewer touches win the race.}
        may_touch: {type: boolean}
      required: [may_touch, readings, sigma, touches]
      additionalProperties: true
    NekonokoEvent:
      type: object
      properties:
        id: {type: string, description: The same for one reader exactly if the event is the same and reveals as much.}
        kind:
          type: string
          enum: [move, round, resign, time_out, undo]
        text: {type: string, description: 'What has happened, for players.'}
        seat:
          type: [integer, 'null']
          minimum: 0
          maximum: 3
        move:
          anyOf:
          - {$ref: '#/components/schemas/NekonokoMove'}
          - {type: 'null'}
      required: [id, kind, move, seat, text]
      additionalProperties: true
    RefereeResult:
      description: The end of the game. After a resignation, nothing else in an answer names a winner.
      type: object
      properties:
        winners:
          type: array
          minItems: 0
          items: {type: integer, minimum: 0}
        reason:
          type: string
          enum: [score, resignation]
        text: {type: string, description: 'Who has won and why, for players.'}
        ranks:
          type: array
          minItems: 1
          description: Each seat's place. Who has resigned comes last.
          items: {type: integer, minimum: 1}
      required: [ranks, reason, text, winners]
      additionalProperties: true
    NekonokoMessage:
      description: All that one player's screen needs, in their language. Send it as it is.
      type: object
      properties:
        seat:
          type: [integer, 'null']
          minimum: 0
          maximum: 3
          description: null for an onlooker.
        names:
          type: array
          minItems: 2
          maxItems: 4
          description: What each seat is called.
          items: {type: string}
        levels:
          type: array
          minItems: 2
          maxItems: 4
          description: Each seat's level, or null for a person.
          items:
            type: [integer, 'null']
            minimum: 1
            maximum: 5
            description: 1 is the easiest.
        resigned:
          type: array
          minItems: 0
          maxItems: 4
          description: Who has resigned.
          items: {type: integer, minimum: 0, maximum: 3}
        ticket:
          type: [string, 'null']
          description: Send it with the next action. null if there is none.
        decision:
          type: [string, 'null']
          description: It names the seat's open decision, through all touches, for `time-out`.
        state: {description: 'The seat''s view, as at the start of the round.', $ref: '#/components/schemas/NekonokoState'}
        score:
          description: null if the view hides what it needs.
          anyOf:
          - {$ref: '#/components/schemas/NekonokoScore'}
          - {type: 'null'}
        legal_moves:
          type: array
          minItems: 0
          maxItems: 8
          description: Empty with a `feeling`.
          items: {$ref: '#/components/schemas/NekonokoMove'}
        feeling:
          description: Only in a game of touch.
          anyOf:
          - {$ref: '#/components/schemas/RefereeFeeling'}
          - {type: 'null'}
        events:
          type: array
          minItems: 0
          description: What has happened lately. Messages overlap, so drop those whose `id` you know.
          items: {$ref: '#/components/schemas/NekonokoEvent'}
        result:
          description: null until the end.
          anyOf:
          - {$ref: '#/components/schemas/RefereeResult'}
          - {type: 'null'}
        picture: {type: string, description: An SVG picture. It is there when `include` has it.}
        diagram: {type: string, description: 'The view as plain text for a fixed-width font, with the players'' names.'}
        history:
          type: array
          minItems: 0
          description: Every event so far, when `show` includes it.
          items: {$ref: '#/components/schemas/NekonokoEvent'}
      required: [decision, events, feeling, legal_moves, levels, names, resigned, result, score, seat, state, ticket]
      additionalProperties: true
    ResignationInput:
      description: A seat has resigned when the game was at this ply.
      type: object
      properties:
        seat: {type: integer, minimum: 0, maximum: 2147483647}
        ply: {type: integer, minimum: 0, maximum: 2147483647}
      required: [ply, seat]
      additionalProperties: true
    Resignation:
      type: object
      properties:
        seat: {type: integer, minimum: 0, maximum: 2147483647}
        ply: {type: integer, minimum: 0, maximum: 2147483647}
      required: [ply, seat]
      additionalProperties: true
      oneOf:
      - {$ref: '#/components/schemas/ResignationInput'}
    NekonokoGameLog:
      type: object
      properties:
        state: {$ref: '#/components/schemas/NekonokoState'}
        moves:
          type: array
          minItems: 0
          maxItems: 24
          items: {$ref: '#/components/schemas/NekonokoMove'}
        resigned:
          type: array
          minItems: 0
          maxItems: 3
          description: Who has resigned, in order. A log has it only if anyone has.
          items: {$ref: '#/components/schemas/Resignation'}
      required: [moves, state]
      additionalProperties: true
    NekonokoRuling:
      description: Only the host may see this whole. A message is null if it has not changed.
      type: object
      properties:
        record: {$ref: '#/components/schemas/RefereeRecord'}
        seats:
          type: array
          minItems: 2
          maxItems: 4
          items:
            anyOf:
            - {$ref: '#/components/schemas/NekonokoMessage'}
            - {type: 'null'}
        onlooker:
          description: The message for everyone else.
          anyOf:
          - {$ref: '#/components/schemas/NekonokoMessage'}
          - {type: 'null'}
        waiting_for:
          type: array
          minItems: 0
          maxItems: 4
          description: Who must decide.
          items: {type: integer, minimum: 0, maximum: 3}
        log:
          description: null until the end, and then a request for `replay`, `review` or `to-notation`.
          anyOf:
          - {$ref: '#/components/schemas/NekonokoGameLog'}
          - {type: 'null'}
      required: [log, onlooker, record, seats, waiting_for]
      additionalProperties: true
    NekonokoAction:
      description: A `ticket` with a `move`, a `ticket` with `touch`, or else `resign`.
      type: object
      properties:
        ticket:
          type: [string, 'null']
          description: The one in the seat's latest message.
        move:
          anyOf:
          - {$ref: '#/components/schemas/NekonokoMoveInput'}
          - {type: 'null'}
        touch:
          type: [boolean, 'null']
          description: Feel the card once more, in a game of touch.
        resign:
          type: [boolean, 'null']
      additionalProperties: false
    NekonokoRefereeActRequest:
      type: object
      properties:
        record: {$ref: '#/components/schemas/RefereeRecord'}
        seat: {type: integer, minimum: 0, maximum: 3}
        action: {$ref: '#/components/schemas/NekonokoAction'}
        include:
          type: [array, 'null']
          minItems: 0
          maxItems: 32
          description: '`picture` and `diagram` add the field of that name to each message.'
          x-nullable: true
          items:
            type: string
            enum: [picture, diagram, record, seats, onlooker, waiting_for, log]
      required: [action, record, seat]
      additionalProperties: false
    NekonokoRefereeTimeOutRequest:
      type: object
      properties:
        record: {$ref: '#/components/schemas/RefereeRecord'}
        seat: {type: integer, minimum: 0, maximum: 3}
        ticket: {type: string, description: The `decision` of the seat's message.}
        include:
          type: [array, 'null']
          minItems: 0
          maxItems: 32
          description: '`picture` and `diagram` add the field of that name to each message.'
          x-nullable: true
          items:
            type: string
            enum: [picture, diagram, record, seats, onlooker, waiting_for, log]
      required: [record, seat, ticket]
      additionalProperties: false
    NekonokoRefereeUndoRequest:
      type: object
      properties:
        record: {$ref: '#/components/schemas/RefereeRecord'}
        seat: {type: integer, minimum: 0, maximum: 3}
        ticket: {type: string, description: The one with which the move was made.}
        include:
          type: [array, 'null']
          minItems: 0
          maxItems: 32
          description: '`picture` and `diagram` add the field of that name to each message.'
          x-nullable: true
          items:
            type: string
            enum: [picture, diagram, record, seats, onlooker, waiting_for, log]
      required: [record, seat, ticket]
      additionalProperties: false
    NekonokoRefereeChangeSeatRequest:
      type: object
      properties:
        record: {$ref: '#/components/schemas/RefereeRecord'}
        seat: {type: integer, minimum: 0, maximum: 3}
        to: {$ref: '#/components/schemas/RefereeSeat'}
        include:
          type: [array, 'null']
          minItems: 0
          maxItems: 32
          description: '`picture` and `diagram` add the field of that name to each message.'
          x-nullable: true
          items:
            type: string
            enum: [picture, diagram, record, seats, onlooker, waiting_for, log]
      required: [record, seat, to]
      additionalProperties: false
    NekonokoRefereeShowRequest:
      type: object
      properties:
        record: {$ref: '#/components/schemas/RefereeRecord'}
        include:
          type: [array, 'null']
          minItems: 0
          maxItems: 32
          description: '`picture` and `diagram` add the field of that name to each message.'
          x-nullable: true
          items:
            type: string
            enum: [history, picture, diagram, record, seats, onlooker, waiting_for, log]
      required: [record]
      additionalProperties: false
    NekonokoRollRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/NekonokoStateInput'}
        dice:
          anyOf:
          - {$ref: '#/components/schemas/NekonokoDiceInput'}
          - {type: 'null'}
        seed:
          type: [integer, 'null']
          minimum: 0
          maximum: 9007199254740991
          description: The dice depend on this and the ply.
          format: int64
        include:
          type: [array, 'null']
          minItems: 0
          maxItems: 32
          description: What else the answer should have. Naming a field that it has anyway changes nothing. `text` adds sentences for players, and `details` adds the same facts as data. Each other name adds the field of that name. A batch cannot include `picture`.
          x-nullable: true
          items:
            type: string
            enum: [seats, legal_moves, score, picture, diagram, details, text, alternatives, state]
        names:
          type: [array, 'null']
          minItems: 2
          maxItems: 4
          description: A name for each seat, for the sentences and the score. A blank one is none.
          x-nullable: true
          items: {type: string, maxLength: 40}
        language:
          type: [string, 'null']
          description: 'The language of the sentences for players: `en` or `ja`. A region may follow. The first is the default, and a tag of any other language gets it too.'
          pattern: ^([a-zA-Z]{2,3})([-_][a-zA-Z0-9]{1,8}){0,16}$
        confirmed:
          type: [array, 'null']
          minItems: 0
          maxItems: 32
          description: The rule options that you have checked against the box. None is then called a guess.
          x-nullable: true
          items:
            type: string
            enum: [same_color_points, variety_points, board_scoring, majority_points, group_points, lost_kitten_points, bare_cell, corner_jump, hidden_holdings]
      required: [state]
      additionalProperties: false
    NekonokoRollAnswer:
      type: object
      properties:
        state: {$ref: '#/components/schemas/NekonokoState'}
        seats:
          type: array
          minItems: 2
          maxItems: 4
          items: {$ref: '#/components/schemas/NekonokoSeat'}
        onlooker: {$ref: '#/components/schemas/NekonokoSeat'}
        legal_moves:
          type: array
          minItems: 0
          maxItems: 8
          description: Empty before the roll.
          items: {$ref: '#/components/schemas/NekonokoMove'}
        score:
          description: It is null if a view hides what it needs.
          anyOf:
          - {$ref: '#/components/schemas/NekonokoScore'}
          - {type: 'null'}
        picture: {type: string, description: 'An SVG picture, in which the last move is marked.'}
        diagram: {type: string, description: 'The view as plain text for a fixed-width font, with the players'' names.'}
      required: [state]
      additionalProperties: true
    NekonokoReplayRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/NekonokoStateInput'}
        moves:
          type: array
          minItems: 0
          maxItems: 24
          items: {$ref: '#/components/schemas/NekonokoMoveInput'}
        resigned:
          type: [array, 'null']
          minItems: 0
          maxItems: 3
          description: Who has resigned, in order. A log has it only if anyone has.
          x-nullable: true
          items: {$ref: '#/components/schemas/ResignationInput'}
        strict:
          type: [boolean, 'null']
          description: By default, the fields beside a move's id must agree with it. With false they need only be well-formed, so that a log can be replayed under other rules.
        partial:
          type: [boolean, 'null']
          description: Stop before the first illegal move, instead of failing.
        meta:
          type: [object, 'null']
          description: An object of your own, such as a date or a seed. It is ignored.
          additionalProperties: {}
        include:
          type: [array, 'null']
          minItems: 0
          maxItems: 32
          description: What else the answer should have. Naming a field that it has anyway changes nothing. `text` adds sentences for players, and `details` adds the same facts as data. Each other name adds the field of that name. A batch cannot include `picture`.
          x-nullable: true
          items:
            type: string
            enum: [states, seats, legal_moves, score, picture, diagram, details, text, alternatives, state, moves]
        names:
          type: [array, 'null']
          minItems: 2
          maxItems: 4
          description: A name for each seat, for the sentences and the score. A blank one is none.
          x-nullable: true
          items: {type: string, maxLength: 40}
        language:
          type: [string, 'null']
          description: 'The language of the sentences for players: `en` or `ja`. A region may follow. The first is the default, and a tag of any other language gets it too.'
          pattern: ^([a-zA-Z]{2,3})([-_][a-zA-Z0-9]{1,8}){0,16}$
        confirmed:
          type: [array, 'null']
          minItems: 0
          maxItems: 32
          description: The rule options that you have checked against the box. None is then called a guess.
          x-nullable: true
          items:
            type: string
            enum: [same_color_points, variety_points, board_scoring, majority_points, group_points, lost_kitten_points, bare_cell, corner_jump, hidden_holdings]
      required: [moves, state]
      additionalProperties: false
    NekonokoReplayAnswer:
      type: object
      properties:
        state: {$ref: '#/components/schemas/NekonokoState'}
        moves:
          type: array
          minItems: 0
          maxItems: 24
          items: {$ref: '#/components/schemas/NekonokoMove'}
        error:
          description: 'With `partial`: why the next move is illegal, or null if all were made.'
          anyOf:
          - {$ref: '#/components/schemas/Problem'}
          - {type: 'null'}
        result:
          description: 'With `resigned`: the referee''s result, or null if the game is not over.'
          anyOf:
          - {$ref: '#/components/schemas/RefereeResult'}
          - {type: 'null'}
        states:
          type: array
          minItems: 0
          maxItems: 24
          description: The state after each move.
          items: {$ref: '#/components/schemas/NekonokoState'}
        seats:
          type: array
          minItems: 2
          maxItems: 4
          items: {$ref: '#/components/schemas/NekonokoSeat'}
        onlooker: {$ref: '#/components/schemas/NekonokoSeat'}
        legal_moves:
          type: array
          minItems: 0
          maxItems: 8
          description: Empty before the roll.
          items: {$ref: '#/components/schemas/NekonokoMove'}
        score:
          description: It is null if a view hides what it needs.
          anyOf:
          - {$ref: '#/components/schemas/NekonokoScore'}
          - {type: 'null'}
        picture: {type: string, description: 'An SVG picture, in which the last move is marked.'}
        diagram: {type: string, description: 'The view as plain text for a fixed-width font, with the players'' names.'}
      required: [moves, state]
      additionalProperties: true
    NekonokoExplainRequest:
      type: object
      properties:
        players:
          type: [integer, 'null']
          minimum: 2
          maximum: 4
          description: Without it, every number is covered.
        rules:
          anyOf:
          - {$ref: '#/components/schemas/NekonokoRulesInput'}
          - {type: 'null'}
        language:
          type: [string, 'null']
          description: 'The language of the sentences for players: `en` or `ja`. A region may follow. The first is the default, and a tag of any other language gets it too.'
          pattern: ^([a-zA-Z]{2,3})([-_][a-zA-Z0-9]{1,8}){0,16}$
        confirmed:
          type: [array, 'null']
          minItems: 0
          maxItems: 32
          description: The rule options that you have checked against the box. None is then called a guess.
          x-nullable: true
          items:
            type: string
            enum: [same_color_points, variety_points, board_scoring, majority_points, group_points, lost_kitten_points, bare_cell, corner_jump, hidden_holdings]
      additionalProperties: false
    Explanation:
      type: object
      properties:
        how_to_play:
          type: array
          minItems: 1
          description: Paragraphs, with the points of these rules.
          items: {type: string}
        words:
          type: object
          description: A word for each code, under a key such as `color.red`.
          additionalProperties: {type: string}
      required: [how_to_play, words]
      additionalProperties: true
    NekonokoViewRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/NekonokoStateInput'}
        player:
          type: [integer, 'null']
          minimum: 0
          maximum: 3
          description: null is an onlooker.
        include:
          type: [array, 'null']
          minItems: 0
          maxItems: 32
          description: What else the answer should have. Naming a field that it has anyway changes nothing. `text` adds sentences for players, and `details` adds the same facts as data. Each other name adds the field of that name. A batch cannot include `picture`.
          x-nullable: true
          items:
            type: string
            enum: [legal_moves, score, picture, diagram, details, text, alternatives, state]
        names:
          type: [array, 'null']
          minItems: 2
          maxItems: 4
          description: A name for each seat, for the sentences and the score. A blank one is none.
          x-nullable: true
          items: {type: string, maxLength: 40}
        language:
          type: [string, 'null']
          description: 'The language of the sentences for players: `en` or `ja`. A region may follow. The first is the default, and a tag of any other language gets it too.'
          pattern: ^([a-zA-Z]{2,3})([-_][a-zA-Z0-9]{1,8}){0,16}$
        confirmed:
          type: [array, 'null']
          minItems: 0
          maxItems: 32
          description: The rule options that you have checked against the box. None is then called a guess.
          x-nullable: true
          items:
            type: string
            enum: [same_color_points, variety_points, board_scoring, majority_points, group_points, lost_kitten_points, bare_cell, corner_jump, hidden_holdings]
      required: [player, state]
      additionalProperties: false
    NekonokoViewAnswer:
      type: object
      properties:
        state: {$ref: '#/components/schemas/NekonokoState'}
        legal_moves:
          type: array
          minItems: 0
          maxItems: 8
          description: Empty before the roll.
          items: {$ref: '#/components/schemas/NekonokoMove'}
        score:
          description: It is null if a view hides what it needs.
          anyOf:
          - {$ref: '#/components/schemas/NekonokoScore'}
          - {type: 'null'}
        picture: {type: string, description: 'An SVG picture, in which the last move is marked.'}
        diagram: {type: string, description: 'The view as plain text for a fixed-width font, with the players'' names.'}
      required: [state]
      additionalProperties: true
    NekonokoSuggestRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/NekonokoStateInput'}
        player:
          type: [integer, 'null']
          minimum: 0
          maximum: 3
          description: By default the first of `to_move`.
        seed:
          type: [integer, 'null']
          minimum: 0
          maximum: 9007199254740991
          description: Makes the answer repeatable.
          format: int64
        simulations:
          type: [integer, 'null']
          minimum: 1
          maximum: 500000
          description: The search's budget. By default 20000.
        level:
          type: [integer, 'null']
          minimum: 1
          maximum: 5
          description: How well `move` is chosen. A beginner can beat level 1, and level 5 takes the best move. It does not change `ranked`. By default 5.
      required: [state]
      additionalProperties: false
    NekonokoRankedMove:
      type: object
      properties:
        move: {$ref: '#/components/schemas/NekonokoMove'}
        value: {type: number, minimum: 0.0, maximum: 1.0, description: 'The expected share of the win. In Detective, the chance of a perfect answer.'}
      required: [move, value]
      additionalProperties: true
    NekonokoSuggestAnswer:
      type: object
      properties:
        move: {$ref: '#/components/schemas/NekonokoMove'}
        ranked:
          type: array
          minItems: 1
          maxItems: 8
          description: Best first.
          items: {$ref: '#/components/schemas/NekonokoRankedMove'}
        exact: {type: boolean, description: Whether the values are those of perfect play.}
      required: [exact, move, ranked]
      additionalProperties: true
    NekonokoRenderRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/NekonokoStateInput'}
        player:
          type: [integer, 'null']
          minimum: 0
          maximum: 3
          description: By default an onlooker.
        move:
          description: The move that led to this state, which is marked.
          anyOf:
          - {$ref: '#/components/schemas/NekonokoMoveInput'}
          - {type: 'null'}
      required: [state]
      additionalProperties: false
    NekonokoToNotationRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/NekonokoStateInput'}
        moves:
          type: [array, 'null']
          minItems: 0
          maxItems: 24
          x-nullable: true
          items: {$ref: '#/components/schemas/NekonokoMoveInput'}
        resigned:
          type: [array, 'null']
          minItems: 0
          maxItems: 3
          description: Who has resigned, in order. A log has it only if anyone has.
          x-nullable: true
          items: {$ref: '#/components/schemas/ResignationInput'}
        strict:
          type: [boolean, 'null']
          description: By default, the fields beside a move's id must agree with it. With false they need only be well-formed, so that a log can be replayed under other rules.
        meta:
          type: [object, 'null']
          description: An object of your own, such as a date or a seed. It is ignored.
          additionalProperties: {}
      required: [state]
      additionalProperties: false
    NekonokoToNotationAnswer:
      type: object
      properties:
        notation: {type: string, pattern: '^[A-Za-z0-9._~-]+$'}
      required: [notation]
      additionalProperties: true
    NekonokoFromNotationRequest:
      type: object
      properties:
        notation: {type: string, description: White space before and after it is ignored.}
      required: [notation]
      additionalProperties: false
    NekonokoFromNotationAnswer:
      type: object
      properties:
        state: {$ref: '#/components/schemas/NekonokoState'}
        moves:
          type: array
          minItems: 0
          maxItems: 24
          items: {$ref: '#/components/schemas/NekonokoMove'}
        resigned:
          type: array
          minItems: 0
          maxItems: 3
          description: Who has resigned, in order. A log has it only if anyone has.
          items: {$ref: '#/components/schemas/Resignation'}
      required: [moves, state]
      additionalProperties: true
    NekonokoBulkRequest:
      type: object
      properties:
        positions:
          type: array
          minItems: 0
          maxItems: 10000
          description: Full states in notation, without moves.
          items: {type: string}
        moves:
          type: [array, 'null']
          minItems: 0
          maxItems: 10000
          description: An id for each position, as for `apply`.
          x-nullable: true
          items: {type: integer, minimum: 0, maximum: 7}
        seeds:
          type: [array, 'null']
          minItems: 0
          maxItems: 10000
          description: One for each move's next dice.
          x-nullable: true
          items: {type: integer, minimum: 0, maximum: 9007199254740991, format: int64}
      required: [positions]
      additionalProperties: false
    NekonokoBulkError:
      type: object
      properties:
        index: {type: integer, minimum: 0}
        error: {$ref: '#/components/schemas/Problem'}
      required: [error, index]
      additionalProperties: true
    NekonokoBulkAnswer:
      type: object
      properties:
        positions:
          type: array
          minItems: 0
          maxItems: 10000
          description: After the moves.
          items:
            type: [string, 'null']
        to_move:
          type: array
          minItems: 0
          maxItems: 10000
          description: null when the game is over.
          items:
            type: [integer, 'null']
            minimum: 0
            maximum: 3
        legal_ids:
          type: array
          minItems: 0
          maxItems: 10000
          description: Empty if unrolled.
          items:
            type: [array, 'null']
            minItems: 0
            maxItems: 8
            items: {type: integer, minimum: 0, maximum: 7}
        totals:
          type: array
          minItems: 0
          maxItems: 10000
          description: By seat.
          items:
            type: [array, 'null']
            minItems: 2
            maxItems: 4
            items: {type: integer, minimum: 0}
        errors:
          type: array
          minItems: 0
          maxItems: 10000
          description: By rising index.
          items: {$ref: '#/components/schemas/NekonokoBulkError'}
      required: [errors, legal_ids, positions, to_move, totals]
      additionalProperties: true
    NekonokoEvaluateRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/NekonokoStateInput'}
        simulations:
          type: [integer, 'null']
          minimum: 1
          maximum: 500000
          description: The amount of work. By default 20000.
        seed:
          type: [integer, 'null']
          minimum: 0
          maximum: 9007199254740991
          description: Makes the answer repeatable, within one release.
          format: int64
      required: [state]
      additionalProperties: false
    NekonokoEvaluateAnswer:
      type: object
      properties:
        win_shares:
          type: array
          minItems: 2
          maxItems: 4
          description: Win shares by seat, which add up to 1.
          items: {type: number, minimum: 0.0, maximum: 1.0}
        exact: {type: boolean, description: Whether the shares are those of perfect play.}
      required: [exact, win_shares]
      additionalProperties: true
    NekonokoReviewRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/NekonokoStateInput'}
        moves:
          type: array
          minItems: 0
          maxItems: 24
          items: {$ref: '#/components/schemas/NekonokoMoveInput'}
        resigned:
          type: [array, 'null']
          minItems: 0
          maxItems: 3
          description: Who has resigned, in order. A log has it only if anyone has.
          x-nullable: true
          items: {$ref: '#/components/schemas/ResignationInput'}
        simulations:
          type: [integer, 'null']
          minimum: 1
          maximum: 50000
          description: For each turn. By default 20000.
        seed:
          type: [integer, 'null']
          minimum: 0
          maximum: 9007199254740991
          description: Makes the answer repeatable, within one release.
          format: int64
        strict:
          type: [boolean, 'null']
          description: By default, the fields beside a move's id must agree with it. With false they need only be well-formed, so that a log can be replayed under other rules.
        meta:
          type: [object, 'null']
          description: An object of your own, such as a date or a seed. It is ignored.
          additionalProperties: {}
        include:
          type: [array, 'null']
          minItems: 0
          maxItems: 32
          description: What else the answer should have. Naming a field that it has anyway changes nothing.
          x-nullable: true
          items:
            type: string
            enum: [start, turns, players, margins, margin, is_mistake]
        names:
          type: [array, 'null']
          minItems: 2
          maxItems: 4
          description: A name for each seat, for the sentences and the score. A blank one is none.
          x-nullable: true
          items: {type: string, maxLength: 40}
        language:
          type: [string, 'null']
          description: 'The language of the sentences for players: `en` or `ja`. A region may follow. The first is the default, and a tag of any other language gets it too.'
          pattern: ^([a-zA-Z]{2,3})([-_][a-zA-Z0-9]{1,8}){0,16}$
        confirmed:
          type: [array, 'null']
          minItems: 0
          maxItems: 32
          description: The rule options that you have checked against the box. None is then called a guess.
          x-nullable: true
          items:
            type: string
            enum: [same_color_points, variety_points, board_scoring, majority_points, group_points, lost_kitten_points, bare_cell, corner_jump, hidden_holdings]
      required: [moves, state]
      additionalProperties: false
    NekonokoReviewedTurn:
      type: object
      properties:
        move: {$ref: '#/components/schemas/NekonokoMove'}
        best: {$ref: '#/components/schemas/NekonokoMove'}
        after_roll:
          type: array
          minItems: 2
          maxItems: 4
          description: Win shares by seat, with the best move to come.
          items: {type: number, minimum: 0.0, maximum: 1.0}
        after_move:
          type: array
          minItems: 2
          maxItems: 4
          description: Win shares by seat, after `move`.
          items: {type: number, minimum: 0.0, maximum: 1.0}
        loss: {type: number, minimum: 0.0, maximum: 1.0, description: The mover's `after_roll` less their `after_move`.}
        exact: {type: boolean, description: Whether the shares are those of perfect play.}
        margin: {type: number, minimum: 0.0, maximum: 1.0, description: 'Half the width of a 95% interval round `loss`, and 0 if the turn is exact.'}
        is_mistake: {type: boolean, description: Whether the loss is large and sure enough to tell the player.}
      required: [after_move, after_roll, best, exact, is_mistake, loss, margin, move]
      additionalProperties: true
    NekonokoReviewedPlayer:
      type: object
      properties:
        loss: {type: number, minimum: 0.0, maximum: 8.0, description: Summed over their own turns.}
        luck: {type: number, minimum: -24.0, maximum: 24.0, description: 'Over all turns: their share after the roll, less that before it.'}
      required: [loss, luck]
      additionalProperties: true
    NekonokoReviewAnswer:
      type: object
      properties:
        start:
          type: array
          minItems: 2
          maxItems: 4
          description: Win shares by seat, before the log's first roll.
          items: {type: number, minimum: 0.0, maximum: 1.0}
        turns:
          type: array
          minItems: 0
          maxItems: 24
          items: {$ref: '#/components/schemas/NekonokoReviewedTurn'}
        players:
          type: array
          minItems: 2
          maxItems: 4
          items: {$ref: '#/components/schemas/NekonokoReviewedPlayer'}
      required: [players, start, turns]
      additionalProperties: true
    DetectiveRulesInput:
      type: object
      properties:
        piles:
          type: array
          minItems: 1
          maxItems: 5
          description: 'The tokens in each pile, one pile a player. The default goes by the player count. Default (assumed): `{"1": [4], "2": [4, 2], "3": [4, 3, 2], "4": [5, 4, 3, 2], "5": [5, 4, 3, 2, 1]}`.'
          x-part: tokens
          x-largest-first: true
          x-nullable: true
          items: {type: integer, minimum: 0, maximum: 100}
        perfect_bonus: {type: integer, minimum: 0, maximum: 100, description: 'Points for the most perfect answers. That nobody scores for none is assumed. Default (publisher): `4`.', x-part: perfect_bonus}
        bonus_ties:
          type: string
          enum: [all, none]
          description: 'Who gains the bonus when players tie for it: all of them, or none. Default (assumed): `"all"`.'
          x-part: perfect_bonus
          x-idle:
          - setting: players
            values: [1]
            entries: []
          - setting: perfect_bonus
            values: [0]
            entries: []
        perfect_takes_leftovers:
          type: boolean
          description: 'Whether a perfect answer also scores the tokens that were passed to its player. Default (assumed): `true`.'
          x-part: tokens
          x-idle:
          - setting: players
            values: [1]
            entries: []
      additionalProperties: true
    DetectiveNewRequest:
      type: object
      properties:
        players: {type: integer, minimum: 1, maximum: 5}
        seed:
          type: [integer, 'null']
          minimum: 0
          maximum: 9007199254740991
          description: Without a seed, chance comes from the operating system.
          format: int64
        rules:
          anyOf:
          - {$ref: '#/components/schemas/DetectiveRulesInput'}
          - {type: 'null'}
        deck:
          type: [array, 'null']
          minItems: 5
          maxItems: 256
          description: Cards to shuffle and deal; by default all 256.
          x-nullable: true
          items:
            description: 'Four digits: a number, or text with any spaces, commas or hyphens between them.'
            anyOf:
            - {type: string}
            - {type: integer, minimum: 1000, maximum: 9999}
        cards:
          type: [array, 'null']
          minItems: 1
          maxItems: 5
          description: Each stack, in place of `deck`.
          x-nullable: true
          items:
            type: array
            minItems: 5
            maxItems: 5
            items:
              description: 'Four digits: a number, or text with any spaces, commas or hyphens between them.'
              anyOf:
              - {type: string}
              - {type: integer, minimum: 1000, maximum: 9999}
        include:
          type: [array, 'null']
          minItems: 0
          maxItems: 32
          description: What else the answer should have. Naming a field that it has anyway changes nothing. `text` adds sentences for players, and `details` adds the same facts as data. Each other name adds the field of that name. A batch cannot include `picture`.
          x-nullable: true
          items:
            type: string
            enum: [seats, legal_moves, score, picture, diagram, details, text, alternatives, state]
        names:
          type: [array, 'null']
          minItems: 1
          maxItems: 5
          description: A name for each seat, for the sentences and the score. A blank one is none.
          x-nullable: true
          items: {type: string, maxLength: 40}
        language:
          type: [string, 'null']
          description: 'The language of the sentences for players: `en` or `ja`. A region may follow. The first is the default, and a tag of any other language gets it too.'
          pattern: ^([a-zA-Z]{2,3})([-_][a-zA-Z0-9]{1,8}){0,16}$
        confirmed:
          type: [array, 'null']
          minItems: 0
          maxItems: 32
          description: The rule options that you have checked against the box. None is then called a guess.
          x-nullable: true
          items:
            type: string
            enum: [piles, perfect_bonus, bonus_ties, perfect_takes_leftovers]
      required: [players]
      additionalProperties: false
    DetectiveRules:
      type: object
      properties:
        piles:
          type: array
          minItems: 1
          maxItems: 5
          description: 'The tokens in each pile, one pile a player. The default goes by the player count. Default (assumed): `{"1": [4], "2": [4, 2], "3": [4, 3, 2], "4": [5, 4, 3, 2], "5": [5, 4, 3, 2, 1]}`.'
          x-part: tokens
          x-largest-first: true
          items: {type: integer, minimum: 0, maximum: 100}
        perfect_bonus: {type: integer, minimum: 0, maximum: 100, description: 'Points for the most perfect answers. That nobody scores for none is assumed. Default (publisher): `4`.', x-part: perfect_bonus}
        bonus_ties:
          type: string
          enum: [all, none]
          description: 'Who gains the bonus when players tie for it: all of them, or none. Default (assumed): `"all"`.'
          x-part: perfect_bonus
          x-idle:
          - setting: players
            values: [1]
            entries: []
          - setting: perfect_bonus
            values: [0]
            entries: []
        perfect_takes_leftovers:
          type: boolean
          description: 'Whether a perfect answer also scores the tokens that were passed to its player. Default (assumed): `true`.'
          x-part: tokens
          x-idle:
          - setting: players
            values: [1]
            entries: []
      required: [bonus_ties, perfect_bonus, perfect_takes_leftovers, piles]
      additionalProperties: true
      oneOf:
      - {$ref: '#/components/schemas/DetectiveRulesInput'}
    DetectivePlayerInput:
      type: object
      properties:
        cards:
          type: [array, 'null']
          minItems: 0
          maxItems: 5
          description: A view may omit hidden cards.
          x-nullable: true
          items:
            type: [string, 'null']
            description: Four digits, however they are spaced. A number is taken too.
      additionalProperties: true
    DetectivePlayer:
      type: object
      properties:
        cards:
          type: array
          minItems: 5
          maxItems: 5
          description: Bottom first; null where a view hides one.
          items:
            type: [string, 'null']
            description: Four radii in mm, clockwise from the notch.
            pattern: ^[3458]{4}$
      required: [cards]
      additionalProperties: true
      oneOf:
      - {$ref: '#/components/schemas/DetectivePlayerInput'}
    DetectiveAnswerInput:
      type: object
      properties:
        player: {type: integer, minimum: 0, maximum: 4}
        guess:
          type: [string, 'null']
          description: Four digits, however they are spaced. A number is taken too.
        pass: {type: boolean, description: 'Only in a pass, whose `guess` is null.'}
      required: [player]
      additionalProperties: true
    DetectiveAnswer:
      type: object
      properties:
        player: {type: integer, minimum: 0, maximum: 4}
        guess:
          type: [string, 'null']
          description: Four radii in mm, clockwise from the notch.
          pattern: ^[3458]{4}$
        pass: {type: boolean, description: 'Only in a pass, whose `guess` is null.'}
      required: [guess, player]
      additionalProperties: true
      oneOf:
      - {$ref: '#/components/schemas/DetectiveAnswerInput'}
    DetectiveStateInput:
      type: object
      properties:
        version:
          description: The format version, which fixes the rules' defaults.
          type: integer
          enum: [1]
        ply: {type: integer, minimum: 0, maximum: 20, description: The number of moves made.}
        to_move:
          type: array
          minItems: 0
          maxItems: 5
          description: The seats that may move now, in rising order.
          x-nullable: true
          items: {type: integer, minimum: 0, maximum: 4}
        finished: {type: boolean}
        viewer:
          description: Set in a view, where null stands for each hidden value.
          anyOf:
          - {$ref: '#/components/schemas/ViewerInput'}
          - {type: 'null'}
        game:
          type: string
          enum: [four-corner-detective]
        rules: {$ref: '#/components/schemas/DetectiveRulesInput'}
        players:
          type: array
          minItems: 1
          maxItems: 5
          items: {$ref: '#/components/schemas/DetectivePlayerInput'}
        answers:
          type: array
          minItems: 0
          maxItems: 4
          description: By round, as they arrived.
          x-nullable: true
          items:
            type: array
            minItems: 1
            maxItems: 5
            items: {$ref: '#/components/schemas/DetectiveAnswerInput'}
        round: {type: integer, minimum: 1, maximum: 4}
        may_look: {type: boolean, description: Whether players may look at their card as well as feel it.}
      required: [players]
      additionalProperties: true
    DetectiveState:
      type: object
      properties:
        version:
          description: The format version, which fixes the rules' defaults.
          type: integer
          enum: [1]
        ply: {type: integer, minimum: 0, maximum: 20, description: The number of moves made.}
        to_move:
          type: array
          minItems: 0
          maxItems: 5
          description: The seats that may move now, in rising order.
          items: {type: integer, minimum: 0, maximum: 4}
        finished: {type: boolean}
        viewer:
          description: Set in a view, where null stands for each hidden value.
          anyOf:
          - {$ref: '#/components/schemas/Viewer'}
          - {type: 'null'}
        game:
          type: string
          enum: [four-corner-detective]
        rules: {$ref: '#/components/schemas/DetectiveRules'}
        players:
          type: array
          minItems: 1
          maxItems: 5
          items: {$ref: '#/components/schemas/DetectivePlayer'}
          allOf:
          - type: array
            items: {$ref: '#/components/schemas/DetectivePlayerInput'}
          - type: array
            items:
              allOf:
              - {$ref: '#/components/schemas/DetectivePlayer'}
              properties:
                cards: {}
        answers:
          type: array
          minItems: 0
          maxItems: 4
          description: By round, as they arrived.
          items:
            type: array
            minItems: 1
            maxItems: 5
            items: {$ref: '#/components/schemas/DetectiveAnswer'}
          allOf:
          - type: array
            items:
              type: array
              minItems: 1
              maxItems: 5
              items: {$ref: '#/components/schemas/DetectiveAnswerInput'}
          - type: array
            items:
              type: array
              items:
                allOf:
                - {$ref: '#/components/schemas/DetectiveAnswer'}
                properties:
                  player: {}
        round: {type: integer, minimum: 1, maximum: 4}
        may_look: {type: boolean, description: Whether players may look at their card as well as feel it.}
      required: [answers, finished, game, may_look, players, ply, round, rules, to_move, version, viewer]
      additionalProperties: true
      oneOf:
      - {$ref: '#/components/schemas/DetectiveStateInput'}
    DetectiveMoveInput:
      description: 'A request needs `player`, with `id`, `guess` or `pass`. A `round` is checked.


        `id` and `guess` are null in a pass, and in `seats` where the view hides them.'
      type: object
      properties:
        id:
          type: [integer, 'null']
          minimum: 0
          maximum: 255
          description: The guess in base 4, with 3, 4, 5, 8 for the digits 0 to 3.
        player: {type: integer, minimum: 0, maximum: 4}
        round: {type: integer, minimum: 0, maximum: 2147483647}
        guess:
          type: [string, 'null']
          description: Four digits, however they are spaced. A number is taken too.
        pass: {type: boolean, description: 'True for a silent player, who gets no digit correct. It is never listed.'}
        text: {type: string, description: 'What the move does, for players. It is there when `include` has `text`. It may be sent back.'}
      required: [player]
      additionalProperties: true
    DetectiveMove:
      type: object
      properties:
        id:
          type: [integer, 'null']
          minimum: 0
          maximum: 255
          description: The guess in base 4, with 3, 4, 5, 8 for the digits 0 to 3.
        player: {type: integer, minimum: 0, maximum: 4}
        round: {type: integer, minimum: 1, maximum: 4}
        guess:
          type: [string, 'null']
          description: Four radii in mm, clockwise from the notch.
          pattern: ^[3458]{4}$
        pass: {type: boolean, description: 'True for a silent player, who gets no digit correct. It is never listed.'}
        text: {type: string, description: 'What the move does, for players. It is there when `include` has `text`. It may be sent back.'}
      required: [guess, id, player, round]
      additionalProperties: true
      oneOf:
      - {$ref: '#/components/schemas/DetectiveMoveInput'}
    DetectiveAlternative:
      description: The result if one guessed option had another value.
      type: object
      properties:
        option: {type: string, description: The option that differs.}
        rules: {description: 'All the options of this alternative, ready to send back.', $ref: '#/components/schemas/DetectiveRules'}
        totals:
          type: array
          minItems: 1
          maxItems: 5
          items: {type: integer}
        winners:
          type: array
          minItems: 0
          maxItems: 5
          description: Empty until the game is over, or while a sheet has a warning. Equal totals all win.
          items: {type: integer, minimum: 0, maximum: 4}
      required: [option, rules, totals, winners]
      additionalProperties: true
    DetectiveParts:
      type: object
      properties:
        tokens: {type: integer, minimum: 0}
        perfect_bonus: {type: integer, minimum: 0}
      required: [perfect_bonus, tokens]
      additionalProperties: true
    DetectiveScoreLine:
      type: object
      properties:
        points: {type: integer, minimum: 1}
        part:
          type: string
          enum: [tokens, perfect_bonus]
        round: {type: integer, minimum: 1, maximum: 4, description: For `tokens`.}
        count: {type: integer, minimum: 1, maximum: 4, description: 'For `perfect_bonus`: the player''s perfects.'}
      required: [part, points]
      additionalProperties: true
    DetectivePlayerScore:
      type: object
      properties:
        total: {type: integer, minimum: 0}
        rank: {type: integer, minimum: 1, description: 1 plus the number of higher totals.}
        name: {type: string, description: It is there when the request's `names` has one for this seat.}
        text:
          type: object
          description: The reason for the points of each part. It is there when `include` has `text`.
          additionalProperties: {type: string}
        parts: {$ref: '#/components/schemas/DetectiveParts'}
        details:
          type: array
          minItems: 0
          maxItems: 5
          description: It is there when `include` has `details`.
          items: {$ref: '#/components/schemas/DetectiveScoreLine'}
        perfects: {type: integer, minimum: 0, maximum: 4}
      required: [parts, perfects, rank, total]
      additionalProperties: true
    DetectiveScoredAnswer:
      type: object
      properties:
        player: {type: integer, minimum: 0, maximum: 4}
        card:
          type: [string, 'null']
          description: Four radii in mm, clockwise from the notch.
          pattern: ^[3458]{4}$
        guess:
          type: [string, 'null']
          description: As written, so a sheet's may hold any digit.
          pattern: ^[0-9]{4}$
        correct: {type: integer, minimum: 0, maximum: 4}
        pile: {type: integer, minimum: 0}
        received: {type: integer, minimum: 0}
        points: {type: integer, minimum: 0}
        passed_on: {type: integer, minimum: 0}
      required: [card, correct, guess, passed_on, pile, player, points, received]
      additionalProperties: true
    DetectiveScore:
      type: object
      properties:
        finished: {type: boolean}
        winners:
          type: array
          minItems: 0
          maxItems: 5
          description: Empty until the game is over, or while a sheet has a warning. Equal totals all win.
          items: {type: integer, minimum: 0, maximum: 4}
        assumed:
          type: array
          minItems: 0
          maxItems: 4
          description: The options whose guessed default went into these points.
          items: {type: string}
        depends_on:
          type: array
          minItems: 0
          maxItems: 4
          description: Those of `assumed` whose value decides who wins.
          items: {type: string}
        rules: {$ref: '#/components/schemas/DetectiveRules'}
        alternatives:
          type: array
          minItems: 0
          description: It is there when `include` has it.
          items: {$ref: '#/components/schemas/DetectiveAlternative'}
        warnings:
          type: array
          minItems: 0
          description: The score of a sheet always has it.
          items: {$ref: '#/components/schemas/SheetWarning'}
        text: {type: string, description: 'Who leads, or who wins and whether a guess decides that. It is there when `include` has `text`.'}
        players:
          type: array
          minItems: 1
          maxItems: 5
          items: {$ref: '#/components/schemas/DetectivePlayerScore'}
        rounds:
          type: array
          minItems: 0
          maxItems: 4
          description: The completed rounds.
          items:
            type: array
            minItems: 1
            maxItems: 5
            items: {$ref: '#/components/schemas/DetectiveScoredAnswer'}
      required: [assumed, depends_on, finished, players, rounds, rules, winners]
      additionalProperties: true
    DetectiveSeat:
      description: All that one player may know. Send it to that player as it is.
      type: object
      properties:
        state: {$ref: '#/components/schemas/DetectiveState'}
        move:
          description: The last move that this request made, if any.
          anyOf:
          - {$ref: '#/components/schemas/DetectiveMove'}
          - {type: 'null'}
        legal_moves:
          type: array
          minItems: 0
          maxItems: 256
          description: Empty before the roll.
          items: {$ref: '#/components/schemas/DetectiveMove'}
        score:
          description: It is null if a view hides what it needs.
          anyOf:
          - {$ref: '#/components/schemas/DetectiveScore'}
          - {type: 'null'}
        picture: {type: string, description: 'An SVG picture, in which the last move is marked.'}
        diagram: {type: string, description: 'The view as plain text for a fixed-width font, with the players'' names.'}
      required: [move, state]
      additionalProperties: true
    DetectiveNewAnswer:
      type: object
      properties:
        state: {$ref: '#/components/schemas/DetectiveState'}
        seats:
          type: array
          minItems: 1
          maxItems: 5
          items: {$ref: '#/components/schemas/DetectiveSeat'}
        onlooker: {$ref: '#/components/schemas/DetectiveSeat'}
        legal_moves:
          type: array
          minItems: 0
          maxItems: 256
          description: Empty before the roll.
          items: {$ref: '#/components/schemas/DetectiveMove'}
        score:
          description: It is null if a view hides what it needs.
          anyOf:
          - {$ref: '#/components/schemas/DetectiveScore'}
          - {type: 'null'}
        picture: {type: string, description: 'An SVG picture, in which the last move is marked.'}
        diagram: {type: string, description: 'The view as plain text for a fixed-width font, with the players'' names.'}
      required: [state]
      additionalProperties: true
    DetectiveLegalMovesRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/DetectiveStateInput'}
        player:
          type: [integer, 'null']
          minimum: 0
          maximum: 4
          description: By default the first of `to_move`.
        include:
          type: [array, 'null']
          minItems: 0
          maxItems: 32
          description: What else the answer should have. Naming a field that it has anyway changes nothing. `text` adds sentences for players, and `details` adds the same facts as data. Each other name adds the field of that name.
          x-nullable: true
          items:
            type: string
            enum: [details, text, moves]
        names:
          type: [array, 'null']
          minItems: 1
          maxItems: 5
          description: A name for each seat, for the sentences and the score. A blank one is none.
          x-nullable: true
          items: {type: string, maxLength: 40}
        language:
          type: [string, 'null']
          description: 'The language of the sentences for players: `en` or `ja`. A region may follow. The first is the default, and a tag of any other language gets it too.'
          pattern: ^([a-zA-Z]{2,3})([-_][a-zA-Z0-9]{1,8}){0,16}$
        confirmed:
          type: [array, 'null']
          minItems: 0
          maxItems: 32
          description: The rule options that you have checked against the box. None is then called a guess.
          x-nullable: true
          items:
            type: string
            enum: [piles, perfect_bonus, bonus_ties, perfect_takes_leftovers]
      required: [state]
      additionalProperties: false
    DetectiveLegalMovesAnswer:
      type: object
      properties:
        moves:
          type: array
          minItems: 0
          maxItems: 256
          items: {$ref: '#/components/schemas/DetectiveMove'}
      required: [moves]
      additionalProperties: true
    DetectiveValidateRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/DetectiveStateInput'}
        move: {$ref: '#/components/schemas/DetectiveMoveInput'}
        strict:
          type: [boolean, 'null']
          description: By default, the fields beside a move's id must agree with it. With false they need only be well-formed, so that a log can be replayed under other rules.
        include:
          type: [array, 'null']
          minItems: 0
          maxItems: 32
          description: What else the answer should have. Naming a field that it has anyway changes nothing. `text` adds sentences for players, and `details` adds the same facts as data. Each other name adds the field of that name.
          x-nullable: true
          items:
            type: string
            enum: [details, text, legal, move, reason, detail]
        names:
          type: [array, 'null']
          minItems: 1
          maxItems: 5
          description: A name for each seat, for the sentences and the score. A blank one is none.
          x-nullable: true
          items: {type: string, maxLength: 40}
        language:
          type: [string, 'null']
          description: 'The language of the sentences for players: `en` or `ja`. A region may follow. The first is the default, and a tag of any other language gets it too.'
          pattern: ^([a-zA-Z]{2,3})([-_][a-zA-Z0-9]{1,8}){0,16}$
        confirmed:
          type: [array, 'null']
          minItems: 0
          maxItems: 32
          description: The rule options that you have checked against the box. None is then called a guess.
          x-nullable: true
          items:
            type: string
            enum: [piles, perfect_bonus, bonus_ties, perfect_takes_leftovers]
      required: [move, state]
      additionalProperties: false
    DetectiveLegal:
      type: object
      properties:
        legal: {type: boolean}
        move: {$ref: '#/components/schemas/DetectiveMove'}
      required: [legal, move]
      additionalProperties: true
    DetectiveIllegal:
      type: object
      properties:
        legal: {type: boolean}
        reason:
          type: string
          enum: [game_over, stale_move, already_answered, unknown_radius]
        detail: {type: string}
        text: {type: string, description: 'The cause, for players, if a player can have caused it. It is there when `include` has `text`.'}
        candidates:
          type: array
          minItems: 0
          description: The full moves that the player may have meant. Only some reasons have them.
          items: {$ref: '#/components/schemas/DetectiveMove'}
      required: [detail, legal, reason]
      additionalProperties: true
    DetectiveVerdict:
      type: object
      properties:
        legal: {type: boolean}
        move: {$ref: '#/components/schemas/DetectiveMove'}
        reason:
          type: string
          enum: [game_over, stale_move, already_answered, unknown_radius]
        detail: {type: string}
        text: {type: string, description: 'The cause, for players, if a player can have caused it. It is there when `include` has `text`.'}
        candidates:
          type: array
          minItems: 0
          description: The full moves that the player may have meant. Only some reasons have them.
          items: {$ref: '#/components/schemas/DetectiveMove'}
      required: [legal]
      additionalProperties: true
      if:
        properties:
          move: {type: object}
        required: [move]
      then: {$ref: '#/components/schemas/DetectiveLegal'}
      else: {$ref: '#/components/schemas/DetectiveIllegal'}
    DetectiveApplyRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/DetectiveStateInput'}
        move: {$ref: '#/components/schemas/DetectiveMoveInput'}
        seed:
          type: [integer, 'null']
          minimum: 0
          maximum: 9007199254740991
          description: It has no effect.
          format: int64
        strict:
          type: [boolean, 'null']
          description: By default, the fields beside a move's id must agree with it. With false they need only be well-formed, so that a log can be replayed under other rules.
        include:
          type: [array, 'null']
          minItems: 0
          maxItems: 32
          description: What else the answer should have. Naming a field that it has anyway changes nothing. `text` adds sentences for players, and `details` adds the same facts as data. Each other name adds the field of that name. A batch cannot include `picture`.
          x-nullable: true
          items:
            type: string
            enum: [seats, legal_moves, score, picture, diagram, details, text, alternatives, state, move]
        names:
          type: [array, 'null']
          minItems: 1
          maxItems: 5
          description: A name for each seat, for the sentences and the score. A blank one is none.
          x-nullable: true
          items: {type: string, maxLength: 40}
        language:
          type: [string, 'null']
          description: 'The language of the sentences for players: `en` or `ja`. A region may follow. The first is the default, and a tag of any other language gets it too.'
          pattern: ^([a-zA-Z]{2,3})([-_][a-zA-Z0-9]{1,8}){0,16}$
        confirmed:
          type: [array, 'null']
          minItems: 0
          maxItems: 32
          description: The rule options that you have checked against the box. None is then called a guess.
          x-nullable: true
          items:
            type: string
            enum: [piles, perfect_bonus, bonus_ties, perfect_takes_leftovers]
      required: [move, state]
      additionalProperties: false
    DetectiveApplyAnswer:
      type: object
      properties:
        state: {$ref: '#/components/schemas/DetectiveState'}
        move: {$ref: '#/components/schemas/DetectiveMove'}
        seats:
          type: array
          minItems: 1
          maxItems: 5
          items: {$ref: '#/components/schemas/DetectiveSeat'}
        onlooker: {$ref: '#/components/schemas/DetectiveSeat'}
        legal_moves:
          type: array
          minItems: 0
          maxItems: 256
          description: Empty before the roll.
          items: {$ref: '#/components/schemas/DetectiveMove'}
        score:
          description: It is null if a view hides what it needs.
          anyOf:
          - {$ref: '#/components/schemas/DetectiveScore'}
          - {type: 'null'}
        picture: {type: string, description: 'An SVG picture, in which the last move is marked.'}
        diagram: {type: string, description: 'The view as plain text for a fixed-width font, with the players'' names.'}
      required: [move, state]
      additionalProperties: true
    DetectiveScoreRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/DetectiveStateInput'}
        include:
          type: [array, 'null']
          minItems: 0
          maxItems: 32
          description: What else the answer should have. Naming a field that it has anyway changes nothing. `text` adds sentences for players, and `details` adds the same facts as data. Each other name adds the field of that name.
          x-nullable: true
          items:
            type: string
            enum: [details, text, alternatives, finished, winners, assumed, depends_on, rules, players, rounds]
        names:
          type: [array, 'null']
          minItems: 1
          maxItems: 5
          description: A name for each seat, for the sentences and the score. A blank one is none.
          x-nullable: true
          items: {type: string, maxLength: 40}
        language:
          type: [string, 'null']
          description: 'The language of the sentences for players: `en` or `ja`. A region may follow. The first is the default, and a tag of any other language gets it too.'
          pattern: ^([a-zA-Z]{2,3})([-_][a-zA-Z0-9]{1,8}){0,16}$
        confirmed:
          type: [array, 'null']
          minItems: 0
          maxItems: 32
          description: The rule options that you have checked against the box. None is then called a guess.
          x-nullable: true
          items:
            type: string
            enum: [piles, perfect_bonus, bonus_ties, perfect_takes_leftovers]
      required: [state]
      additionalProperties: false
    DetectiveSheetAnswer:
      description: '`card` with `guess`, or just `correct`.'
      type: object
      properties:
        player: {type: integer, minimum: 0, maximum: 4}
        card:
          description: 'Four digits: a number, or text with any spaces, commas or hyphens between them.'
          anyOf:
          - {type: string}
          - {type: integer, minimum: 1000, maximum: 9999}
        guess:
          description: 'Four digits: a number, or text with any spaces, commas or hyphens between them.'
          anyOf:
          - {type: string}
          - {type: integer, minimum: 1000, maximum: 9999}
        correct:
          type: [integer, 'null']
          minimum: 0
          maximum: 4
          description: Without a card, null gets a warning.
      required: [player]
      additionalProperties: false
    DetectiveSheet:
      type: object
      properties:
        version:
          description: The format version, which fixes the rules' defaults.
          type: [integer, 'null']
          enum: [1]
        include:
          type: [array, 'null']
          minItems: 0
          maxItems: 32
          description: What else the answer should have. Naming a field that it has anyway changes nothing. `text` adds sentences for players, and `details` adds the same facts as data. Each other name adds the field of that name.
          x-nullable: true
          items:
            type: string
            enum: [details, text, alternatives, finished, winners, assumed, depends_on, rules, players, warnings, rounds]
        names:
          type: [array, 'null']
          minItems: 1
          maxItems: 5
          description: A name for each seat, for the sentences and the score. A blank one is none.
          x-nullable: true
          items: {type: string, maxLength: 40}
        language:
          type: [string, 'null']
          description: 'The language of the sentences for players: `en` or `ja`. A region may follow. The first is the default, and a tag of any other language gets it too.'
          pattern: ^([a-zA-Z]{2,3})([-_][a-zA-Z0-9]{1,8}){0,16}$
        confirmed:
          type: [array, 'null']
          minItems: 0
          maxItems: 32
          description: The rule options that you have checked against the box. None is then called a guess.
          x-nullable: true
          items:
            type: string
            enum: [piles, perfect_bonus, bonus_ties, perfect_takes_leftovers]
        meta:
          type: [object, 'null']
          description: An object of your own, such as a date or a seed. It is ignored.
          additionalProperties: {}
        game:
          type: [string, 'null']
          enum: [four-corner-detective]
        rules:
          anyOf:
          - {$ref: '#/components/schemas/DetectiveRulesInput'}
          - {type: 'null'}
        players: {type: integer, minimum: 1, maximum: 5}
        rounds:
          type: array
          minItems: 0
          maxItems: 4
          description: Only the last may lack answers.
          items:
            type: array
            minItems: 0
            maxItems: 5
            items: {$ref: '#/components/schemas/DetectiveSheetAnswer'}
      required: [players, rounds]
      additionalProperties: false
    DetectiveRefereeStartRequest:
      type: object
      properties:
        seats:
          type: array
          minItems: 1
          maxItems: 5
          items: {$ref: '#/components/schemas/RefereeSeat'}
        rules:
          anyOf:
          - {$ref: '#/components/schemas/DetectiveRulesInput'}
          - {type: 'null'}
        state:
          description: A full state to play on from.
          anyOf:
          - {$ref: '#/components/schemas/DetectiveStateInput'}
          - {type: 'null'}
        confirmed:
          type: [array, 'null']
          minItems: 0
          maxItems: 32
          description: The rule options that you have checked against the box. None is then called a guess.
          x-nullable: true
          items:
            type: string
            enum: [piles, perfect_bonus, bonus_ties, perfect_takes_leftovers]
        language:
          type: [string, 'null']
          description: 'The language of the sentences for players: `en` or `ja`. A region may follow. The first is the default, and a tag of any other language gets it too.'
          pattern: ^([a-zA-Z]{2,3})([-_][a-zA-Z0-9]{1,8}){0,16}$
        include:
          type: [array, 'null']
          minItems: 0
          maxItems: 32
          description: '`picture` and `diagram` add the field of that name to each message.'
          x-nullable: true
          items:
            type: string
            enum: [picture, diagram, record, seats, onlooker, waiting_for, log]
      required: [seats]
      additionalProperties: false
    DetectiveEvent:
      type: object
      properties:
        id: {type: string, description: The same for one reader exactly if the event is the same and reveals as much.}
        kind:
          type: string
          enum: [move, round, resign, time_out, undo]
        text: {type: string, description: 'What has happened, for players.'}
        seat:
          type: [integer, 'null']
          minimum: 0
          maximum: 4
        move:
          anyOf:
          - {$ref: '#/components/schemas/DetectiveMove'}
          - {type: 'null'}
      required: [id, kind, move, seat, text]
      additionalProperties: true
    DetectiveMessage:
      description: All that one player's screen needs, in their language. Send it as it is.
      type: object
      properties:
        seat:
          type: [integer, 'null']
          minimum: 0
          maximum: 4
          description: null for an onlooker.
        names:
          type: array
          minItems: 1
          maxItems: 5
          description: What each seat is called.
          items: {type: string}
        levels:
          type: array
          minItems: 1
          maxItems: 5
          description: Each seat's level, or null for a person.
          items:
            type: [integer, 'null']
            minimum: 1
            maximum: 5
            description: 1 is the easiest.
        resigned:
          type: array
          minItems: 0
          maxItems: 5
          description: Who has resigned.
          items: {type: integer, minimum: 0, maximum: 4}
        ticket:
          type: [string, 'null']
          description: Send it with the next action. null if there is none.
        decision:
          type: [string, 'null']
          description: It names the seat's open decision, through all touches, for `time-out`.
        state: {description: 'The seat''s view, as at the start of the round.', $ref: '#/components/schemas/DetectiveState'}
        score:
          description: null if the view hides what it needs.
          anyOf:
          - {$ref: '#/components/schemas/DetectiveScore'}
          - {type: 'null'}
        legal_moves:
          type: array
          minItems: 0
          maxItems: 256
          description: Empty with a `feeling`.
          items: {$ref: '#/components/schemas/DetectiveMove'}
        feeling:
          description: Only in a game of touch.
          anyOf:
          - {$ref: '#/components/schemas/RefereeFeeling'}
          - {type: 'null'}
        events:
          type: array
          minItems: 0
          description: What has happened lately. Messages overlap, so drop those whose `id` you know.
          items: {$ref: '#/components/schemas/DetectiveEvent'}
        result:
          description: null until the end.
          anyOf:
          - {$ref: '#/components/schemas/RefereeResult'}
          - {type: 'null'}
        picture: {type: string, description: An SVG picture. It is there when `include` has it.}
        diagram: {type: string, description: 'The view as plain text for a fixed-width font, with the players'' names.'}
        history:
          type: array
          minItems: 0
          description: Every event so far, when `show` includes it.
          items: {$ref: '#/components/schemas/DetectiveEvent'}
      required: [decision, events, feeling, legal_moves, levels, names, resigned, result, score, seat, state, ticket]
      additionalProperties: true
    DetectiveGameLog:
      type: object
      properties:
        state: {$ref: '#/components/schemas/DetectiveState'}
        moves:
          type: array
          minItems: 0
          maxItems: 20
          items: {$ref: '#/components/schemas/DetectiveMove'}
        resigned:
          type: array
          minItems: 0
          maxItems: 4
          description: Who has resigned, in order. A log has it only if anyone has.
          items: {$ref: '#/components/schemas/Resignation'}
      required: [moves, state]
      additionalProperties: true
    DetectiveRuling:
      description: Only the host may see this whole. A message is null if it has not changed.
      type: object
      properties:
        record: {$ref: '#/components/schemas/RefereeRecord'}
        seats:
          type: array
          minItems: 1
          maxItems: 5
          items:
            anyOf:
            - {$ref: '#/components/schemas/DetectiveMessage'}
            - {type: 'null'}
        onlooker:
          description: The message for everyone else.
          anyOf:
          - {$ref: '#/components/schemas/DetectiveMessage'}
          - {type: 'null'}
        waiting_for:
          type: array
          minItems: 0
          maxItems: 5
          description: Who must decide.
          items: {type: integer, minimum: 0, maximum: 4}
        log:
          description: null until the end, and then a request for `replay`, `review` or `to-notation`.
          anyOf:
          - {$ref: '#/components/schemas/DetectiveGameLog'}
          - {type: 'null'}
      required: [log, onlooker, record, seats, waiting_for]
      additionalProperties: true
    DetectiveOwnMove:
      description: A move, which needs no `player`.
      type: object
      properties:
        id:
          type: [integer, 'null']
          minimum: 0
          maximum: 255
          description: The guess in base 4, with 3, 4, 5, 8 for the digits 0 to 3.
        player: {type: integer, minimum: 0, maximum: 4}
        round: {type: integer, minimum: 0, maximum: 2147483647}
        guess:
          type: [string, 'null']
          description: Four digits, however they are spaced. A number is taken too.
        pass: {type: boolean, description: 'True for a silent player, who gets no digit correct. It is never listed.'}
        text: {type: string, description: 'What the move does, for players. It is there when `include` has `text`. It may be sent back.'}
      additionalProperties: true
    DetectiveAction:
      description: A `ticket` with a `move`, a `ticket` with `touch`, or else `resign`.
      type: object
      properties:
        ticket:
          type: [string, 'null']
          description: The one in the seat's latest message.
        move:
          anyOf:
          - {$ref: '#/components/schemas/DetectiveOwnMove'}
          - {type: 'null'}
        touch:
          type: [boolean, 'null']
          description: Feel the card once more, in a game of touch.
        resign:
          type: [boolean, 'null']
      additionalProperties: false
    DetectiveRefereeActRequest:
      type: object
      properties:
        record: {$ref: '#/components/schemas/RefereeRecord'}
        seat: {type: integer, minimum: 0, maximum: 4}
        action: {$ref: '#/components/schemas/DetectiveAction'}
        include:
          type: [array, 'null']
          minItems: 0
          maxItems: 32
          description: '`picture` and `diagram` add the field of that name to each message.'
          x-nullable: true
          items:
            type: string
            enum: [picture, diagram, record, seats, onlooker, waiting_for, log]
      required: [action, record, seat]
      additionalProperties: false
    DetectiveRefereeTimeOutRequest:
      type: object
      properties:
        record: {$ref: '#/components/schemas/RefereeRecord'}
        seat: {type: integer, minimum: 0, maximum: 4}
        ticket: {type: string, description: The `decision` of the seat's message.}
        include:
          type: [array, 'null']
          minItems: 0
          maxItems: 32
          description: '`picture` and `diagram` add the field of that name to each message.'
          x-nullable: true
          items:
            type: string
            enum: [picture, diagram, record, seats, onlooker, waiting_for, log]
      required: [record, seat, ticket]
      additionalProperties: false
    DetectiveRefereeChangeSeatRequest:
      type: object
      properties:
        record: {$ref: '#/components/schemas/RefereeRecord'}
        seat: {type: integer, minimum: 0, maximum: 4}
        to: {$ref: '#/components/schemas/RefereeSeat'}
        include:
          type: [array, 'null']
          minItems: 0
          maxItems: 32
          description: '`picture` and `diagram` add the field of that name to each message.'
          x-nullable: true
          items:
            type: string
            enum: [picture, diagram, record, seats, onlooker, waiting_for, log]
      required: [record, seat, to]
      additionalProperties: false
    DetectiveRefereeShowRequest:
      type: object
      properties:
        record: {$ref: '#/components/schemas/RefereeRecord'}
        include:
          type: [array, 'null']
          minItems: 0
          maxItems: 32
          description: '`picture` and `diagram` add the field of that name to each message.'
          x-nullable: true
          items:
            type: string
            enum: [history, picture, diagram, record, seats, onlooker, waiting_for, log]
      required: [record]
      additionalProperties: false
    DetectiveReplayRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/DetectiveStateInput'}
        moves:
          type: array
          minItems: 0
          maxItems: 20
          items: {$ref: '#/components/schemas/DetectiveMoveInput'}
        resigned:
          type: [array, 'null']
          minItems: 0
          maxItems: 4
          description: Who has resigned, in order. A log has it only if anyone has.
          x-nullable: true
          items: {$ref: '#/components/schemas/ResignationInput'}
        strict:
          type: [boolean, 'null']
          description: By default, the fields beside a move's id must agree with it. With false they need only be well-formed, so that a log can be replayed under other rules.
        partial:
          type: [boolean, 'null']
          description: Stop before the first illegal move, instead of failing.
        meta:
          type: [object, 'null']
          description: An object of your own, such as a date or a seed. It is ignored.
          additionalProperties: {}
        include:
          type: [array, 'null']
          minItems: 0
          maxItems: 32
          description: What else the answer should have. Naming a field that it has anyway changes nothing. `text` adds sentences for players, and `details` adds the same facts as data. Each other name adds the field of that name. A batch cannot include `picture`.
          x-nullable: true
          items:
            type: string
            enum: [states, seats, legal_moves, score, picture, diagram, details, text, alternatives, state, moves]
        names:
          type: [array, 'null']
          minItems: 1
          maxItems: 5
          description: A name for each seat, for the sentences and the score. A blank one is none.
          x-nullable: true
          items: {type: string, maxLength: 40}
        language:
          type: [string, 'null']
          description: 'The language of the sentences for players: `en` or `ja`. A region may follow. The first is the default, and a tag of any other language gets it too.'
          pattern: ^([a-zA-Z]{2,3})([-_][a-zA-Z0-9]{1,8}){0,16}$
        confirmed:
          type: [array, 'null']
          minItems: 0
          maxItems: 32
          description: The rule options that you have checked against the box. None is then called a guess.
          x-nullable: true
          items:
            type: string
            enum: [piles, perfect_bonus, bonus_ties, perfect_takes_leftovers]
      required: [moves, state]
      additionalProperties: false
    DetectiveReplayAnswer:
      type: object
      properties:
        state: {$ref: '#/components/schemas/DetectiveState'}
        moves:
          type: array
          minItems: 0
          maxItems: 20
          items: {$ref: '#/components/schemas/DetectiveMove'}
        error:
          description: 'With `partial`: why the next move is illegal, or null if all were made.'
          anyOf:
          - {$ref: '#/components/schemas/Problem'}
          - {type: 'null'}
        result:
          description: 'With `resigned`: the referee''s result, or null if the game is not over.'
          anyOf:
          - {$ref: '#/components/schemas/RefereeResult'}
          - {type: 'null'}
        states:
          type: array
          minItems: 0
          maxItems: 20
          description: The state after each move.
          items: {$ref: '#/components/schemas/DetectiveState'}
        seats:
          type: array
          minItems: 1
          maxItems: 5
          items: {$ref: '#/components/schemas/DetectiveSeat'}
        onlooker: {$ref: '#/components/schemas/DetectiveSeat'}
        legal_moves:
          type: array
          minItems: 0
          maxItems: 256
          description: Empty before the roll.
          items: {$ref: '#/components/schemas/DetectiveMove'}
        score:
          description: It is null if a view hides what it needs.
          anyOf:
          - {$ref: '#/components/schemas/DetectiveScore'}
          - {type: 'null'}
        picture: {type: string, description: 'An SVG picture, in which the last move is marked.'}
        diagram: {type: string, description: 'The view as plain text for a fixed-width font, with the players'' names.'}
      required: [moves, state]
      additionalProperties: true
    DetectiveExplainRequest:
      type: object
      properties:
        players:
          type: [integer, 'null']
          minimum: 1
          maximum: 5
          description: Without it, every number is covered.
        rules:
          anyOf:
          - {$ref: '#/components/schemas/DetectiveRulesInput'}
          - {type: 'null'}
        language:
          type: [string, 'null']
          description: 'The language of the sentences for players: `en` or `ja`. A region may follow. The first is the default, and a tag of any other language gets it too.'
          pattern: ^([a-zA-Z]{2,3})([-_][a-zA-Z0-9]{1,8}){0,16}$
        confirmed:
          type: [array, 'null']
          minItems: 0
          maxItems: 32
          description: The rule options that you have checked against the box. None is then called a guess.
          x-nullable: true
          items:
            type: string
            enum: [piles, perfect_bonus, bonus_ties, perfect_takes_leftovers]
      additionalProperties: false
    DetectiveViewRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/DetectiveStateInput'}
        player:
          type: [integer, 'null']
          minimum: 0
          maximum: 4
          description: null is an onlooker.
        include:
          type: [array, 'null']
          minItems: 0
          maxItems: 32
          description: What else the answer should have. Naming a field that it has anyway changes nothing. `text` adds sentences for players, and `details` adds the same facts as data. Each other name adds the field of that name. A batch cannot include `picture`.
          x-nullable: true
          items:
            type: string
            enum: [legal_moves, score, picture, diagram, details, text, alternatives, state]
        names:
          type: [array, 'null']
          minItems: 1
          maxItems: 5
          description: A name for each seat, for the sentences and the score. A blank one is none.
          x-nullable: true
          items: {type: string, maxLength: 40}
        language:
          type: [string, 'null']
          description: 'The language of the sentences for players: `en` or `ja`. A region may follow. The first is the default, and a tag of any other language gets it too.'
          pattern: ^([a-zA-Z]{2,3})([-_][a-zA-Z0-9]{1,8}){0,16}$
        confirmed:
          type: [array, 'null']
          minItems: 0
          maxItems: 32
          description: The rule options that you have checked against the box. None is then called a guess.
          x-nullable: true
          items:
            type: string
            enum: [piles, perfect_bonus, bonus_ties, perfect_takes_leftovers]
      required: [player, state]
      additionalProperties: false
    DetectiveViewAnswer:
      type: object
      properties:
        state: {$ref: '#/components/schemas/DetectiveState'}
        legal_moves:
          type: array
          minItems: 0
          maxItems: 256
          description: Empty before the roll.
          items: {$ref: '#/components/schemas/DetectiveMove'}
        score:
          description: It is null if a view hides what it needs.
          anyOf:
          - {$ref: '#/components/schemas/DetectiveScore'}
          - {type: 'null'}
        picture: {type: string, description: 'An SVG picture, in which the last move is marked.'}
        diagram: {type: string, description: 'The view as plain text for a fixed-width font, with the players'' names.'}
      required: [state]
      additionalProperties: true
    DetectiveSuggestRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/DetectiveStateInput'}
        player:
          type: [integer, 'null']
          minimum: 0
          maximum: 4
          description: By default a view's own, or else the first of `to_move`.
        seed:
          type: [integer, 'null']
          minimum: 0
          maximum: 9007199254740991
          description: Makes the answer repeatable.
          format: int64
        readings:
          type: [array, 'null']
          minItems: 4
          maxItems: 4
          description: The four radii as felt, in mm.
          x-nullable: true
          items: {type: number, minimum: -100.0, maximum: 100.0}
        sigma:
          type: [number, 'null']
          minimum: 0.001
          maximum: 100.0
          description: The standard error of each of the `readings`, in mm.
      required: [state]
      additionalProperties: false
    DetectiveRankedMove:
      type: object
      properties:
        move: {$ref: '#/components/schemas/DetectiveMove'}
        value: {type: number, minimum: 0.0, maximum: 1.0, description: 'The expected share of the win. In Detective, the chance of a perfect answer.'}
      required: [move, value]
      additionalProperties: true
    DetectiveSuggestAnswer:
      type: object
      properties:
        move: {$ref: '#/components/schemas/DetectiveMove'}
        ranked:
          type: array
          minItems: 1
          maxItems: 256
          description: Best first.
          items: {$ref: '#/components/schemas/DetectiveRankedMove'}
        exact: {type: boolean, description: Whether the values are those of perfect play.}
      required: [exact, move, ranked]
      additionalProperties: true
    DetectiveRenderRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/DetectiveStateInput'}
        player:
          type: [integer, 'null']
          minimum: 0
          maximum: 4
          description: By default an onlooker.
        move:
          description: The move that led to this state, which is marked.
          anyOf:
          - {$ref: '#/components/schemas/DetectiveMoveInput'}
          - {type: 'null'}
        readings:
          type: [array, 'null']
          minItems: 4
          maxItems: 4
          description: The four radii as felt, in mm.
          x-nullable: true
          items: {type: number, minimum: -100.0, maximum: 100.0}
      required: [state]
      additionalProperties: false
    DetectiveToNotationRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/DetectiveStateInput'}
        moves:
          type: [array, 'null']
          minItems: 0
          maxItems: 20
          x-nullable: true
          items: {$ref: '#/components/schemas/DetectiveMoveInput'}
        resigned:
          type: [array, 'null']
          minItems: 0
          maxItems: 4
          description: Who has resigned, in order. A log has it only if anyone has.
          x-nullable: true
          items: {$ref: '#/components/schemas/ResignationInput'}
        strict:
          type: [boolean, 'null']
          description: By default, the fields beside a move's id must agree with it. With false they need only be well-formed, so that a log can be replayed under other rules.
        meta:
          type: [object, 'null']
          description: An object of your own, such as a date or a seed. It is ignored.
          additionalProperties: {}
      required: [state]
      additionalProperties: false
    DetectiveToNotationAnswer:
      type: object
      properties:
        notation: {type: string, pattern: '^[A-Za-z0-9._~-]+$'}
      required: [notation]
      additionalProperties: true
    DetectiveFromNotationRequest:
      type: object
      properties:
        notation: {type: string, description: White space before and after it is ignored.}
      required: [notation]
      additionalProperties: false
    DetectiveFromNotationAnswer:
      type: object
      properties:
        state: {$ref: '#/components/schemas/DetectiveState'}
        moves:
          type: array
          minItems: 0
          maxItems: 20
          items: {$ref: '#/components/schemas/DetectiveMove'}
        resigned:
          type: array
          minItems: 0
          maxItems: 4
          description: Who has resigned, in order. A log has it only if anyone has.
          items: {$ref: '#/components/schemas/Resignation'}
      required: [moves, state]
      additionalProperties: true
    DetectiveFeelRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/DetectiveStateInput'}
        player: {type: integer, minimum: 0, maximum: 4}
        seed: {type: integer, minimum: 0, maximum: 9007199254740991, description: The host's secret., format: int64}
        touches:
          type: [integer, 'null']
          minimum: 1
          maximum: 16
          description: By default 1.
      required: [player, seed, state]
      additionalProperties: false
    DetectiveFeelAnswer:
      type: object
      properties:
        readings:
          type: array
          minItems: 4
          maxItems: 4
          description: The four radii as felt, in mm.
          items: {type: number, minimum: -100.0, maximum: 100.0}
        sigma: {type: number, minimum: 0.001, maximum: 100.0, description: 'The standard error of each of the `readings`, in mm.'}
      required: [readings, sigma]
      additionalProperties: true
    RuleOption:
      type: object
      properties:
        default: {description: The value that applies when a state leaves the option out.}
        source:
          type: string
          enum: [publisher, secondary, assumed]
          description: 'Who states the default: the makers, a third party, or nobody.'
        description: {type: string}
      required: [default, description, source]
      additionalProperties: true
    Game:
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        name_ja: {type: string}
        min_players: {type: integer, minimum: 1}
        max_players: {type: integer, minimum: 1}
        rules:
          type: object
          additionalProperties: {$ref: '#/components/schemas/RuleOption'}
      required: [id, max_players, min_players, name, name_ja, rules]
      additionalProperties: true
    Games:
      type: object
      properties:
        games:
          type: array
          items: {$ref: '#/components/schemas/Game'}
      required: [games]
      additionalProperties: true
    Health:
      type: object
      properties:
        status:
          type: string
          enum: [ok]
      required: [status]
      additionalProperties: true
    NekonokoNewBatchRequest:
      type: object
      properties:
        requests:
          type: array
          minItems: 0
          maxItems: 1000
          items: {$ref: '#/components/schemas/NekonokoNewRequest'}
      required: [requests]
      additionalProperties: false
    NekonokoNewSuccess:
      type: object
      properties:
        result: {$ref: '#/components/schemas/NekonokoNewAnswer'}
      required: [result]
      additionalProperties: true
    BatchFailure:
      type: object
      properties:
        error: {$ref: '#/components/schemas/Problem'}
      required: [error]
      additionalProperties: true
    NekonokoNewResult:
      type: object
      properties:
        result: {$ref: '#/components/schemas/NekonokoNewAnswer'}
        error: {$ref: '#/components/schemas/Problem'}
      additionalProperties: true
      if:
        properties:
          result: {type: object}
        required: [result]
      then: {$ref: '#/components/schemas/NekonokoNewSuccess'}
      else: {$ref: '#/components/schemas/BatchFailure'}
    NekonokoNewBatchAnswer:
      type: object
      properties:
        results:
          type: array
          minItems: 0
          maxItems: 1000
          items: {$ref: '#/components/schemas/NekonokoNewResult'}
      required: [results]
      additionalProperties: true
    NekonokoLegalMovesBatchRequest:
      type: object
      properties:
        requests:
          type: array
          minItems: 0
          maxItems: 1000
          items: {$ref: '#/components/schemas/NekonokoLegalMovesRequest'}
      required: [requests]
      additionalProperties: false
    NekonokoLegalMovesSuccess:
      type: object
      properties:
        result: {$ref: '#/components/schemas/NekonokoLegalMovesAnswer'}
      required: [result]
      additionalProperties: true
    NekonokoLegalMovesResult:
      type: object
      properties:
        result: {$ref: '#/components/schemas/NekonokoLegalMovesAnswer'}
        error: {$ref: '#/components/schemas/Problem'}
      additionalProperties: true
      if:
        properties:
          result: {type: object}
        required: [result]
      then: {$ref: '#/components/schemas/NekonokoLegalMovesSuccess'}
      else: {$ref: '#/components/schemas/BatchFailure'}
    NekonokoLegalMovesBatchAnswer:
      type: object
      properties:
        results:
          type: array
          minItems: 0
          maxItems: 1000
          items: {$ref: '#/components/schemas/NekonokoLegalMovesResult'}
      required: [results]
      additionalProperties: true
    NekonokoValidateBatchRequest:
      type: object
      properties:
        requests:
          type: array
          minItems: 0
          maxItems: 1000
          items: {$ref: '#/components/schemas/NekonokoValidateRequest'}
      required: [requests]
      additionalProperties: false
    NekonokoValidateSuccess:
      type: object
      properties:
        result: {$ref: '#/components/schemas/NekonokoVerdict'}
      required: [result]
      additionalProperties: true
    NekonokoValidateResult:
      type: object
      properties:
        result: {$ref: '#/components/schemas/NekonokoVerdict'}
        error: {$ref: '#/components/schemas/Problem'}
      additionalProperties: true
      if:
        properties:
          result: {type: object}
        required: [result]
      then: {$ref: '#/components/schemas/NekonokoValidateSuccess'}
      else: {$ref: '#/components/schemas/BatchFailure'}
    NekonokoValidateBatchAnswer:
      type: object
      properties:
        results:
          type: array
          minItems: 0
          maxItems: 1000
          items: {$ref: '#/components/schemas/NekonokoValidateResult'}
      required: [results]
      additionalProperties: true
    NekonokoApplyBatchRequest:
      type: object
      properties:
        requests:
          type: array
          minItems: 0
          maxItems: 1000
          items: {$ref: '#/components/schemas/NekonokoApplyRequest'}
      required: [requests]
      additionalProperties: false
    NekonokoApplySuccess:
      type: object
      properties:
        result: {$ref: '#/components/schemas/NekonokoApplyAnswer'}
      required: [result]
      additionalProperties: true
    NekonokoApplyResult:
      type: object
      properties:
        result: {$ref: '#/components/schemas/NekonokoApplyAnswer'}
        error: {$ref: '#/components/schemas/Problem'}
      additionalProperties: true
      if:
        properties:
          result: {type: object}
        required: [result]
      then: {$ref: '#/components/schemas/NekonokoApplySuccess'}
      else: {$ref: '#/components/schemas/BatchFailure'}
    NekonokoApplyBatchAnswer:
      type: object
      properties:
        results:
          type: array
          minItems: 0
          maxItems: 1000
          items: {$ref: '#/components/schemas/NekonokoApplyResult'}
      required: [results]
      additionalProperties: true
    NekonokoScoreBatchRequest:
      type: object
      properties:
        requests:
          type: array
          minItems: 0
          maxItems: 1000
          items: {$ref: '#/components/schemas/NekonokoScoreRequest'}
      required: [requests]
      additionalProperties: false
    NekonokoScoreSuccess:
      type: object
      properties:
        result: {$ref: '#/components/schemas/NekonokoScore'}
      required: [result]
      additionalProperties: true
    NekonokoScoreResult:
      type: object
      properties:
        result: {$ref: '#/components/schemas/NekonokoScore'}
        error: {$ref: '#/components/schemas/Problem'}
      additionalProperties: true
      if:
        properties:
          result: {type: object}
        required: [result]
      then: {$ref: '#/components/schemas/NekonokoScoreSuccess'}
      else: {$ref: '#/components/schemas/BatchFailure'}
    NekonokoScoreBatchAnswer:
      type: object
      properties:
        results:
          type: array
          minItems: 0
          maxItems: 1000
          items: {$ref: '#/components/schemas/NekonokoScoreResult'}
      required: [results]
      additionalProperties: true
    NekonokoScoreSheetBatchRequest:
      type: object
      properties:
        requests:
          type: array
          minItems: 0
          maxItems: 1000
          items: {$ref: '#/components/schemas/NekonokoSheet'}
      required: [requests]
      additionalProperties: false
    NekonokoScoreSheetSuccess:
      type: object
      properties:
        result: {$ref: '#/components/schemas/NekonokoScore'}
      required: [result]
      additionalProperties: true
    NekonokoScoreSheetResult:
      type: object
      properties:
        result: {$ref: '#/components/schemas/NekonokoScore'}
        error: {$ref: '#/components/schemas/Problem'}
      additionalProperties: true
      if:
        properties:
          result: {type: object}
        required: [result]
      then: {$ref: '#/components/schemas/NekonokoScoreSheetSuccess'}
      else: {$ref: '#/components/schemas/BatchFailure'}
    NekonokoScoreSheetBatchAnswer:
      type: object
      properties:
        results:
          type: array
          minItems: 0
          maxItems: 1000
          items: {$ref: '#/components/schemas/NekonokoScoreSheetResult'}
      required: [results]
      additionalProperties: true
    NekonokoRollBatchRequest:
      type: object
      properties:
        requests:
          type: array
          minItems: 0
          maxItems: 1000
          items: {$ref: '#/components/schemas/NekonokoRollRequest'}
      required: [requests]
      additionalProperties: false
    NekonokoRollSuccess:
      type: object
      properties:
        result: {$ref: '#/components/schemas/NekonokoRollAnswer'}
      required: [result]
      additionalProperties: true
    NekonokoRollResult:
      type: object
      properties:
        result: {$ref: '#/components/schemas/NekonokoRollAnswer'}
        error: {$ref: '#/components/schemas/Problem'}
      additionalProperties: true
      if:
        properties:
          result: {type: object}
        required: [result]
      then: {$ref: '#/components/schemas/NekonokoRollSuccess'}
      else: {$ref: '#/components/schemas/BatchFailure'}
    NekonokoRollBatchAnswer:
      type: object
      properties:
        results:
          type: array
          minItems: 0
          maxItems: 1000
          items: {$ref: '#/components/schemas/NekonokoRollResult'}
      required: [results]
      additionalProperties: true
    NekonokoReplayBatchRequest:
      type: object
      properties:
        requests:
          type: array
          minItems: 0
          maxItems: 1000
          items: {$ref: '#/components/schemas/NekonokoReplayRequest'}
      required: [requests]
      additionalProperties: false
    NekonokoReplaySuccess:
      type: object
      properties:
        result: {$ref: '#/components/schemas/NekonokoReplayAnswer'}
      required: [result]
      additionalProperties: true
    NekonokoReplayResult:
      type: object
      properties:
        result: {$ref: '#/components/schemas/NekonokoReplayAnswer'}
        error: {$ref: '#/components/schemas/Problem'}
      additionalProperties: true
      if:
        properties:
          result: {type: object}
        required: [result]
      then: {$ref: '#/components/schemas/NekonokoReplaySuccess'}
      else: {$ref: '#/components/schemas/BatchFailure'}
    NekonokoReplayBatchAnswer:
      type: object
      properties:
        results:
          type: array
          minItems: 0
          maxItems: 1000
          items: {$ref: '#/components/schemas/NekonokoReplayResult'}
      required: [results]
      additionalProperties: true
    NekonokoViewBatchRequest:
      type: object
      properties:
        requests:
          type: array
          minItems: 0
          maxItems: 1000
          items: {$ref: '#/components/schemas/NekonokoViewRequest'}
      required: [requests]
      additionalProperties: false
    NekonokoViewSuccess:
      type: object
      properties:
        result: {$ref: '#/components/schemas/NekonokoViewAnswer'}
      required: [result]
      additionalProperties: true
    NekonokoViewResult:
      type: object
      properties:
        result: {$ref: '#/components/schemas/NekonokoViewAnswer'}
        error: {$ref: '#/components/schemas/Problem'}
      additionalProperties: true
      if:
        properties:
          result: {type: object}
        required: [result]
      then: {$ref: '#/components/schemas/NekonokoViewSuccess'}
      else: {$ref: '#/components/schemas/BatchFailure'}
    NekonokoViewBatchAnswer:
      type: object
      properties:
        results:
          type: array
          minItems: 0
          maxItems: 1000
          items: {$ref: '#/components/schemas/NekonokoViewResult'}
      required: [results]
      additionalProperties: true
    NekonokoToNotationBatchRequest:
      type: object
      properties:
        requests:
          type: array
          minItems: 0
          maxItems: 1000
          items: {$ref: '#/components/schemas/NekonokoToNotationRequest'}
      required: [requests]
      additionalProperties: false
    NekonokoToNotationSuccess:
      type: object
      properties:
        result: {$ref: '#/components/schemas/NekonokoToNotationAnswer'}
      required: [result]
      additionalProperties: true
    NekonokoToNotationResult:
      type: object
      properties:
        result: {$ref: '#/components/schemas/NekonokoToNotationAnswer'}
        error: {$ref: '#/components/schemas/Problem'}
      additionalProperties: true
      if:
        properties:
          result: {type: object}
        required: [result]
      then: {$ref: '#/components/schemas/NekonokoToNotationSuccess'}
      else: {$ref: '#/components/schemas/BatchFailure'}
    NekonokoToNotationBatchAnswer:
      type: object
      properties:
        results:
          type: array
          minItems: 0
          maxItems: 1000
          items: {$ref: '#/components/schemas/NekonokoToNotationResult'}
      required: [results]
      additionalProperties: true
    NekonokoFromNotationBatchRequest:
      type: object
      properties:
        requests:
          type: array
          minItems: 0
          maxItems: 1000
          items: {$ref: '#/components/schemas/NekonokoFromNotationRequest'}
      required: [requests]
      additionalProperties: false
    NekonokoFromNotationSuccess:
      type: object
      properties:
        result: {$ref: '#/components/schemas/NekonokoFromNotationAnswer'}
      required: [result]
      additionalProperties: true
    NekonokoFromNotationResult:
      type: object
      properties:
        result: {$ref: '#/components/schemas/NekonokoFromNotationAnswer'}
        error: {$ref: '#/components/schemas/Problem'}
      additionalProperties: true
      if:
        properties:
          result: {type: object}
        required: [result]
      then: {$ref: '#/components/schemas/NekonokoFromNotationSuccess'}
      else: {$ref: '#/components/schemas/BatchFailure'}
    NekonokoFromNotationBatchAnswer:
      type: object
      properties:
        results:
          type: array
          minItems: 0
          maxItems: 1000
          items: {$ref: '#/components/schemas/NekonokoFromNotationResult'}
      required: [results]
      additionalProperties: true
    DetectiveNewBatchRequest:
      type: object
      properties:
        requests:
          type: array
          minItems: 0
          maxItems: 1000
          items: {$ref: '#/components/schemas/DetectiveNewRequest'}
      required: [requests]
      additionalProperties: false
    DetectiveNewSuccess:
      type: object
      properties:
        result: {$ref: '#/components/schemas/DetectiveNewAnswer'}
      required: [result]
      additionalProperties: true
    DetectiveNewResult:
      type: object
      properties:
        result: {$ref: '#/components/schemas/DetectiveNewAnswer'}
        error: {$ref: '#/components/schemas/Problem'}
      additionalProperties: true
      if:
        properties:
          result: {type: object}
        required: [result]
      then: {$ref: '#/components/schemas/DetectiveNewSuccess'}
      else: {$ref: '#/components/schemas/BatchFailure'}
    DetectiveNewBatchAnswer:
      type: object
      properties:
        results:
          type: array
          minItems: 0
          maxItems: 1000
          items: {$ref: '#/components/schemas/DetectiveNewResult'}
      required: [results]
      additionalProperties: true
    DetectiveLegalMovesBatchRequest:
      type: object
      properties:
        requests:
          type: array
          minItems: 0
          maxItems: 1000
          items: {$ref: '#/components/schemas/DetectiveLegalMovesRequest'}
      required: [requests]
      additionalProperties: false
    DetectiveLegalMovesSuccess:
      type: object
      properties:
        result: {$ref: '#/components/schemas/DetectiveLegalMovesAnswer'}
      required: [result]
      additionalProperties: true
    DetectiveLegalMovesResult:
      type: object
      properties:
        result: {$ref: '#/components/schemas/DetectiveLegalMovesAnswer'}
        error: {$ref: '#/components/schemas/Problem'}
      additionalProperties: true
      if:
        properties:
          result: {type: object}
        required: [result]
      then: {$ref: '#/components/schemas/DetectiveLegalMovesSuccess'}
      else: {$ref: '#/components/schemas/BatchFailure'}
    DetectiveLegalMovesBatchAnswer:
      type: object
      properties:
        results:
          type: array
          minItems: 0
          maxItems: 1000
          items: {$ref: '#/components/schemas/DetectiveLegalMovesResult'}
      required: [results]
      additionalProperties: true
    DetectiveValidateBatchRequest:
      type: object
      properties:
        requests:
          type: array
          minItems: 0
          maxItems: 1000
          items: {$ref: '#/components/schemas/DetectiveValidateRequest'}
      required: [requests]
      additionalProperties: false
    DetectiveValidateSuccess:
      type: object
      properties:
        result: {$ref: '#/components/schemas/DetectiveVerdict'}
      required: [result]
      additionalProperties: true
    DetectiveValidateResult:
      type: object
      properties:
        result: {$ref: '#/components/schemas/DetectiveVerdict'}
        error: {$ref: '#/components/schemas/Problem'}
      additionalProperties: true
      if:
        properties:
          result: {type: object}
        required: [result]
      then: {$ref: '#/components/schemas/DetectiveValidateSuccess'}
      else: {$ref: '#/components/schemas/BatchFailure'}
    DetectiveValidateBatchAnswer:
      type: object
      properties:
        results:
          type: array
          minItems: 0
          maxItems: 1000
          items: {$ref: '#/components/schemas/DetectiveValidateResult'}
      required: [results]
      additionalProperties: true
    DetectiveApplyBatchRequest:
      type: object
      properties:
        requests:
          type: array
          minItems: 0
          maxItems: 1000
          items: {$ref: '#/components/schemas/DetectiveApplyRequest'}
      required: [requests]
      additionalProperties: false
    DetectiveApplySuccess:
      type: object
      properties:
        result: {$ref: '#/components/schemas/DetectiveApplyAnswer'}
      required: [result]
      additionalProperties: true
    DetectiveApplyResult:
      type: object
      properties:
        result: {$ref: '#/components/schemas/DetectiveApplyAnswer'}
        error: {$ref: '#/components/schemas/Problem'}
      additionalProperties: true
      if:
        properties:
          result: {type: object}
        required: [result]
      then: {$ref: '#/components/schemas/DetectiveApplySuccess'}
      else: {$ref: '#/components/schemas/BatchFailure'}
    DetectiveApplyBatchAnswer:
      type: object
      properties:
        results:
          type: array
          minItems: 0
          maxItems: 1000
          items: {$ref: '#/components/schemas/DetectiveApplyResult'}
      required: [results]
      additionalProperties: true
    DetectiveScoreBatchRequest:
      type: object
      properties:
        requests:
          type: array
          minItems: 0
          maxItems: 1000
          items: {$ref: '#/components/schemas/DetectiveScoreRequest'}
      required: [requests]
      additionalProperties: false
    DetectiveScoreSuccess:
      type: object
      properties:
        result: {$ref: '#/components/schemas/DetectiveScore'}
      required: [result]
      additionalProperties: true
    DetectiveScoreResult:
      type: object
      properties:
        result: {$ref: '#/components/schemas/DetectiveScore'}
        error: {$ref: '#/components/schemas/Problem'}
      additionalProperties: true
      if:
        properties:
          result: {type: object}
        required: [result]
      then: {$ref: '#/components/schemas/DetectiveScoreSuccess'}
      else: {$ref: '#/components/schemas/BatchFailure'}
    DetectiveScoreBatchAnswer:
      type: object
      properties:
        results:
          type: array
          minItems: 0
          maxItems: 1000
          items: {$ref: '#/components/schemas/DetectiveScoreResult'}
      required: [results]
      additionalProperties: true
    DetectiveScoreSheetBatchRequest:
      type: object
      properties:
        requests:
          type: array
          minItems: 0
          maxItems: 1000
          items: {$ref: '#/components/schemas/DetectiveSheet'}
      required: [requests]
      additionalProperties: false
    DetectiveScoreSheetSuccess:
      type: object
      properties:
        result: {$ref: '#/components/schemas/DetectiveScore'}
      required: [result]
      additionalProperties: true
    DetectiveScoreSheetResult:
      type: object
      properties:
        result: {$ref: '#/components/schemas/DetectiveScore'}
        error: {$ref: '#/components/schemas/Problem'}
      additionalProperties: true
      if:
        properties:
          result: {type: object}
        required: [result]
      then: {$ref: '#/components/schemas/DetectiveScoreSheetSuccess'}
      else: {$ref: '#/components/schemas/BatchFailure'}
    DetectiveScoreSheetBatchAnswer:
      type: object
      properties:
        results:
          type: array
          minItems: 0
          maxItems: 1000
          items: {$ref: '#/components/schemas/DetectiveScoreSheetResult'}
      required: [results]
      additionalProperties: true
    DetectiveReplayBatchRequest:
      type: object
      properties:
        requests:
          type: array
          minItems: 0
          maxItems: 1000
          items: {$ref: '#/components/schemas/DetectiveReplayRequest'}
      required: [requests]
      additionalProperties: false
    DetectiveReplaySuccess:
      type: object
      properties:
        result: {$ref: '#/components/schemas/DetectiveReplayAnswer'}
      required: [result]
      additionalProperties: true
    DetectiveReplayResult:
      type: object
      properties:
        result: {$ref: '#/components/schemas/DetectiveReplayAnswer'}
        error: {$ref: '#/components/schemas/Problem'}
      additionalProperties: true
      if:
        properties:
          result: {type: object}
        required: [result]
      then: {$ref: '#/components/schemas/DetectiveReplaySuccess'}
      else: {$ref: '#/components/schemas/BatchFailure'}
    DetectiveReplayBatchAnswer:
      type: object
      properties:
        results:
          type: array
          minItems: 0
          maxItems: 1000
          items: {$ref: '#/components/schemas/DetectiveReplayResult'}
      required: [results]
      additionalProperties: true
    DetectiveViewBatchRequest:
      type: object
      properties:
        requests:
          type: array
          minItems: 0
          maxItems: 1000
          items: {$ref: '#/components/schemas/DetectiveViewRequest'}
      required: [requests]
      additionalProperties: false
    DetectiveViewSuccess:
      type: object
      properties:
        result: {$ref: '#/components/schemas/DetectiveViewAnswer'}
      required: [result]
      additionalProperties: true
    DetectiveViewResult:
      type: object
      properties:
        result: {$ref: '#/components/schemas/DetectiveViewAnswer'}
        error: {$ref: '#/components/schemas/Problem'}
      additionalProperties: true
      if:
        properties:
          result: {type: object}
        required: [result]
      then: {$ref: '#/components/schemas/DetectiveViewSuccess'}
      else: {$ref: '#/components/schemas/BatchFailure'}
    DetectiveViewBatchAnswer:
      type: object
      properties:
        results:
          type: array
          minItems: 0
          maxItems: 1000
          items: {$ref: '#/components/schemas/DetectiveViewResult'}
      required: [results]
      additionalProperties: true
    DetectiveToNotationBatchRequest:
      type: object
      properties:
        requests:
          type: array
          minItems: 0
          maxItems: 1000
          items: {$ref: '#/components/schemas/DetectiveToNotationRequest'}
      required: [requests]
      additionalProperties: false
    DetectiveToNotationSuccess:
      type: object
      properties:
        result: {$ref: '#/components/schemas/DetectiveToNotationAnswer'}
      required: [result]
      additionalProperties: true
    DetectiveToNotationResult:
      type: object
      properties:
        result: {$ref: '#/components/schemas/DetectiveToNotationAnswer'}
        error: {$ref: '#/components/schemas/Problem'}
      additionalProperties: true
      if:
        properties:
          result: {type: object}
        required: [result]
      then: {$ref: '#/components/schemas/DetectiveToNotationSuccess'}
      else: {$ref: '#/components/schemas/BatchFailure'}
    DetectiveToNotationBatchAnswer:
      type: object
      properties:
        results:
          type: array
          minItems: 0
          maxItems: 1000
          items: {$ref: '#/components/schemas/DetectiveToNotationResult'}
      required: [results]
      additionalProperties: true
    DetectiveFromNotationBatchRequest:
      type: object
      properties:
        requests:
          type: array
          minItems: 0
          maxItems: 1000
          items: {$ref: '#/components/schemas/DetectiveFromNotationRequest'}
      required: [requests]
      additionalProperties: false
    DetectiveFromNotationSuccess:
      type: object
      properties:
        result: {$ref: '#/components/schemas/DetectiveFromNotationAnswer'}
      required: [result]
      additionalProperties: true
    DetectiveFromNotationResult:
      type: object
      properties:
        result: {$ref: '#/components/schemas/DetectiveFromNotationAnswer'}
        error: {$ref: '#/components/schemas/Problem'}
      additionalProperties: true
      if:
        properties:
          result: {type: object}
        required: [result]
      then: {$ref: '#/components/schemas/DetectiveFromNotationSuccess'}
      else: {$ref: '#/components/schemas/BatchFailure'}
    DetectiveFromNotationBatchAnswer:
      type: object
      properties:
        results:
          type: array
          minItems: 0
          maxItems: 1000
          items: {$ref: '#/components/schemas/DetectiveFromNotationResult'}
      required: [results]
      additionalProperties: true
  responses:
    BadRequest:
      description: The code `malformed_json` means that the body is not JSON, or has a NaN, very deep nesting or a repeated name. The code `bad_request` means that the request is not valid HTTP.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: about:blank
            title: Bad Request
            status: 400
            code: malformed_json
            detail: 'there is no JSON: the input is empty'
            errors:
            - {pointer: '', detail: 'there is no JSON: the input is empty'}
    RequestTimeout:
      description: The code is `request_timeout`. The body did not arrive in time.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {type: 'about:blank', title: Request Timeout, status: 408, code: request_timeout, detail: the body did not arrive in time}
    ContentTooLarge:
      description: The code is `too_large`. The body is over 2 MiB, a batch has over 1000 requests, there are too many `positions`, or the answer would be over 16 MiB.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: about:blank
            title: Content Too Large
            status: 413
            code: too_large
            detail: the body is over 2 MiB
            errors:
            - {pointer: '', detail: the body is over 2 MiB}
    UnprocessableContent:
      description: The code `invalid_request` means that a field is missing or unknown, or has the wrong type or range. The other codes are `impossible_state`, `hidden_information`, `unsupported_version`, `dice_already_rolled`, and the reasons why a move is illegal.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: about:blank
            title: Unprocessable Content
            status: 422
            code: invalid_request
            detail: '/state: "state" is required'
            errors:
            - {pointer: /state, detail: '"state" is required'}
    InternalServerError:
      description: The code is `internal_error`. The fault is in the server, and not in the request.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {type: 'about:blank', title: Internal Server Error, status: 500, code: internal_error, detail: 'the server failed, and its log says where'}
    ServiceUnavailable:
      description: The code is `overloaded`. The server is too busy to start the request soon. It has done nothing, so you can send the request again.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {type: 'about:blank', title: Service Unavailable, status: 503, code: overloaded, detail: 'the server cannot start this soon; nothing was done, so send it again'}
      headers:
        Retry-After:
          description: Wait this many seconds before you send the request again.
          schema: {type: integer}
