// Holds the page's texts in English. ja.js has the same keys.
//
// A text with variable parts is a function. Keys in snake_case are names from the API.

const joinWithAnd = (items) => new Intl.ListFormat("en-GB").format(items);
const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const quote = (name) => `“${name}”`;

/** Returns a subject with its verb, such as "no kitten is" or "only 2 kittens are". */
function onlySoMany(count, noun) {
  if (count === 0) return `no ${noun} is`;
  return `only ${plural(count, noun)} ${count === 1 ? "is" : "are"}`;
}

export default {
  lang: "en",
  otherLanguage: { lang: "ja", name: "日本語" },
  games: { nekonoko: "Nekonoko", detective: "Four Corner Detective" },
  play: "Play",
  scoreATable: "Score a table",
  apiDocs: "API docs",
  credits: [
    "Hanakado is unofficial and has no tie to the games’ makers. Its artwork is its own.",
    "Four Corner Detective (四ツ角探偵) is by Yoshihisa Itsubaki, published by itten. " +
      "Nekonoko (サイコロねこのこ花あつめ) belongs to its makers, and was shown as a new " +
      "game at Game Market 2023 Autumn.",
  ],

  // Notices and dialogs
  loading: "Laying the table…",
  waitingForServer: "Waiting for the server…",
  unreachable: "The server cannot be reached.",
  serverError: (status) => `The server has a problem (${status}).`,
  stepNotTaken: " Your last step was not taken, and nothing has changed.",
  actionFailed: "That could not be done, and nothing has changed.",
  cannotOpen: "What this browser saved for this screen cannot be opened.",
  backUpAndReset: "Keep it aside and start anew",
  backedUp: "Something that this browser had saved cannot be read. It has been kept aside.",
  download: "Download it",
  unsaved: "This browser is not saving. What you enter now is lost when the page closes.",
  retry: "Try again",
  dismiss: "Dismiss",
  close: "Close",
  colon: ": ",

  // The "Last request" panel
  lastRequest: "Last request",
  inspectorNote: "This page uses only the public API.",
  callsHoldSecrets: " It is the host, so these calls hold what the players must not see.",
  showCalls: "Show them anyway",
  hideCalls: "Hide them",
  recentCalls: "Recent calls",
  request: "Request",
  response: "Answer",
  noResponse: "no answer",
  copyAsCurl: "Copy as curl",
  copied: "Copied",

  // Playing and scoring, in both games
  players: "Players",
  player: "Player",
  history: { undo: "Undo", redo: "Redo", recover: "Bring back what was undone" },
  gameReplaced: "Undo brings the last game back.",
  fixRules: "Mend the marked rule, and press Start",
  keepsItsRules: "The game on the table keeps the rules that it began with.",
  newGame: "New game",
  start: "Start",
  playAgain: "Play again",
  howToPlay: "How to play",
  help: {
    nekonoko: [
      "One die walks the cat round the ring, and the other counts cells from the cat into the " +
        "field. A six may jump the cat to a corner, from where the count runs diagonally.",
      "Your kitten goes to that cell, and takes the flower or the rival’s kitten that is there. " +
        "It is lost if it meets one of your own, or if a count of six misses the field.",
      "To move, choose a paw print, a ringed cell or a line of the list. When all kittens are " +
        "played, the most points win.",
    ],
    detective: [
      "You are Detective A. Name the radius of each corner of your card, clockwise from the " +
        "notch. The samples under the card are to the same scale.",
      "At first you may look. Later the card is covered, and each touch brings the outline that " +
        "you feel nearer to the truth. A bot that needs fewer touches than you answers before " +
        "you, and lots break a tie.",
      "The first to answer takes the biggest pile. Each correct corner scores one of your tokens " +
        "and the rest are passed on, but a perfect answer scores them all. The most perfects " +
        "earn a bonus at the end.",
    ],
  },
  otherAssumptions: {
    nekonoko: "The cat’s first space and the name of the fifth colour are this project’s choice.",
    detective: "Touches, the cards in the deck and solo play are this project’s choice.",
  },
  rulesInThisGame: "Points and rules in this game",
  points: "Points",
  units: { piles: "Tokens" },
  score: "Score",
  result: "Result",
  tapAScore: "Choose a number to see where it comes from.",
  noPoints: "Nothing scores here.",
  wins: (names) => `${joinWithAnd(names)} ${names.length > 1 ? "share the win" : "wins"}!`,
  sharedWin: "That equal totals share the win is this project’s choice.",
  usesAssumedRules: (names) =>
    `These points rest on rules that this project chose: ${joinWithAnd(names.map(quote))}.`,
  scoreAfter: (round) => `The score after round ${round}`,
  nothingToScore: "Nothing to score yet",
  notScored: "Not scored yet: this needs the server",
  unknownError: "One of the entries cannot be right.",
  cannotScore: "This cannot be scored yet",
  clearSheet: "Clear the sheet",
  parts: {
    same_color: "Same colour",
    variety: "Variety",
    board: "Field",
    lost_kittens: "Lost kittens",
    tokens: "Tokens",
    perfect_bonus: "Perfect bonus",
    total: "Total",
  },
  provisionalParts: { perfect_bonus: "Perfect bonus (provisional)" },
  scoreLines: {
    same_color: (count, color) => plural(count, `${color} flower`),
    variety: (count) => `Flowers of ${plural(count, "colour")}`,
    lost_kittens: (count) => `The most captures, with ${count}`,
    board: (count) => `${plural(count, "kitten")} on the field`,
    fromScoreCard: "Read off the score card",
    tokens: (round, { correct, pile, received }) =>
      `Round ${round}: ${correct} correct, with a pile of ${pile}` +
      (received ? ` and ${received} passed on` : ""),
    perfect_bonus: (count, finished) =>
      `The most perfects${finished ? "" : " so far"}, with ${count}`,
  },

  // Shared links
  share: "Share",
  sharesGame: "This link opens the whole game, with its review.",
  sharesState: "This link opens the table as it stands.",
  withoutSecrets: " It leaves out what is hidden, and so cannot be played on.",
  withSecrets: "Include everyone’s secrets",
  copyLink: "Copy the link",
  playOn: "Play on from here",
  backToGame: "Back to my game",
  onlyAView: "This link leaves out what is hidden, so it can be looked at but not played on.",
  badLink: {
    damaged: "This link is damaged or cut short. Ask for it again.",
    newer: "This link is from a later version of Hanakado.",
  },

  // The rules form
  ruleOptions: "Rule options",
  ruleHistory: {
    undo: "Undo a rule change",
    redo: "Redo it",
    recover: "Bring back the undone rules",
  },
  checkedAgainstBox: "Checked against my box",
  enterNumber: (name, max) => `${name}: enter 0 to ${max}.`,
  chooseOne: (name) => `${name}: choose one.`,
  twoSets:
    "Play and the score sheet share their rules, and this browser had a set for each. " +
    "One is in force, and the other is kept.",
  switchSets: "Switch to the other set",
  keepThisSet: "Keep only this set",
  restoreDefaults: "Restore the defaults",
  sources: {
    publisher: "publisher",
    secondary: "secondary",
    assumed: "assumed",
    changed: "changed",
    checked: "checked",
  },
  sourcesNote:
    "These hold for both Play and the score sheet, and only those that matter here are shown. " +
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
  // An option that is not listed here is shown with the API's description, which is in English.
  descriptions: {
    same_color_points: "For each colour, by how many of its flowers you hold.",
    variety_points: "By how many different colours you hold.",
    board_scoring: "How kittens on the field score.",
    majority_points: "For the biggest group, or for the most kittens in a line.",
    group_points: "By how many kittens are joined.",
    lost_kitten_points: "For each player who has captured the most kittens.",
    piles: "The tokens in each pile. The first to answer takes the biggest.",
    perfect_bonus: "For the most perfect answers, at the end of the game.",
  },
  caveats: {
    same_color_points: " The default for five is assumed.",
    lost_kitten_points: " That nobody scores for none is assumed.",
    perfect_bonus: " That nobody scores for none is assumed.",
  },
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

  // Nekonoko's Play screen
  kittenNames: ["Ginger", "Sooty", "Patches", "Mocha"],
  seatKinds: { human: "Human", gentle: "Gentle bot", strong: "Strong bot" },
  flower: (color) => `${color} flower`,
  capturedKitten: "captured kitten",
  emptyCell: "empty",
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
  pickFlower: (color) => `Pick ${color}`,
  capture: (name) => `Capture ${name}`,
  placeKitten: "Place a kitten",
  loseKitten: "Lose a kitten",
  hint: "Hint",
  hintEstimated: "Your chance of winning after each move, from simulated games.",
  hintExact: "Your exact chance of winning after each move, with perfect play.",
  whichMove: "Which way should the cat go?",
  showHoldings: "Show my holdings",
  hideHoldings: "Hide my holdings",
  scoreHidden: "Holdings are hidden, so the score waits for the end of the game.",

  // Nekonoko's review
  review: "Review the game",
  reviewing: "Weighing every move…",
  turn: "Turn",
  turnNumber: (number, name) => `Turn ${number}: ${name}`,
  sharedState: (name) => `Shared: ${name} to move`,
  previousTurn: "Previous turn",
  nextTurn: "Next turn",
  stepBack: "Step back through the game to see each move beside the best one.",
  playedMove: "Played, with the chance of winning after it",
  playedTheBest: "Played, and none was better",
  betterMove: "Better",
  winChances: "Chances of winning",
  chartNote: "By turn: first the roll, then the move. A dot is one of the costliest moves.",
  costliestMoves: "The costliest moves",
  noCostlyMoves: "No move cost anything to speak of.",
  luckAndSkill: "Luck and skill",
  luckRows: ["At the start", "The dice", "Own moves", "Rivals’ moves", "At the end"],
  luckNote: "What changed each chance of winning. But for the last turns, these are estimates.",

  // Nekonoko's score sheet
  theField: "The field",
  tapKittens: "Tap in the kittens",
  enterPoints: "Enter the points",
  fieldNote: "Choose a kitten and tap its cells. Tap again to take it off.",
  pointsNote: "Read each player’s points for the field off the real score card.",
  kittenToPlace: "Kitten to place",
  holdings: "Flowers and captured kittens",
  // Each of these takes the names of the seats concerned, and the `details` of the refusal.
  tooMany: {
    too_many_kittens: ([name], { count, most }) =>
      `${name} has ${count} kittens here, but only ${most} to play.`,
    too_many_gains: ([name], { count, most }) =>
      `${name} has ${count} flowers and captures, but only ${most} turns.`,
    too_many_flowers: (names, { count, most, color }) =>
      `${joinWithAnd(names)}: that makes ${count} ${color} flowers in all, ` +
      `but the game has ${most}.`,
    too_many_colors: (names, { count, most }) =>
      `${joinWithAnd(names)}: that makes ${count} colours in all, but this game has ${most}.`,
    too_many_captures: (names, { player, count, most }) =>
      player === undefined
        ? `${joinWithAnd(names)}: that makes ${plural(count, "capture")} in all, ` +
          `but ${onlySoMany(most, "kitten")} off the field.`
        : `${names[0]} has ${plural(count, "capture")}, ` +
          `but ${onlySoMany(most, "rival kitten")} off the field.`,
  },
  oneMore: (noun) => `One more ${noun}`,
  oneFewer: (noun) => `One ${noun} fewer`,

  // Detective's Play screen
  detectiveName: (letter) => `Detective ${letter}`,
  round: (number) => `Round ${number}`,
  lookAtCard: (round) => `Round ${round}: look at your card`,
  feelCard: (round) => `Round ${round}: touch only`,
  sharedRound: (round) => `Shared: round ${round}`,
  waitingForBots: "The others are still feeling…",
  pictureDescription: "The card, the piles and the answer sheets",
  corners: ["Top right", "Bottom right", "Bottom left", "Top left"],
  touch: "Touch the card",
  touchNote: "Each touch tells you more, but a rival may answer first.",
  touched: (touches, sigma) => `${touches} ${touches > 1 ? "touches" : "touch"}: ±${sigma} mm`,
  submitAnswer: (digits) => `Answer ${digits}`,
  adaptation: "An adaptation: the real game is played with the fingertips, this one by eye.",

  // Detective's score sheet
  answers: "The answers",
  enterCodes: "Cards and guesses",
  enterCorrect: "Number correct",
  answersNote:
    "List each round in the order of answering. Choosing a player corrects the name of that row, " +
    "and ↑ moves the whole row up.",
  order: "Order",
  moveUp: (ordinal) => `Move the ${ordinal} answer up`,
  enteredCodes: (card, guess) => `From the card ${card} and the guess ${guess}`,
  enteredCount: (count) => `Entered as ${count} correct`,
  roundNotCounted: (round) => `Round ${round} is not complete, and so does not count yet.`,
  inRound: (round, message) => `Round ${round}, ${message}`,
  badAnswer: {
    card: (name, radii) => `${name}: a card is four of ${radii.join(", ")}.`,
    guess: (name) => `${name}: a guess is four digits.`,
    correct: (name) => `${name}: choose the number correct.`,
  },
  ordinals: ["1st", "2nd", "3rd", "4th", "5th"],
  roundByRound: "Round by round",
  roundColumns: {
    card: "Card",
    guess: "Guess",
    correct: "Correct",
    pile: "Pile",
    received: "Got",
    points: "Points",
    passed_on: "Passed",
  },
};
