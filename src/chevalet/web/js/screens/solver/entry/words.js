/** Which words of the table are in the list. Only the server has it, so its answers are kept. */

import { Refusal } from "../../../lib/refusal.js";
import { request } from "../../../transport/api.js";

export const SHORTEST_WORD = 3;

/** @param {string[]} codes */
export const spelling = (codes) => codes.join("").replace(/[()]/g, "");

/** @type {Map<string, boolean>} */
const known = new Map();

/** It is undefined until the server has said. @param {Rules} rules @param {string[]} codes */
export const isWord = (rules, codes) => known.get(`${rules.language} ${spelling(codes)}`);

/** Ask about the words that are new, and return whether anything was learnt. @param {Rules} rules @param {Melds} table */
export async function lookUp(rules, table) {
  const after = table.filter((codes) => codes.length >= SHORTEST_WORD && isWord(rules, codes) === undefined);
  if (!after.length) return false;
  try {
    /** @type {Verdict} */
    const { marks } = await request("POST", "/api/judge", { game: "letters", rules, rack: [], after });
    after.forEach((codes, at) => known.set(`${rules.language} ${spelling(codes)}`, !marks[at].fault));
    return true;
  } catch (error) {
    // The words stay unmarked, and the next edit asks again.
    if (error instanceof Refusal) return false;
    throw error;
  }
}
