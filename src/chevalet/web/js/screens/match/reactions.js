/** The few things that players can say to each other with one tap. */

import { isOnDevice } from "../../lib/address.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { button } from "../../lib/widgets.js";

/** Faces that plain fonts have too, for systems without an emoji font. @type {Record<string, string>} */
const FACES = { bravo: "😎", wow: "😮", laugh: "😄", think: "😕", oops: "😳", thanks: "😊" };

/** @param {string} reaction */
export const reactionText = (reaction) => `${FACES[reaction]} ${t(`reaction.${reaction}`)}`;

/** @param {import("../../transport/connection.js").Connection} connection @param {() => void} [onPress] */
export function reactionButtons(connection, onPress) {
  // People who share a screen can speak, and nobody else watches a device's game.
  if (isOnDevice || connection.view.setup.together) return null;
  const buttons = Object.keys(FACES).map((reaction) =>
    button(reactionText(reaction), () => {
      onPress?.();
      return connection.send("POST", "/reactions", { reaction });
    }),
  );
  return h("div", "reactions", buttons);
}
