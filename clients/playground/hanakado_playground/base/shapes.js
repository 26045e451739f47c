// Checks that what comes out of storage has the shape that the page relies on. A shape is a test,
// a list that holds its items' shape, or an object that holds its fields' shapes.

export function fits(value, shape) {
  if (typeof shape === "function") return shape(value);
  if (Array.isArray(shape)) return Array.isArray(value) && value.every((v) => fits(v, shape[0]));
  return object(value) && Object.entries(shape).every(([key, part]) => fits(value[key], part));
}

export const object = (value) => value?.constructor === Object;
export const text = (value) => typeof value === "string";
export const flag = (value) => typeof value === "boolean";
export const number = (value) => typeof value === "number";

export const between = (low, high) => (value) =>
  Number.isInteger(value) && low <= value && value <= high;

export const orNull = (shape) => (value) => value === null || fits(value, shape);

export const mapOf = (shape) => (value) => object(value) && fits(Object.values(value), [shape]);
