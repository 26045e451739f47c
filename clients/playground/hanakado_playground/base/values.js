// Provides small helpers for numbers, arrays and JSON values.

/** Returns an array of `length` consecutive integers, starting at `first`. */
export const range = (length, first = 0) => Array.from({ length }, (_, index) => first + index);

/** Returns every integer that a schema with a `minimum` and a `maximum` allows. */
export const integersOf = ({ minimum, maximum }) => range(maximum - minimum + 1, minimum);

/** Returns whether two values have the same JSON text. The order of an object's keys matters. */
export const sameJson = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * Reads typed text as an integer from 0 to `max`, or returns null if it is not one. It accepts the
 * full-width digits of a Japanese keyboard.
 */
export function parseWholeNumber(typed, max) {
  const digits = String(typed).normalize("NFKC").trim();
  if (!/^\d+$/.test(digits)) return null;
  const number = Number(digits);
  return number <= max ? number : null;
}

/** Returns a random seed of 53 bits, which is the most that a JavaScript number holds exactly. */
export function randomSeed() {
  const [bits] = crypto.getRandomValues(new BigUint64Array(1));
  return Number(BigInt.asUintN(53, bits));
}
