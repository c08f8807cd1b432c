/** The owner's page. */

import { fill } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { page } from "../../lib/widgets.js";
import { takeKey } from "./asking.js";

/** @type {ScreenFunction} */
export async function ownerScreen(root) {
  takeKey();
  fill(root, page(t("owner.title")));
}
