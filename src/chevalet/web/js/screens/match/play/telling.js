/** Moves in full, with the melds that they made, for someone who does not see them. */

import { meldName } from "../../../games/meld-names.js";
import { minus } from "../../../games/melds.js";
import { t } from "../../../lib/i18n.js";
import { describeMove, listOf, seatName } from "../../../parts/people/names.js";
import { winnersTitle } from "./news.js";

/** @param {string[]} meld */
const keyOf = (meld) => [...meld].sort().join();

/** The melds of one table that another lacks. @param {Melds} melds @param {Melds} others */
function notIn(melds, others) {
  const left = others.map(keyOf);
  return melds.filter((meld) => !left.includes(keyOf(meld)) || !left.splice(left.indexOf(keyOf(meld)), 1));
}

/** What a play did to the table. A meld that is still there has its number.
 * @param {Skin} skin @param {View} view @param {string[]} laid @param {Melds} before @param {Melds} after */
function deeds(skin, view, laid, before, after) {
  const reader = skin.reader?.(view.rules);
  /** @param {string[]} codes */
  const pieces = (codes) => codes.map(skin.label).join(", ");
  /** @param {string[]} codes */
  const named = (codes) => {
    const [name, number] = [meldName(skin, reader, codes), view.table.map(keyOf).lastIndexOf(keyOf(codes)) + 1];
    const meld = reader ? t("move.a_meld", { name }) : name;
    return number ? t("move.numbered", { meld, number }) : meld;
  };
  const [gone, made] = [notIn(before, after), notIn(after, before)];
  const each = made.map((codes) => {
    const at = gone.findIndex((old) => !minus(old, codes).length);
    if (at < 0) return t("move.lay", { pieces: named(codes) });
    const added = minus(codes, gone.splice(at, 1)[0]);
    return t("move.add", { pieces: pieces(added), meld: named(codes) });
  });
  return gone.length ? t("move.rearrange", { pieces: pieces(laid), melds: listOf(made.map(named)) }) : each.join(", ");
}

/** The latest moves, a sentence for each. @param {Skin} skin @param {View} view @param {number} count */
export function tellMoves(skin, view, count) {
  const plays = [...view.plays];
  let table = view.table;
  const told = [...view.moves].reverse().map((move) => {
    const [after, play] = [table, move.laid.length ? plays.pop() : undefined];
    table = play?.before ?? table;
    return describeMove(
      skin,
      seatName(view.seats, move.seat),
      move,
      play && deeds(skin, view, move.laid, table, after),
    );
  });
  return told.slice(0, Math.max(0, count)).reverse();
}

/** @param {View} view */
export function whoseTurn(view) {
  if (view.turn === null) return winnersTitle(view);
  return view.turn === view.you ? t("table.your_turn") : t("table.turn_of", { name: seatName(view.seats, view.turn) });
}

/** All that lies between two views, which may be several moves. @param {Skin} skin @param {View} shown @param {View} view */
export function whatHappened(skin, shown, view) {
  const isNewDeal = shown.round !== view.round;
  const drawn = isNewDeal ? [] : minus(view.rack, shown.rack);
  const told = [
    isNewDeal && t("move.dealt", { round: view.round }),
    ...tellMoves(skin, view, view.move_count - (isNewDeal ? 0 : shown.move_count)),
    drawn.length && t("table.drew", { piece: drawn.map(skin.label).join(", ") }),
    whoseTurn(view),
  ];
  return told.filter(Boolean).join(". ");
}
