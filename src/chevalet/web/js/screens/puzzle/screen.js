/** Puzzles: their front page, the archive, and the three kinds on the board. */

import { showArchive } from "./archive.js";
import { showChance } from "./chances.js";
import { showDaily } from "./daily.js";
import { showFront } from "./front.js";
import { adoptReleasedResult, keepInStep } from "./results.js";
import { showSeries } from "./series.js";

/** @type {Record<string, ScreenFunction>} */
const PARTS = { "": showFront, daily: showDaily, archive: showArchive, series: showSeries, missed: showChance };

/** @type {ScreenFunction} */
export async function puzzleScreen(root, signal, part) {
  adoptReleasedResult();
  keepInStep(signal);
  await PARTS[part](root, signal, part);
}
