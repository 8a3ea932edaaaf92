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
 * @param {string} phrase
 * @param {Record<string, string | number>} fillings
 */
export function filledIn(phrase, fillings) {
  return phrase.replace(/\{(\w+)\}/g, (whole, name) => String(fillings[name] ?? whole));
}
