// Writes and reads the part of a shared link that follows the `#`.
//
// It is the length of a line of notation, a hyphen, and that line. A line that has lost its end is
// often still a valid one, so the length comes first, where a cut cannot remove it. The links of
// release 1 have no length. `hanakado review` reads links too.

// Notation never ends with such characters, so they belong to the sentence around a link. A "~" or
// a "-" at the end is kept, because it shows that the link was cut.
const TRAILING_PUNCTUATION = /[^A-Za-z0-9~-]+$/;
const STATED_LENGTH = /^(\d+)-?/;

/** Returns the address after the `#`, without what a chat or an email may have done to it. */
export function currentFragment() {
  return decode(location.hash.slice(1)).replace(TRAILING_PUNCTUATION, "");
}

function decode(fragment) {
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment; // It has a `%` that starts no valid escape.
  }
}

/** Returns a fragment's `notation`, and whether it `isDamaged`, as far as its length tells. */
export function readLink(fragment) {
  const [prefix = "", length] = fragment.match(STATED_LENGTH) ?? [];
  const notation = fragment.slice(prefix.length);
  return { notation, isDamaged: length !== undefined && length !== String(notation.length) };
}

/** Asks the server for the notation of a log, and returns the fragment of the link to it. */
export async function fetchFragment(gameType, log) {
  const { notation } = await gameType.call("to-notation", log);
  return `${notation.length}-${notation}`;
}
