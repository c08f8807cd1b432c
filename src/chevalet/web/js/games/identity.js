/** Finding which physical piece each code of a new table is, so that pieces travel and do not blink. */

let serial = 0;
export const newId = () => ++serial;

/** @param {Piece[]} pieces */
export const codesOf = (pieces) => pieces.map((piece) => piece.code);

/** Remove from `pool` a piece like `code`, and return it with that code.
 * @param {Skin} skin @param {Piece[]} pool @param {string} code @returns {Piece | undefined} */
export function claim(skin, pool, code) {
  let at = pool.findIndex((piece) => piece.code === code);
  if (at < 0) at = pool.findIndex((piece) => skin.loose(piece.code) === skin.loose(code));
  return at < 0 ? undefined : { id: pool.splice(at, 1)[0].id, code };
}

/** @param {string[]} codes @param {Row} row */
function likeness(codes, row) {
  const left = codesOf(row.pieces);
  if (left.join() === codes.join()) return Infinity;
  const shared = codes.filter((code) => left.includes(code) && left.splice(left.indexOf(code), 1)).length;
  return shared - left.length / 100;
}

/**
 * Make the rows of `melds` from the pieces of `rows`, then from `spare`, then from new ones.
 * @param {Skin} skin @param {Melds} melds @param {Row[]} rows @param {Piece[]} spare Loses what is used.
 * @returns {{rows: Row[], unused: Piece[]}}
 */
export function matchRows(skin, melds, rows, spare) {
  const pairs = melds.flatMap((codes, at) => rows.map((row) => ({ at, row, likeness: likeness(codes, row) })));
  /** @type {Map<number, Row>} */
  const heirs = new Map();
  const pools = new Map(rows.map((row) => [row, [...row.pieces]]));
  const free = new Set(rows);
  for (const { at, row } of pairs.filter((it) => it.likeness > 0).sort((a, b) => b.likeness - a.likeness || 0)) {
    if (!heirs.has(at) && free.delete(row)) heirs.set(at, row);
  }
  const kept = melds.map((codes, at) => {
    const heir = heirs.get(at);
    return codes.map((code) => heir && claim(skin, pools.get(heir) ?? [], code));
  });
  const unused = [...pools.values()].flat();
  /** @param {string} code */
  const find = (code) => claim(skin, unused, code) ?? claim(skin, spare, code) ?? { id: newId(), code };
  const made = melds.map((codes, at) => ({
    key: heirs.get(at)?.key ?? newId(),
    pieces: codes.map((code, index) => kept[at][index] ?? find(code)),
  }));
  return { rows: made, unused };
}
