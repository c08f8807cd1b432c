/** The links to circles that this browser knows. The server keeps only their hashes, so it cannot show one again. */

import { recall, remember } from "../lib/storage.js";

/** @typedef {{invite: string, url?: string, qr?: string}} Kept */

/** @returns {Record<string, Kept | undefined>} */
const all = () => recall("invites", {});

/** @param {string} circleId */
export const keptInvite = (circleId) => all()[circleId];

/** @param {string} circleId @param {Kept | null} kept */
export function keepInvite(circleId, kept) {
  remember("invites", { ...all(), [circleId]: kept ? { invite: kept.invite, url: kept.url, qr: kept.qr } : undefined });
}
