// Builds DOM nodes, and updates the page to match them.
//
// Each redraw builds the whole page as new nodes, and `patch` copies the differences to the nodes
// on the page. Those nodes are reused, so they keep the focus, typed text and running transitions.

const SVG_NAMESPACE = "http://www.w3.org/2000/svg";
const EVENT_HANDLERS = ["onclick", "oninput", "onchange", "onkeydown", "onblur", "onclose"];

const isAbsent = (value) => value === false || value === null || value === undefined;

/**
 * Builds an HTML element. Its children are nodes, text, or nested arrays of these.
 *
 * An attribute or a child that is false, null or undefined is left out, so a caller can write
 * `condition && value`. The exception is an `aria-` attribute, for which false is a real value.
 */
export const h = (tag, attributes = {}, ...children) =>
  fillElement(document.createElement(tag), attributes, children);

/** Builds an SVG element. It takes the same arguments as `h`. */
export const svg = (tag, attributes = {}, ...children) =>
  fillElement(document.createElementNS(SVG_NAMESPACE, tag), attributes, children);

function fillElement(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (EVENT_HANDLERS.includes(name)) {
      // The handler's result is dropped, because returning false would cancel the event.
      element[name] = (event) => {
        value(event);
      };
    } else if (name.startsWith("aria-") && typeof value === "boolean") {
      element.setAttribute(name, String(value));
    } else if (!isAbsent(value)) {
      element.setAttribute(name, value === true ? "" : value);
    }
  }
  // `append` turns a string into a text node, and never into markup. An absent child becomes empty
  // text, so that the children after it keep the indexes by which `patch` pairs them.
  element.append(...children.flat(Infinity).map((child) => (isAbsent(child) ? "" : child)));
  return element;
}

/**
 * Changes the node `live`, which is on the page, to match the new node `wanted`. Children are
 * paired by index. A node is replaced only if its tag or its id differs. Do not use `wanted`
 * afterwards.
 */
export function patch(live, wanted) {
  if (live.nodeName !== wanted.nodeName || live.id !== wanted.id) {
    live.replaceWith(wanted);
  } else if (live instanceof Element) {
    // Read these first, because a <select> loses its value when its options move to the page.
    const { value, checked } = wanted;
    patchAttributes(live, wanted);
    patchChildren(live, wanted);
    if (live.matches("input")) live.checked = checked;
    if (live.matches("select, input") && live.value !== value) live.value = value;
  } else if (live.nodeValue !== wanted.nodeValue) {
    live.nodeValue = wanted.nodeValue;
  }
}

function patchAttributes(live, wanted) {
  // A redraw must not open or close a <details> or a <dialog> that is already on the page.
  wanted.toggleAttribute("open", live.hasAttribute("open"));
  for (const name of live.getAttributeNames()) {
    if (!wanted.hasAttribute(name)) live.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (live.getAttribute(name) !== value) live.setAttribute(name, value);
  }
  for (const name of EVENT_HANDLERS) live[name] = wanted[name];
}

function patchChildren(live, wanted) {
  // The lists are copied, because `childNodes` changes as nodes move.
  const liveChildren = [...live.childNodes];
  const wantedChildren = [...wanted.childNodes];
  for (const [index, child] of wantedChildren.entries()) {
    if (index < liveChildren.length) patch(liveChildren[index], child);
    else live.append(child);
  }
  for (const extraChild of liveChildren.slice(wantedChildren.length)) extraChild.remove();
}

/** Returns whether the user has asked their system for less animation. */
export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
