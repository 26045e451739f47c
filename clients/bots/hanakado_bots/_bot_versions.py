"""Makes sure that all the games of a match are played by the same bots."""

from hanakado_bots._bot_files import Digests
from hanakado_bots._bot_names import is_user_bot
from hanakado_bots._builtin import BadBot
from hanakado_bots._match_game import Record


class OtherVersion(BadBot):
    """A built-in bot played two games of one match in different versions."""


class BotVersions:
    """Keeps the first version of each built-in bot that it sees, and the first digest of each file.

    A file that only some games list is no change, because a bot need not always load the same ones.
    """

    def __init__(self, names: tuple[str, ...]) -> None:
        self._names = names
        self._digests: dict[tuple[int, str], str] = {}
        self._versions: dict[int, int | None] = {}

    def add(self, entrant: int, files: Digests) -> None:
        """Raises `BadBot` if one of an entrant's files is not as it was."""
        for file, digest in files.items():
            if self._digests.setdefault((entrant, file), digest) != digest:
                name = self._names[entrant]
                raise BadBot(f"{name} is no longer the same bot: its file {file} has changed")

    def add_game(self, record: Record) -> None:
        """Adds the version and the files of every seat. A game that lists no files fits any."""
        meta = record["meta"]
        # Logs without versions are from before 2.1, when every built-in bot had its first.
        first_versions = [None if is_user_bot(name) else 1 for name in meta["names"]]
        versions = meta.get("versions", first_versions)
        for entrant, version in zip(meta["entrants"], versions, strict=True):
            logged = self._versions.setdefault(entrant, version)
            if version != logged:
                raise OtherVersion(
                    f"{self._names[entrant]} now plays differently: "
                    f"its version is {version}, and the log's games were played by version {logged}"
                )
        if "files" in meta:
            for entrant, files in zip(meta["entrants"], meta["files"], strict=True):
                self.add(entrant, files)
