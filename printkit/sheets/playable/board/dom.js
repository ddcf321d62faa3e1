/** Helpers that build elements. Strings become text nodes, so nothing that a user typed is read as markup. */

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Child | Child[]} Children */
/** @typedef {Record<string, unknown>} Attributes */

/**
 * Build an element. `onclick` and the like are listeners, and `style` is a mapping of CSS properties. An
 * attribute that is false, null or undefined is left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Children} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      element.addEventListener(name.slice("on".length), /** @type {EventListener} */ (value));
    } else if (name === "style") {
      // A content security policy may refuse a style attribute, but allows its properties to be set.
      for (const [property, text] of Object.entries(value ?? {})) element.style.setProperty(property, text);
    } else {
      setAttribute(element, name, value);
    }
  }
  setChildren(element, ...children);
  return element;
}

/**
 * Set or remove an attribute.
 * @param {Element} element
 * @param {string} name
 * @param {unknown} value False, null and undefined remove the attribute.
 */
export function setAttribute(element, name, value) {
  if (value === false || value === null || value === undefined) element.removeAttribute(name);
  else element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : String(value));
}

/**
 * Replace an element's content.
 * @param {Element} element
 * @param {...Children} children
 */
export function setChildren(element, ...children) {
  const shown = children.flat().filter((child) => child || child === 0);
  element.replaceChildren(...shown.map((child) => (child instanceof Node ? child : String(child))));
}

/**
 * Build an SVG of one path, which screen readers skip.
 * @param {string} className
 * @param {string} viewBox
 * @param {string} path
 */
export function svgIcon(className, viewBox, path) {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("class", className);
  svg.setAttribute("viewBox", viewBox);
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", path);
  return svg;
}
