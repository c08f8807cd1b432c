/** How far the help has gone for one position, kept so that a reload comes back to the same step. */

import { language } from "../../../lib/i18n.js";
import { recall, remember } from "../../../lib/storage.js";

/** The same text for the same position, whether it was tapped in or read from the address.
 * @param {import("../desk.js").Desk} desk */
function nameOf(desk) {
  const { game, rules, opened, goal, table, rack, taken } = desk.query();
  const options = Object.entries(rules).map(([name, value]) => `${name}=${value}`);
  return JSON.stringify([language, game, options.sort(), opened, goal, table, [...rack].sort(), taken ?? null]);
}

/** @template {object} T */
export class Kept {
  /** @param {string} kind */
  constructor(kind) {
    this.key = `solver-${kind}`;
  }

  /** @param {import("../desk.js").Desk} desk @returns {T | null} Null if what is kept is about another position. */
  read(desk) {
    const kept = recall(this.key, { position: "", state: null });
    return kept.position === nameOf(desk) ? kept.state : null;
  }

  /** @param {import("../desk.js").Desk} desk @param {T} state */
  write(desk, state) {
    remember(this.key, { position: nameOf(desk), state });
  }

  forget() {
    remember(this.key, null);
  }
}
