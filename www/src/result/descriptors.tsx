/** The suggested BI-RADS descriptors of a finding's lesions. */

import type { JSX } from "preact";
import type { Finding, Lesion } from "../../generated/engine.js";
import { translate } from "../i18n/translate.ts";

export function hasDescriptors({ lesions }: Finding): boolean {
  return lesions.some(({ descriptors = [] }) => descriptors.length > 0);
}

function formatDescriptors({ descriptors = [] }: Lesion): string {
  return descriptors.map(({ text }) => text).join(" ");
}

/** Several lesions are numbered as in the list of measurements. */
export function SuggestedDescriptors({ finding: { lesions } }: { finding: Finding }): JSX.Element {
  const texts = lesions.map(formatDescriptors);
  return (
    <div class="descriptors">
      <p class="secondary">{translate("result-descriptors-caption")}</p>
      {texts.length < 2 ? (
        <p>{texts[0]}</p>
      ) : (
        <ol class="measurements">
          {texts.map(
            (text, index) =>
              text && (
                <li key={index} value={index + 1}>
                  {text}
                </li>
              ),
          )}
        </ol>
      )}
    </div>
  );
}
