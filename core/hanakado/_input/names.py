"""Makes players' names safe to show to others, and tells apart those that look alike."""

import re
from collections.abc import Callable, Sequence
from unicodedata import normalize

from hanakado._errors import InvalidRequest, quote
from hanakado._facts import MAX_NAME_LENGTH

_LINE_BREAK = re.compile("\r\n|[\n\v\f\r\x85\u2028\u2029]")
_CONTROLS = "\0-\x1f\x7f-\x9f"
_DIRECTION_CONTROLS = "\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069"
_SURROGATES = "\ud800-\udfff"
_NOT_IN_XML = "\ufffe\uffff"
_SURROGATE = re.compile(f"[{_SURROGATES}]")
_UNSAFE = re.compile(f"[{_CONTROLS}{_DIRECTION_CONTROLS}{_SURROGATES}{_NOT_IN_XML}]")
# These are Unicode's default ignorable code points, and the marks of an annotation. A name keeps
# them, because emoji and joined scripts need some of them.
_INVISIBLE = re.compile(
    "[\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f"
    "\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffb"
    "\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
_BLANK_BRAILLE = "\u2800"  # It looks like a space, but Unicode does not count it as one.


def read_name(value: object, pointer: str) -> str | None:
    """Returns a caller's name for a player, cleaned, or None if it is blank."""
    if isinstance(value, str) and not value.isascii() and _SURROGATE.search(value):
        detail = "has a lone surrogate, which is half of a character: send the name whole"
        raise InvalidRequest(detail, pointer)
    return read_stored_name(value, pointer)


def read_stored_name(value: object, pointer: str) -> str | None:
    """Is like `read_name`, but drops a lone surrogate, which release 2.0 may have stored."""
    if not isinstance(value, str) or len(name := value.strip()) > MAX_NAME_LENGTH:
        detail = f"must be a string of at most {MAX_NAME_LENGTH} characters, not {quote(value)}"
        raise InvalidRequest(detail, pointer)
    return clean_name(name)


def clean_name(name: str) -> str | None:
    """Returns a name on one line and without unsafe characters, or None if nothing of it shows."""
    if not name.isprintable():
        name = _UNSAFE.sub("", _LINE_BREAK.sub(" ", name)).strip()
    return name if _appearance(name) else None


def tell_apart(names: Sequence[str], with_seat: Callable[[str, int], str]) -> list[str]:
    """Returns the seats' names, with `with_seat(name, seat)` for each that looks like another.

    Names look alike if they differ only in invisible characters, in spaces or in their Unicode
    form. `with_seat` must give each seat another ending. No two results then look alike.
    """
    shown, seats_as_named = list(names), set(range(len(names)))
    # A name with its seat may in turn look like one that a third player has chosen.
    while True:
        appearances = [_appearance(name) for name in shown]
        alike = [seat for seat in seats_as_named if appearances.count(appearances[seat]) > 1]
        if not alike:
            return shown
        seats_as_named.difference_update(alike)
        for seat in alike:
            shown[seat] = with_seat(names[seat], seat)


def _appearance(name: str) -> str:
    """Returns a text that is the same for names that look alike, and empty for a blank name."""
    if not name.isascii():
        name = normalize("NFKC", _INVISIBLE.sub("", name)).replace(_BLANK_BRAILLE, " ")
    return " ".join(name.split())
