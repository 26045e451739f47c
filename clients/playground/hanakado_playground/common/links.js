// Writes and reads the part of a shared link that follows the `#`.
//
// It is the length of a line of notation, a hyphen, and that line. A line that has lost its end is
// often still a valid one, so the length comes first, where a cut cannot remove it. The links of
// release 1 have no length. A line with moves does not have the roll that follows them, so the
// link to a game under way adds that roll to the line. `hanakado review` reads links too.

// Notation never ends with such characters, so they belong to the sentence around a link. A "~" or
// a "-" at the end is kept, because it shows that the link was cut.
const TRAILING_PUNCTUATION = /[^A-Za-z0-9~-]+$/;
const STATED_LENGTH = /^(\d+)-?/;
const NEXT_ROLL = /~dice-(\d)(\d)$/;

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

/**
 * Returns a fragment's `notation`, and the `dice` that follow its moves, if it has any. A link that
 * `hasLength` shows by that whether it `isDamaged`.
 */
export function readLink(fragment) {
  const [prefix = "", length] = fragment.match(STATED_LENGTH) ?? [];
  const text = fragment.slice(prefix.length);
  const [roll, d4, d6] = text.match(NEXT_ROLL) ?? [];
  return {
    notation: text.replace(NEXT_ROLL, ""),
    dice: roll && { d4: Number(d4), d6: Number(d6) },
    hasLength: length !== undefined,
    isDamaged: length !== undefined && length !== String(text.length),
  };
}

/** Returns the fragment of the link to a log, which may have the `dice` that follow its moves. */
export async function fetchFragment(gameType, { dice, ...log }) {
  const { notation } = await gameType.call("to-notation", log);
  const text = dice ? `${notation}~dice-${dice.d4}${dice.d6}` : notation;
  return `${text.length}-${text}`;
}
