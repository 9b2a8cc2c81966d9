import type { JSX } from "preact";
import type { Margins, Masking } from "../../generated/engine.js";
import { translate } from "../i18n/translate.ts";
import { BitmapCanvas, useRenderedImage } from "../viewer/bitmap.tsx";
import { FindingMarks, ImageFrame, SvgOverlay, TileHeatMap, UserBox } from "../viewer/overlays.tsx";
import type { Entry } from "../worklist/entry.ts";

const MAX_SIDE = 1200;
/** The approximate size of the preview in CSS pixels, which scales the lesion labels. */
const PREVIEW_SIDE = 320;

/** Only the boxes of a scored result are exempt from masking, since any other may lie on lettering. */
export function getMasking(entry: Entry, margins: Margins): Masking {
  const finding = entry.result.value?.finding;
  return {
    task: finding?.task,
    lesions: finding?.lesions.map(({ box }) => box) ?? [],
    margins,
    scan_area: entry.request.value.scan_area,
  };
}

/**
 * An image as it is exported, with its masked pixels zeroed by the engine. It has `aria-busy` until the pixels match
 * `margins`.
 */
export function MaskedImage({ entry, margins }: { entry: Entry; margins: Margins }): JSX.Element {
  const { bitmap, errorMessage, isCurrent } = useRenderedImage(
    entry,
    entry.frame.value,
    MAX_SIDE,
    getMasking(entry, margins),
  );
  const size = entry.info.value?.size;
  const finding = entry.result.value?.finding;
  const userBox = entry.request.value.user_box;
  return (
    <div class="masked" aria-busy={!isCurrent}>
      {bitmap && size ? (
        <ImageFrame size={size} role="img" aria-label={translate("viewer-image", { number: entry.number })}>
          <BitmapCanvas bitmap={bitmap} />
          {finding && <TileHeatMap finding={finding} size={size} opacity={0.5} />}
          <SvgOverlay size={size}>
            {finding && <FindingMarks finding={finding} scale={PREVIEW_SIDE / Math.max(...size)} />}
            {userBox && <UserBox box={userBox} />}
          </SvgOverlay>
        </ImageFrame>
      ) : (
        <p class="secondary">{errorMessage ? translate("viewer-no-image") : translate("viewer-opening")}</p>
      )}
    </div>
  );
}
