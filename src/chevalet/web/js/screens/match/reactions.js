/** The few things that players can say to each other with one tap. */

import { t } from "../../lib/i18n.js";

/** Faces that plain fonts have too, for systems without an emoji font. @type {Record<string, string>} */
export const FACES = { bravo: "😎", wow: "😮", laugh: "😄", think: "😕", oops: "😳", thanks: "😊" };

/** @param {string} reaction */
export const reactionText = (reaction) => `${FACES[reaction]} ${t(`reaction.${reaction}`)}`;
