/** The verdicts that this tab has been given, so that a reload does not ask for them again. */

const PLACE = "chevalet.verdicts";
const MOST_KEPT = 12;

/** By round and seat, the latest last. */
let kept = read();

/** @returns {Map<string, TurnVerdict[]>} */
function read() {
  try {
    return new Map(JSON.parse(sessionStorage.getItem(PLACE) ?? "[]"));
  } catch {
    return new Map();
  }
}

/** @param {string} key */
export const keptVerdicts = (key) => kept.get(key) ?? [];

/** @param {string} key @param {TurnVerdict[]} verdicts */
export function keepVerdicts(key, verdicts) {
  const others = [...kept].filter(([other]) => other !== key);
  kept = new Map(others.slice(1 - MOST_KEPT)).set(key, verdicts);
  try {
    sessionStorage.setItem(PLACE, JSON.stringify([...kept]));
  } catch {
    // They last as long as the page.
  }
}
