/** The setups that a form or "Play now" starts from: a game's usual one, a circle's, or the player's last. */

import { language, t } from "../../lib/i18n.js";
import { recall, remember } from "../../lib/storage.js";

export const PAUSES = { fast: 0.4, normal: 1.2, slow: 2.5 };
// These options go with any preset, and stand outside the list of house rules.
export const APART = ["language", "timeout_draw"];

/** A game's first preset. Rules that it leaves to the server are absent, so they can follow the number of seats.
 * @param {Record<string, GameInfo>} known @param {string} game @returns {Setup} */
export function usualSetup(known, game) {
  /** @type {Rules} */
  const rules = known[game].options.language ? { language } : {};
  return {
    game,
    rules,
    rounds: 1,
    target: null,
    turn_seconds: null,
    bot_seconds: PAUSES.normal,
    hints: true,
    rated: true,
  };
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

/** What the player chose for their last table of a game, less any option that this server does not have.
 * @param {Record<string, GameInfo>} known @param {string} game */
export function lastTable(known, game) {
  const setup = savedSetup(known, recall(`choices.${game}`, null), game);
  const rules = Object.entries(setup.rules).filter(([name]) => name in known[game].options);
  return { ...setup, rules: Object.fromEntries(rules) };
}

/** The last table's setup, under the preset that the player has since chosen on the home page, if they have.
 * @param {Record<string, GameInfo>} known @param {string} game @returns {Setup} */
export function lastSetup(known, game) {
  const setup = lastTable(known, game);
  const { presets } = known[game];
  const preset = presets[recall(`preset.${game}`, "")];
  if (!preset) return setup;
  const kept = Object.entries(setup.rules).filter(([name]) => APART.includes(name));
  const changed = Object.entries(preset).filter(([name, value]) => value !== presets.classic[name]);
  return { ...setup, rules: Object.fromEntries([...changed, ...kept]) };
}

/** Choose a preset and keep the last table's own rules, to which "custom" goes back.
 * @param {string} game @param {string} preset */
export const rememberPreset = (game, preset) => remember(`preset.${game}`, preset === "custom" ? null : preset);

/** Words in the page's own language are no choice: they go on following the page. @param {Setup} setup */
export function rememberSetup({ game, rules, rounds, target, turn_seconds, bot_seconds, hints, rated }) {
  const chosen = Object.entries(rules).filter(([name, value]) => name !== "language" || value !== language);
  remember(`choices.${game}`, {
    rules: Object.fromEntries(chosen),
    rounds,
    target,
    turn_seconds,
    bot_seconds,
    hints,
    rated,
  });
  rememberPreset(game, "custom");
}

/** The presets to choose among, as a select's options. @param {GameInfo} info @param {string} also One to offer anyway.
 * @returns {[string, string][]} */
export function presetChoices({ presets }, also) {
  return [...new Set([...Object.keys(presets), also])].map((it) => [it, t(`preset.${it}`)]);
}

/** The preset that some rules are, or "custom".
 * @param {GameInfo} info @param {Rules} rules Those that are absent have their usual value.
 * @param {Rules} [forSeats] What the number of seats changes in every preset. */
export function presetOf({ presets }, rules, forSeats = {}) {
  const inForce = { ...Object.values(presets)[0], ...forSeats, ...rules };
  const names = Object.keys(inForce).filter((name) => !APART.includes(name));
  /** @param {Rules} preset */
  const fits = (preset) => names.every((name) => String(forSeats[name] ?? preset[name]) === String(inForce[name]));
  return Object.keys(presets).find((name) => fits(presets[name])) ?? "custom";
}

/** Browsers have stored a preset `rami51`, which was the classic rules with an opening of 51: as a player's choice, and
 * in the score pad's copy of the list of games. Everything else is stored as rules. */
function migrateRami51(game = "rami") {
  if (recall(`preset.${game}`, /** @type {string} */ ("")) === "rami51") {
    remember(`choices.${game}`, { ...recall(`choices.${game}`, {}), rules: { opening: 51 } });
    rememberPreset(game, "custom");
  }
  const listed = recall("sheets.games", /** @type {Record<string, GameInfo> | null} */ (null));
  if (!listed?.[game].presets.rami51) return;
  delete listed[game].presets.rami51;
  remember("sheets.games", listed);
}

migrateRami51();
