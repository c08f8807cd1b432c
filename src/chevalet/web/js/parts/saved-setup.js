/** The setups that a form or "Play now" starts from: a game's usual one, a circle's, or the player's last. */

import { language } from "../lib/i18n.js";
import { recall, remember } from "../lib/storage.js";

export const PAUSES = { fast: 0.4, normal: 1.2, slow: 2.5 };

/** A game's first preset. Rules that it leaves to the server are absent, so they can follow the number of seats.
 * @param {Record<string, GameInfo>} known @param {string} game @returns {Setup} */
export function usualSetup(known, game) {
  /** @type {Rules} */
  const rules = known[game].options.language ? { language } : {};
  return { game, rules, rounds: 1, target: null, turn_seconds: null, bot_seconds: PAUSES.normal, hints: true };
}

/** A program may have saved a preset, or left fields out.
 * @param {Record<string, GameInfo>} known @param {Circle["setup"] | undefined} saved
 * @param {string} [otherwise] The game, if none is saved. @returns {Setup} */
export function savedSetup(known, saved, otherwise = Object.keys(known)[0]) {
  const given = Object.entries(saved ?? {}).filter(([, value]) => value !== null);
  /** @type {Partial<Setup> & {preset?: string}} */
  const { preset, rules, ...fields } = Object.fromEntries(given);
  const usual = usualSetup(known, fields.game ?? otherwise);
  const ofPreset = preset ? known[usual.game].presets[preset] : {};
  return { ...usual, ...fields, rules: { ...usual.rules, ...ofPreset, ...rules } };
}

/** What the player last chose for a game, less any option that this server does not have.
 * @param {Record<string, GameInfo>} known @param {string} game */
export function lastSetup(known, game) {
  const setup = savedSetup(known, recall(`choices.${game}`, null), game);
  const rules = Object.entries(setup.rules).filter(([name]) => name in known[game].options);
  return { ...setup, rules: Object.fromEntries(rules) };
}

/** Words in the page's own language are no choice: they go on following the page. @param {Setup} setup */
export function rememberSetup({ game, rules, rounds, target, turn_seconds, bot_seconds, hints }) {
  const chosen = Object.entries(rules).filter(([name, value]) => name !== "language" || value !== language);
  remember(`choices.${game}`, { rules: Object.fromEntries(chosen), rounds, target, turn_seconds, bot_seconds, hints });
}

/** The preset that some rules are, or "custom". The words' language and the timer's draw go with any preset.
 * @param {GameInfo} info @param {Rules} rules Those that are absent have their usual value.
 * @param {Rules} [forSeats] What the number of seats changes in every preset. */
export function presetOf({ presets }, rules, forSeats = {}) {
  const inForce = { ...Object.values(presets)[0], ...forSeats, ...rules };
  const names = Object.keys(inForce).filter((name) => name !== "language" && name !== "timeout_draw");
  /** @param {Rules} preset */
  const fits = (preset) => names.every((name) => String(forSeats[name] ?? preset[name]) === String(inForce[name]));
  return Object.keys(presets).find((name) => fits(presets[name])) ?? "custom";
}
