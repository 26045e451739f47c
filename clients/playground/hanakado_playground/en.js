// English. ja.js has the same keys.

const list = (items) => new Intl.ListFormat("en-GB").format(items);
const quote = (name) => `“${name}”`;

export default {
  lang: "en",
  otherLanguage: { lang: "ja", name: "日本語" },
  games: { nekonoko: "Nekonoko", "four-corner-detective": "Four Corner Detective" },
  play: "Play",
  scoreATable: "Score a table",
  apiDocs: "API docs",
  credits: [
    "Hanakado is unofficial and has no tie to the games’ makers. Its artwork is its own.",
    "Four Corner Detective (四ツ角探偵) is by Yoshihisa Itsubaki, published by itten. " +
      "Nekonoko (サイコロねこのこ花あつめ) belongs to its makers, and was shown as a new " +
      "game at Game Market 2023 Autumn.",
  ],

  loading: "Laying the table…",
  unreachable: "The server cannot be reached. Nothing is lost: try again when it is back.",
  refused: (status) => `The server refused the request (${status}).`,
  broken: "Something went wrong on this page.",
  discarded: "What this browser had saved could not be used, so this is a fresh start.",
  retry: "Try again",
  startOver: "Start over",
  dismiss: "Dismiss",

  lastRequest: "Last request",
  inspectorNote: "This page uses only the public API. It is the host, so its calls hide nothing.",
  recentCalls: "Recent calls",
  request: "Request",
  response: "Answer",
  noAnswer: "no answer",
  copyAsCurl: "Copy as curl",
  copied: "Copied",

  players: "Players",
  player: "Player",
  newGame: "New game",
  start: "Start",
  playAgain: "Play again",
  howToPlay: "How to play",
  score: "Score",
  result: "Result",
  total: "Total",
  wins: (names) => `${list(names)} ${names.length > 1 ? "share the win" : "wins"}!`,
  sharedWin: "That equal totals share the win is this project’s choice.",
  restsOn: (names) =>
    `These points rest on rules that this project chose: ${list(names.map(quote))}.`,
  scoreSoFar: "The score so far",
  cannotScore: "This cannot be scored yet",
  clearSheet: "Clear the sheet",
  parts: {
    same_color: "Same colour",
    variety: "Variety",
    board: "Field",
    lost_kittens: "Lost kittens",
    tokens: "Tokens",
    perfect_bonus: "Perfect bonus",
  },

  ruleOptions: "Rule options",
  restoreDefaults: "Restore the defaults",
  sources: {
    publisher: "publisher",
    secondary: "secondary",
    assumed: "assumed",
    changed: "changed",
  },
  sourcesNote:
    "“Publisher” is stated by the makers, and “secondary” by someone else. “Assumed” is this " +
    "project’s choice, where no source at hand says. If you own the game, enter what it says.",
  options: {
    same_color_points: "Same-colour points",
    variety_points: "Variety points",
    board_scoring: "Field scoring",
    majority_points: "Majority points",
    group_points: "Group points",
    lost_kitten_points: "Lost-kitten points",
    bare_cell: "Bare cells",
    corner_jump: "Corner jumps",
    hidden_holdings: "Hidden holdings",
    piles: "Piles",
    perfect_bonus: "Perfect bonus",
    bonus_ties: "Ties for the bonus",
    perfect_takes_leftovers: "A perfect takes the leftovers",
  },
  descriptions: {}, // the API's own are English
  choices: {
    true: "Yes",
    false: "No",
    group_majority: "The biggest group of all",
    line_majority: "The most in each row and column",
    each_group: "Every group",
    best_group: "Each player’s best group",
    each_run: "Every straight run",
    place: "The kitten stays",
    set_aside: "The kitten leaves the game",
    other: "Any corner but the cat’s own",
    any: "Any corner",
    adjacent: "The nearest two corners",
    all: "All who tie gain it",
    none: "Nobody gains it",
  },

  kittens: ["Ginger", "Sooty", "Patches", "Mocha"],
  seatKinds: { human: "Human", gentle: "Gentle bot", strong: "Strong bot" },
  flower: (color) => `${color} flower`,
  captured: "captured kitten",
  bare: "empty",
  cell: (row, column) => `row ${row}, column ${column}`,
  fieldRow: (row, cells) => `Row ${row}: ${cells.join(", ")}.`,
  yourTurn: (name) => `Your turn, ${name}`,
  turnOf: (name) => `${name} to move`,
  thinking: (name) => `${name} is thinking…`,
  moves: "Moves",
  recentMoves: "Recent moves",
  paths: {
    cw: "Clockwise",
    ccw: "Anticlockwise",
    nw: "Top left",
    ne: "Top right",
    se: "Bottom right",
    sw: "Bottom left",
  },
  pick: (color) => `Pick ${color}`,
  capture: (name) => `Capture ${name}`,
  place: "Place a kitten",
  setAside: "Lose a kitten",
  hint: "Hint",
  hintEstimated: "Your chance of winning after each move, from simulated games.",
  hintExact: "Your exact chance of winning after each move, with perfect play.",
  undo: "Undo",
  peek: "Show my holdings",
  scoreHidden: "Holdings are hidden, so the score waits for the end of the game.",
  nekonokoHelp: [
    "One die walks the cat round the ring, and the other counts cells from the cat into the " +
      "field. A six may jump the cat to a corner, from where the count runs diagonally.",
    "Your kitten goes to that cell, and takes the flower or the rival’s kitten that is there. " +
      "Click a paw print, or choose from the list with Tab and Enter.",
    "When the hands are empty, sets of one colour, many colours, the field and the most " +
      "captures score. Some rules are assumed: see the rule options under New game. The cat’s " +
      "first space and the name of the fifth colour are assumed too.",
  ],

  theField: "The field",
  tapKittens: "Tap in the kittens",
  enterPoints: "Enter the points",
  fieldNote: "Choose a kitten and tap its cells. Tap again to take it off.",
  pointsNote: "Read each player’s points for the field off the real score card.",
  kittenToPlace: "Kitten to place",
  holdings: "Flowers and captured kittens",
  oneMore: (thing) => `One more ${thing}`,
  oneFewer: (thing) => `One ${thing} fewer`,

  detective: (letter) => `Detective ${letter}`,
  round: (number) => `Round ${number}`,
  lookAtCard: (round) => `Round ${round}: look at your card`,
  feelCard: (round) => `Round ${round}: touch only`,
  waitingForBots: "The others are still feeling…",
  deskDescription: "Your card, the piles and the answer sheets",
  corners: ["Top right", "Bottom right", "Bottom left", "Top left"],
  touch: "Touch the card",
  touchNote: "Each touch tells you more, but a rival may answer first.",
  touched: (touches, sigma) => `${touches} ${touches > 1 ? "touches" : "touch"}: ±${sigma} mm`,
  answer: (digits) => `Answer ${digits}`,
  adaptation: "An adaptation: the real game is played with the fingertips, this one by eye.",
  detectiveHelp: [
    "You are Detective A. Name the radius of each corner of your card, clockwise from the " +
      "notch. The samples under the card are to the same scale.",
    "At first you may look. Later the card is covered, and each touch sharpens a blurred " +
      "outline. The bots touch too: one that needs fewer touches than you answers before you, " +
      "and lots break a tie.",
    "The first to answer takes the biggest pile. Each correct corner scores one of your tokens " +
      "and the rest are passed on, but a perfect answer scores them all.",
    "Touches are this project’s invention. The piles, the cards in the deck and solo play are " +
      "assumed: see also the rule options under New game.",
  ],

  answers: "The answers",
  enterCodes: "Cards and guesses",
  enterCorrect: "Number correct",
  answersNote: "List each round in the order of answering. Rounds count in turn, once complete.",
  places: ["1st", "2nd", "3rd", "4th", "5th"],
  roundByRound: "Round by round",
  reckoning: {
    card: "Card",
    guess: "Guess",
    correct: "Correct",
    pile: "Pile",
    received: "Got",
    points: "Points",
    passed_on: "Passed",
  },
};
