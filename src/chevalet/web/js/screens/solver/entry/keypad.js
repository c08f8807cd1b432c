/**
 * The keys under the thumb. A single piece is a suit, which stays chosen, and a number. A whole meld is its lowest
 * number, and then one of the runs and groups that begin with it.
 */

import { withPieces } from "../../../games/mentions.js";
import { h, svg } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { icon } from "../../../lib/icons.js";
import { button, iconButton } from "../../../lib/widgets.js";
import { RACK } from "./model.js";
import { groupsOf, runsFrom } from "./shortcuts.js";

/** @typedef {import("./entry.js").Entry} Entry */

const [NUMBERS, COLUMNS] = [13, 7];
const BIN = "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14M10 11v6M14 11v6";

/** @param {Skin} skin @param {string} code */
export const numberOf = (skin, code) => skin.index(code).textContent;

/** A piece's suit without its number. @param {Skin} skin @param {string} code */
function suitOf(skin, code) {
  const index = skin.index(code);
  index.firstChild?.remove();
  return index;
}

/** @param {string} name @param {Child} face @param {() => unknown} action @param {Record<string, any>} attributes */
const key = (name, face, action, attributes = {}) =>
  button(face, action, { class: "key", "data-focus": name, ...attributes });

/** The last of some pieces, and how many times the box could give them all. @param {Entry} entry @param {string[]} codes */
function withCopies({ skin, reading }, codes) {
  const code = codes[codes.length - 1];
  const face = skin.reader || code === skin.joker ? skin.index(code) : h("span", "index", code);
  return [face, h("small", { "data-copies": Math.min(...codes.map((it) => reading.box.left(it))) })];
}

/** @param {Entry} entry @param {string} code */
function pieceKey(entry, code) {
  const { skin, model, reading } = entry;
  const isSpent = code !== model.selectedCode && reading.box.lacking([code]).length > 0;
  return key(`key-${code}`, withCopies(entry, [code]), () => entry.add(code), {
    class: isSpent ? "key spent" : "key",
    "aria-label": t("entry.left", { piece: skin.label(code), count: reading.box.left(code) }),
    "data-code": code,
  });
}

/** @param {Entry} entry */
function eraseKey({ model }) {
  return key("erase", icon("erase"), () => model.erase(), {
    class: "key plain erase",
    "aria-label": t("solver.erase"),
  });
}

/** @param {Entry} entry @param {string[][]} ladders */
function pieceKeys(entry, ladders) {
  const { skin } = entry;
  const suits = ladders.map(([code], suit) => {
    const name = code.replace(/^A|1$/, "");
    return key(`suit-${name}`, suitOf(skin, code), () => entry.show({ suit }), {
      "aria-label": t(`suit.${name}`),
      "aria-pressed": String(suit === entry.suit),
      "data-suit": name,
    });
  });
  const codes = [...ladders[entry.suit].slice(0, NUMBERS), skin.joker];
  const keys = codes.map((code) => pieceKey(entry, code));
  return [h("div", "key-line suits", suits, eraseKey(entry)), h("div", "keys", keys)];
}

/** @param {Entry} entry @param {string[][]} ladders */
function numberKeys(entry, ladders) {
  const { skin, model } = entry;
  const keys = ladders[0].slice(0, NUMBERS).map((code, rung) => {
    const face = h("span", "index", numberOf(skin, code));
    return key(`number-${rung}`, face, () => entry.show({ rung }), { "data-number": rung + 1 });
  });
  const oneByOne = key("one-by-one", t("entry.one_by_one"), () => model.oneByOne(), { class: "key plain" });
  return [
    h("div", "key-line", h("small", "tip", t("entry.joker_tip")), oneByOne),
    h("div", "keys", keys, pieceKey(entry, skin.joker)),
  ];
}

/** @param {Entry} entry @param {string[][]} ladders @param {number} rung */
function meldKeys(entry, ladders, rung) {
  const { skin, reading } = entry;
  /** @param {string[]} codes @param {Child} face @param {string} label */
  const meldKey = (codes, face, label) =>
    key(`meld-${codes.join("-")}`, face, () => entry.addMeld(codes), {
      class: reading.box.lacking(codes).length ? "key spent" : "key",
      "aria-label": label,
      "data-meld": codes.join(" "),
    });
  const groups = groupsOf(ladders, rung).map((codes) => {
    const suits = codes.map((code) => suitOf(skin, code));
    const face = [h("b", "", numberOf(skin, codes[0])), h("span", "group-suits", suits)];
    return meldKey(codes, face, codes.map(skin.label).join(", "));
  });
  const all = runsFrom(ladders, rung);
  const hasMore = all[0].length > COLUMNS;
  const [from, to] = !hasMore ? [0] : entry.showsLongRuns ? [COLUMNS - 1] : [0, COLUMNS - 1];
  const runs = all.map((ofSuit) => {
    const keys = ofSuit.slice(from, to).map((codes) => {
      const last = codes[codes.length - 1];
      const label = t("entry.run", { first: skin.label(codes[0]), last: skin.label(last) });
      return meldKey(codes, withCopies(entry, codes), label);
    });
    return h("div", "keys", keys);
  });
  const more = key("more", icon(from ? "back" : "next"), () => entry.show({ rung, showsLongRuns: !from }), {
    class: "key plain more",
    "aria-label": t(from ? "entry.shorter" : "entry.longer"),
  });
  return [h("div", "key-line", groups), h("div", "runs", runs, hasMore && more)];
}

/** Where to go next, or what to do with the selected piece. @param {Entry} entry */
function targets(entry) {
  const { model } = entry;
  const { row, at } = model.spot;
  /** @param {string} name @param {Child} label @param {() => unknown} action @param {Record<string, any>} [more] */
  const target = (name, label, action, more) => key(name, label, action, { class: "key plain", ...more });
  const bin = svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: BIN }));
  const isInMeld = row !== RACK && model.row().length > 0;
  const label = { class: "key plain narrow", "aria-label": t("entry.remove", { name: entry.nameOf(row) }) };
  const remove = isInMeld && target("remove", bin, () => model.removeMeld(), label);
  if (model.selectedCode && isInMeld) {
    return [
      target("before", t("entry.before"), () => model.step(-1)),
      target("after", t("entry.after"), () => model.step(1)),
      target("cut", t("entry.cut"), () => model.cut(), { disabled: at === 0 }),
      remove,
    ];
  }
  /** @param {boolean} isOn */
  const pressed = (isOn) => ({ "aria-pressed": String(isOn) });
  const newMeld = t(entry.skin.reader ? "solver.new_meld" : "entry.add_word");
  return [
    target("new-meld", newMeld, () => model.newMeld(), pressed(row !== RACK && !isInMeld)),
    entry.hasRack && target("rack", t("solver.rack"), () => model.moveTo(RACK), pressed(row === RACK)),
    remove,
  ];
}

/** What the next tap does. @param {Entry} entry @returns {Child} */
export function prompt(entry) {
  const { skin, model, reading, rung } = entry;
  const ladders = reading.reader?.ladders;
  if (ladders && rung !== null) {
    const group = h("p", "", t("entry.prompt_group", { number: numberOf(skin, ladders[0][rung]) }));
    return [group, runsFrom(ladders, rung)[0].length > 0 && h("p", "", t("entry.prompt_run"))];
  }
  if (model.selectedCode) return withPieces(skin, t("entry.prompt_replace", { piece: model.selectedCode }));
  if (ladders && model.awaitsWholeMeld) return t("entry.prompt_meld");
  return t(ladders ? "entry.prompt_piece" : "entry.prompt_letter", { name: entry.nameOf(model.spot.row) });
}

/** The buttons beside the prompt. @param {Entry} entry */
export function historyKeys(entry) {
  const { model } = entry;
  if (entry.rung !== null) return iconButton("close", t("app.cancel"), () => entry.show({}));
  const undo = iconButton("undo", t("entry.undo"), () => model.undo());
  const redo = iconButton("redo", t("entry.redo"), () => model.redo(), icon("undo"));
  undo.disabled = !model.canUndo;
  for (const it of [undo, redo]) it.dataset.repeats = "";
  return [model.canRedo && redo, undo];
}

/** @param {Entry} entry */
export function drawKeys(entry) {
  const { info, model, reading, rung } = entry;
  const ladders = reading.reader?.ladders;
  if (ladders && rung !== null) return meldKeys(entry, ladders, rung);
  const line = h("div", "key-line targets", targets(entry));
  if (ladders) return [(model.awaitsWholeMeld ? numberKeys : pieceKeys)(entry, ladders), line];
  const letters = info.pieces.map((code) => pieceKey(entry, code));
  return [h("div", "keys", letters, eraseKey(entry)), line];
}
