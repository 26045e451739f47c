"""Tells what kind of bot a name stands for, and how the name may be shown."""

import re
from functools import lru_cache

_URL_WITH_CREDENTIALS = re.compile(
    r"""
    (?P<scheme> (?:\w+://)?+ )           # A user may have left it out, or misspelt it.
    (?P<credentials>
        [^/?\#:\[]* : (?!\d*[/?\#]) .*   # No port follows the colon, so a password does,
        | [^/?\#]*                       # and otherwise the credentials end before the path.
    ) @
    """,
    re.VERBOSE | re.DOTALL,
)


def is_user_bot(name: str) -> bool:
    """Returns whether a bot's name is `module:function` or a URL, and not a built-in name."""
    return ":" in name


def is_url(name: str) -> bool:
    """Returns whether a bot's name is a URL."""
    return name.startswith(("http://", "https://"))


@lru_cache
def shown_name(name: str) -> str:
    """Returns a bot's name with stars for a URL's password. A user without one may be a token."""
    url = _URL_WITH_CREDENTIALS.match(name)
    if url is None:
        return name
    user, _, password = url["credentials"].partition(":")
    stars = f"{user}:***" if password else "***"
    return f"{url['scheme']}{stars}@{name[url.end() :]}"
