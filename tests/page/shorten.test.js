import assert from "node:assert/strict";
import { test } from "node:test";

import { shorten } from "../../src/chevalet/web/js/games/shorten.js";

const place = (code) => ["KRBOJ".indexOf(code[0]), Number(code.slice(1))];
const shown = (text, isBrief) =>
  shorten(text.split(" "), place, isBrief)
    .map((code) => code ?? "…")
    .join(" ");

test("a meld of six is named in full", () => {
  assert.equal(shown("R1 R2 R3 R4 R5 R6"), "R1 R2 R3 R4 R5 R6");
});

test("where room is short, a run is named by its ends", () => {
  assert.equal(shown("R1 R2 R3 R4 J R6 R7 R8", true), "R1 … R4 J R6 R7 R8");
});

test("a joker, a stray piece or a gap is never left out of a long meld", () => {
  assert.equal(shown("R1 R2 R3 R4 R5 K6 R7 J R9"), "R1 R2 … R5 K6 R7 J R9");
  assert.equal(shown("R1 R2 R3 R4 R5 R7 R8 R9 R10 R11"), "R1 R2 … R5 R7 R8 … R11");
});
