/** Where melds stand on the felt. They keep their places; pieces shrink only when something no longer fits. */

const GAP = 0.45;
const ROOMY_GAP = 1.5; // Left beside a new meld where there is room, so that it can grow without pushing.
export const LEADING = 1.15;
// Below this share of the size that a fresh packing would allow, tidying up is worth moving the melds.
const WORTH_REPACKING = 0.84;

/** @typedef {{key: number, count: number, place?: Place}} Item A row of `count` pieces. */
/** @typedef {{key: number, width: number, x: number}} Placed Widths are in piece widths. */
/**
 * @typedef {object} Room
 * @property {number} width
 * @property {number} height
 * @property {number} largest The widest that a piece may be, and then the narrowest.
 * @property {number} floor
 * @property {number} usual Above this size, no meld is moved to another line to make room.
 * @property {Pick<Skin, "height" | "pitch">} skin
 */

/** A row that is too long for a line shrinks alone, down to the floor, and then goes on over more lines.
 * @param {number} count @param {number} size @param {Room} room */
export function shapeOf(count, size, { width, floor, skin }) {
  const span = (/** @type {number} */ pieces) => 1 + (pieces - 1) * skin.pitch;
  const lines = Math.ceil(count / Math.max(1, Math.floor((width / floor - 1) / skin.pitch) + 1));
  const perLine = Math.ceil(count / lines);
  const own = Math.min(size, width / span(perLine));
  return { size: own, lines, perLine, width: lines > 1 ? width / size : (span(perLine) * own) / size };
}

/** @param {Placed[]} line @param {number} width @param {number} columns */
const hasRoom = (line, width, columns) => line.reduce((sum, it) => sum + it.width + GAP, width) <= columns + 1e-9;

/** Part the melds of a line that overlap or stick out, moving each as little as it can.
 * @param {Placed[]} line @param {number} columns */
function spread(line, columns) {
  line.sort((a, b) => a.x - b.x);
  let edge = 0;
  for (const it of line) edge = (it.x = Math.max(it.x, edge)) + it.width + GAP;
  edge = columns;
  for (const it of [...line].reverse()) edge = (it.x = Math.min(it.x, edge - it.width)) - GAP;
}

/** @param {Placed[][]} lines @param {number} width @param {number} columns @returns {Place | undefined} */
function vacancy(lines, width, columns) {
  for (const gap of [ROOMY_GAP, GAP]) {
    for (const [line, placed] of lines.entries()) {
      const starts = [0, ...placed.map((it) => it.x + it.width + gap)];
      const x = starts.find((start, at) => start + width <= (placed[at] ? placed[at].x - gap : columns));
      if (x !== undefined) return { line, x };
    }
  }
  const line = lines.findIndex((placed) => hasRoom(placed, width, columns));
  return line < 0 ? undefined : { line, x: columns };
}

/**
 * Place the items on `count` lines, or return null if they do not fit.
 * @param {Item[]} items @param {Room} room @param {number} size @param {number} count
 * @param {boolean} sticky Each stays where it was if it can; otherwise they are packed tightly, in their order.
 * @returns {Map<number, Place> | null}
 */
function placeAll(items, room, size, count, sticky) {
  const columns = room.width / size;
  /** @type {Placed[][]} */
  const lines = Array.from({ length: count }, () => []);
  const shapes = items.map((item) => ({ ...item, ...shapeOf(item.count, size, room) }));
  /** @param {(typeof shapes)[0]} shape @param {number} line */
  const fitsAt = ({ width, lines: span }, line) =>
    line + span <= count && lines.slice(line, line + span).every((it) => hasRoom(it, width, columns));
  /** @param {(typeof shapes)[0]} shape @param {Place} place */
  const put = ({ key, width, lines: span }, { line, x }) =>
    lines.slice(line, line + span).forEach((it) => it.push({ key, width, x }));

  const homeless = [];
  for (const shape of shapes) {
    if (sticky && shape.place && fitsAt(shape, shape.place.line)) put(shape, shape.place);
    else if (sticky && shape.place && size > room.usual) return null;
    else homeless.push(shape);
  }
  lines.forEach((line) => spread(line, columns));
  for (const shape of homeless) {
    const line = lines.findIndex((_, at) => fitsAt(shape, at));
    if (line < 0) return null;
    const tight = { line, x: (lines[line].at(-1)?.x ?? -1) + 1 };
    const place = (sticky && shape.lines === 1 && vacancy(lines, shape.width, columns)) || tight;
    put(shape, place);
    spread(lines[place.line], columns);
  }
  const places = new Map();
  lines.forEach((placed, line) => placed.forEach(({ key, x }) => places.has(key) || places.set(key, { line, x })));
  return places;
}

/**
 * Choose the size of a piece and a place for each item. If they do not fit even at the floor, they go on below the felt.
 * @param {Item[]} items @param {Room} room
 * @returns {{size: number, places: Map<number, Place>, fits: boolean}}
 */
export function pack(items, room) {
  /** @param {number} size The last line needs no space under it. */
  const linesAt = (size) => Math.floor((room.height / (size * room.skin.height) + LEADING - 1) / LEADING);
  /** @param {boolean} sticky */
  const attempt = (sticky) => {
    for (let size = Math.max(room.floor, Math.floor(room.largest)); size >= room.floor; size--) {
      const places = placeAll(items, room, size, linesAt(size), sticky);
      if (places) return { size, places, fits: true };
    }
    return null;
  };
  const [kept, fresh] = [attempt(true), attempt(false)];
  const fitting = kept && kept.size >= (fresh?.size ?? 0) * WORTH_REPACKING ? kept : fresh;
  if (fitting) return fitting;

  /** @param {boolean} sticky @param {number} fewest */
  const overflowing = (sticky, fewest) => {
    for (let lines = fewest; ; lines++) {
      const places = placeAll(items, { ...room, usual: Infinity }, room.floor, lines, sticky);
      if (places) return { lines, places };
    }
  };
  const tight = overflowing(false, Math.max(1, linesAt(room.floor) + 1));
  const loose = overflowing(true, Math.max(tight.lines, ...items.map((item) => (item.place?.line ?? 0) + 1)));
  const isWorthMoving = !items.some((item) => item.place) || tight.lines < loose.lines * WORTH_REPACKING;
  const { places } = isWorthMoving ? tight : loose;
  return { size: room.floor, places, fits: false };
}
