import assert from "node:assert/strict";
import { test } from "node:test";

import { Rack } from "../../src/chevalet/web/js/board/model/rack.js";
import { seeded } from "./helpers.js";

/** A rack from a picture: a digit is a piece, a dot a gap, and a space ends a line. */
function rackOf(picture, betweenMelds) {
  const rack = new Rack(betweenMelds);
  rack.columns = picture.split(" ")[0].length;
  rack.slots = [...picture.replaceAll(" ", "")].map((it) => Number(it) || null);
  return rack;
}

function picture({ slots, columns }) {
  return slots.map((id, at) => `${at && at % columns === 0 ? " " : ""}${id ?? "."}`).join("");
}

test("a piece put on another pushes its neighbours towards the nearest gap", () => {
  const rack = rackOf("123.4 5....");
  rack.move([5], 1);
  assert.equal(picture(rack), "15234 .....");
});

test("several pieces land side by side, in the order given", () => {
  const rack = rackOf("12345 .....");
  rack.move([4, 2], 6);
  assert.equal(picture(rack), "1.3.5 .42..");
});

test("a new piece goes after the last, and one that leaves makes a gap", () => {
  const rack = rackOf("12.3. .....");
  rack.keepOnly([1, 3]);
  rack.admit([1, 3, 4]);
  assert.equal(picture(rack), "1..34 .....");
});

test("a new piece never fills a gap: the rack grows wider, or else longer", () => {
  const [wider, longer] = [rackOf("12.3 45.6"), rackOf("12.3 45.6")];
  wider.admit([7]);
  longer.mostColumns = 4;
  longer.admit([7]);
  assert.deepEqual([picture(wider), picture(longer)], ["12.3. 45.67", "12.3 45.6 7..."]);
});

test("a narrower rack keeps what stood together and apart, and widening it again restores every slot", () => {
  const rack = rackOf("123..45....6789");
  rack.reshape(2, 6);
  assert.equal(picture(rack), "123.45 6789..");
  rack.reshape(1, 15);
  assert.equal(picture(rack), "123..45....6789");
});

test("sorting leaves a gap between clusters, and cuts none at the end of a line", () => {
  const rack = rackOf("123456 7.....");
  rack.arrange([[1, 2, 3], [4, 5, 6], [7]]);
  assert.equal(picture(rack), "123... 456.7.");
});

test("a wider rack keeps every piece on its line and in its column", () => {
  const rack = rackOf("1.2 .34");
  rack.reshape(2, 5);
  assert.equal(picture(rack), "1.2.. .34..");
});

test("no move or change of shape loses a piece", () => {
  const random = seeded(2);
  const rack = rackOf("12.34. 5.6789");
  for (let step = 0; step < 2000; step++) {
    if (random(5)) rack.move([...new Set([1 + random(9), 1 + random(9)])], random(rack.slots.length));
    else rack.reshape(2 + random(2), 5 + random(6));
    assert.equal(rack.slots.filter(Boolean).sort().join(""), "123456789");
  }
});

const keepingTogether = (meld) => (ids) =>
  ids.flatMap((id) => (id === meld[0] ? [meld] : meld.includes(id) ? [] : [[id]]));

test("where a cluster has to be cut at the end of a line, it is not in the middle of a meld", () => {
  const rack = rackOf("12345 6789.", keepingTogether([5, 6, 7]));
  rack.mostColumns = 5;
  rack.arrange([
    [1, 2, 3],
    [4, 5, 6, 7, 8, 9],
  ]);
  assert.equal(picture(rack), "123.4 56789");
});

test("another shape cuts no meld, and makes no gap of the end of a full line", () => {
  const rack = rackOf("123 456 7.8", keepingTogether([4, 5, 6]));
  rack.reshape(1, 10);
  assert.equal(picture(rack), "1234567.8.");
  rack.reshape(2, 5);
  assert.equal(picture(rack), "123.. 45678");
});

test("pieces that come and go while the phone is turned leave the player's arrangement whole", () => {
  const rack = rackOf("123. 45.6 7...");
  rack.reshape(1, 12);
  rack.keepOnly([1, 2, 3, 4, 6, 7]);
  rack.admit([8]);
  rack.reshape(3, 4);
  assert.equal(picture(rack), "123. 4..6 78..");
});
