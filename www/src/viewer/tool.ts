/** The viewer's tool. Where a swipe also scrolls the page, a finger uses a tool only after the user has selected it. */

import { batch, computed, signal } from "@preact/signals";

export type Tool = "box" | "area" | "pan" | "ruler" | "window";

/** The one-column layout of `app.css`, in which the page scrolls. */
const scrollingLayout = matchMedia("(width < 68rem) or (height < 30rem)");

const selectedTool = signal<Tool>("box");
const isToolArmed = signal(false);
const usesTouch = signal(matchMedia("(pointer: coarse)").matches);
const isPageScrollable = signal(scrollingLayout.matches);
scrollingLayout.addEventListener("change", () => (isPageScrollable.value = scrollingLayout.matches));

/** Whether a swipe over the image is left to the page. */
export const yieldsToScrolling = computed(() => isPageScrollable.value && !isToolArmed.value);
/** Whether the user is working by touch, and must select a tool before drawing. */
export const isTouchIdle = computed(() => usesTouch.value && yieldsToScrolling.value);
export const activeTool = computed((): Tool => (isTouchIdle.value ? "pan" : selectedTool.value));

export function selectTool(name: Tool): void {
  batch(() => {
    selectedTool.value = name;
    isToolArmed.value = name !== "pan";
  });
}

/** Call this when a box or a ruler is finished, so that the next swipe does not replace it. */
export function disarmTool(): void {
  isToolArmed.value = false;
}

/** A pen scrolls the page as a finger does. */
export function recordPointerType(pointerType: string): void {
  usesTouch.value = pointerType !== "mouse";
}
