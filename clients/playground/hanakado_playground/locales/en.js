// Holds the page's texts in English. ja.js has the same keys.
//
// A text with variable parts is a function. Rules, moves and scores are not described here, because
// the API has the words and sentences for those.

const joinWithAnd = (items) => new Intl.ListFormat("en-GB").format(items);
const quote = (name) => `“${name}”`;

export default {
  lang: "en",
  otherLanguage: { lang: "ja", name: "日本語" },
  games: { nekonoko: "Nekonoko", detective: "Four Corner Detective" },
  play: "Play",
  scoreATable: "Score a table",
  sharedLink: "Shared link",
  apiDocs: "API docs",
  credits: [
    "Hanakado is unofficial and has no tie to the games’ makers. Its artwork is its own.",
    "Four Corner Detective (四ツ角探偵) is by Yoshihisa Itsubaki, published by itten. " +
      "Nekonoko (サイコロねこのこ花あつめ) belongs to its makers, and was shown as a new " +
      "game at Game Market 2023 Autumn.",
  ],

  // Notices and dialogs
  loading: "Loading…",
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

  // The "Last request" panel
  lastRequest: "Last request",
  inspectorNote: "This page uses only the public API.",
  callsHoldSecrets: " It is the host, so these calls hold what the players must not see.",
  startDiffers: "This call draws a new secret, so it gives another game each time that you run it.",
  showCalls: "Show them anyway",
  hideCalls: "Hide them",
  recentCalls: "Recent calls",
  request: "Request",
  response: "Answer",
  noResponse: "no answer",
  copyAsCurl: "Copy as curl",
  copied: "Copied",
  copyItYourself: "It is selected. Copy it yourself.",

  // Playing and scoring, in both games
  players: "Players",
  player: "Player",
  names: "Players’ names",
  nameOf: (defaultName) => `Name for ${defaultName}`,
  nameAndSeat: (name, number) => `${name} (player ${number})`,
  nameAndLevel: (name, level) => `${name} (${level})`,
  inThisGame: (bots) => `In this game: ${joinWithAnd(bots)}.`,
  botIsStuck: (name) => `${name} cannot go on without the server`,
  history: { undo: "Undo", redo: "Redo", recover: "Bring back what was undone" },
  gameReplaced: "Undo brings the last game back.",
  earlierGame: "This is the earlier game. Redo leads back to the later one.",
  earlierSheet: "This is the earlier sheet. Redo leads back to the later one.",
  fixRules: "Correct the marked rule, and press Start",
  keepsItsRules: "The game on the table keeps the rules that it began with.",
  newGame: "New game",
  start: "Start",
  playAgain: "Play again",
  howToPlay: "How to play",
  onThisPage: "On this page",
  controls: {
    nekonoko: "To move, choose a paw print or a ringed cell on the board, or a move in the list.",
    detective:
      "You are Detective A. The samples under the card are drawn to the same scale as its " +
      "corners. ",
  },
  score: "Score",
  result: "Result",
  tapAScore: "Choose a number to see the reason for it.",
  wins: (names) => `${joinWithAnd(names)} ${names.length > 1 ? "share the win" : "wins"}!`,
  ahead: (when, names) =>
    `${when}, ${joinWithAnd(names)} ${names.length > 1 ? "share the lead" : "is ahead"}`,
  soFar: "So far",
  afterRound: (round) => `After round ${round}`,
  markComplete: "Done: show the winner",
  nothingToScore: "Nothing to score yet",
  notScored: "Not scored yet: this needs the server",
  unknownError: "One of the entries cannot be right.",
  cannotScore: "This cannot be scored yet",
  clearSheet: "Clear the sheet",
  noWinnerYet: "No winner yet: something is missing or does not add up",
  notCompleteYet: "The sheet is not complete yet",
  provisional: (part) => `${part} (provisional)`,

  // Guessed rules
  listAfter: (heading, names) => `${heading}: ${joinWithAnd(names.map(quote))}.`,
  otherReadings: "Compare other readings",
  decidesTheWinner: "Decides the winner",
  adoptNote: "If you own the game, choose the reading that its rules or its score card give.",
  asScoredHere: (reading) => `${reading} (as scored here)`,
  adopt: "Use this",
  adoptReading: (option, reading) => `Use this for ${quote(option)}: ${reading}`,
  adopted: (option, reading) => `${quote(option)} is now set to ${quote(reading)}.`,
  takeBack: "Take that back",

  // Shared links
  share: "Share",
  sharesGame: "This link opens the game with its moves.",
  sharesState: "This link opens the table as it stands.",
  withoutSecrets: " It leaves out what is hidden, and so cannot be played on.",
  withSecrets: "Include everyone’s secrets",
  copyLink: "Copy the link",
  playOn: "Play on from here",
  whoPlays: "Who plays?",
  playByLink: "To play with the sender, leave their seat to a human. Move, and then press Share.",
  yourSeat: (name) => `If you play on, you are ${name}, and bots take the other seats.`,
  cutLink: (moves) =>
    `This link stops after move ${moves}, before the game ends. It was probably cut short, so ` +
    "ask for it again.",
  resigned: (names) => `${joinWithAnd(names)} resigned.`,
  nobodyWins: "Nobody wins",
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
  tags: { changed: "Changed", checked: "Checked" },
  sourcesNote:
    "Play and the score sheet share these rules, and only those that matter here are shown. A " +
    "rule is marked as guessed if this project found no source for it. If you own the game, " +
    "enter what it says.",

  // Nekonoko's Play screen
  kittenNames: ["Ginger", "Sooty", "Patches", "Mocha"],
  human: "Human",
  levels: ["Bot 1: beginner", "Bot 2: easy", "Bot 3: medium", "Bot 4: hard", "Bot 5: expert"],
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
  hint: "Hint",
  hintEstimated: "Your chance of winning after each move, from simulated games.",
  hintExact: "Your exact chance of winning after each move, with perfect play.",
  whichMove: "Which way should the cat go?",
  showHoldings: (name) => `Show ${name}’s holdings`,
  hideHoldings: (name) => `Hide ${name}’s holdings`,
  scoreHidden: "Holdings are hidden, so the score waits for the end of the game.",

  // Nekonoko's review
  review: "Review the game",
  reviewing: "Reviewing every move…",
  notReviewed: "The review needs the server.",
  turn: "Turn",
  turnNumber: (number, text) => `Turn ${number}: ${text}`,
  sharedState: (name) => `Shared: ${name} to move`,
  previousTurn: "Previous turn",
  nextTurn: "Next turn",
  stepBack: "Step back through the game to see each move beside the best one.",
  playedMove: "Played, with the chance of winning after it",
  playedUnreviewed: "Played",
  playedByReferee: "Played by the referee, because this player has resigned",
  playedTheBest: "Played, and no move was clearly better",
  betterMove: "Better",
  winChances: "Chances of winning",
  chartNote: "By turn: first the roll, then the move. A dot is one of the costliest moves.",
  tieNote: " A tie counts as half a win, or as less if more than two players share it.",
  noClearMistake: " It was not a clear mistake.",
  costliestMoves: "The costliest moves",
  noCostlyMoves: "No move was a clear mistake.",
  luckAndSkill: "Luck and skill",
  reviewsOnlyAPart: (turn) =>
    `Only the moves from turn ${turn} on are known, so the review covers only those.`,
  reviewEndsAtResignation: "The review ends at the first resignation.",
  atTheStart: "At the start",
  atTheEnd: "At the end",
  beforeTurn: (turn) => `Before turn ${turn}`,
  luckRows: ["The dice", "Own moves", "Rivals’ moves"],
  luckNote: "This shows what changed each chance of winning. Most of the figures are estimates.",

  // Nekonoko's score sheet
  theField: "The field",
  tapKittens: "Tap in the kittens",
  enterPoints: "Enter the points",
  fieldNote: "Choose a kitten and tap its cells. Tap again to take it off.",
  pointsNote: "Read each player’s points for the field off the real score card.",
  kittenToPlace: "Kitten to place",
  flowerToPlace: "Flower to place",
  flowersLeftNote:
    "Optional: tap in all the flowers that are left, too. They score nothing, but a forgotten " +
    "piece is then noticed more often.",
  holdings: "Flowers and captured kittens",
  countSetAside: "Also count the kittens set aside (×)",
  setAsideNote: "Optional: with these wasted kittens, a missing or extra one is always noticed.",
  kittenSetAside: "kitten set aside",
  kittenTally: (count, all) => `On the field or set aside: ${count} of ${all} kittens.`,
  restWereCaptured: (count) => ` That leaves ${count} for the others to have captured.`,
  oneMore: (noun) => `One more ${noun}`,
  oneFewer: (noun) => `One ${noun} fewer`,

  // Detective's Play screen
  detectiveName: (letter) => `Detective ${letter}`,
  round: (number) => `Round ${number}`,
  lookAtCard: (round) => `Round ${round}: look at your card`,
  feelCard: (round) => `Round ${round}: touch only`,
  sharedRound: (round) => `Shared: round ${round}`,
  rivals: "Rivals",
  yourRound: (round, card, guess, correct) =>
    `Round ${round} was ${card}. You said ${guess}: ${correct} right.`,
  inOrderOfAnswering: "The points, in the order of answering",
  answeredSoFar: (letters) => `Answered: ${letters.join(", ") || "nobody yet"}`,
  deskDescription: "The card, the sample corners and the piles",
  sheetsDescription: "The answer sheets",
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
    "List each round in the order of answering. Choosing another player swaps that name with " +
    "this row’s, and leaves the entries where they are. ↑ moves a whole row up.",
  clearRound: "Clear this round",
  order: "Order",
  moveUp: (ordinal) => `Move the ${ordinal} answer up`,
  enteredCodes: (card, guess) => `From the card ${card} and the guess ${guess}`,
  enteredCount: (count) => `Entered as ${count} correct`,
  countOverridesCodes: (count) => `Scored as ${count} correct, and not by the codes. `,
  useCodes: "Use the codes",
  strayDigit: (digit) => `No corner is ${digit} mm. The guess is scored as written.`,
  inRound: (round, message) => `Round ${round}, ${message}`,
  aboutPlayer: (name, message) => `${name}: ${message}`,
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
