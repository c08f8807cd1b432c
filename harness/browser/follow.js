/** Makes each step of some plays on the page's own board, by the gesture that its sentence names. For each play, it
 * returns the rows after each step, less what is set aside, and stops at the first gesture that the board refuses. */

export async function follow(plays) {
  const { Moves } = await import("/js/board/input/moves.js");
  const { BoardState } = await import("/js/board/model/state.js");
  const { SKINS } = await import("/js/games/index.js");

  async function followed({ position, steps }) {
    let face = null;
    const skin = { ...SKINS[position.game], askFace: SKINS[position.game].askFace && (async () => face) };
    const state = Object.assign(new BoardState(skin), { editable: true });
    state.load(position, {});
    const [{ draft }, moves, aside] = [state, new Moves(state, null, { draw() {}, skip() {} }), new Set()];
    const codes = (row) => row.pieces.map((it) => it.code);
    const rows = () => draft.rows.filter((row) => !row.pieces.some((it) => aside.has(it.id)));
    const sorted = (meld) => String([...meld].sort());
    const rowOf = (meld, other) =>
      rows().find((it) => it !== other && String(codes(it)) === String(meld)) ??
      rows().find((it) => it !== other && !skin.typed && sorted(codes(it)) === sorted(meld));
    const pick = (pool, code) => {
      const at = pool.findIndex((it) => it.code === code);
      return pool.splice(at < 0 ? pool.findIndex((it) => skin.loose(it.code) === skin.loose(code)) : at, 1)[0];
    };

    async function drop(pieces, target) {
      if (!pieces.every(({ id }) => state.canMove(id))) throw new Error("a piece may not be moved");
      const ids = pieces.map((it) => it.id);
      face ??= pieces[0].code;
      await moves.drop(ids, target);
      face = null;
    }

    /** Drop one piece at a time at its place in the result, going outwards from what is there. */
    async function build({ source, result: [result], pieces, laid }) {
      const [row, held] = [source.length ? rowOf(source[0]) : null, draft.held];
      const spare = [...laid.map((code) => pick(held, code)), ...[...aside].map((id) => draft.piece(id))];
      const start = source.length ? `,${result},`.indexOf(`,${source[0]},`) : 0;
      const before = `,${result},`.slice(0, Math.max(0, start) + 1).split(",").length - 2;
      const own = [...(row?.pieces ?? [])];
      const respelt = () => result.map((code, at) => [code, at, own.some((it) => it.code === code) ? own : spare]);
      let key = row?.key;
      const put = async (piece, code, index) => {
        aside.delete(piece.id);
        face = code;
        await drop([piece], key ? { kind: "row", key, index } : { kind: "felt" });
        key ??= draft.rowOf(piece.id).key;
      };
      if (state.reader?.readings(result).every((it) => !it.isRun) && pieces.length) {
        for (const code of pieces) await put(pick(spare, code), code, 99);
      } else if (start < 0 && skin.typed) {
        for (const at of result.keys()) await put(pick(respelt()[at][2], result[at]), result[at], at);
      } else if (start < 0 && !pieces.length) {
        for (const [at, code] of result.entries()) await put(pick(own, code), code, at);
      } else {
        const [left, right] = start < 0 ? [[], pieces] : [result.slice(0, before), result.slice(before + own.length)];
        for (const code of left.reverse()) await put(pick(spare, code), code, 0);
        for (const code of right) await put(pick(spare, code), code, 99);
      }
    }

    async function setAside(pieces) {
      await drop(pieces, { kind: "felt" });
      pieces.forEach(({ id }) => aside.add(id));
    }

    const gestures = {
      add: build,
      make: build,
      reorder: build,
      discard() {},
      dismantle: ({ source }) => setAside(rowOf(source[0]).pieces),
      split: ({ source, result }) => drop(rowOf(source[0]).pieces.slice(result[0].length), { kind: "felt" }),
      take({ source, result }) {
        const staying = [...result[0]];
        const stays = (at) => (skin.typed ? at === 0 : at >= 0) && staying.splice(at, 1);
        const pieces = rowOf(source[0]).pieces;
        const jokers = pieces.filter((it) => it.code === skin.joker);
        const before = `,${source[0]},`.indexOf(`,${result[0]},`);
        const skipped = jokers.length > 1 && before > 0 ? `,${source[0]}`.slice(0, before).split(",").length - 1 : 0;
        return setAside(pieces.filter(({ code }, at) => at < skipped || !stays(staying.indexOf(code))));
      },
      join({ source, result }) {
        const row = rowOf(source[0]);
        const index = String(result[0]) === String(source) ? 99 : 0;
        return drop(rowOf(source[1], row).pieces, { kind: "row", key: row.key, index });
      },
      async swap({ source, result, laid }) {
        const row = rowOf(source[0]);
        const index = source[0].findIndex((code, at) => code !== result[0][at]);
        // At letters it is dropped on the joker itself, and otherwise anywhere on the meld.
        const over = row.pieces[skin.typed ? index : 0].id;
        await drop([pick(draft.held, laid[0])], { kind: "row", key: row.key, index: skin.typed ? index : 0, over });
        const freed = row.pieces.find(({ id }) => draft.rowOf(id).key !== row.key);
        if (!freed) throw new Error("no joker was freed");
        aside.add(freed.id);
      },
    };

    const tables = [];
    try {
      for (const step of steps) {
        await gestures[step.kind](step);
        tables.push(rows().map(codes));
      }
    } catch (error) {
      return { tables, refused: error.message };
    }
    return { tables, refused: null };
  }

  const answers = [];
  for (const play of plays) answers.push(await followed(play));
  return answers;
}
