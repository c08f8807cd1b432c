/** The runs and groups that begin with a number, each of which is one key. */

const [SHORTEST, LONGEST] = [3, 13];

/** For each suit, its runs from a rung, shortest first. @param {string[][]} ladders @param {number} rung */
export function runsFrom(ladders, rung) {
  return ladders.map((ladder) => {
    const longest = ladder.slice(rung, rung + LONGEST);
    return longest.map((_, at) => longest.slice(0, at + 1)).slice(SHORTEST - 1);
  });
}

/** The group of a rung less each suit in turn, then the whole one. @param {string[][]} ladders @param {number} rung */
export function groupsOf(ladders, rung) {
  const all = ladders.map((ladder) => ladder[rung]);
  return [...all.map((absent) => all.filter((code) => code !== absent)), all];
}
