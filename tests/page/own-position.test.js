import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";

import { SKINS } from "../../src/chevalet/web/js/games/index.js";
import { addSentences } from "../../src/chevalet/web/js/lib/i18n.js";
import { keys, remember } from "../../src/chevalet/web/js/lib/storage.js";
import { rememberPreset } from "../../src/chevalet/web/js/parts/setup/saved-setup.js";
import { OwnPosition } from "../../src/chevalet/web/js/screens/solver/own-position.js";
import { describeRules, gameOfATurn } from "../../src/chevalet/web/js/screens/solver/rules/of-a-turn.js";

addSentences(JSON.parse(readFileSync(new URL("../../src/chevalet/web/locales/setup.json", import.meta.url))));

/** A game whose options take the values of its presets, and a few more. */
function game(classic, others) {
  const presets = { classic };
  for (const [name, rules] of Object.entries(others)) presets[name] = { ...classic, ...rules };
  const values = (name) => [...Object.values(presets).map((it) => it[name]), 40, "fr"];
  const options = Object.keys(classic).map((name) => [name, { choices: values(name) }]);
  return { presets, options: Object.fromEntries(options), pieces: ["2C"], goals: ["tiles"] };
}

const KNOWN = {
  tiles: game(
    { opening: 30, jokers: "swap", scoring: "penalty", ranking: "points" },
    { official: { jokers: "free", scoring: "zero_sum" } },
  ),
  rami: game({ opening: 0, rami_sec: false }, { traditional: { opening: 51, rami_sec: true } }),
  letters: game({ language: "en", opening: 6, refill: 7 }, { race: { refill: 0 } }),
};

/** What the solver page does on the way in from the home page. */
function enter(name) {
  const own = new OwnPosition(SKINS[name], KNOWN);
  const position = own.resume();
  own.write(position);
  return position;
}

const described = (name, position) => describeRules(gameOfATurn(KNOWN[name]), position);

beforeEach(() => keys().forEach((key) => remember(key, null)));

test("each game starts under the preset of the home page, which is named, with nothing assumed", () => {
  for (const [name, preset, expected] of [
    ["tiles", "official", { name: "Official", details: ["Jokers: free"] }],
    ["rami", "traditional", { name: "Rami 51", details: ["Opening: 51"] }],
    ["letters", "race", { name: "Race", details: ["Words: English", "Refill: 0"] }],
  ]) {
    assert.equal(described(name, enter(name)).name, "Classic");
    rememberPreset(name, preset);
    const position = enter(name);
    assert.deepEqual([described(name, position), position.opened, position.taken], [expected, undefined, undefined]);
  }
});

test("the home page's house rules come too, less those of a match", () => {
  remember("choices.tiles", { rules: { opening: 40, scoring: "zero_sum", ranking: "wins" } });
  assert.deepEqual(enter("tiles").rules, { opening: 40 });
  remember("choices.tiles", { rules: { ranking: "wins" } });
  assert.deepEqual(described("tiles", enter("tiles")), { name: "Classic", details: [] });
});

test("rules that were chosen on the solver page last until others are chosen at home", () => {
  remember("position.rami", "/solver?game=rami&rack=2C&rule=opening%3D40");
  assert.deepEqual([enter("rami").rules, enter("rami").rules], [{ opening: 40 }, { opening: 40 }]);
  rememberPreset("rami", "traditional");
  const { rules, rack } = new OwnPosition(SKINS.rami, KNOWN).current();
  assert.deepEqual([rules, rack], [{ opening: 51 }, ["2C"]]);
});

test("a link's rules outlast a reload, but not the visit on which its position was kept", () => {
  rememberPreset("rami", "traditional");
  const [own, position] = [new OwnPosition(SKINS.rami, KNOWN), enter("rami")];
  own.adopt({ ...position, rules: {} }, {});
  assert.deepEqual(own.current().rules, {});
  assert.deepEqual(enter("rami").rules, { opening: 51 });
});
