/** Where melds stand on the felt. They keep their places; pieces shrink only when something no longer fits. */

const GAP = 0.5;
const ROOMY_GAP = 1.5; // Left beside a new meld where there is room, so that it can grow without pushing.
export const LEADING = 1.17;
const SMALLEST = 8;
// Below this share of the size that a fresh packing would allow, tidying up is worth moving the melds.
const WORTH_REPACKING = 0.84;

/** @typedef {{key: number, width: number, place?: Place}} Item Widths are in piece widths. */
/** @typedef {{rect: Rect, items: Item[]}} Zone */
/** @typedef {{key: number, width: number, x: number}} Placed */

/** @param {Placed[]} line @param {number} width @param {number} columns */
const hasRoom = (line, width, columns) => line.reduce((sum, it) => sum + it.width + GAP, width) <= columns;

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

/** @param {Zone} zone @param {number} size @param {number} height @param {boolean} sticky
 * @returns {[number, Place][] | null} */
function packZone({ rect, items }, size, height, sticky) {
  const columns = rect.width / size;
  /** @type {Placed[][]} */
  const lines = Array.from({ length: Math.floor(rect.height / (size * height * LEADING)) }, () => []);
  const homeless = items.filter(({ key, width, place }) => {
    const line = sticky && place && lines[place.line];
    return !(line && hasRoom(line, width, columns) && line.push({ key, width, x: place.x }));
  });
  lines.forEach((line) => spread(line, columns));
  for (const { key, width } of homeless) {
    const place = sticky
      ? vacancy(lines, width, columns)
      : { line: lines.findIndex((it) => hasRoom(it, width, columns)), x: 0 };
    if (!place || place.line < 0) return null;
    lines[place.line].push({ key, width, x: sticky ? place.x : (lines[place.line].at(-1)?.x ?? -1) + 1 });
    spread(lines[place.line], columns);
  }
  return lines.flatMap((placed, line) =>
    placed.map((it) => /** @type {[number, Place]} */ ([it.key, { line, x: it.x }])),
  );
}

/**
 * Choose the size of a piece, up to `largest`, and a place for each item.
 * @param {Zone[]} zones @param {number} largest @param {number} height Of a piece, in widths.
 * @returns {{size: number, places: Map<number, Place>}}
 */
export function pack(zones, largest, height) {
  /** @param {boolean} sticky */
  const attempt = (sticky) => {
    for (let size = Math.floor(largest); size >= SMALLEST; size--) {
      const packed = zones.map((zone) => packZone(zone, size, height, sticky));
      if (packed.every(Boolean)) return { size, places: new Map(packed.flatMap((it) => it ?? [])) };
    }
    return { size: SMALLEST, places: new Map() };
  };
  const [kept, fresh] = [attempt(true), attempt(false)];
  return kept.size >= fresh.size * WORTH_REPACKING ? kept : fresh;
}
