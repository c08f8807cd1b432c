import assert from "node:assert/strict";
import { test } from "node:test";
import { picturesOf } from "../../src/chevalet/web/js/screens/solver/help/steps-layout.js";
import { row, table } from "./helpers.js";

const SIGNS = { still: "", arrived: "+", left: "-" };
const drawn = ({ cells }) => cells.map((cell) => (cell ? SIGNS[cell.state] + cell.code : "_")).join(" ");
const move = (kind, source, result, laid = "") => ({
  kind,
  source: table(source),
  result: table(result),
  laid: row(laid),
});

function pictures(melds, ...moves) {
  const loose = (code) => (code.startsWith("(") ? "?" : code);
  return picturesOf(table(melds), moves, loose).map(({ spots, aside }) =>
    [spots.map((spot) => (spot.isTouched ? `[${drawn(spot)}]` : drawn(spot))).join(" | "), drawn(aside)].join(" // "),
  );
}

test("a piece is shown leaving, set aside, then arriving, and the rest stays where it was", () => {
  const moves = [move("take", "R1 R2 R3 R4", "R2 R3 R4"), move("make", "", "K1 R1 B1", "K1 B1")];
  assert.deepEqual(pictures("R1 R2 R3 R4", ...moves), [
    "[-R1 R2 R3 R4] | _ _ _ // +R1",
    "_ R2 R3 R4 | [+K1 +R1 +B1] // -R1",
  ]);
});

test("melds that are split or joined lie side by side from the start", () => {
  const moves = [move("split", "a b c d", "a b | c d"), move("join", "c d | e f", "c d e f")];
  assert.deepEqual(pictures("a b c d | x y | e f", ...moves), [
    "[a b -c -d] | [+c +d _ _] | e f | x y // ",
    "a b _ _ | [c d +e +f] | [-e -f] | x y // ",
  ]);
});

test("of two like melds one is taken apart, and a new meld takes its place", () => {
  const moves = [move("dismantle", "A (S)", ""), move("make", "", "(O) A K", "K"), move("discard", "", "", "Z")];
  assert.deepEqual(pictures("A (S) | A (S)", ...moves), [
    "[-A -(S) _] | A (S) // +A +?",
    "[+(O) +A +K] | A (S) // -A -?",
    "(O) A K | A (S) // _ _",
  ]);
});
