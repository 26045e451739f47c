from hanakado._answers import MoveT
from hanakado._state import State

class StructState(State[MoveT]): ...
