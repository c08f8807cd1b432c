/** The links to circles that this browser knows. The server keeps only their hashes. */

import { recall, remember } from "../../lib/storage.js";

/** `asked` is the request by which an organiser got the link.
 * @typedef {{invite: string, asked?: {by: string, keep: boolean, key: string}}} Kept */

/** @returns {Record<string, Kept | undefined>} */
const all = () => recall("invites", {});

/** @param {string} circleId */
export const keptInvite = (circleId) => all()[circleId];

/** @param {string} circleId @param {Kept | null} kept */
export function keepInvite(circleId, kept) {
  remember("invites", { ...all(), [circleId]: kept ?? undefined });
}
