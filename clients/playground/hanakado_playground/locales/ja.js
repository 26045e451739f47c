// Holds the page's texts in Japanese. en.js has the same keys.

const COLOR_NAMES = { red: "赤", blue: "青", yellow: "黄色", green: "緑", purple: "紫" };

export default {
  lang: "ja",
  otherLanguage: { lang: "en", name: "English" },
  games: { nekonoko: "ねこのこ花あつめ", detective: "四ツ角探偵" },
  play: "あそぶ",
  scoreATable: "得点計算",
  apiDocs: "API 仕様",
  credits: [
    "Hanakado は非公式のプロジェクトで、各ゲームの制作者とは関係ありません。絵は独自のものです。",
    "『四ツ角探偵』は Yoshihisa Itsubaki 氏の作品で、発売元は itten です。" +
      "『サイコロねこのこ花あつめ』はゲームマーケット2023秋で新作として出展された作品で、" +
      "権利はその制作者に帰属します。",
  ],

  // Notices and dialogs
  loading: "準備しています…",
  waitingForServer: "サーバーの応答を待っています…",
  unreachable: "サーバーに接続できません。",
  serverError: (status) => `サーバーで問題が起きています（${status}）。`,
  stepNotTaken: "いまの操作は行われておらず、何も変わっていません。",
  actionFailed: "この操作はできませんでした。何も変わっていません。",
  cannotOpen: "この画面の保存データを開けません。",
  backUpAndReset: "データを残して新しく始める",
  backedUp: "読み込めない保存データがありました。消さずに別の場所へ残してあります。",
  download: "ダウンロード",
  unsaved: "このブラウザーには保存できません。ページを閉じると、これからの入力は消えます。",
  retry: "再試行",
  dismiss: "閉じる",
  close: "閉じる",
  colon: "：",

  // The "Last request" panel
  lastRequest: "直前のリクエスト",
  inspectorNote: "このページは公開 API だけで動いています。",
  callsHoldSecrets: "進行役なので、通信にはプレイヤーに伏せた情報も含まれます。",
  showCalls: "それでも表示する",
  hideCalls: "隠す",
  recentCalls: "最近の通信",
  request: "リクエスト",
  response: "レスポンス",
  noResponse: "応答なし",
  copyAsCurl: "curl としてコピー",
  copied: "コピーしました",

  // Playing and scoring, in both games
  players: "人数",
  player: "探偵",
  history: { undo: "戻す", redo: "やり直す", recover: "戻す前の内容を復元する" },
  gameReplaced: "「戻す」で前のゲームに戻れます。",
  fixRules: "ルール設定を直して「はじめる」を押してください",
  keepsItsRules: "いまのゲームは、始めたときのルールのままです。",
  newGame: "新しいゲーム",
  start: "はじめる",
  playAgain: "もう一度あそぶ",
  howToPlay: "あそびかた",
  help: {
    nekonoko: [
      "片方のサイコロの目だけねこが外周を歩き、もう片方の目だけ、ねこから花畑に向かってマスを数えます。" +
        "6の目なら角へジャンプすることもでき、角からは斜めに数えます。",
      "そのマスに自分の子ねこを置き、そこにある花や相手の子ねこをもらいます。" +
        "自分の子ねこがいるときや、6を数えて花畑を通り過ぎたときは、その子ねこを失います。",
      "足あと、枠のついたマス、一覧のどれかから手を選びます。" +
        "全員の子ねこがなくなったとき、得点がいちばん多い人の勝ちです。",
    ],
    detective: [
      "あなたは探偵Aです。カードの角の丸み（半径）を、切り欠きから時計回りに当てましょう。" +
        "カードの下の見本は同じ縮尺です。",
      "前半はカードを見られます。後半はカードが隠され、さわるたびに輪郭が本物に近づきます。" +
        "ボットもカードにさわり、あなたより回数が少なければ先に解答します。同じ回数ならくじで決めます。",
      "早く解答した人から、大きい山を取ります。当たった角1つにつきチップ1枚が得点になり、" +
        "残りは次の人に回ります。4つとも当てればパーフェクトで、すべて得点になります。" +
        "パーフェクトがいちばん多い人には、最後にボーナスが入ります。",
    ],
  },
  otherAssumptions: {
    nekonoko: "ねこの最初の位置と5色目の名前は、このプロジェクトが仮に決めたものです。",
    detective: "さわる回数、カードの内訳、1人用のルールは、このプロジェクトが仮に決めたものです。",
  },
  rulesInThisGame: "このゲームの得点とルール",
  points: "得点",
  units: { piles: "枚数" },
  score: "得点",
  result: "結果",
  tapAScore: "数字を選ぶと、内訳が見られます。",
  noPoints: "ここでの得点はありません。",
  wins: (names) => `${names.join("と")}の${names.length > 1 ? "同点優勝" : "勝ち"}！`,
  sharedWin: "同点なら勝利を分け合うというルールは、このプロジェクトが仮に決めたものです。",
  usesAssumedRules: (names) =>
    `この得点には、このプロジェクトが仮に決めたルール（${names.join("、")}）を使っています。`,
  scoreAfter: (round) => `第${round}ラウンドまでの得点`,
  nothingToScore: "まだ計算するものがありません",
  notScored: "未計算です（サーバーが必要です）",
  unknownError: "入力のどこかに誤りがあります。",
  cannotScore: "この内容では計算できません",
  clearSheet: "入力を消す",
  parts: {
    same_color: "同じ色",
    variety: "色の種類",
    board: "花畑",
    lost_kittens: "迷子の子ねこ",
    tokens: "チップ",
    perfect_bonus: "ボーナス",
    total: "合計",
  },
  provisionalParts: { perfect_bonus: "ボーナス（暫定）" },
  scoreLines: {
    same_color: (count, color) => `${COLOR_NAMES[color]}の花${count}本`,
    variety: (count) => `${count}色の花`,
    lost_kittens: (count) => `つかまえた子ねこが最多（${count}匹）`,
    board: (count) => `花畑の子ねこ${count}匹`,
    fromScoreCard: "得点カードから入力",
    tokens: (round, { correct, pile, received }) =>
      `第${round}ラウンド：正解${correct}、山${pile}枚${received ? `、繰越${received}枚` : ""}`,
    perfect_bonus: (count, finished) =>
      `パーフェクトが${finished ? "" : "いまのところ"}最多（${count}回）`,
  },

  // Shared links
  share: "共有",
  sharesGame: "このリンクで、ゲーム全体とそのふりかえりを開けます。",
  sharesState: "このリンクで、いまの局面を開けます。",
  withoutSecrets: "伏せた情報は含まないので、続きはあそべません。",
  withSecrets: "全員の伏せた情報も含める",
  copyLink: "リンクをコピー",
  playOn: "ここからあそぶ",
  backToGame: "自分のゲームへ",
  onlyAView: "このリンクは伏せた情報を含まないため、見ることはできますが続きはあそべません。",
  badLink: {
    damaged: "このリンクは壊れているか、途中で切れています。もう一度送ってもらってください。",
    newer: "このリンクは、新しいバージョンの Hanakado で作られています。",
  },

  // The rules form
  ruleOptions: "ルール設定",
  ruleHistory: { undo: "設定を戻す", redo: "設定をやり直す", recover: "戻す前の設定を復元する" },
  checkedAgainstBox: "製品で確認済み",
  enterNumber: (name, max) => `${name}：0〜${max}を入力`,
  chooseOne: (name) => `${name}：1つ選んでください`,
  twoSets:
    "ルール設定は「あそぶ」と「得点計算」で共通です。このブラウザーには別々の設定があったため、" +
    "片方を使い、もう片方も残してあります。",
  switchSets: "もう片方に切り替える",
  keepThisSet: "いまの設定だけ残す",
  restoreDefaults: "初期設定に戻す",
  sources: {
    publisher: "公式",
    secondary: "二次資料",
    assumed: "仮定",
    changed: "変更済み",
    checked: "確認済み",
  },
  sourcesNote:
    "「あそぶ」と「得点計算」で共通の設定です。ここで関係のある項目だけを表示しています。" +
    "「公式」は制作者の説明、「二次資料」は第三者の説明に基づきます。「仮定」は資料が見つからず、" +
    "このプロジェクトが仮に決めたものです。製品をお持ちの方は、説明書に合わせて変更してください。",
  options: {
    same_color_points: "同じ色の得点",
    variety_points: "色の種類の得点",
    board_scoring: "花畑の数え方",
    majority_points: "最多の得点",
    group_points: "グループの得点",
    lost_kitten_points: "迷子の子ねこの得点",
    bare_cell: "空きマス",
    corner_jump: "角へのジャンプ",
    hidden_holdings: "手元を隠す",
    piles: "チップの山",
    perfect_bonus: "パーフェクトボーナス",
    bonus_ties: "ボーナスが同数のとき",
    perfect_takes_leftovers: "パーフェクトで繰り越しも獲得",
  },
  descriptions: {
    same_color_points: "同じ色の花の本数に応じた、色ごとの得点です。",
    variety_points: "集めた花の色の数に応じた得点です。",
    board_scoring: "花畑にいる子ねこを、どう得点にするかを選びます。",
    majority_points: "最大のグループ、または各列の最多で数えるときの得点です。",
    group_points: "つながった子ねこの数に応じた得点です。",
    lost_kitten_points: "子ねこをいちばん多くつかまえた人の得点です。",
    bare_cell: "空きマスに送った子ねこをどうするかを選びます。",
    corner_jump:
      "6が出たときに、ねこがジャンプできる角です。オンライン版では、どの角にもジャンプできます。",
    hidden_holdings: "ほかの人の花とつかまえた子ねこを、ゲーム終了まで隠します。",
    piles: "それぞれの山のチップの枚数です。早く解答した人から、大きい山を取ります。",
    perfect_bonus: "ゲーム終了時に、パーフェクトがいちばん多い人の得点です。",
    bonus_ties: "パーフェクトの回数が並んだとき、だれがボーナスをもらうかを選びます。",
    perfect_takes_leftovers: "パーフェクトのとき、前の人から回ってきたチップも得点にします。",
  },
  caveats: {
    same_color_points: "5本の初期値は仮定です。",
    lost_kitten_points: "0匹なら得点なしとするのは仮定です。",
    perfect_bonus: "0回なら得点なしとするのは仮定です。",
  },
  choices: {
    true: "はい",
    false: "いいえ",
    group_majority: "全体で最大のグループ",
    line_majority: "縦横の各列で最多",
    each_group: "すべてのグループ",
    best_group: "各自の最大のグループ",
    each_run: "すべての直線の並び",
    place: "そのマスに置く",
    set_aside: "ゲームから除く",
    other: "今いる角以外",
    any: "どの角でも",
    adjacent: "近くの2つの角",
    all: "全員がもらう",
    none: "だれももらえない",
  },

  // Nekonoko's Play screen
  kittenNames: ["トラ", "クロ", "ミケ", "モカ"],
  seatKinds: { human: "人", gentle: "ボット（やさしい）", strong: "ボット（つよい）" },
  flower: (color) => `${COLOR_NAMES[color]}の花`,
  capturedKitten: "つかまえた子ねこ",
  emptyCell: "空き",
  cell: (row, column) => `${row}行${column}列`,
  fieldRow: (row, cells) => `${row}行目：${cells.join("、")}。`,
  yourTurn: (name) => `あなた（${name}）の番です`,
  turnOf: (name) => `${name}の番です`,
  thinking: (name) => `${name}が考えています…`,
  moves: "選べる手",
  recentMoves: "最近の手",
  paths: {
    cw: "時計回り",
    ccw: "反時計回り",
    nw: "左上の角",
    ne: "右上の角",
    se: "右下の角",
    sw: "左下の角",
  },
  pickFlower: (color) => `${COLOR_NAMES[color]}の花をつむ`,
  capture: (name) => `${name}をつかまえる`,
  placeKitten: "子ねこを置く",
  loseKitten: "子ねこを失う",
  hint: "ヒント",
  hintEstimated: "数字は、シミュレーションで見積もったそれぞれの手の勝率です。",
  hintExact: "数字は、おたがいが最善を尽くしたときの正確な勝率です。",
  whichMove: "ねこをどちらへ進めますか？",
  showHoldings: "自分の手元を見る",
  hideHoldings: "自分の手元を隠す",
  scoreHidden: "手元を隠すルールなので、得点はゲーム終了時に表示します。",

  // Nekonoko's review
  review: "ふりかえる",
  reviewing: "すべての手を調べています…",
  turn: "手数",
  turnNumber: (number, name) => `${number}手目：${name}`,
  sharedState: (name) => `共有の局面：${name}の番`,
  previousTurn: "前の手",
  nextTurn: "次の手",
  stepBack: "手を戻すと、それぞれの手を最善の手とくらべられます。",
  playedMove: "実際の手と、そのあとの勝率",
  playedTheBest: "実際の手（最善でした）",
  betterMove: "もっとよい手",
  winChances: "勝率の移り変わり",
  chartNote: "1手ごとに、サイコロ、選んだ手の順で動きます。点は損の大きかった手です。",
  costliestMoves: "損の大きかった手",
  noCostlyMoves: "目立って損をした手はありません。",
  luckAndSkill: "運と実力",
  luckRows: ["開始時", "サイコロ", "自分の手", "相手の手", "終了時"],
  luckNote: "何が勝率を動かしたかを示します。終盤を除いて推定値です。",

  // Nekonoko's score sheet
  theField: "花畑",
  tapKittens: "子ねこを並べる",
  enterPoints: "得点を入力する",
  fieldNote: "子ねこを選んでマスをタップします。もう一度タップすると消えます。",
  pointsNote: "製品の得点カードを見て、花畑の得点を入力してください。",
  kittenToPlace: "置く子ねこ",
  holdings: "花とつかまえた子ねこ",
  // Each of these takes the names of the seats concerned, and the `details` of the refusal.
  tooMany: {
    too_many_kittens: ([name], { count, most }) => `${name}が${count}匹います。${most}匹までです。`,
    too_many_gains: ([name], { count, most }) =>
      `${name}の花と子ねこが合計${count}あります。手番は${most}回だけです。`,
    too_many_flowers: (names, { count, most, color }) =>
      `${names.join("と")}の分を含めて${COLOR_NAMES[color]}の花が${count}本あります。全部で${most}本です。`,
    too_many_colors: (names, { count, most }) =>
      `${names.join("と")}の分を含めて花が${count}色あります。この人数では${most}色です。`,
    too_many_captures: (names, { player, count, most }) =>
      player === undefined
        ? `${names.join("と")}の分を含めてつかまえた子ねこが${count}匹います。` +
          `花畑にいない子ねこは${most}匹です。`
        : `${names[0]}がつかまえた子ねこが${count}匹います。` +
          `花畑にいない相手の子ねこは${most}匹です。`,
  },
  oneMore: (noun) => `${noun}を増やす`,
  oneFewer: (noun) => `${noun}を減らす`,

  // Detective's Play screen
  detectiveName: (letter) => `探偵${letter}`,
  round: (number) => `第${number}ラウンド`,
  lookAtCard: (round) => `第${round}ラウンド：カードをよく見て`,
  feelCard: (round) => `第${round}ラウンド：手ざわりだけで`,
  sharedRound: (round) => `共有の局面：第${round}ラウンド`,
  waitingForBots: "ほかの探偵が調べています…",
  pictureDescription: "カード、チップの山、解答用紙",
  corners: ["右上", "右下", "左下", "左上"],
  touch: "カードにさわる",
  touchNote: "さわるほど正確になりますが、先を越されるかもしれません。",
  touched: (touches, sigma) => `${touches}回目：誤差 ±${sigma} mm`,
  submitAnswer: (digits) => `${digits} で解答する`,
  adaptation: "本来は指先であそぶゲームです。ここでは目であそべるようにアレンジしています。",

  // Detective's score sheet
  answers: "解答",
  enterCodes: "カードと解答",
  enterCorrect: "正解数だけ",
  answersNote:
    "解答した順に入力してください。探偵を選び直すと、その行の名前だけが変わります。" +
    "↑は行ごと上へ動かします。",
  order: "順番",
  moveUp: (ordinal) => `${ordinal}の解答を上へ`,
  enteredCodes: (card, guess) => `カード ${card}、解答 ${guess} から計算`,
  enteredCount: (count) => `正解数${count}として入力済み`,
  roundNotCounted: (round) => `第${round}ラウンドは入力の途中なので、まだ数えていません。`,
  inRound: (round, message) => `第${round}ラウンド、${message}`,
  badAnswer: {
    card: (name, radii) => `${name}：カードは${radii.join("・")}の4けたです`,
    guess: (name) => `${name}：解答は4けたの数字です`,
    correct: (name) => `${name}：正解数を選んでください`,
  },
  ordinals: ["1番", "2番", "3番", "4番", "5番"],
  roundByRound: "ラウンドごとの内訳",
  roundColumns: {
    card: "カード",
    guess: "解答",
    correct: "正解数",
    pile: "山",
    received: "繰越",
    points: "得点",
    passed_on: "残り",
  },
};
