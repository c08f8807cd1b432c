import assert from "node:assert/strict";
import { test } from "node:test";

import { restore, snapshot } from "../../src/chevalet/web/js/board/model/snapshot.js";
import { Story } from "../../src/chevalet/web/js/board/model/story.js";
import { matchRows } from "../../src/chevalet/web/js/games/identity.js";
import { row, seeded, stateOf, table, written } from "./helpers.js";

const ids = (pieces) => pieces.map((piece) => piece.id);

test("a piece goes before the one at its index, and leaves the row that it was in", () => {
  const { draft } = stateOf("tiles", "R4 R5 R6 | K9 B9 O9", "R3");
  const [run, group] = draft.rows;
  draft.put([draft.hand[0]], run.key, 0);
  draft.put([group.pieces[1]], run.key, 2);
  assert.equal(written(draft.melds), "R3 R4 B9 R5 R6 | K9 O9");
  assert.deepEqual([draft.held, draft.laidCount, draft.changed], [[], 1, true]);
});

test("undo goes back one move, and a reset can be undone too", () => {
  const { draft } = stateOf("tiles", "R4 R5 R6", "R7 R8");
  draft.hand.forEach((piece) => draft.put([piece], draft.rows[0].key, 9));
  draft.reset();
  assert.deepEqual([written(draft.melds), draft.changed], ["R4 R5 R6", false]);
  draft.undo();
  assert.equal(written(draft.melds), "R4 R5 R6 R7 R8");
  draft.undo();
  assert.equal(written(draft.melds), "R4 R5 R6 R7");
});

test("pieces keep their identity from one position to the next", () => {
  const { draft } = stateOf("tiles", "R4 R5 R6", "R7 K1 K1");
  const [before, [seven, , secondOne]] = [ids(draft.rows[0].pieces), draft.hand];
  draft.put([seven], draft.rows[0].key, 3);
  draft.load(table("R4 R5 R6 R7"), row("K1"), [draft.hand[1].id]);
  assert.deepEqual(ids(draft.rows[0].pieces), [...before, seven.id]);
  assert.deepEqual(draft.hand, [secondOne]);
});

test("a joker of letters is the same piece whatever it stands for", () => {
  const { draft } = stateOf("letters", "C H A T", "?");
  draft.become(matchRows(draft.skin, table("C H A T (S)"), draft.rows, draft.held).rows);
  assert.deepEqual([draft.rows[0].pieces[4].id, draft.held], [draft.hand[0].id, []]);
});

test("no sequence of moves loses or doubles a piece", () => {
  const random = seeded(1);
  const { draft } = stateOf("tiles", "R4 R5 R6 | K9 B9 O9 | B1 B2 J", "R5 R5 K1 J O13");
  const all = () => [...draft.rows.flatMap((it) => it.pieces), ...draft.held];
  const start = ids(all()).sort();
  for (let step = 0; step < 2000; step++) {
    const piece = all()[random(start.length)];
    const choice = random(10);
    if (choice === 0) draft.undo();
    else if (choice === 1 && draft.owns(piece.id)) draft.takeBack([piece.id]);
    else draft.put([piece], draft.rows[random(draft.rows.length + 1)]?.key ?? -step - 2, random(5));
    assert.deepEqual(ids(all()).sort(), start);
  }
});

test("a meld that only stands elsewhere is no change", () => {
  const { draft } = stateOf("tiles", "R4 R5 R6 | K9 B9 O9", "R7");
  draft.put(draft.rows[0].pieces, -5, 0);
  assert.deepEqual([written(draft.melds), draft.changed], ["K9 B9 O9 | R4 R5 R6", false]);
});

test("of two twins, the one that was laid is the one that is down after a reload, and gone after the turn", () => {
  const state = stateOf("tiles", "R2 R3 R4", "R5 K1 R5");
  state.rack.admit(ids(state.draft.hand));
  state.draft.put([state.draft.hand[2]], state.draft.rows[0].key, 3);
  const saved = JSON.parse(JSON.stringify(snapshot(state)));
  const onRack = ({ rack, draft }) => rack.slots.slice(0, 3).map((id) => draft.held.find((it) => it.id === id)?.code);

  const reloaded = stateOf("tiles", "R2 R3 R4", "R5 K1 R5");
  restore(reloaded, saved, true);
  assert.deepEqual([written(reloaded.draft.melds), onRack(reloaded)], ["R2 R3 R4 R5", ["R5", "K1", undefined]]);

  const played = stateOf("tiles", "R2 R3 R4 R5", "K1 R5");
  restore(played, { ...saved, slots: ["R5", "K1", "R5"], laidFrom: [[null, null, null, 0]], columns: 3 }, false);
  assert.deepEqual(onRack(played), [undefined, "K1", "R5"]);
});

test("a saved turn that is not made of this table and this rack is dropped", () => {
  const state = stateOf("tiles", "R2 R3 R4", "R5");
  restore(state, { columns: 8, slots: ["R5"], melds: table("R2 R3 R4 R5 R6"), places: [] }, true);
  assert.equal(written(state.draft.melds), "R2 R3 R4");
});

test("after a reload, undo still goes back one move at a time", () => {
  const [state, reloaded] = [0, 1].map(() => stateOf("tiles", "R2 R3 R4", "R5 R6 R7"));
  state.rack.admit(ids(state.draft.hand));
  state.draft.hand.forEach((piece) => state.draft.put([piece], state.draft.rows[0].key, 9));
  restore(reloaded, JSON.parse(JSON.stringify(snapshot(state))), true);
  for (const expected of ["R2 R3 R4 R5 R6", "R2 R3 R4 R5", "R2 R3 R4"]) {
    reloaded.draft.undo();
    assert.equal(written(reloaded.draft.melds), expected);
  }
  assert.deepEqual(reloaded.draft.past, []);
});

test("another player's move is shown one meld at a time, and no piece leaves the table", () => {
  const { skin, draft } = stateOf("tiles", "R4 R5 R6 R7 | B1 B2 B3 | K9 B9 O9", "");
  const story = new Story(skin, draft);
  story.add({ after: table("R4 R5 R6 | B1 B2 B3 B4 | K9 B9 O9 | K7 R7 B7") });
  assert.deepEqual(
    story.steps.map(({ rows }) => rows.map((it) => it.pieces.map((piece) => piece.code).join(" ")).sort()),
    [
      ["B1 B2 B3", "K7 R7 B7", "K9 B9 O9", "R4 R5 R6"],
      ["B1 B2 B3 B4", "K7 R7 B7", "K9 B9 O9", "R4 R5 R6"],
    ],
  );
  const last = ids(story.steps[1].rows.flatMap((it) => it.pieces));
  assert.ok(ids(draft.rows.flatMap((it) => it.pieces)).every((id) => last.includes(id)));
});
