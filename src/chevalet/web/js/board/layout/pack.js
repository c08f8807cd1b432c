/** Where melds stand on the felt: from the middle and in order between turns, and where they are during one. */

const GAP = 0.45;
const ROOMY_GAP = 1.5; // Left beside a meld where there is room, so that it can grow without pushing.
const SHORTEST = 3;
export const LEADING = 1.15;
// A layout is given up for a tighter one only if its pieces would be smaller than this share of that one's.
const WORTH_REPACKING = 0.84;

/** @typedef {{key: number, count: number, kind?: number, place?: Place}} Item A row of `count` pieces. Rows of
 * different kinds stand apart. One with no kind, such as the free spot, is not lined up: it goes where there is room. */
/** @typedef {Item & ReturnType<typeof shapeOf>} Shape */
/** @typedef {{key: number, width: number, x: number}} Placed Widths are in piece widths. */
/** @typedef {"kept" | "ordered" | "tight"} Way */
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

/** How many lines the felt shows. The last needs no space under it. @param {number} size @param {Room} room */
export const linesAt = (size, { height, skin }) => Math.floor((height / (size * skin.height) + LEADING - 1) / LEADING);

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

/** Centred lines with even gaps. In order, each row follows the last, and each kind begins a line; otherwise a row
 * takes the first line that has room. @param {Shape[]} shapes @param {number} columns @param {boolean} isInOrder */
function lineUp(shapes, columns, isInOrder) {
  /** @type {Placed[][]} */
  const lines = [];
  shapes.forEach(({ key, width, kind, lines: span }, at) => {
    const open = !isInOrder ? lines : kind === shapes[at - 1]?.kind ? lines.slice(-1) : [];
    const line = open.find((it) => hasRoom(it, width, columns));
    if (line) line.push({ key, width, x: 0 });
    else lines.push(...Array.from({ length: span }, () => [{ key, width, x: 0 }]));
  });
  for (const line of lines) {
    const spare = line.reduce((left, it) => left - it.width, columns);
    const gap = Math.max(GAP, Math.min(ROOMY_GAP, spare / (line.length - 0.6)));
    let x = Math.max(0, spare - gap * (line.length - 1)) / 2;
    for (const it of line) x = (it.x = x) + it.width + gap;
  }
  return lines;
}

/** A free place, from the middle down and then up: a line of its own if there is one, or else with room to grow, or else any.
 * @param {Placed[][]} lines @param {number} width @param {number} columns @returns {Place | undefined} */
function vacancy(lines, width, columns) {
  const grown = Math.min(columns, Math.max(width, SHORTEST));
  const [all, middle] = [[...lines.keys()], Math.floor((lines.length - 1) / 2)];
  const order = [...all.slice(middle), ...all.slice(0, middle).reverse()];
  const empty = order.find((line) => !lines[line].length);
  if (empty !== undefined) return { line: empty, x: (columns - grown) / 2 };
  for (const [wanted, gap] of [
    [grown, ROOMY_GAP],
    [width, GAP],
  ]) {
    for (const line of order) {
      const placed = lines[line];
      const ends = placed.map((it) => it.x + it.width + gap);
      const after = ends.findLast((x, at) => x + wanted <= (placed[at + 1] ? placed[at + 1].x - gap : columns));
      const x = after ?? placed[0].x - gap - wanted;
      if (x >= 0) return { line, x };
    }
  }
  const line = lines.findLastIndex((placed) => hasRoom(placed, width, columns));
  return line < 0 ? undefined : { line, x: columns };
}

/**
 * Place the items on `count` lines, or return null if they do not fit.
 * @param {Item[]} items @param {Room} room @param {number} size @param {number} count @param {Way} way
 * @returns {Map<number, Place> | null}
 */
function placeAll(items, room, size, count, way) {
  const columns = room.width / size;
  const shapes = items.map((item) => ({ ...item, ...shapeOf(item.count, size, room) }));
  const linedUp = shapes.filter((it) => way !== "kept" && it.kind !== undefined);
  const filled = lineUp(linedUp, columns, way === "ordered");
  if (filled.length > count) return null;
  const above = Math.floor((count - filled.length) / 2);
  const lines = Array.from({ length: count }, (_, at) => filled[at - above] ?? []);
  /** @param {Shape} shape @param {number} line */
  const fitsAt = ({ width, lines: span }, line) =>
    line + span <= count && lines.slice(line, line + span).every((it) => hasRoom(it, width, columns));
  /** @param {Shape} shape @param {Place} place */
  const put = ({ key, width, lines: span }, { line, x }) =>
    lines.slice(line, line + span).forEach((it) => it.push({ key, width, x }));

  const homeless = [];
  for (const shape of shapes.filter((it) => !linedUp.includes(it))) {
    if (shape.place && fitsAt(shape, shape.place.line)) put(shape, shape.place);
    else if (shape.place && size > room.usual) return null;
    else homeless.push(shape);
  }
  lines.forEach((line) => spread(line, columns));
  for (const shape of homeless) {
    const line = lines.findIndex((_, at) => fitsAt(shape, at));
    if (line < 0) return null;
    const place = (shape.lines === 1 && vacancy(lines, shape.width, columns)) || { line, x: 0 };
    put(shape, place);
    spread(lines[place.line], columns);
  }
  const places = new Map();
  lines.forEach((placed, line) => placed.forEach(({ key, x }) => places.has(key) || places.set(key, { line, x })));
  return places;
}

/**
 * Choose the size of a piece and a place for each item. If they do not fit even at the floor, they go on below the felt.
 * @param {Item[]} items @param {Room} room @param {boolean} isKept Each stays at its place, unless that costs too much.
 * @returns {{size: number, places: Map<number, Place>, fits: boolean}}
 */
export function pack(items, room, isKept) {
  /** The largest pieces that fit, or else the fewest lines at the floor. @param {Way} way */
  const attempt = (way) => {
    for (let size = Math.max(room.floor, Math.floor(room.largest)); size >= room.floor; size--) {
      const places = placeAll(items, room, size, linesAt(size, room), way);
      if (places) return { size, places, fits: true, worth: size };
    }
    const used = items.map((it) => (way === "kept" ? (it.place?.line ?? 0) + 1 : 0));
    for (let lines = Math.max(1, linesAt(room.floor, room) + 1, ...used); ; lines++) {
      const places = placeAll(items, { ...room, usual: Infinity }, room.floor, lines, way);
      if (places) return { size: room.floor, places, fits: false, worth: 1 / lines };
    }
  };
  const [wanted, tight] = [attempt(isKept ? "kept" : "ordered"), attempt("tight")];
  return wanted.worth >= tight.worth * WORTH_REPACKING ? wanted : tight;
}
