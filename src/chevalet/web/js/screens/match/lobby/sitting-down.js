/** Taking an open seat. */

import { unanswered } from "../../../transport/once.js";
import { nameAt, playerIfPossible } from "../../../transport/player.js";
import { joinWithoutPlayer } from "../taking-a-seat.js";

/** @param {import("../../../transport/connection.js").Connection} connection @param {string | undefined} name */
export async function join(connection, name) {
  const { id } = connection;
  // An earlier press, or another tab, may have taken a seat that this page has not been shown yet.
  if (connection.token) return;
  const earlier = unanswered(`join.${id}`);
  if (earlier) return joinWithoutPlayer(id, earlier.body);
  if (!(await playerIfPossible(name))) return joinWithoutPlayer(id, { name });
  // The socket was opened before there was a player. It must see a seat that comes without an answer.
  connection.open();
  await connection.send("POST", "/join", { name: nameAt(connection.view.seats.findIndex((it) => !it.name)) });
}
