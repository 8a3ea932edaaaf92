/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) {
    throw new Error(`the page has no #${id}`);
  }
  return element;
}

/**
 * Appends a new element. Its text is never read as HTML.
 * @param {Element} parent
 * @param {string} tag
 * @param {string} className
 * @param {string} text
 */
export function append(parent, tag, className = "", text = "") {
  const element = document.createElement(tag);
  element.className = className;
  element.textContent = text;
  parent.append(element);
  return element;
}

/**
 * Adds an element that shows a digit as its picture, or as its symbol where the page has none.
 * @param {Element} parent
 * @param {"span" | "button"} tag
 * @param {string} className
 * @param {string[]} symbols
 * @param {number} digit 0 leaves the element empty.
 */
export function appendSymbol(parent, tag, className, symbols, digit) {
  const symbol = symbols[digit - 1] ?? "";
  const picture = byId("pictures").children[digit - 1];
  const element = append(parent, tag, className, picture ? "" : symbol);
  if (picture) {
    const copy = /** @type {HTMLImageElement} */ (element.appendChild(picture.cloneNode()));
    copy.className = "picture";
    copy.alt = symbol;
  }
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {Record<string, number>} values By the names of CSS variables, without their dashes.
 */
export function setVariables(element, values) {
  for (const [name, value] of Object.entries(values)) {
    element.style.setProperty(`--${name}`, String(value));
  }
}
