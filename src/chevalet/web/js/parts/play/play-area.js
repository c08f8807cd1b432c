/** A board with its status line, its hint button and its main button: what a match and an exercise share. */

import { Board } from "../../board/board.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { loadLater } from "../../lib/later.js";
import { recall } from "../../lib/storage.js";
import { iconButton, wordButton } from "../../lib/widgets.js";
import { request } from "../../transport/api.js";
import { fitDoor } from "./door.js";
import { draftWords } from "./draft-words.js";
import { MainButton } from "./main-button.js";
import { StatusLine } from "./status-line.js";

const STEP = 2200;
const LETTER = 50; // A long sentence stays for as long as it takes to read.
const JUDGE_PATIENCE = 8000;

const boardPreferences = () => ({
  largePieces: recall("large_pieces", false),
  keepSorted: recall("keep_sorted", false),
});

/** @type {(draft: Parameters<BoardHost["judge"]>[0], signal?: AbortSignal) => Promise<Verdict>} */
export const judge = (draft, signal) =>
  request("POST", "/api/judge", draft, undefined, { signal, patience: JUDGE_PATIENCE });

/** @param {() => Parameters<typeof import("./rule-sheet.js").showRules>[0]} setup @param {AbortSignal} signal */
export function rulesButton(setup, signal) {
  return iconButton("rules", t("app.rules"), async () => {
    const { showRules } = await loadLater("parts/play/rule-sheet.js");
    if (!signal.aborted) showRules(setup());
  });
}

/**
 * @typedef {object} AreaHost
 * @property {() => Rules} rules
 * @property {() => string[]} [agreed] The words that the table accepts besides the list's.
 * @property {() => import("./main-button.js").Meaning} meaning What the main button is for now.
 * @property {() => [string, "" | "good"]} news What to say when there is nothing to say of the draft.
 * @property {() => string | null} [aboutDraft] What to say of the draft in place of the referee's words, if anything.
 * @property {() => unknown} onHint
 * @property {BoardHost["onDiscard"]} onDiscard
 * @property {BoardHost["onPile"]} onPile
 * @property {BoardHost["onPutBack"]} [onPutBack]
 * @property {() => void} [onChange]
 * @property {() => Promise<import("./spoken/interpreter.js").MatchReadings>} [readings] What the board cannot tell.
 */

export class PlayArea {
  /** What the status line says until the draft changes. @type {{text: string, tone: "" | "bad", revision: number} | null} */
  told = null;
  #skip = new AbortController();
  #signal;
  /** @type {(() => void) | undefined} */
  #keepFocus;

  /** @param {Skin} skin @param {AreaHost} host @param {AbortSignal} signal */
  constructor(skin, host, signal) {
    this.host = host;
    this.#signal = signal;
    this.skin = skin;
    this.status = new StatusLine(skin);
    this.main = new MainButton();
    this.hint = wordButton("hint", t("board.hint"), host.onHint);
    const { onDiscard, onPile, onPutBack } = host;
    const onChange = (/** @type {boolean} */ byPlayer) => this.refresh(byPlayer);
    /** @type {BoardHost["judge"]} */
    const ask = (draft, until) => judge({ agreed: host.agreed?.(), ...draft }, until);
    /** @type {Board} */
    this.board = new Board(
      skin,
      { judge: ask, onChange, onDiscard, onPile, onPutBack, onSubmit: () => this.main.press() },
      signal,
    );
    this.board.set(boardPreferences());
    this.board.tools.append(this.hint);
    this.bar = h("div", "tools", this.board.tools, this.main.element);
    addEventListener("preferences", () => this.board.set(boardPreferences()), { signal });
    addEventListener("online", () => this.board.set({ online: true }), { signal });
  }

  refresh(byPlayer = false) {
    const { turn } = this.board;
    const skip = { label: t("board.skip"), act: () => this.skip(), isReady: false };
    const game = this.board.element.closest(".game");
    if (game) queueMicrotask((this.#keepFocus ??= fitDoor(game, this, this.#signal)));
    this.hint.disabled = !turn.editable;
    this.main.set(turn.busy ? skip : this.host.meaning(), byPlayer);
    this.host.onChange?.();
    if (turn.busy) return;
    if (this.told?.revision !== turn.revision) this.told = null;
    const words = draftWords(this.skin, this.host.rules(), turn);
    const instead = words && this.host.aboutDraft?.();
    if (this.told) this.status.say(this.told.text, this.told.tone);
    else if (instead) this.status.say(instead);
    else if (words) this.status.say(...words);
    else this.status.say(...this.host.news(), true);
  }

  /** Go to the end of what is being played out. */
  skip() {
    this.#skip.abort();
  }

  /** Say something until the draft changes; or with null, stop saying it. @param {string | null} text @param {"" | "bad"} tone */
  tell(text, tone = "") {
    this.told = text === null ? null : { text, tone, revision: this.board.turn.revision };
    this.refresh();
    if (tone !== "bad") return;
    this.status.shake();
    // A refused card goes back among the others, or the next to be picked would make two.
    this.board.set({ chosen: null });
  }

  /** Whether a card is chosen to end the turn with. If none is, say what to do. */
  requireDiscard() {
    const { chosen, held } = this.board.turn;
    if (!chosen) this.tell(t(held.length ? "board.choose_discard" : "board.keep_a_card"), "bad");
    return chosen;
  }

  /** Show frames, which the main button can skip. @param {BoardFrame[]} frames @param {Melds} [end] */
  play(frames, end) {
    if (!this.board.turn.busy) this.#skip = new AbortController();
    return this.board.play(frames, { end, skip: this.#skip.signal });
  }

  /** Play a solution out on the table, step by step. Resolves to whether it reached its end. @param {Solution} solution */
  async demonstrate({ frames, steps, after, discard }) {
    const shown = frames.map((melds, at) => ({
      melds,
      milliseconds: Math.max(STEP, steps[at].length * LETTER),
      onShow: () => this.status.say(`${at + 1}/${frames.length} · ${steps[at]}`),
    }));
    const ended = await this.play(shown, after);
    if (ended) this.board.set({ chosen: discard });
    return ended;
  }
}
