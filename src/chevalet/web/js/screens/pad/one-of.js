/** A choice among names. They may be long, and a drop-down list would cut them. */

import { h } from "../../lib/dom.js";
import { LongList } from "../../parts/club/long-list.js";
import { named } from "../../parts/club/rankings.js";

/** @typedef {{id: string | null, name: string}} Option */

/** @param {string} group @param {Option[]} options @param {string | null} chosen
 * @param {(id: string | null) => void} choose Called for the one that is chosen already, too. */
export function oneOf(group, options, chosen, choose) {
  /** @param {Option} option */
  function line({ id, name }) {
    const onclick = () => choose((chosen = id));
    const radio = h("input", { type: "radio", name: group, checked: id === chosen, onclick });
    return h("li", "", h("label", "choice", radio, named(name)));
  }
  const list = new LongList({ name: "one-of", line, text: (it) => it.name });
  list.show(options);
  return list.element;
}
