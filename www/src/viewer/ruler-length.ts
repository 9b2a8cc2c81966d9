/** The length of the ruler, by the user's scale or else by the file's pixel spacing. */

import { measureLength } from "../../generated/engine.js";
import { type Box, computeDistance, type Span } from "../geometry.ts";
import { formatDecimal } from "../i18n/format.ts";
import { translate } from "../i18n/translate.ts";
import type { Entry } from "../worklist/entry.ts";

/** Returns undefined unless one scale applies at both ends. */
export function measureMillimetres({ from, to }: Span, entry: Entry): number | undefined {
  const { scale } = entry.request.value;
  const metadata = entry.info.value?.metadata;
  const containsRuler = ([left, top, width, height]: Box): boolean =>
    [from, to].every(([x, y]) => x >= left && x <= left + width && y >= top && y <= top + height);
  const spacing = metadata?.spacing ?? metadata?.panes?.find(({ bounds }) => containsRuler(bounds))?.spacing;
  if (!scale) return spacing && Math.hypot((to[0] - from[0]) * spacing[0], (to[1] - from[1]) * spacing[1]);
  const finding = entry.imageResult.value?.finding;
  const aspectRatio = spacing ? spacing[1] / spacing[0] : (metadata?.pixel_aspect_ratio ?? 1);
  return finding && measureLength(scale, new Float32Array([...from, ...to]), finding, aspectRatio);
}

export function formatRulerLength(ruler: Span, entry: Entry): string {
  const millimetres = measureMillimetres(ruler, entry);
  return millimetres === undefined
    ? translate("number-pixels", { value: formatDecimal(computeDistance(ruler.from, ruler.to), 0) })
    : translate("number-mm", { value: formatDecimal(millimetres, 1) });
}
