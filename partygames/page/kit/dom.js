// Pages are described afresh for every change, and the document is patched to match, so that
// focus, typing and a finger on the pad all carry on. Text only ever becomes a text node.

const SVG = "http://www.w3.org/2000/svg";
const PROPERTIES = ["value", "checked"];
const described = new WeakMap();

/** `selector` is a tag and its classes, as in "p.note". `after` is called with the element. */
export function h(selector, { key = "", after, ...props } = {}, ...children) {
  return { selector, identity: `${selector}/${key}`, props, after, children: tidy(children) };
}

/** Children may be descriptions, strings or real elements. */
export function patch(parent, ...children) {
  const afterwards = [];
  patchChildren(parent, tidy(children), afterwards);
  for (const call of afterwards) call();
}

function tidy(children) {
  return children.flat(Infinity).filter(Boolean);
}

function patchChildren(parent, children, afterwards) {
  const spare = new Set(parent.childNodes);
  const nodes = children.map((child) => {
    const node = child instanceof Node ? child : (find(spare, child) ?? create(parent, child));
    spare.delete(node);
    return node;
  });
  for (const node of spare) node.remove();
  nodes.forEach((node, at) => {
    const child = children[at];
    if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at] ?? null);
    if (child.selector) patchElement(node, child, afterwards);
    else if (node !== child && node.data !== child) node.data = child;
  });
}

function find(nodes, child) {
  for (const node of nodes) {
    if (child.selector ? described.get(node)?.identity === child.identity : node instanceof Text) {
      return node;
    }
  }
  return null;
}

function create(parent, child) {
  if (!child.selector) return new Text();
  const [tag, ...classes] = child.selector.split(".");
  const element = document.createElementNS(tag === "svg" ? SVG : parent.namespaceURI, tag);
  if (classes.length) element.classList.add(...classes);
  return element;
}

function patchElement(element, child, afterwards) {
  const before = described.get(element)?.props ?? {};
  described.set(element, child);
  patchChildren(element, child.children, afterwards);
  for (const name of Object.keys({ ...before, ...child.props })) {
    const value = child.props[name];
    if (name === "style") setStyle(element, before.style, value);
    else if (name.startsWith("on")) setHandler(element, name, value);
    else if (PROPERTIES.includes(name)) setProperty(element, name, value);
    else if (value !== before[name]) setAttribute(element, name, value);
  }
  if (child.after) afterwards.push(() => child.after(element));
}

/** What it returns is dropped, since a false would cancel the event. */
function setHandler(element, name, handler) {
  element[name] = handler ? (event) => void handler(event) : null;
}

function setProperty(element, name, value) {
  if (element[name] !== value) element[name] = value ?? null;
}

function setAttribute(element, name, value) {
  const isOff = value === undefined || (value === false && !name.startsWith("aria-"));
  if (isOff) element.removeAttribute(name);
  else element.setAttribute(name, value);
}

function setStyle(element, before = {}, now = {}) {
  for (const name of Object.keys({ ...before, ...now })) {
    if (now[name] !== before[name]) element.style.setProperty(name, now[name] ?? "");
  }
}
