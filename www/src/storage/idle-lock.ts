/** Locks the vault after a time with no input. It compares timestamps, since timers stop in sleep and in hidden tabs. */

import { effect } from "@preact/signals";
import { isUnlocked, lockVault } from "./vault.ts";

export const IDLE_TIMEOUT_MINUTES = 5;
const CHECK_INTERVAL_MS = 1000;
const INPUT_EVENTS = ["pointerdown", "pointermove", "keydown", "input", "wheel"];

/** The wall clock can be set back, and the monotonic clock can stop in sleep. */
const readClocks = (): { wall: number; monotonic: number } => ({
  wall: Date.now(),
  monotonic: performance.now(),
});

function watchIdleTime(): () => void {
  let lastInput = readClocks();
  const lockIfIdle = (): void => {
    const { wall, monotonic } = readClocks();
    const idleMs = Math.max(wall - lastInput.wall, monotonic - lastInput.monotonic);
    if (idleMs >= IDLE_TIMEOUT_MINUTES * 60_000) lockVault();
  };
  // The first input after sleep may come before the timer, and must not count as activity.
  const handleInput = (): void => {
    lockIfIdle();
    lastInput = readClocks();
  };
  const abortController = new AbortController();
  const options = { capture: true, passive: true, signal: abortController.signal };
  for (const type of INPUT_EVENTS) window.addEventListener(type, handleInput, options);
  document.addEventListener("visibilitychange", lockIfIdle, options);
  const timer = setInterval(lockIfIdle, CHECK_INTERVAL_MS);
  return () => {
    abortController.abort();
    clearInterval(timer);
  };
}

effect(() => (isUnlocked.value ? watchIdleTime() : undefined));
