/** The buttons that send a reaction. */

import { h } from "../../lib/dom.js";
import { button } from "../../lib/widgets.js";
import { FACES, reactionText } from "./reactions.js";

/** @typedef {import("../../transport/connection.js").Connection} Connection */

/** Whether another player would get a reaction, which is not stored. People who share a screen can speak.
 * @param {Connection} connection */
export function hasAudience({ view: { you, seats, setup }, present }) {
  return you !== null && !setup.together && present.some((at) => at !== you && seats[at]?.kind === "human");
}

/** They are hidden if there is no audience. @param {Connection} connection @param {() => void} [onPress] */
export function reactionButtons(connection, onPress) {
  const buttons = Object.keys(FACES).map((reaction) =>
    button(reactionText(reaction), () => {
      onPress?.();
      return connection.send("POST", "/reactions", { reaction });
    }),
  );
  return h("div", { class: "reactions", hidden: !hasAudience(connection) }, buttons);
}
