// Checks that data from storage has the shape that the page relies on.
//
// A shape is one of three things:
//   - a function that tests a value;
//   - an array with one shape in it, which describes an array whose items all have that shape;
//   - an object of shapes, which describes an object that has at least those fields.

/** Returns whether `value` has the given shape. */
export function hasShape(value, shape) {
  if (typeof shape === "function") return shape(value);
  if (Array.isArray(shape)) {
    const [itemShape] = shape;
    return Array.isArray(value) && value.every((item) => hasShape(item, itemShape));
  }
  if (!isObject(value)) return false;
  return Object.entries(shape).every(([key, fieldShape]) => hasShape(value[key], fieldShape));
}

/** Returns whether `value` is a plain object, which null and arrays are not. */
export const isObject = (value) => value?.constructor === Object;

/** Returns whether `value` is a string. */
export const isString = (value) => typeof value === "string";

/** Returns whether `value` is true or false. */
export const isBoolean = (value) => typeof value === "boolean";

/** Returns whether `value` is a number. */
export const isNumber = (value) => typeof value === "number";

/** Returns the shape of an integer from `min` to `max`, inclusive. */
export function integerBetween(min, max) {
  return (value) => Number.isInteger(value) && min <= value && value <= max;
}

/** Returns a shape that accepts null as well as `shape`. */
export function nullable(shape) {
  return (value) => value === null || hasShape(value, shape);
}

/** Returns the shape of an object with any keys, whose values all have `valueShape`. */
export function mapOf(valueShape) {
  return (value) => isObject(value) && hasShape(Object.values(value), [valueShape]);
}
