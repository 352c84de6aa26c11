// Builds and finds elements. Text always goes in as text, never as markup.

/** @typedef {Record<string, string | number>} Attributes */

/**
 * @template {Element} Made
 * @param {Made} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function furnish(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, children = []) {
  return furnish(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, children = []) {
  return furnish(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * An element that the template is known to hold.
 * @param {ParentNode} parent
 * @param {string} selector
 */
export function find(parent, selector) {
  const found = /** @type {HTMLElement | null} */ (parent.querySelector(selector));
  if (!found) throw new Error(`the page has no ${selector}`);
  return found;
}

/**
 * The value that Rust wrote into a data block.
 * @param {ParentNode} parent
 * @param {string} selector
 */
export function readData(parent, selector) {
  return JSON.parse(find(parent, selector).textContent ?? "");
}

/**
 * Fills the blanks of a label such as "Turn {turn}".
 * @param {string} label
 * @param {Attributes} values
 */
export function fill(label, values) {
  return label.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * The numbers from 0 up to, but not including, `count`.
 * @param {number} count
 */
export function upTo(count) {
  return [...Array(count).keys()];
}

/**
 * What `remember` stored, or null.
 * @param {"localStorage" | "sessionStorage"} storage
 * @param {string} key
 */
export function recall(storage, key) {
  try {
    return JSON.parse(window[storage].getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Stores a value for a later visit. Null removes it.
 * @param {"localStorage" | "sessionStorage"} storage
 * @param {string} key
 * @param {unknown} value
 */
export function remember(storage, key, value) {
  try {
    if (value === null) window[storage].removeItem(key);
    else window[storage].setItem(key, JSON.stringify(value));
  } catch {
    // A browser may forbid storage. The page then works, and only forgets.
  }
}

/**
 * Shows an arrow at each side of `frame` that hides more, since a phone draws no scroll bar.
 * @param {HTMLElement} frame
 */
export function showWhereItScrolls(frame) {
  // An arrow itself adds a flex box's gap to the width.
  const slack = 8;
  const mark = () => {
    frame.classList.toggle("more-left", frame.scrollLeft > slack);
    frame.classList.toggle("more-right", frame.scrollLeft + frame.clientWidth < frame.scrollWidth - slack);
  };
  frame.addEventListener("scroll", mark, { passive: true });
  new ResizeObserver(mark).observe(frame);
}
