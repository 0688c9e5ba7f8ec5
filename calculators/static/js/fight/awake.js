// Keeps the screen on. The browser lets go whenever the page is hidden, so ask again on return.
let lock;

/** Resolves to false if the screen should stay on and this browser will not do it. */
export async function keepAwake(wanted) {
  const held = lock;
  lock = null;
  await held?.release();
  if (!wanted || document.hidden) return true;
  lock = await navigator.wakeLock?.request("screen").catch(() => null);
  return Boolean(lock);
}
