// Views build plain DOM nodes, and `patch` makes the page match them. Nodes that stay are kept,
// and with them the focus, a half-typed word and any running transition.

const HANDLERS = ["onclick", "oninput", "onchange", "onkeydown", "onclose"];

const isAbsent = (value) => value === false || value === null || value === undefined;

function build(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    // A handler that returned false would cancel its event.
    if (HANDLERS.includes(name)) node[name] = (event) => void value(event);
    else if (name.startsWith("aria-") && value === false) node.setAttribute(name, value);
    else if (!isAbsent(value)) node.setAttribute(name, value);
  }
  // A string becomes a text node, never markup. An absent child holds its place as empty text.
  node.append(...children.flat(Infinity).map((child) => (isAbsent(child) ? "" : child)));
  return node;
}

export const h = (tag, attributes = {}, ...children) =>
  build(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export function patch(live, wanted) {
  if (live.nodeName !== wanted.nodeName || live.id !== wanted.id) {
    live.replaceWith(wanted);
  } else if (live instanceof Element) {
    const { value, checked } = wanted; // before its children move out
    patchAttributes(live, wanted);
    patchChildren(live, wanted);
    if (live.matches("input")) live.checked = checked;
    if (live.matches("select, input") && live.value !== value) live.value = value;
  } else if (live.nodeValue !== wanted.nodeValue) {
    live.nodeValue = wanted.nodeValue;
  }
}

function patchAttributes(live, wanted) {
  // Once a <details> is on the page, whether it is open is the reader's business.
  wanted.toggleAttribute("open", live.hasAttribute("open"));
  for (const name of live.getAttributeNames()) {
    if (!wanted.hasAttribute(name)) live.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (live.getAttribute(name) !== value) live.setAttribute(name, value);
  }
  for (const name of HANDLERS) live[name] = wanted[name];
}

function patchChildren(live, wanted) {
  const [present, next] = [[...live.childNodes], [...wanted.childNodes]];
  next.forEach((child, index) =>
    present[index] ? patch(present[index], child) : live.append(child),
  );
  present.slice(next.length).forEach((child) => child.remove());
}

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
