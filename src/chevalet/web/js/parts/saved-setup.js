/** A circle's saved rules, as the setup form takes them. */

import { usualSetup } from "./setup-form.js";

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
