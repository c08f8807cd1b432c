import assert from "node:assert/strict";
import { test } from "node:test";

import { SKINS } from "../../src/chevalet/web/js/games/index.js";
import { addressOf, readAddress } from "../../src/chevalet/web/js/screens/solver/address.js";
import { Model, RACK } from "../../src/chevalet/web/js/screens/solver/entry/model.js";
import { groupsOf, runsFrom } from "../../src/chevalet/web/js/screens/solver/entry/shortcuts.js";
import { row, seeded, table, written } from "./helpers.js";

const CODES = row("K1 R9 R10 B9 O13 J");
const INFO = {
  pieces: CODES,
  goals: ["tiles", "points"],
  options: { high_one: { choices: [false, true] }, opening: { min: 0, max: 120 } },
};

function modelOf(melds, rack = "") {
  return new Model({ table: table(melds), rack: row(rack), opened: true, taken: null, rules: {}, goal: "tiles" });
}

/** The same editor, as one line of text: `|` ends a meld, `^` is the cursor, and `*` goes before the selected piece. */
class Line {
  text = "^|";
  past = [];
  future = [];

  /** Each piece is one letter. */
  static of = (codes) => codes.map((code) => "abcdef"[CODES.indexOf(code)]).join("");

  #write(text) {
    this.text = text.replace(/(?<=^|\|)\|/g, "");
  }

  #edit(text) {
    if (text === null) return;
    this.past.push(this.text.replace("*", ""));
    this.future = [];
    this.#write(text);
  }

  #editIf(text, pattern, replacement) {
    this.#edit(pattern.test(text) ? text.replace(pattern, replacement) : null);
  }

  /** The text with the cursor brought before the selected piece, if there is one. */
  get #atSpot() {
    return this.text.includes("*") ? this.text.replace("^", "").replace("*", "^") : this.text;
  }

  #marked(sign, at, place, text) {
    const rows = text.split("|");
    const index = at === RACK ? rows.length - 1 : at;
    rows[index] = rows[index].replace(new RegExp(`^(\\^?\\w){${place}}\\^?`), (start) => start + sign);
    return rows.join("|");
  }

  moveTo(at, place) {
    this.#write(this.#marked("^", at, place, this.text.replace(/[*^]/g, "")));
  }

  select({ row, at }) {
    const text = this.#marked("*", row, at, this.text.replace("*", ""));
    this.text = text === this.text ? text.replace("*", "") : text;
  }

  step(way) {
    if (way > 0) this.#write(this.#atSpot.replace(/\^(\w)/, "$1^"));
    else this.#write(this.text.includes("*") ? this.#atSpot : this.text.replace(/(\w)\^/, "^$1"));
  }

  newMeld() {
    this.#write(this.text.replace(/[*^]/g, "").replace(/\w*$/, "^|$&"));
  }

  put(...codes) {
    const [pattern, end] = this.text.includes("*") ? [/\*\w/, ""] : ["^", "^"];
    this.#edit(this.text.replace(pattern, Line.of(codes) + end));
  }

  putMeld(codes) {
    this.#edit(this.text.replace("^", `${Line.of(codes)}|^`));
  }

  erase(way) {
    this.#editIf(this.#atSpot, way > 0 || this.text.includes("*") ? /\^\w/ : /\w\^/, "^");
  }

  removeMeld() {
    this.#editIf(this.#atSpot, /(\w+\^\w*|\^\w+)\|/, "^|");
  }

  cut() {
    this.#editIf(this.#atSpot, /(?<=\w)\^(?=\w+\|)/, "^|");
  }

  replace({ table, rack }) {
    this.#edit(`${[...table, rack].map(Line.of).join("|")}^`);
  }

  clear() {
    this.#edit("^|");
  }

  undo(from = this.past, to = this.future) {
    if (!from.length) return;
    to.push(this.text.replace("*", ""));
    this.text = from.pop();
  }

  redo() {
    this.undo(this.future, this.past);
  }
}

function lineOf({ state: { table, rack, cursor, selected } }) {
  const sign = (spot, text, row, at) => (spot?.row === row && spot.at === at ? text : "");
  const write = (codes, row) =>
    [...Line.of(codes), ""].map((it, at) => sign(cursor, "^", row, at) + sign(selected, "*", row, at) + it).join("");
  return [...table.map(write), write(rack, RACK)].join("|");
}

function randomEdit(model, random) {
  const codes = (count) => Array.from({ length: count }, () => CODES[random(CODES.length)]);
  const row = random(model.state.table.length + 1) - 1;
  const { length } = model.row(row);
  const way = random(2) ? 1 : -1;
  const edits = [
    ...Array(5).fill(["put", ...codes(1)]),
    ...Array(3).fill(length ? ["select", { row, at: random(length) }] : ["newMeld"]),
    ["put", ...codes(3)],
    ["moveTo", row, random(length + 1)],
    ["step", way],
    ["erase", way],
    ["erase", -1],
    ...["newMeld", "removeMeld", "cut", "undo", "undo", "redo"].map((name) => [name]),
    ...(model.awaitsWholeMeld ? Array(8).fill(["putMeld", codes(4)]) : []),
    ...(random(10) ? [] : [["clear"], ["replace", { table: [codes(3), codes(1)], rack: codes(random(3)) }]]),
  ];
  return edits[random(edits.length)];
}

test("any edits give the position of a plain text editor, and its address gives it back", () => {
  for (let seed = 1; seed <= 150; seed++) {
    const [model, line, random] = [modelOf(""), new Line(), seeded(seed)];
    for (let count = 0; count < 120; count++) {
      const [name, ...values] = randomEdit(model, random);
      const before = line.text;
      for (const editor of [model, line]) editor[name](...values);
      assert.equal(lineOf(model), line.text, `seed ${seed}: ${name} ${JSON.stringify(values)} on ${before}`);
      const fields = new URLSearchParams(addressOf("tiles", model.position).split("?")[1]);
      assert.deepEqual(readAddress(SKINS.tiles, INFO, {}, fields).position, { ...model.position, taken: null });
    }
  }
});

test("a corrected piece keeps its place, and the cursor waits where it was", () => {
  const model = modelOf("B9 R10 J", "K1");
  model.select({ row: 0, at: 0 });
  model.put("R9");
  model.put("O13");
  assert.deepEqual([written(model.position.table), model.position.rack], ["R9 R10 J", row("K1 O13")]);
});

test("a meld that is erased, even too far, is typed again in its place", () => {
  const model = modelOf("K1 K2 K3 | R1 R2 R3 | B1 B2 B3");
  model.moveTo(1);
  for (let count = 0; count < 5; count++) model.erase();
  for (const code of row("O1 O2 O3")) model.put(code);
  assert.equal(written(model.position.table), "K1 K2 K3 | O1 O2 O3 | B1 B2 B3");
});

test("an empty meld takes no number", () => {
  const model = modelOf("K1 K2 K3 | R1 R2 R3 | B1 B2 B3");
  model.moveTo(1);
  model.removeMeld();
  assert.deepEqual([model.numberOf(0), model.numberOf(2)], [1, 2]);
});

test("the card taken goes when it leaves the hand, and undo brings it back", () => {
  const model = modelOf("", "5H 6H");
  model.set({ taken: "6H" });
  model.erase();
  assert.equal(model.position.taken, undefined);
  model.undo();
  assert.equal(model.position.taken, "6H");
});

test("a new card in the hand leaves the draw to be asked again, and a cleared table the opening too", () => {
  const model = modelOf("", "5H");
  model.put("6H");
  assert.deepEqual([model.position.opened, model.position.taken], [true, undefined]);
  model.set({ taken: null });
  model.newMeld();
  model.putMeld(row("2S 3S 4S"));
  assert.equal(model.position.taken, null);
  model.clear();
  assert.deepEqual([model.position.opened, model.position.taken], [undefined, undefined]);
});

test("an address keeps what has not been said apart from yes and no", () => {
  for (const opened of [true, false, undefined]) {
    for (const taken of ["5H", null, undefined]) {
      const position = { table: [], rack: ["5H"], opened, taken, rules: {}, goal: "tiles" };
      const fields = new URLSearchParams(addressOf("rami", position).split("?")[1]);
      assert.deepEqual(readAddress(SKINS.rami, { ...INFO, pieces: ["5H"] }, {}, fields).position, position);
    }
  }
});

test("rules in a link are read as people write them, and other notation is left for the server", () => {
  const read = (text) => readAddress(SKINS.tiles, INFO, {}, new URLSearchParams(text));
  assert.deepEqual(read("rule=High-One=Oui&rule=opening=20.0").position.rules, { high_one: true, opening: 20 });
  assert.deepEqual(read("rule=high_one=false").position.rules, { high_one: false });
  assert.deepEqual(
    ["", "opened=Yes", "opened=no", "opened"].map((text) => read(text).position.opened),
    [true, true, false, false],
  );
  assert.deepEqual(read("rule=opening=999").strangeRules, { opening: "999" });
  assert.deepEqual(read("rule=constructor=1").strangeRules, { constructor: "1" });
  assert.deepEqual(read("table=k1-3&rack=K1").typed, { table: "k1-3", rack: "K1" });
  assert.notEqual(read(`rack=${"K1 ".repeat(301)}`).typed, null);
});

test("every run and group with no joker has a key, and no key makes anything else", () => {
  for (const [game, rules, runCount] of [
    ["tiles", {}, 66],
    ["tiles", { high_one: true }, 77],
    ["rami", {}, 77],
  ]) {
    const reader = SKINS[game].reader(rules);
    const rungs = [...Array(13).keys()];
    const melds = rungs.flatMap((it) => [...runsFrom(reader.ladders, it).flat(), ...groupsOf(reader.ladders, it)]);
    assert.equal(new Set(melds.map(String)).size, 4 * runCount + 13 * 5);
    for (const meld of melds) assert.equal(reader.fault(meld), null, meld.join(" "));
  }
});
