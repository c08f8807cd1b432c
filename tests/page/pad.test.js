import assert from "node:assert/strict";
import { test } from "node:test";

import { initialsOf } from "../../src/chevalet/web/js/parts/people/initials.js";
import { elapsed, paused, readyFor, tapped } from "../../src/chevalet/web/js/screens/pad/timer/clock.js";
import {
  fromHand,
  JOKER,
  KEYS,
  toHands,
  untouched,
  whoWentOut,
} from "../../src/chevalet/web/js/screens/pad/round/hands.js";
import { withPending } from "../../src/chevalet/web/js/screens/pad/storage/pending.js";

test("a second tap within a second passes no turn, and the last player passes to the first", () => {
  const going = tapped(readyFor(2), 3, 1000);
  assert.equal(tapped(going, 3, 1900), going);
  const passed = tapped(going, 3, 2000);
  assert.deepEqual([passed.seat, tapped(passed, 3, 2700).seat], [0, 0]);
});

test("a pause takes no time, and a clock that is set back neither adds time nor blocks the button", () => {
  const stopped = paused(tapped(readyFor(0), 2, 1000), 6000);
  assert.equal(elapsed(stopped, 99_000), 5000);
  const resumed = tapped(stopped, 2, 100_000);
  assert.deepEqual([resumed.seat, elapsed(resumed, 102_000), elapsed(resumed, 0)], [0, 7000, 5000]);
  assert.equal(tapped(resumed, 2, 0).seat, 1);
});

test("every key comes back from the hand that it makes", () => {
  for (const [game, { values }] of Object.entries(KEYS)) {
    const sheet = { game, asks: { left: true, opened: true } };
    const all = [
      { ...untouched(false), values: [...values, JOKER] },
      { ...untouched(true), digits: "41" },
      { ...untouched(false), opened: false },
      untouched(false),
    ];
    const hands = toHands(sheet, all, 3);
    assert.equal(whoWentOut(hands), 3);
    assert.deepEqual(
      hands.map((it) => fromHand(sheet, it)),
      all,
    );
  }
});

test("no two players have the same badge, whatever their case and accents", () => {
  const badges = (names) => initialsOf(names.split(",")).join(" ");
  assert.equal(badges("Anne,Marie Dupont,é,🎲"), "An MD É #");
  assert.equal(badges("Marie,Marc,Martine"), "Mi Mc Mt");
  assert.equal(badges("Marc,Marie-Anne,Élise,Elsa"), "Mc Mi Éi Es");
  assert.equal(badges("Jo,Jo,Joueur 1,Joueur 2"), "J3 J4 J1 J2");
  const names = ["Jean", "Jeanne", "jean", "J", "Joueur 1", "J 2", "Jé", "🎲"];
  for (let table = 0; table < names.length ** 4; table++) {
    const seated = [...[...table.toString(names.length).padStart(4, "0")].map((at) => names[at]), "Jean", "J 2"];
    const seen = initialsOf(seated).map((it) => it.toLowerCase().replace("é", "e"));
    assert.ok(new Set(seen).size === 6 && seen.every((it) => it.length <= 2), `${seated}: ${seen}`);
  }
});

test("eight sevens over two racks are two of each colour", () => {
  const racks = [5, 3].map((length) => ({ ...untouched(false), values: Array(length).fill("7") }));
  const pieces = toHands({ game: "tiles", asks: {} }, racks, null).flatMap((it) => it.left);
  assert.equal(pieces.sort().join(" "), "B7 B7 K7 K7 O7 O7 R7 R7");
});

test("waiting entries show without scores, once each, and refused ones do not show as rounds", () => {
  const rounds = ["a", "b", "c"].map((id) => ({ id, revision: `made-${id}`, scores: [0, -1] }));
  const entries = [
    { edit: { id: "made-c", type: "round", round: "c" } },
    { edit: { id: "1", type: "round", round: "b" } },
    { edit: { id: "2", type: "delete_round", round: "a" } },
    { edit: { id: "3", type: "round", round: "d" }, refused: { reason: "bad_tally" } },
    { edit: { id: "4", type: "round", round: "e" } },
  ];
  const { lines, waiting, unscored } = withPending({ rounds }, entries);
  assert.deepEqual(
    lines.map((it) => `${it.id} ${it.revision} ${it.scores}`),
    ["b 1 null", "c made-c 0,-1", "e 4 null"],
  );
  assert.deepEqual([waiting, unscored, rounds.length], [3, 4, 3]);
});
