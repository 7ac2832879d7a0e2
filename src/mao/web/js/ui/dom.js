// Screens describe their elements, and `patch` changes only what differs. Elements live on across
// updates, and with them focus, selection and running animations. Strings only ever become text.

import { keepFocus } from "./focus.js";

/**
 * @typedef {object} Shape
 * @property {string} tag
 * @property {Record<string, any>} props
 * @property {Content[]} children
 */
/** @typedef {Shape | string | number | false | null | undefined | Content[]} Content */

const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Node, {key: string, props: Record<string, any>}>} */
const drawn = new WeakMap();
/** @type {WeakSet<Node>} */
const lodgers = new WeakSet();

/**
 * Describe an element, as in `h("button.primary", { onclick }, "Start")`. Props are attributes,
 * except `key` (identity in a list), `on…`, `value`, `checked`, `vars` (CSS custom properties)
 * and `given` (properties of a component).
 * @param {string} tag
 * @param {Record<string, any>} [props]
 * @param {Content[]} children
 * @returns {Shape}
 */
export function h(tag, props = {}, ...children) {
  return { tag, props, children };
}

/**
 * @param {string} classes such as ".primary.wide"
 * @param {Content} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Record<string, any>} [props]
 */
export function button(classes, label, onclick, props = {}) {
  return h(`button${classes}`, { type: "button", onclick, ...props }, label);
}

/**
 * @param {string} classes
 * @param {() => unknown} submit
 * @param {Content[]} children
 */
export function form(classes, submit, ...children) {
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  return h(`form${classes}`, { onsubmit }, children);
}

/**
 * An event handler that is handed the value of its field.
 * @param {(value: string) => unknown} use
 * @returns {(event: Event) => unknown}
 */
export function withValue(use) {
  return (event) => use(/** @type {HTMLInputElement} */ (event.target).value);
}

/** A custom element that keeps state of its own, and is drawn again whenever its parent is. */
export class Component extends HTMLElement {
  /** @returns {Content} */
  render() {
    return null;
  }

  update() {
    patch(this, this.render());
  }
}

/**
 * Register a component, and return the function that describes one.
 * @template {Component} T
 * @param {string} tag
 * @param {new () => T} element
 * @returns {(given: Partial<T>, props?: Record<string, any>) => Shape}
 */
export function define(tag, element) {
  customElements.define(tag, element);
  return (given, props) => h(tag, { ...props, given });
}

/**
 * Put an element last in `parent`, where `patch` leaves it alone.
 * @param {Element} parent
 * @param {Element} element
 */
export function lodge(parent, element) {
  lodgers.add(parent.appendChild(element));
}

/**
 * Make the children of `parent` match `content`.
 * @param {Element} parent
 * @param {Content} content
 */
export function patch(parent, content) {
  keepFocus(() => patchChildren(parent, content));
}

/**
 * @param {Element} parent
 * @param {Content} content
 */
function patchChildren(parent, content) {
  const wanted = byKey(content);
  /** @type {Map<string, ChildNode>} */
  const kept = new Map();
  for (const node of [...parent.childNodes]) {
    const key = drawn.get(node)?.key;
    if (key !== undefined && wanted.has(key)) kept.set(key, node);
    else if (!lodgers.has(node)) node.remove();
  }
  let cursor = parent.firstChild;
  for (const [key, shape] of wanted) {
    const node = kept.get(key) ?? create(shape, parent);
    if (typeof shape === "string") {
      if (node.nodeValue !== shape) node.nodeValue = shape;
      drawn.set(node, { key, props: {} });
    } else {
      fill(/** @type {HTMLElement} */ (node), key, shape);
    }
    if (node === cursor) cursor = cursor.nextSibling;
    else parent.insertBefore(node, cursor);
  }
}

/** @param {Content} content */
function byKey(content) {
  /** @type {Map<string, Shape | string>} */
  const shapes = new Map();
  /** @type {Map<string, number>} */
  const counts = new Map();
  /** @param {Content} item */
  const add = (item) => {
    if (Array.isArray(item)) return item.forEach(add);
    if (item === false || item === null || item === undefined || item === "") return;
    const shape = typeof item === "object" ? item : String(item);
    const kind = typeof shape === "string" ? "" : `${shape.tag} ${shape.props.key ?? ""}`;
    const count = counts.get(kind) ?? 0;
    counts.set(kind, count + 1);
    shapes.set(`${kind} ${count}`, shape);
  };
  add(content);
  return shapes;
}

/**
 * @param {Shape | string} shape
 * @param {Element} parent
 * @returns {ChildNode}
 */
function create(shape, parent) {
  if (typeof shape === "string") return document.createTextNode(shape);
  const [tag, ...classes] = shape.tag.split(".");
  const inSvg = tag === "svg" || parent.namespaceURI === SVG;
  const element = inSvg ? document.createElementNS(SVG, tag) : document.createElement(tag);
  if (classes.length) element.classList.add(...classes);
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {string} key
 * @param {Shape} shape
 */
function fill(element, key, { props, children }) {
  const before = drawn.get(element)?.props ?? {};
  drawn.set(element, { key, props });
  for (const name of Object.keys({ ...before, ...props })) {
    if (props[name] !== before[name]) setProp(element, name, props[name]);
  }
  if (element instanceof Component) element.update();
  else patchChildren(element, children);

  const field = /** @type {HTMLInputElement} */ (element);
  if ("checked" in props) field.checked = props.checked;
  if ("value" in props && field.value !== props.value) {
    const typing = document.activeElement === field && field.tagName !== "SELECT";
    if (!typing || props.value !== before.value) field.value = props.value;
  }
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {any} value
 */
function setProp(element, name, value) {
  if (name === "key" || name === "value" || name === "checked") return;
  if (name === "given") Object.assign(element, value);
  else if (name.startsWith("on")) Object.assign(element, { [name]: value });
  else if (name === "vars") {
    for (const entry of Object.entries(value ?? {})) {
      element.style.setProperty(`--${entry[0]}`, String(entry[1]));
    }
  } else if (value === null || value === undefined) element.removeAttribute(name);
  else if (typeof value === "boolean" && !name.startsWith("aria-")) {
    element.toggleAttribute(name, value);
  } else element.setAttribute(name, String(value));
}
