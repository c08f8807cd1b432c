/** Settling arguments at a real table. */

/** @type {(desk: import("./desk.js").Desk) => HTMLElement[]} */
export const argumentButtons = () => [];
