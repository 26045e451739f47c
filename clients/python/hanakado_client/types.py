"""The API's answers as typed dicts. openapi.yaml says what each field means."""

from typing import Any, Generic, Literal, NotRequired, TypedDict, TypeVar

_State = TypeVar("_State")
_Move = TypeVar("_Move")


class FaultDetails(TypedDict):
    cause: str
    player: NotRequired[int]
    color: NotRequired[str]
    count: NotRequired[int]
    most: NotRequired[int]


class Fault(TypedDict):
    pointer: str
    detail: str
    details: NotRequired[FaultDetails]


class Problem(TypedDict):
    type: str
    title: str
    status: int
    code: str
    detail: str
    errors: NotRequired[list[Fault]]


class RuleOption(TypedDict):
    default: Any
    source: Literal["publisher", "secondary", "assumed"]
    description: str


class Game(TypedDict):
    id: str
    name: str
    name_ja: str
    min_players: int
    max_players: int
    rules: dict[str, RuleOption]


class Health(TypedDict):
    status: Literal["ok"]


class Viewer(TypedDict):
    player: int | None


class _AnyState(TypedDict):
    version: int
    ply: int
    to_move: list[int]
    finished: bool
    viewer: Viewer | None


class _AnyScore(TypedDict):
    finished: bool
    winners: list[int]
    assumed: list[str]


class Legal(TypedDict, Generic[_Move]):
    legal: Literal[True]
    move: _Move


class Illegal(TypedDict):
    legal: Literal[False]
    reason: str
    detail: str


class Viewed(TypedDict, Generic[_State, _Move]):
    state: _State
    legal_moves: NotRequired[list[_Move]]
    score: NotRequired["NekonokoScore | DetectiveScore | None"]
    picture: NotRequired[str]


class Seat(Viewed[_State, _Move]):
    move: _Move | None


class Answer(Viewed[_State, _Move]):
    seats: NotRequired[list[Seat[_State, _Move]]]
    onlooker: NotRequired[Seat[_State, _Move]]


class Applied(Answer[_State, _Move]):
    move: _Move


class Replayed(Answer[_State, _Move]):
    moves: list[_Move]
    states: NotRequired[list[_State]]


class Log(TypedDict, Generic[_State, _Move]):
    state: _State
    moves: list[_Move]


class RankedMove(TypedDict, Generic[_Move]):
    move: _Move
    value: float


class Suggestion(TypedDict, Generic[_Move]):
    move: _Move
    ranked: list[RankedMove[_Move]]
    exact: bool


class NekonokoRules(TypedDict):
    same_color_points: list[int]
    variety_points: list[int]
    board_scoring: str
    majority_points: int
    group_points: list[int]
    lost_kitten_points: int
    bare_cell: str
    corner_jump: str
    hidden_holdings: bool


class NekonokoDice(TypedDict):
    d4: int
    d6: int


class NekonokoPlayer(TypedDict):
    kittens: int
    flowers: dict[str, int] | None
    captured: int | None


class NekonokoState(_AnyState):
    game: Literal["nekonoko"]
    rules: NekonokoRules
    board: list[str]
    cat: int
    dice: NekonokoDice | None
    players: list[NekonokoPlayer]


class NekonokoMoveDetails(TypedDict):
    via: list[int]
    flower: str | None
    captured_from: int | None
    cause: Literal["own_kitten", "off_field", "bare_cell"] | None


class NekonokoMove(TypedDict):
    id: int
    player: int
    ply: int
    dice: NekonokoDice
    die: Literal["d4", "d6"]
    path: Literal["cw", "ccw", "nw", "ne", "se", "sw"]
    cat: int
    target: list[int] | None
    effect: Literal["pick", "capture", "place", "set_aside"]
    details: NotRequired[NekonokoMoveDetails]


class NekonokoScoreLine(TypedDict):
    part: str
    points: int
    color: NotRequired[str]
    count: NotRequired[int]
    cells: NotRequired[list[list[int]]]


class NekonokoPlayerScore(TypedDict):
    total: int
    rank: int
    parts: dict[str, int]
    details: NotRequired[list[NekonokoScoreLine]]


class NekonokoScore(_AnyScore):
    rules: NekonokoRules
    players: list[NekonokoPlayerScore]


class NekonokoEvaluateAnswer(TypedDict):
    win_shares: list[float]
    exact: bool


class NekonokoReviewedTurn(TypedDict):
    move: NekonokoMove
    best: NekonokoMove
    after_roll: list[float]
    after_move: list[float]
    loss: float
    exact: bool


class NekonokoReviewedPlayer(TypedDict):
    loss: float
    luck: float


class NekonokoReviewAnswer(TypedDict):
    start: list[float]
    turns: list[NekonokoReviewedTurn]
    players: list[NekonokoReviewedPlayer]


class NekonokoBulkError(TypedDict):
    index: int
    error: Problem


class NekonokoBulkAnswer(TypedDict):
    positions: list[str | None]
    to_move: list[int | None]
    legal_ids: list[list[int] | None]
    totals: list[list[int] | None]
    errors: list[NekonokoBulkError]


class DetectiveRules(TypedDict):
    piles: list[int]
    perfect_bonus: int
    bonus_ties: str
    perfect_takes_leftovers: bool


class DetectivePlayer(TypedDict):
    cards: list[str | None]


_MayPass = TypedDict("_MayPass", {"pass": NotRequired[bool]})


class DetectiveAnswer(_MayPass):
    player: int
    guess: str | None


class DetectiveState(_AnyState):
    game: Literal["four-corner-detective"]
    rules: DetectiveRules
    players: list[DetectivePlayer]
    answers: list[list[DetectiveAnswer]]
    round: int
    may_look: bool


class DetectiveMove(_MayPass):
    """`id` and `guess` are None in a pass, and where a seat's view hides them."""

    id: int
    player: int
    round: int
    guess: str


class DetectiveScoreLine(TypedDict):
    part: str
    points: int
    round: NotRequired[int]
    count: NotRequired[int]


class DetectivePlayerScore(TypedDict):
    total: int
    rank: int
    parts: dict[str, int]
    perfects: int
    details: NotRequired[list[DetectiveScoreLine]]


class DetectiveScoredAnswer(TypedDict):
    player: int
    card: str | None
    guess: str | None
    correct: int
    pile: int
    received: int
    points: int
    passed_on: int


class DetectiveScore(_AnyScore):
    rules: DetectiveRules
    players: list[DetectivePlayerScore]
    rounds: list[list[DetectiveScoredAnswer]]


class DetectiveFeelAnswer(TypedDict):
    readings: list[float]
    sigma: float
