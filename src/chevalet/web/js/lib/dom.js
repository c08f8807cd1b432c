/** Building elements. Text always goes in as text. */

import { linkTo } from "./address.js";

/**
 * @template {Element} E
 * @param {E} element
 * @param {Record<string, any>} attributes `on…` ones are listeners; false and null ones are left out.
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== null && value !== undefined)
      element.setAttribute(name, name === "href" ? linkTo(value) : value);
  }
  return fill(element, children);
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {string | Record<string, any>} attributes A string is the class.
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const all = typeof attributes === "string" ? { class: attributes || null } : attributes;
  return build(document.createElement(tag), all, children);
}

/** @param {string} tag @param {Record<string, any>} attributes @param {Child[]} children */
export function svg(tag, attributes, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {Child} child @returns {(Node | string)[]} */
function nodes(child) {
  if (Array.isArray(child)) return child.flatMap(nodes);
  if (child === null || child === undefined || child === false) return [];
  return [child instanceof Node ? child : String(child)];
}

/** @template {Element} E @param {E} element @param {Child[]} children */
export function fill(element, ...children) {
  element.replaceChildren(...nodes(children));
  return element;
}

/** Refill an element, and give the focus back to the control with the same `data-focus`.
 * @param {Element} element @param {Child[]} children */
export function refill(element, ...children) {
  const name = element.contains(document.activeElement) && document.activeElement?.getAttribute("data-focus");
  fill(element, children);
  if (name) /** @type {HTMLElement | null} */ (element.querySelector(`[data-focus="${name}"]`))?.focus();
}

export const reducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {number} milliseconds @param {AbortSignal} [signal] Ends the pause early. @returns {Promise<void>} */
export function pause(milliseconds, signal) {
  return new Promise((resolve) => {
    setTimeout(resolve, milliseconds);
    signal?.addEventListener("abort", () => resolve(), { once: true });
  });
}

/** @param {number} value @param {number} low @param {number} high */
export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));
