/** The four standard views of a mammogram, hung back to back: the right breast on the viewer's left. */

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { MammogramView, Side } from "../../generated/engine.js";
import { translate } from "../i18n/translate.ts";
import { BitmapCanvas, useRenderedImage } from "../viewer/bitmap.tsx";
import { FindingMarks, SvgOverlay, UserBox } from "../viewer/overlays.tsx";
import { selectedEntry } from "../worklist/entries.ts";
import type { Entry } from "../worklist/entry.ts";
import { MAMMOGRAM_VIEWS, SIDES } from "./lexicon.ts";

const MAX_SIDE = 1024;
/** The approximate size of a view in CSS pixels, which scales the labels of its marks. */
const SHOWN_SIDE = 300;

export const showsHanging = signal(false);

function formatSlotLabel(side: Side, view: MammogramView): string {
  return translate(`view-short-${side}`, { view: translate(`view-short-${view}`) });
}

/** Returns a label such as "Left MLO", or undefined for an image with no view. */
export function formatViewLabel({ side, view: { value: view } }: Entry): string | undefined {
  return view && (side ? formatSlotLabel(side, view) : translate(`view-short-${view}`));
}

export function canHang(entries: Entry[]): boolean {
  return entries.filter((entry) => entry.side && entry.view.value).length > 1;
}

function HungImage({ entry }: { entry: Entry }): JSX.Element | null {
  const { bitmap } = useRenderedImage(entry, entry.frame.value, MAX_SIDE);
  const [size, finding, userBox] = [
    entry.info.value?.size,
    entry.result.value?.finding,
    entry.request.value.user_box,
  ];
  if (!bitmap || !size) return null;
  return (
    <span class="image-frame" style={{ "--aspect": size[0] / size[1] }}>
      <BitmapCanvas bitmap={bitmap} />
      <SvgOverlay size={size}>
        {finding && <FindingMarks finding={finding} scale={SHOWN_SIDE / Math.max(...size)} />}
        {userBox && <UserBox box={userBox} />}
      </SvgOverlay>
    </span>
  );
}

function openEntry(entry: Entry | undefined): void {
  selectedEntry.value = entry;
  showsHanging.value = false;
}

/** Of a view that was repeated, it shows the last. */
export function Hanging({ entries }: { entries: Entry[] }): JSX.Element {
  const renderSlot = (side: Side, view: MammogramView): JSX.Element => {
    const entry = entries.filter((other) => other.side === side && other.view.value === view).at(-1);
    const label = formatSlotLabel(side, view);
    return (
      <button key={`${side} ${view}`} class={side} disabled={!entry} onClick={() => openEntry(entry)}>
        {entry && <HungImage key={entry} entry={entry} />}
        <bdi>{entry ? label : translate("view-missing", { view: label })}</bdi>
      </button>
    );
  };
  return (
    <div class="hanging" dir="ltr">
      {MAMMOGRAM_VIEWS.flatMap((view) => SIDES.map((side) => renderSlot(side, view)))}
    </div>
  );
}
