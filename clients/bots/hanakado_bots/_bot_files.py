"""Finds the files that a user's bot is made of. It runs in the bot's own process.

They are the modules that the bot imports, unless they are installed libraries, and the other files
that it reads in its own folder or the current one, such as a model's weights.

A symbolic link counts as a file of its own, with the contents of its target. Otherwise a link that
is pointed at another file would look like one more file, and not like a change.
"""

import os
import site
import sys
import sysconfig
from contextlib import suppress
from functools import cache
from hashlib import file_digest
from pathlib import Path
from typing import Any

import hanakado

# The key is a file's path from the bot's folder, and the value is a hash of its contents.
Digests = dict[str, str]


class BotFiles:
    """Watches what the process reads. Make it before the bot's module is imported."""

    def __init__(self, module_name: str) -> None:
        self._package = module_name.partition(".")[0]
        self._working_folder = Path.cwd()
        self._earlier_modules = set(sys.modules)
        self._read: dict[Path, Path] = {}  # This maps each path as it was opened to its target.
        self._written: set[Path] = set()
        self._digests: dict[Path, str] = {}
        self._is_watching = True
        sys.addaudithook(self._note_event)

    def digests(self, keep_watching: bool) -> Digests:
        """Returns the digests of the files so far. Each stays as it was when it was first taken."""
        self._is_watching = False
        folder = self._folder_of_bot()
        targets = self._data_files(folder) | self._module_files(folder)
        for path in targets.values():
            if path not in self._digests and path.is_file():
                with suppress(OSError), path.open("rb") as file:
                    self._digests[path] = file_digest(file, "sha256").hexdigest()[:16]
        self._is_watching = keep_watching
        return {
            os.path.relpath(path, folder): self._digests[target]
            for path, target in sorted(targets.items())
            if target in self._digests
        }

    def _note_event(self, event: str, arguments: tuple[Any, ...]) -> None:
        if not self._is_watching or event not in ("open", "ctypes.dlopen"):
            return
        if isinstance(arguments[0], str | bytes | os.PathLike):  # It may be a descriptor.
            path = Path(os.fsdecode(arguments[0])).absolute()
            if event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR):
                self._written.add(path.resolve())
            else:
                self._read[path] = path.resolve()

    def _folder_of_bot(self) -> Path:
        file = getattr(sys.modules.get(self._package), "__file__", None)
        return Path(file).resolve().parent if file else self._working_folder

    def _module_files(self, folder_of_bot: Path) -> dict[Path, Path]:
        """Maps the path under which each module is noted to the file that it was loaded from."""
        files = {}
        for name, module in sys.modules.copy().items():
            # Some libraries have modules that import more when an attribute is asked for.
            file = getattr(module, "__dict__", {}).get("__file__")
            if isinstance(file, str) and name not in self._earlier_modules:
                target = Path(file).resolve()
                if name.partition(".")[0] == self._package or not _is_installed(target):
                    files[target] = target
                    if target != Path(file).absolute():
                        # The bot's folder may move with the link, but the module's name stays.
                        files.setdefault(folder_of_bot / f"{name.replace('.', '/')}.py", target)
        return files

    def _data_files(self, folder_of_bot: Path) -> dict[Path, Path]:
        """Maps the path under which each other file is noted to the file that was read."""
        # Under the root lies everything, such as /proc, and hidden folders hold caches.
        folders = {folder for folder in (folder_of_bot, self._working_folder) if folder.name}
        return {
            path: target
            for opened, target in self._read.items()
            if target not in self._written and opened.suffix not in (".py", ".pyc")
            for path in _paths_on_the_way(opened)
            for folder in folders & set(path.parents)
            if not any(part.startswith(".") for part in path.relative_to(folder).parts)
            if not _is_installed(path.parent.resolve())
        }


def _paths_on_the_way(path: Path) -> set[Path]:
    """Returns what a path becomes as its symbolic links are followed, one after the other."""
    return {start.resolve() / path.relative_to(start) for start in (path, *path.parents)}


def _is_installed(path: Path) -> bool:
    """Returns whether a file belongs to Python, to an installed library or to Hanakado."""
    return any(path.is_relative_to(folder) for folder in _library_folders())


@cache
def _library_folders() -> list[Path]:
    folders = [sysconfig.get_path("stdlib"), site.getusersitepackages(), *site.getsitepackages()]
    folders += [*hanakado.__path__, str(Path(__file__).parent)]
    return [Path(folder).resolve() for folder in folders]
