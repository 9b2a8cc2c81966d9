/** The active view. It is kept in the URL hash, so that it survives a reload and the back button. */

import { effect, signal } from "@preact/signals";

export const VIEWS = ["room", "register", "lab", "learn"] as const;

const readViewFromUrl = (): (typeof VIEWS)[number] =>
  VIEWS.find((name) => location.hash.split(/[/?]/)[0] === `#${name}`) ?? "room";

export const activeView = signal(readViewFromUrl());

window.addEventListener("hashchange", () => (activeView.value = readViewFromUrl()));

effect(() => {
  if (activeView.value !== readViewFromUrl()) location.hash = activeView.value;
});
