/** Finds what cannot be read or reached on the page as it stands. layout.py runs it, and says what counts as a fault. */

export async function layoutFaults() {
  const [PIECE_FLOOR, INDEX_FLOOR] = [26, 14];
  // In pixels: what rounding, borders and shadows may account for.
  const SLACK = 1.5;
  const PIECES = ".piece, .face:not(.piece *, .heap *, .flying *)";
  const CONTROLS = "button:not(.piece), a[href], input, select, textarea, summary";
  const UNSEEN = ".unseen, .ghost, script, style, noscript, option, textarea *";
  const MAY_BE_SMALL = ".status, .solution li, .notice, .game-card, .took, .keypad";
  const BADGES = ".owner, .order";
  const PASSING = ".toast, .banner, .bubble";

  const root = document.documentElement;
  const styles = new Map();
  const faults = [];

  function style(element) {
    if (!styles.has(element)) styles.set(element, getComputedStyle(element));
    return styles.get(element);
  }

  function report(kind, what) {
    faults.push({ kind, what });
  }

  async function settle() {
    await document.fonts.ready;
    for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
    const finite = document.getAnimations().filter((it) => Number.isFinite(it.effect.getComputedTiming().endTime));
    await Promise.allSettled(finite.map((it) => it.finished));
  }

  // Shapes. A shape is a convex polygon, since cards in a fan are turned.

  function corners({ left, top, right, bottom }) {
    return [new DOMPoint(left, top), new DOMPoint(right, top), new DOMPoint(right, bottom), new DOMPoint(left, bottom)];
  }

  function bounds(shape) {
    const [xs, ys] = [shape.map((it) => it.x), shape.map((it) => it.y)];
    return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
  }

  const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
  const between = (a, b, share) => new DOMPoint(a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share);
  /** How far a point is inside the edge that goes clockwise from `a` to `b`. */
  const inside = (a, b, point) => ((b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x)) / distance(a, b);
  const edges = (shape) => shape.map((point, at) => [point, shape[(at + 1) % shape.length]]);
  const holds = (shape, point) => edges(shape).every(([a, b]) => inside(a, b, point) > 0);

  /** How far one of two shapes would have to move to be clear of the other. */
  function depth(one, other) {
    const reach = (shape, points) => edges(shape).map(([a, b]) => Math.max(...points.map((it) => inside(a, b, it))));
    return Math.min(...reach(one, other), ...reach(other, one));
  }

  function intersection(boxes) {
    const [left, top] = ["left", "top"].map((side) => Math.max(...boxes.map((it) => it[side])));
    const [right, bottom] = ["right", "bottom"].map((side) => Math.min(...boxes.map((it) => it[side])));
    return { left, top, right, bottom };
  }

  const hasRoom = (box) => box.right - box.left > SLACK && box.bottom - box.top > SLACK;

  /** An element's four corners on the screen, after every transform. */
  function shapeOf(element) {
    let matrix = new DOMMatrix();
    for (let it = element; it; it = it.parentElement) {
      const { transform, rotate, scale } = style(it);
      const [across = 1, down = across] = scale === "none" ? [] : scale.split(" ").map(Number);
      const own = new DOMMatrix().rotate(parseFloat(rotate) || 0).scale(across, down);
      matrix = own.multiply(new DOMMatrix(transform)).multiply(matrix);
    }
    const box = element.getBoundingClientRect();
    if (!matrix.b && !matrix.c) return corners(box);
    [matrix.e, matrix.f] = [box.x + box.width / 2, box.y + box.height / 2];
    const [x, y] = [element.offsetWidth / 2, element.offsetHeight / 2];
    return corners({ left: -x, top: -y, right: x, bottom: y }).map((it) => it.matrixTransform(matrix));
  }

  // What is on the page.

  function isShown(element) {
    if (style(element).display === "contents") return isShown(element.parentElement);
    return !element.closest(UNSEEN) && element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  }

  function nameOf(element) {
    const own = [element.localName, ...element.classList].join(".");
    return element.classList.length || !element.parentElement ? own : `${nameOf(element.parentElement)} ${own}`;
  }

  const quoted = (text) => `"${text.trim().slice(0, 30)}"`;

  /** The elements that clip this one, from the inside out; and whether it stays put when the page scrolls. */
  function framesOf(element, isText) {
    const frames = [];
    let position = "static";
    for (let it = element; it !== document.body; it = it.parentElement) {
      const its = style(it);
      const escapes = position === "fixed" || (position === "absolute" && its.position === "static");
      if (escapes && its.transform === "none") continue;
      const clips = its.display !== "inline" && (its.overflowX !== "visible" || its.overflowY !== "visible");
      if (clips && (isText || it !== element)) frames.push(it);
      position = its.position;
    }
    return { frames, isFixed: position === "fixed" };
  }

  function item(kind, element, name, shape) {
    return { kind, element, name, shape, box: bounds(shape), ...framesOf(element, kind === "text") };
  }

  function pieces(scope) {
    return [...scope.querySelectorAll(PIECES)].filter(isShown).map((element) => {
      const { code, row } = element.dataset;
      const name = row ? `piece ${code} (row ${row})` : `piece in ${nameOf(element.parentElement.parentElement)}`;
      return item("piece", element, name, shapeOf(element));
    });
  }

  function controls(scope) {
    return [...scope.querySelectorAll(CONTROLS)].filter(isShown).flatMap((element) => {
      const name = `${nameOf(element)} ${quoted(element.ariaLabel ?? element.name ?? "")}`.replace(' ""', "");
      const shapes = style(element).display === "inline" ? [...element.getClientRects()].map(corners) : null;
      return (shapes ?? [shapeOf(element)]).map((shape) => item("control", element, name, shape));
    });
  }

  /** Each line of each text, without the blank that a typeface leaves above and below its letters. */
  function texts(scope) {
    const [walker, found] = [document.createTreeWalker(scope, NodeFilter.SHOW_TEXT), []];
    while (walker.nextNode()) {
      const { data, parentElement: element } = walker.currentNode;
      if (!data.trim() || element.closest(".face, textarea") || !isShown(element)) continue;
      const range = new Range();
      range.setStart(walker.currentNode, data.length - data.trimStart().length);
      range.setEnd(walker.currentNode, data.trimEnd().length);
      const name = `${quoted(data)} in ${nameOf(element)}`;
      const lines = [...range.getClientRects()].filter(hasRoom);
      const count = new Set(lines.map((it) => Math.round(it.top))).size;
      if (count > data.trim().split(/[\s-]+/).length && data.trim().length / count < 5) {
        report("cut", `${name} is broken into ${count} lines`);
      }
      for (const { left, right, top, bottom, height } of lines) {
        const ink = { left, right, top: top + height * 0.2, bottom: bottom - height * 0.15 };
        found.push(item("text", element, name, corners(ink)));
      }
    }
    return found;
  }

  // Cut, or out of reach.

  function paddingBox(element) {
    const box = element.getBoundingClientRect();
    const [left, top] = [box.left + element.clientLeft, box.top + element.clientTop];
    return { left, top, right: left + element.clientWidth, bottom: top + element.clientHeight };
  }

  const AXES = [
    { start: "left", end: "right", overflow: "overflowX", scrolled: "scrollLeft", length: "scrollWidth" },
    { start: "top", end: "bottom", overflow: "overflowY", scrolled: "scrollTop", length: "scrollHeight" },
  ];

  /** Return what hides a part of an item however far everything is scrolled, if anything does. */
  function hiddenBy({ box, frames, isFixed }, { start, end, overflow, scrolled, length }) {
    let [from, to] = [box[start], box[end]];
    const leaves = (low, high) => from < low - SLACK || to > high + SLACK;
    for (const frame of frames) {
      const [mode, view] = [style(frame)[overflow], paddingBox(frame)];
      if (mode === "visible") continue;
      if (mode === "hidden" || mode === "clip") {
        if (leaves(view[start], view[end])) return nameOf(frame);
        continue;
      }
      const origin = view[start] - frame[scrolled];
      if (leaves(origin, origin + frame[length]) || !hasRoom(view)) return nameOf(frame);
      if (leaves(view[start], view[end])) [from, to] = [view[start], view[end]];
    }
    if (start === "left") return leaves(0, root.clientWidth) && "the screen";
    const scrolls = !isFixed && style(root).overflowY !== "hidden" && style(document.body).overflowY !== "hidden";
    return (scrolls ? leaves(-scrollY, root.scrollHeight - scrollY) : leaves(0, root.clientHeight)) && "the screen";
  }

  function checkReach(it) {
    const edge = AXES.map((axis) => hiddenBy(it, axis)).find(Boolean);
    if (edge) report(it.kind === "text" ? "cut" : "overflow", `${it.name} goes past the edge of ${edge}`);
    const button = it.kind === "text" && !it.element.closest(BADGES) && it.element.closest("button, .button");
    if (!button || edge) return;
    const { left, top, right, bottom } = bounds(shapeOf(button));
    const spill = Math.max(left - it.box.left, top - it.box.top, it.box.right - right, it.box.bottom - bottom);
    if (spill > SLACK) report("overflow", `${it.name} spills out of its button`);
  }

  function checkChoice(select) {
    const twin = select.cloneNode(false);
    twin.append(new Option(select.selectedOptions[0]?.text));
    twin.style.cssText = "position: fixed; width: auto; min-width: 0; max-width: none";
    select.after(twin);
    const lacking = twin.offsetWidth - select.offsetWidth;
    twin.remove();
    const mayLack = parseFloat(style(select).paddingRight) / 2 + SLACK;
    if (lacking > mayLack) report("cut", `${quoted(twin.textContent)} does not fit in ${nameOf(select)}`);
  }

  function checkSidewaysScroll(scope) {
    for (const element of [root, ...scope.querySelectorAll(".dialog-body")]) {
      const extra = element.scrollWidth - element.clientWidth;
      if (extra > SLACK) report("overflow", `${nameOf(element)} scrolls sideways by ${extra} px`);
    }
  }

  // Overlap.

  const isCard = ({ element }) => element.matches(".card") || element.querySelector(".card") !== null;
  const isOnRack = ({ element }) => element.dataset.row === "rack";
  const rowOf = ({ element }) => element.dataset.row ?? element.closest(".pieces, .mini-table, .entry > *, .pile");
  const areFanned = (a, b) => [a, b].every((it) => it.kind === "piece" && isCard(it)) && rowOf(a) === rowOf(b);

  /** The bar that holds an item still while the rest scrolls under it, or the notice that floats over the rest. */
  function layerOf({ element }) {
    for (let it = element; it; it = it.parentElement) {
      if (it.matches(`${PASSING}, dialog`)) return it;
      if (!["sticky", "fixed"].includes(style(it).position)) continue;
      const scroller = framesOf(it, false).frames[0] ?? root;
      if (scroller.scrollHeight > scroller.clientHeight || scroller.scrollWidth > scroller.clientWidth) return it;
    }
    return null;
  }

  function isMeant(a, b) {
    if (b.kind !== "piece") return false;
    if (a.element.closest(BADGES)) return true;
    return a.element.closest(".rack-meld") ? isCard(b) && isOnRack(b) : areFanned(a, b);
  }

  /** What is scrolled out of a frame cannot touch what is outside that frame. */
  function touch(a, b) {
    const frames = [...a.frames, ...b.frames].filter((it) => a.frames.includes(it) !== b.frames.includes(it));
    return hasRoom(intersection([a.box, b.box, ...frames.map(paddingBox)])) && depth(a.shape, b.shape) > SLACK;
  }

  function checkPair(a, b) {
    const [outer, inner] = a.element.contains(b.element) ? [a, b] : [b, a];
    if (outer.kind !== "text" && outer.element.contains(inner.element)) return;
    if (a.element === b.element || isMeant(a, b) || isMeant(b, a) || layerOf(a) !== layerOf(b)) return;
    if (touch(a, b)) report("overlap", `${a.name} and ${b.name}`);
  }

  /** A sheet that leaves the page in use may take the rack's place, but not the table's. */
  function checkSheet(sheet, all) {
    const cover = item("control", sheet, nameOf(sheet), shapeOf(sheet));
    const hidden = all.filter((it) => it.element.dataset.row && !isOnRack(it) && touch(cover, it));
    if (hidden.length) report("overlap", `${cover.name} covers ${hidden.length} pieces of the table`);
  }

  // Size.

  /** How much of a card's left edge shows, at two heights of its index, past the cards that lie on it. */
  function showing(card, all) {
    const height = (it) => parseInt(style(it.element).zIndex) || 0;
    const isAbove = (it) => (height(it) - height(card) || all.indexOf(it) - all.indexOf(card)) > 0;
    const above = all.filter((it) => hasRoom(intersection([it.box, card.box])) && areFanned(card, it) && isAbove(it));
    const [topLeft, topRight, bottomRight, bottomLeft] = card.shape;
    const widths = [0.2, 0.45].map((down) => {
      const [from, to] = [between(topLeft, bottomLeft, down), between(topRight, bottomRight, down)];
      const isCovered = (x) => above.some((it) => holds(it.shape, between(from, to, x / distance(from, to))));
      let shown = 0;
      while (shown < INDEX_FLOOR && !isCovered(shown + 0.25)) shown += 0.5;
      return shown;
    });
    return Math.min(...widths);
  }

  function checkSize(piece, all) {
    if (piece.element.closest(MAY_BE_SMALL)) return;
    const [from, to] = shapeOf(piece.element.querySelector(".face") ?? piece.element);
    const width = distance(from, to);
    if (width < PIECE_FLOOR - 0.1) return report("small", `${piece.name} is ${width.toFixed(1)} px wide`);
    const shown = isCard(piece) ? showing(piece, all) : INDEX_FLOOR;
    if (shown < INDEX_FLOOR) report("small", `${piece.name} shows ${shown} px`);
  }

  // Absence.

  function checkPresence(selector) {
    const found = [...document.querySelectorAll(selector)];
    const isInSight = (element) => {
      const { box, frames } = item("text", element, "", shapeOf(element));
      const screen = { left: 0, top: 0, right: root.clientWidth, bottom: root.clientHeight };
      const seen = intersection([box, screen, ...frames.map(paddingBox)]);
      return hasRoom(box) && Object.keys(box).every((side) => Math.abs(box[side] - seen[side]) <= SLACK);
    };
    if (!found.length || !found.every((it) => isShown(it) && isInSight(it))) report("missing", selector);
  }

  await settle();
  const scope = [...document.querySelectorAll(":modal")].at(-1) ?? document.body;
  const allPieces = pieces(scope);
  const items = [...allPieces, ...controls(scope), ...texts(scope)].filter((it) => hasRoom(it.box));
  if (!items.length) report("empty", "nothing is shown");
  if (scope === document.body) window.required?.forEach(checkPresence);
  checkSidewaysScroll(scope);
  items.forEach(checkReach);
  items.forEach((a, at) => {
    for (const b of items.slice(at + 1)) {
      if (a.box.left < b.box.right && b.box.left < a.box.right && a.box.top < b.box.bottom && b.box.top < a.box.bottom)
        checkPair(a, b);
    }
  });
  for (const sheet of scope.querySelectorAll("dialog[open]")) checkSheet(sheet, allPieces);
  for (const piece of allPieces) checkSize(piece, allPieces);
  [...scope.querySelectorAll("select")].filter(isShown).forEach(checkChoice);
  return faults;
}
