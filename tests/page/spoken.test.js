import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { SKINS } from "../../src/chevalet/web/js/games/index.js";
import { addSentences } from "../../src/chevalet/web/js/lib/i18n.js";
import { isWithinReach, parse, spell } from "../../src/chevalet/web/js/parts/play/spoken/commands.js";
import { Editor } from "../../src/chevalet/web/js/parts/play/spoken/edits.js";
import { readRack } from "../../src/chevalet/web/js/parts/play/spoken/readings.js";
import { tellMoves, whatHappened } from "../../src/chevalet/web/js/screens/match/play/telling.js";
import { row, seeded, table, written } from "./helpers.js";

for (const name of ["common", "board", "match", "melds", "spoken"])
  addSentences(JSON.parse(readFileSync(new URL(`../../src/chevalet/web/locales/${name}.json`, import.meta.url))));

const NUMBERS = { isWords: false, meldCount: 5 };
const WORDS = { isWords: true, meldCount: 5 };

/** Commands as `kind: pieces < sources > meld`. */
function read(line, game = NUMBERS) {
  const text = ({ kind, pieces, from = [], to, isAfter }) =>
    [kind + (pieces ? `: ${pieces}` : ""), from.length && `< ${from}`, to && `> ${to}`, isAfter && "after"]
      .filter(Boolean)
      .join(" ");
  return parse(line, game).map(text).join("; ");
}

/** The table after a line whose pieces are in notation. On the table, `*` marks those laid in this turn. */
function after(game, melds, rack, line) {
  const [skin, marked] = [SKINS[game], table(melds)];
  const editor = new Editor(
    skin,
    {},
    {
      melds: table(melds.replaceAll("*", "")),
      faceDown: marked.map((meld) => meld.map((code) => (code.endsWith("*") ? null : code))),
      held: row(rack),
      verdict: null,
    },
  );
  for (const command of parse(line, { isWords: !skin.reader, meldCount: marked.length })) {
    const text = command.pieces ?? "";
    editor.apply(command, skin.reader ? [row(text.toUpperCase())] : spell(text));
  }
  return written(editor.melds);
}

test("commands are read in both languages, as people type them", () => {
  const cases = {
    "Red 4 5 6.": "lay: red 4 5 6",
    "aide ?": "help",
    "À qui le tour ?": "time",
    "lay a run from red 4 to red 7": "lay: red 4-red 7",
    "red 4 to 7": "lay: red 4-7",
    "Je pose la suite de 4 à 7 rouge": "lay: 4-7 rouge",
    "du 10 à la dame de cœur": "lay: 10-dame de coeur",
    "de 9 à 11 en orange": "lay: 9-11 orange",
    "Q K A of hearts": "lay: q k a of hearts",
    "red 4 and 5 with a joker": "lay: red 4 , 5 , joker",
    "add blue 9 to 3": "add: blue 9 > 3",
    "blue 9 to 3": "add: blue 9 > 3",
    "add red 1 to 4": "add: red 1 > 4",
    "Ajouter l’as de cœur à la combinaison 2": "add: as de coeur > 2",
    "mets 9 bleu sur 3": "add: 9 bleu > 3",
    "move red 6 from meld 2 to 12": "add: red 6 < 2 > 12",
    "déplacer 6 rouge de 2 a 3": "add: 6 rouge < 2 > 3",
    "7 red blue black from 1, 2 and 4": "lay: 7 red blue black < 1,2,4",
    "take red 6 from 2": "new: red 6 < 2",
    "take back R6": "back: r6",
    "split 2 at 7": "split: 7 > 2",
    "couper la suite 2 après le 7 rouge": "split: 7 rouge > 2 after",
    "join 2 and 3": "join < 3 > 2",
    "swap red 5": "swap: red 5",
    "swap the joker in 2 for red 5": "swap: red 5 > 2",
    "échanger 5 rouge contre le joker de 2": "swap: 5 rouge > 2",
    "R4 R5 R6 | K1-3, end": "lay: r4 r5 r6; lay: k1-3; end",
    "7 8 9 de coeur et défausser le roi de pique": "lay: 7 8 9 de coeur; discard: roi de pique",
    "r1-3 puis finir le tour": "lay: r1-3; end",
    PIOCHE: "draw",
    "draw a card": "draw",
    "draw from the discard pile": "take",
    "prendre la défausse": "take",
    "take the 7 of hearts": "take: 7 of hearts",
    défausse: "piles",
    "read my rack": "rack",
    "chevalet par valeur": "rack_by_number",
    "à qui le tour": "time",
    "end the turn": "end",
    "meld 3": "meld > 3",
    "?": "help",
    " ; ": "",
  };
  for (const [line, expected] of Object.entries(cases)) assert.equal(read(line), expected, line);
});

test("in a game of words, only a command that stands alone is not a word", () => {
  const cases = {
    table: "table",
    "poser table": "lay: table",
    the: "lay: the",
    "lay the": "lay: the",
    add: "lay: add",
    Déjà: "lay: deja",
    "poser le mot cœur": "lay: coeur",
    "maisons avec maison": "lay: maisons < maison",
    "motel from mot and 2": "lay: motel < mot,2",
    "add s to mai(s)on": "add: s > mai(s)on",
    "cat and dog; end": "lay: cat  dog; end",
  };
  for (const [line, expected] of Object.entries(cases)) assert.equal(read(line, WORDS), expected, line);
  assert.equal(written(spell("m a (i) s")), "M A (I) S");
  assert.equal(written(spell("cat, d(o)g")), "C A T | D (O) G");
  assert.throws(() => spell("mai?on"), /in brackets/);
  assert.throws(() => spell("r2d2"), /“2” is not a letter/);
});

test("a line that could mean two things, or lacks a part, says so", () => {
  const cases = {
    "red 1 to 4": /may be a run, or go on meld 4/,
    "draw; red 4 5 6": /Nothing can follow “draw”/,
    add: /Say what after “add”/,
    "split 2": /which meld to cut and where/,
    "join 2": /two different melds/,
    "swap joker": /which piece takes/,
  };
  for (const [line, message] of Object.entries(cases)) assert.throws(() => read(line), message, line);
});

test("pieces come from the melds named, then from loose rows, the rack, and the one meld that has them", () => {
  const cases = [
    ["tiles", "", "R6 R4 R5", "R6 R4 R5", "R4 R5 R6"],
    ["tiles", "B6 B7 B8 | K1 K2 K3", "B9", "B9", "B6 B7 B8 B9 | K1 K2 K3"],
    ["tiles", "R1 R2 R3 R4", "R4 B4 K4", "R4 B4 K4", "R1 R2 R3 R4 | K4 R4 B4"],
    ["tiles", "R1 R2 R3 R4", "R4 B4 K4", "R4 B4 K4 from 1", "R1 R2 R3 | K4 R4 B4"],
    ["tiles", "R1 R2 R3 R4 R5 R6 R7", "B4 K4", "R4 B4 K4", "R1 R2 R3 | K4 R4 B4 | R5 R6 R7"],
    ["tiles", "R1 R2 R3 | K7 K8 K9", "R4", "R1 R2 R3 R4", "R1 R2 R3 R4 | K7 K8 K9"],
    ["tiles", "R1 R2 R3 R4 R5", "R3", "add R3 to 1", "R1 R2 R3 | R3 R4 R5"],
    ["tiles", "R1 R2 J R4 R5 R6", "", "split 1 after 3", "R1 R2 J | R4 R5 R6"],
    ["tiles", "R4 R5 R6 | R1 R2 R3", "", "join 1 and 2", "R1 R2 R3 R4 R5 R6"],
    ["tiles", "R4 J R6", "R5 J K1 K2", "swap R5; K1 K2 J", "R4 R5 R6 | K1 K2 J"],
    ["tiles", "R4 R5 R6 R7*", "", "take back R7", "R4 R5 R6"],
    ["tiles", "", "R4 R9 K1", "new R4 R9 K1", "R4 R9 K1"],
    ["rami", "5H JK 7H | KS KH KD", "6H KC 2C", "swap 6H; JK to 1; KC", "5H 6H 7H JK | KS KH KD KC"],
    ["letters", "", "C T ? A", "cut", "C (U) T"],
    ["letters", "", "C T ? A", "c(a)t", "C (A) T"],
    ["letters", "C A T | D O G", "S ?", "cats", "C A T S | D O G"],
    ["letters", "C A T", "C A T S", "cats", "C A T | C A T S"],
    ["letters", "C (A) T S", "O N", "son from cats", "C (A) T | S O N"],
    ["letters", "C (A) T", "A D G", "swap a; dog", "C A T | D (O) G"],
    ["letters", "C A T | D* (O)* G*", "", "take back dog", "C A T"],
  ];
  for (const [game, melds, rack, line, expected] of cases) assert.equal(after(game, melds, rack, line), expected, line);
});

test("what cannot be done, or could be done in two ways, is refused with its cause", () => {
  const cases = [
    ["tiles", "", "R4 R5", "R4 R5 R6", /You lack red 6/],
    ["tiles", "", "R4 R5 R7", "R4 R5 R7", /The run red 4, red 5, red 7 lacks red 6/],
    ["tiles", "R4 J R6", "K1 K2", "K1 K2 J", /You lack joker/],
    ["tiles", "R1 R2 R3 R4 | R4 R5 R6", "B4 K4", "R4 B4 K4", /red 4 is in melds 1 and 2/],
    ["tiles", "R1 R2 R3 | R5 R6 R7", "R4", "R4", /could go on melds 1 and 2/],
    ["tiles", "R1 R2 R3", "K9", "K9", /No meld takes black 9/],
    ["tiles", "R1 R2 R3", "K9", "add K9 to 1", /neither a run/],
    ["tiles", "R1 R2 R3", "R4", "add R4 to 2", /no meld 2: the table has 1/],
    ["tiles", "R1 R2 R3", "K1 K2 K3", "K1 K2 K3 from 1", /Meld 1 has nothing to give/],
    ["tiles", "R1 R2 R3", "", "take back R3", /not laid red 3/],
    ["tiles", "R1 R2 R3", "", "split 1 at 1", /nothing to cut off/],
    ["tiles", "R4 J R6", "R7", "swap R7", /No joker on the table stands for red 7/],
    ["rami", "4H 5H 6H 7H", "7S 7C", "7H 7S 7C", /You lack 7 of hearts/],
    ["rami", "4H 5H 6H 7H", "7S 7C", "7H 7S 7C from 1", /7 of hearts stays in meld 1/],
    ["letters", "C A T | A C T", "S", "cats", /Each of words 1 and 2/],
    ["letters", "C A T", "D", "dog", /You lack O, G/],
    ["letters", "C A T", "S", "cows from cow", /“cow” is not on the table/],
  ];
  for (const [game, melds, rack, line, message] of cases) assert.throws(() => after(game, melds, rack, line), message);
});

test("no line makes a piece appear or vanish, or fails without a reason", () => {
  const random = seeded(28);
  const words = row("add swap split join new take back at to from ; 1 2 3 9 R3 R4 R5 R6 R7 B4 K4 J");
  const [melds, rack] = ["R1 R2 R3 R4 | R4 J R6 | R5* B5* K5*", "R5 R7 B4 K4 J"];
  let done = 0;
  for (let count = 0; count < 20_000; count++) {
    const line = Array.from({ length: 1 + random(5) }, () => words[random(words.length)]).join(" ");
    try {
      const isRead = ({ kind, pieces = "" }) =>
        row(pieces).every((it) => /^([rbk]\d|j)$/.test(it) || (kind === "split" && /^\d$/.test(it)));
      if (!parse(line, NUMBERS).every(isRead)) continue;
      const left = row(`${melds} ${rack}`.replace(/[*|]/g, ""));
      const down = table(after("tiles", melds, rack, line)).flat();
      for (const code of down) assert.ok(left.includes(code) && left.splice(left.indexOf(code), 1), line);
      for (const code of left) assert.ok(`${rack} B5 K5 R5`.includes(code), line);
      done++;
    } catch (error) {
      if (error.reason !== "typed") throw error;
    }
  }
  assert.ok(done > 200);
});

test("a rack is read by colour, or by number", () => {
  const rack = row("J B2 R10 R2");
  assert.equal(readRack(SKINS.tiles, rack), "You hold 4 tiles: red 2, red 10; blue 2; joker.");
  assert.equal(readRack(SKINS.tiles, rack, true), "You hold 4 tiles: red 2, blue 2; red 10; joker.");
});

test("each of several moves is told with the melds that it made", () => {
  const tables = ["B6 B7 B8", "B6 B7 B8 B9 | R4 J R6 R7", "B7 B8 B9 | R4 J R6 R7 | K6 B6 O6"].map(table);
  const move = (seat, laid) => ({ seat, kind: laid ? "play" : "draw", laid: row(laid), piece: null, score: 0 });
  const view = {
    rules: {},
    seats: ["Al", "Bo", "Cy"].map((name) => ({ name, kind: "human" })),
    table: tables[2],
    moves: [move(2, ""), move(0, "B9 R4 J R6 R7"), move(1, ""), move(2, "K6 O6")],
    plays: [tables[0], tables[1]].map((before) => ({ before })),
  };
  assert.deepEqual(tellMoves(SKINS.tiles, view, 3), [
    "Al added blue 9 to make a run from blue 6 to blue 9, laid a run from red 4 to red 7, with a joker as red 5 (meld 2)",
    "Bo drew",
    "Cy laid black 6, orange 6 and rearranged the table to make a run from blue 7 to blue 9 (meld 1) and a group of black 6, blue 6, orange 6 (meld 3)",
  ]);
  const [shown, now] = [7, 9].map((count) => ({ ...view, round: 1, move_count: count, rack: [], you: 0, turn: 0 }));
  assert.match(whatHappened(SKINS.tiles, shown, now), /^Bo drew\. Cy laid .*\. Your turn$/);
});

test("a command may be a word to lay with a joker, with a word of the table, or without its accent", () => {
  const cases = [
    ["tirer", "T I R E ?", "", true],
    ["draw", "D", "R (A) W", true],
    ["terminé", "T E R M I N E", "", true],
    ["draw", "D ?", "R O W S | C A T", false],
  ];
  for (const [word, rack, melds, expected] of cases)
    assert.equal(isWithinReach(word, row(rack), table(melds)), expected, word);
});
