/** The two images of a comparison, with their outlines. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Finding } from "../../generated/engine.js";
import type { SavedImage } from "../export/case-format.ts";
import type { Size } from "../geometry.ts";
import { translate } from "../i18n/translate.ts";
import { decoderPool } from "../engine/engine.ts";
import { BitmapCanvas, useRenderedImage } from "../viewer/bitmap.tsx";
import { FindingMarks, ImageFrame, SvgOverlay, UserBox } from "../viewer/overlays.tsx";
import type { Entry } from "../worklist/entry.ts";
import type { StoredLesion } from "./format.ts";
import { createImageSource } from "./image-source.ts";
import { runWithStore } from "./session.ts";

const MAX_SIDE = 1200;
/** The approximate size of a displayed image in CSS pixels, which scales the lesion labels. */
const DISPLAYED_SIDE = 240;

interface MarkedImageProps {
  bitmap: ImageBitmap;
  size: Size;
  finding: Finding | undefined;
}

function MarkedImage({ bitmap, size, finding, label }: MarkedImageProps & { label: string }): JSX.Element {
  return (
    <ImageFrame size={size} role="img" aria-label={label}>
      <BitmapCanvas bitmap={bitmap} />
      <SvgOverlay size={size}>
        {finding && <FindingMarks finding={finding} scale={DISPLAYED_SIDE / Math.max(...size)} />}
        {finding?.boxed && finding.box && <UserBox box={finding.box} />}
      </SvgOverlay>
    </ImageFrame>
  );
}

function Placeholder({ hasFailed }: { hasFailed: boolean }): JSX.Element {
  return <p class="secondary">{hasFailed ? translate("viewer-no-image") : translate("viewer-opening")}</p>;
}

export function CurrentImage({ entry }: { entry: Entry }): JSX.Element {
  const { bitmap, errorMessage, isCurrent } = useRenderedImage(entry, entry.frame.value, MAX_SIDE);
  const size = entry.info.value?.size;
  if (!bitmap || !size || !isCurrent) return <Placeholder hasFailed={Boolean(errorMessage)} />;
  const finding = entry.result.value?.finding;
  return <MarkedImage {...{ bitmap, size, finding }} label={translate("register-compare-current")} />;
}

/** Renders the image of `earlier` that is most like `entry`: of its task and view, and then with the highest risk. */
async function renderEarlierImage(
  { summary, lesion }: StoredLesion,
  entry: Entry,
): Promise<MarkedImageProps> {
  const { images } = await runWithStore((store) => store.readCase(summary.id));
  const getRank = ({ finding, view }: SavedImage): number =>
    4 * Number(finding.task === entry.result.value?.finding.task) +
    2 * Number(view === entry.view.value) +
    (finding.probability ?? 0);
  const [image] = images
    .filter((candidate) => candidate.picture && summary.lesions[candidate.lesion]?.id === lesion.id)
    .sort((a, b) => getRank(b) - getRank(a));
  if (!image?.picture) throw new Error(`Lesion ${lesion.id} has no stored image.`);
  const png = await runWithStore((store) => store.readImage(summary.id, images.indexOf(image)));
  const source = await createImageSource(png);
  const { bitmap } = await decoderPool.run((engine) =>
    engine.renderImage({ source, frame: 0, maxSide: MAX_SIDE }),
  );
  return { bitmap, size: image.picture.size, finding: image.finding };
}

/** Give it a new key for another `earlier`. */
export function EarlierImage({ earlier, entry }: { earlier: StoredLesion; entry: Entry }): JSX.Element {
  const [rendered, setRendered] = useState<MarkedImageProps | "failed">();
  useEffect(() => {
    let isCurrent = true;
    renderEarlierImage(earlier, entry).then(
      (image) => (isCurrent ? setRendered(image) : image.bitmap.close()),
      () => isCurrent && setRendered("failed"),
    );
    return () => void (isCurrent = false);
  }, [earlier.summary.saved_at, entry.view.value, entry.result.value?.finding.task]);
  if (typeof rendered !== "object") return <Placeholder hasFailed={rendered === "failed"} />;
  return <MarkedImage {...rendered} label={translate("register-compare-earlier")} />;
}
