/** Two characters for each name at a table, and never the same for two. */

/** Neither case nor an accent tells two badges apart at a glance. @param {string} text */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** A name's first letter, the one that usually goes with it, and all the others. @param {string} name */
function lettersOf(name) {
  const words = (name.normalize().match(/[\p{L}\p{N}]+/gu) ?? ["#"]).map((it) => [...it]);
  const [first, ...rest] = words.flat();
  return { first: [...first.toUpperCase()][0], usual: words[1]?.[0] ?? rest[0] ?? "", rest };
}

/** Names that begin alike take the first letter that is theirs alone, as Mi and Mc for Marie and Marc, or a number.
 * @param {string[]} names */
export function initialsOf(names) {
  const all = names.map(lettersOf);
  const usuals = all.map(({ first, usual }) => plain(first + usual));
  const taken = new Set(usuals);
  return all.map(({ first, usual, rest }, seat) => {
    const rivals = all.filter((_, other) => other !== seat && usuals[other] === usuals[seat]);
    if (!rivals.length) return first + usual;
    const own = rest.filter((it, at) => rivals.every((rival) => plain(rival.rest[at] ?? "") !== plain(it)));
    const seconds = [...own, String(seat + 1), ..."123456789"];
    const free = seconds.find((it) => !taken.has(plain(first + it)));
    taken.add(plain(first + free));
    return first + free;
  });
}
