import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

// A browser whose storage holds `room` characters, and whose server never answers.
let room = Infinity;
const methods = {
  getItem: (key) => localStorage[key] ?? null,
  removeItem: (key) => delete localStorage[key],
  setItem(key, value) {
    if (JSON.stringify({ ...localStorage, [key]: value }).length > room) throw new Error("full");
    localStorage[key] = value;
  },
};
Object.defineProperty(globalThis, "localStorage", { value: Object.create(methods) });
Object.assign(globalThis, { addEventListener() {}, setTimeout() {}, fetch: () => new Promise(() => {}) });

const PAD = "../../src/chevalet/web/js/screens/pad";
const { begunRounds, draftOf, newDraft, numberOf, storeDraft, submit } = await import(`${PAD}/round/draft.js`);
const { entriesOf } = await import(`${PAD}/storage/outbox.js`);
const { indexOf, withPending } = await import(`${PAD}/storage/pending.js`);
const { copyOf, forget, keep, keyOf, put, secure } = await import(`${PAD}/storage/shelf.js`);

const hands = [{ left: [] }, { total: 5 }];
const stored = (ids, id = "s") => ({
  ...{ id, game: "tiles", asks: { left: true }, players: [{}, {}], may: { write: true }, why_not: {} },
  rounds: [...ids].map((it) => ({ id: it, revision: `made-${it}`, hands })),
});
const shown = (ids) => withPending(stored(ids), entriesOf("s"));

function begin(sheet, value, at) {
  const draft = { ...newDraft(sheet, at), out: 0 };
  draft.tapped[1].values.push(value);
  storeDraft("s", draft);
  return draft;
}

function begun(sheet) {
  const { next, others } = begunRounds(sheet);
  return [next, ...others].map((it) => it && `${it.tapped[1].values} in round ${numberOf(sheet, it)}`);
}

beforeEach(() => {
  room = Infinity;
  ["s", "old"].forEach(forget);
});

test("a refused round that is corrected leaves the half-entered one, which is then the next", () => {
  begin(shown("a"), "7");
  const at = indexOf(shown("a"), { number: 2, after: "a" });
  submit(shown("a"), { ...draftOf(shown("a"), { id: "b", hands }, at), replaces: "refused" });
  assert.deepEqual(begun(shown("a")), ["7 in round 3"]);
  submit(shown("a"), begunRounds(shown("a")).next);
  assert.deepEqual(
    entriesOf("s").map(({ edit }) => `${edit.number} after ${edit.after}`),
    ["2 after a", "3 after b"],
  );
});

test("half-entered rounds outlive each other, another device's round and the game's end", () => {
  begin(shown("ab"), "7");
  begin(shown("ab"), "8", 1);
  assert.deepEqual(begun(shown("ab")), ["7 in round 3", "8 in round 2"]);
  begin(shown("abx"), "9");
  assert.deepEqual(begun(shown("abx")), ["9 in round 4", "8 in round 2", "7 in round 3"]);
  assert.equal(begunRounds({ ...shown("abx"), finished: true }).others.length, 3);
});

test("a forgotten round shows in its place before the server has it", () => {
  const draft = begin(shown("ab"), "8", 1);
  submit(shown("ab"), draft);
  assert.deepEqual(
    shown("ab").lines.map((it) => it.id),
    ["a", draft.round, "b"],
  );
});

test("a draft, a secret and a copy are read as browsers used to store them", () => {
  put("new.s", { kind: "new", round: "r", base: null, number: 2, tapped: [{}, { values: ["7"] }] });
  put("own.s", { key: "secret", summary: { id: "s" } });
  put("copy.s", { ...stored("a"), why_not: undefined, counted: null, table: null });
  assert.deepEqual([begun(shown("a")), keyOf("s"), copyOf("s").may.correct], [["7 in round 2"], "secret", true]);
});

test("an entry takes the room of another sheet's copy, and what still does not fit is reported", () => {
  keep(stored("abcdefgh", "old"));
  room = JSON.stringify(localStorage).length;
  begin(shown(""), "7");
  assert.deepEqual([secure("s"), copyOf("old")], [{ entries: false, key: false }, null]);
  room = 0;
  begin(shown(""), "8");
  put("key.s", "secret");
  assert.deepEqual(secure("s"), { entries: true, key: true });
  room = Infinity;
  assert.deepEqual(secure("s"), { entries: false, key: false });
});
