/** Asking the table to accept a word that the list lacks, and answering. It speaks through the notices. */

import { t } from "../../../lib/i18n.js";
import { listOf, briefName } from "../../../parts/people/names.js";

export class WordQuestion {
  /** The word that this player's turn was refused for, and at which move. */
  #refused = { word: "", move: -1 };
  /** The last message that the player has put away. */
  #dismissed = "";

  /** @param {import("../../../transport/connection.js").Connection} connection @param {import("../notices.js").Notices} notices */
  constructor(connection, notices) {
    this.connection = connection;
    this.notices = notices;
    notices.first = () => this.#offer() ?? this.#question();
    notices.draw();
  }

  /** @param {string} word With "", there is nothing to offer any more. */
  offer(word) {
    this.#refused = { word, move: this.connection.view.move_count };
    this.#dismissed = "";
    this.notices.draw();
  }

  /** An offer lasts for as long as its word is on the table. @param {Melds} melds */
  follow(melds) {
    const { word } = this.#refused;
    if (word && !melds.some((meld) => meld.join("").replace(/[()]/g, "") === word)) this.offer("");
  }

  /** @param {string} word @param {boolean} [agrees] Without it, ask. */
  #vote(word, agrees) {
    return this.connection.send("POST", "/words", { word, agrees });
  }

  /** @returns {import("../notices.js").Message | null} */
  #offer() {
    const { voters, you, stakes, move_count: move, agreed } = this.connection.view;
    const { word } = this.#refused;
    if (!word || this.#refused.move !== move || you === null || agreed.includes(word)) return null;
    const isAlone = voters.every((at) => at === you);
    const key = isAlone ? (stakes[you] === "rated" ? "agree.offer_rated" : "agree.offer_alone") : "agree.offer";
    const act = () => this.#vote(word).then(() => this.offer(""));
    return {
      text: t(key, { word }),
      action: { label: t(isAlone ? "agree.accept" : "agree.ask"), act },
      dismissLabel: t("agree.no"),
      dismiss: () => this.offer(""),
    };
  }

  /** @returns {import("../notices.js").Message | null} */
  #question() {
    const { question, seats, turn, you, agreed } = this.connection.view;
    if (!question || turn === null || you === null) return null;
    const { word, awaited, refused_by: refuser } = question;
    if (awaited.includes(you) && refuser === null) {
      return {
        text: t("agree.question", { name: briefName(seats, turn), word }),
        action: { label: t("agree.accept"), act: () => this.#vote(word, true) },
        dismissLabel: t("agree.refuse"),
        dismiss: () => this.#vote(word, false),
      };
    }
    const names = listOf((refuser === null ? awaited : [refuser]).map((at) => briefName(seats, at)));
    const key = agreed.includes(word) ? "agree.accepted" : refuser === null ? "agree.waiting" : "agree.refused";
    const text = t(key, { word, names });
    const dismiss = () => {
      this.#dismissed = text;
      this.notices.draw();
    };
    return text === this.#dismissed || refuser === you ? null : { text, dismiss };
  }
}
