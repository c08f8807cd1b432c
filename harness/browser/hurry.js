/** Lets a test skip the page's pauses, which are made for people. Nothing is skipped unasked. It runs before the page. */

export function allowHurry() {
  // In milliseconds. No guard against a second tap lasts longer.
  const BETWEEN_PRESSES = 1000;
  const [LOOK_EVERY, PATIENCE] = [40, 30_000];
  const [realSet, realClear, realFetch] = [setTimeout, clearTimeout, fetch];
  const timers = new Map();
  const requests = new Set();
  let [skipped, hurrying] = [0, 0];

  window.setTimeout = (action, length = 0, ...given) => {
    const run = () => timers.delete(id) && action(...given);
    const id = realSet(run, length);
    timers.set(id, { length, run });
    return id;
  };
  window.clearTimeout = (id) => {
    timers.delete(id);
    realClear(id);
  };
  window.fetch = (...given) => {
    const request = { since: performance.now() };
    requests.add(request);
    return realFetch(...given).finally(() => requests.delete(request));
  };

  /** A request that is older than a pause has been held up on purpose. */
  const awaitsAnswer = () => [...requests].some((it) => performance.now() - it.since < BETWEEN_PRESSES);
  const nextTask = (delay = 0) => scheduler.postTask(() => {}, { delay });

  /** End every timer that was set for `longest` or less. An error in one is the page's, as it would have been. */
  async function skip(longest) {
    for (const { length, run } of [...timers.values()].sort((a, b) => a.length - b.length)) {
      if (length <= longest) realSet(run);
    }
    await new Promise((resolve) => realSet(resolve));
  }

  function stop() {
    hurrying++;
  }

  /** Go on doing that between the server's answers, until `stop` or the next press. */
  async function keepSkipping(longest) {
    const mine = ++hurrying;
    await nextTask(LOOK_EVERY);
    while (mine === hurrying) {
      if (!awaitsAnswer()) await skip(longest);
      await nextTask(LOOK_EVERY);
    }
  }

  /** Be where a person is a second later: the answers have come, and no tap is the second of two. */
  async function pause() {
    for (let waited = 0; awaitsAnswer() && waited < BETWEEN_PRESSES; waited += 10) await nextTask(10);
    skipped += BETWEEN_PRESSES;
    await skip(BETWEEN_PRESSES);
    keepSkipping(BETWEEN_PRESSES);
  }

  async function untilGone(selector) {
    for (let waited = 0; document.querySelector(selector); waited += 10) {
      if (waited > PATIENCE) throw new Error(`${selector} is still there`);
      await nextTask(10);
    }
  }

  function postdate(event) {
    Object.defineProperty(event, "timeStamp", { value: event.timeStamp + skipped });
  }

  for (const type of ["pointerdown", "pointerup", "click"]) addEventListener(type, postdate, true);
  addEventListener("pointerdown", stop, true);
  window.hurry = { skip, pause, stop, untilGone, keepSkipping: (longest) => void keepSkipping(longest) };
}
