"""Writes each compiled game's `_facts.pxd` from its `_facts.py`, for `make facts`.

A `.pxd` gives Cython the game's options as a struct, and its `reasons` and `words` as enums. So
Python and C always agree on their order and size. The files are committed, so that grep finds every
constant.
"""

import runpy
import sys
from collections.abc import Iterable
from importlib.machinery import PathFinder
from importlib.util import module_from_spec
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from hanakado import Facts

CORE = Path(__file__).parents[1] / "core"
_C_TYPE_BY_SIZE = {1: "uint8_t", 4: "uint32_t"}


def as_pxd(facts: "Facts") -> str:
    """Returns the text of a game's `_facts.pxd`."""
    members = [
        f"{_C_TYPE_BY_SIZE[option._item_size]} {name}"
        + (f"[{option._item_count}]" if option.kind == "table" else "")
        for name, option in facts.options.items()
    ]
    sizes = {option._item_size for option in facts.options.values()} | {1}
    sections = [
        "# Generated from _facts.py by `make facts`. Do not edit it.\n",
        f"from libc.stdint cimport {', '.join(_C_TYPE_BY_SIZE[size] for size in sorted(sizes))}\n",
        "# A table starts with a 0, so that a count is its index.\n"
        + _block("cdef packed struct Options", members or ["uint8_t unused"]),
        _block("cdef enum", [f"MAX_PLAYERS = {facts.max_players}", f"MOVE_IDS = {facts.move_ids}"]),
        _enum("Reason", [*facts.reasons, "legal"]),
        *(_enum(name, words) for name, words in facts.words.items()),
    ]
    for name, option in facts.options.items():
        if option.choices:  # The last member is the number of choices.
            sections.append(
                _enum(name, [f"{name}_{word}" for word in (*option.choices, "choices")])
            )
    return "\n".join(sections)


def _enum(name: str, members: Iterable[str]) -> str:
    return _block(f"cdef enum {name.title().replace('_', '')}", map(str.upper, members))


def _block(heading: str, lines: Iterable[str]) -> str:
    return f"{heading}:\n" + "".join(f"    {line}\n" for line in lines)


def main() -> None:
    # Importing `hanakado` would load compiled modules that may not be built yet, or may be out of
    # date. So the package is registered without running its `__init__.py`.
    spec = PathFinder.find_spec("hanakado", [str(CORE)])
    assert spec is not None
    sys.modules["hanakado"] = module_from_spec(spec)
    for source in sorted(CORE.glob("hanakado/*/_facts.py")):
        if any(source.parent.rglob("*.pyx")):
            facts = runpy.run_path(str(source))["FACTS"]
            source.with_suffix(".pxd").write_text(as_pxd(facts), "utf-8")


if __name__ == "__main__":
    main()
