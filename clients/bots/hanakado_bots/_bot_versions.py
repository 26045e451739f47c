"""Makes sure that all the games of a match are played by the same bots."""

from hanakado_bots._bot_files import Digests
from hanakado_bots._builtin import BadBot
from hanakado_bots._match_game import Record


class BotVersions:
    """Keeps the first digest that it sees of each file of each entrant.

    A file that only some games list is no change, because a bot need not always load the same ones.
    """

    def __init__(self, names: tuple[str, ...]) -> None:
        self._names = names
        self._digests: dict[tuple[int, str], str] = {}

    def add(self, entrant: int, files: Digests) -> None:
        """Raises `BadBot` if one of an entrant's files is not as it was."""
        for file, digest in files.items():
            if self._digests.setdefault((entrant, file), digest) != digest:
                name = self._names[entrant]
                raise BadBot(f"{name} is no longer the same bot: its file {file} has changed")

    def add_game(self, record: Record) -> None:
        """Adds the files of every seat. A game that lists none fits any bots."""
        meta = record["meta"]
        if "files" in meta:
            for entrant, files in zip(meta["entrants"], meta["files"], strict=True):
                self.add(entrant, files)
