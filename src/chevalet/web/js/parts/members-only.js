/** Whether this server is closed to the player of this device. */

/** On a server for members only, whoever is in none of its circles can do only what a link invites them to.
 * @param {Me | null} player */
export const isStranger = (player) => "membersOnly" in document.documentElement.dataset && !player?.circles.length;
