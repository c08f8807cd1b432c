/** A record cut down to one round, since each request for a verdict carries it. */

/** @param {Uint8Array} bytes */
function encodingOf([first, second]) {
  if (first === 0xff || second === 0) return "utf-16le";
  return first === 0xfe || first === 0 ? "utf-16be" : "utf-8";
}

/** The round keeps its place in the list, on which its deal depends. @param {Blob} record @param {number} round */
export async function oneRound(record, round) {
  try {
    const bytes = new Uint8Array(await record.arrayBuffer());
    const whole = JSON.parse(new TextDecoder(encodingOf(bytes)).decode(bytes));
    return new Blob([JSON.stringify({ ...whole, rounds: [...Array(round - 1).fill(null), whole.rounds[round - 1]] })]);
  } catch {
    return record; // The server reads more encodings than the browser does.
  }
}
