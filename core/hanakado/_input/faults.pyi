from types import TracebackType
from typing import Self, final

from hanakado._errors import Error

@final
class Faults:
    def __enter__(self) -> Self: ...
    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        traceback: TracebackType | None,
    ) -> bool: ...
    def add(self, error: Error) -> None: ...
    def raise_any(self) -> None: ...
