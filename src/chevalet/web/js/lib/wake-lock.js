/** Keeping the screen on, where the browser allows it. Plain HTTP has no Wake Lock. */

/** A browser takes the lock back whenever the page is hidden, and some give it only after a touch.
 * @param {AbortSignal} signal Lets the screen sleep again. @param {(isAwake: boolean) => void} [changed] */
export function keepAwake(signal, changed) {
  /** @type {WakeLockSentinel | undefined} */
  let lock;
  let isAsking = false;

  async function take() {
    if (isAsking || document.hidden || (lock && !lock.released)) return;
    isAsking = true;
    lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    isAsking = false;
    if (signal.aborted) await lock?.release();
    else changed?.(Boolean(lock));
  }

  document.addEventListener("visibilitychange", take, { signal });
  addEventListener("pointerup", take, { signal });
  signal.addEventListener("abort", () => lock?.release());
  take();
}
