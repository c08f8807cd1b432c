/** The puzzles that were last opened in this browser, each as it was left. */

import { recall, remember } from "../../lib/storage.js";

const MOST = 40;

/** A puzzle of letters is another in another `language`.
 * @typedef {{begunOn: string, language?: string, progress: import("../../parts/play/exercise.js").Progress}} Attempt */

/** @returns {Record<string, Attempt>} */
export const attempts = () => recall("puzzles.attempts", {});

/** @param {string} id @param {Attempt} attempt */
export function keepAttempt(id, attempt) {
  const others = Object.entries(attempts()).filter(([other]) => other !== id);
  remember("puzzles.attempts", Object.fromEntries([...others, [id, attempt]].slice(-MOST)));
}
