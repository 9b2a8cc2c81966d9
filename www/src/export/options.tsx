/** The privacy options that a case file and a referral share. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Checkbox, Slider } from "../components/fields.tsx";
import { translate } from "../i18n/translate.ts";
import type { PrivacyOptions } from "./case-file.ts";

const EDGES = ["top", "bottom", "left", "right"] as const;
const MAX_MARGIN = 0.45;

/** The options last only as long as the calling component, so identifiers are chosen again for each export. */
export function usePrivacyOptions(): { privacy: PrivacyOptions; privacyFields: JSX.Element } {
  const includesIdentifiers = useSignal(false);
  const edges = { top: useSignal(0), bottom: useSignal(0), left: useSignal(0), right: useSignal(0) };
  const { top, bottom, left, right } = edges;
  const margins = { top: top.value, bottom: bottom.value, left: left.value, right: right.value };
  const privacyFields = (
    <>
      <fieldset>
        <legend>{translate("privacy-margins")}</legend>
        <p class="secondary">{translate("privacy-masking-hint")}</p>
        {EDGES.map((edge) => (
          <Slider key={edge} label={translate(`privacy-edge-${edge}`)} value={edges[edge]} max={MAX_MARGIN} />
        ))}
      </fieldset>
      <Checkbox label={translate("privacy-include-identifiers")} checked={includesIdentifiers} />
    </>
  );
  return { privacy: { margins, includesIdentifiers: includesIdentifiers.value }, privacyFields };
}
