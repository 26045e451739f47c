// Small helpers for plain values.

export const range = (length, first = 0) => Array.from({ length }, (_, index) => first + index);

export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** What was typed in a box, full-width or not, or null unless it is a whole number up to `most`. */
export function wholeNumber(typed, most) {
  const digits = String(typed).normalize("NFKC").trim();
  return /^\d+$/.test(digits) && Number(digits) <= most ? Number(digits) : null;
}

export function randomSeed() {
  const [bits] = crypto.getRandomValues(new BigUint64Array(1));
  return Number(BigInt.asUintN(53, bits));
}
