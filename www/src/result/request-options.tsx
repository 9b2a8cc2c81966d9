import type { JSX } from "preact";
import type { Finding } from "../../generated/engine.js";
import { translate } from "../i18n/translate.ts";
import type { Entry } from "../worklist/entry.ts";

/** Confirms the outline, or diagnoses again: with a candidate box, without the user's box, area or scale, or as a breast. */
export function RequestOptions({
  entry,
  finding,
}: {
  entry: Entry;
  finding: Finding | undefined;
}): JSX.Element {
  const { user_box: userBox, is_breast: isBreast, scan_area: scanArea, scale } = entry.request.value;
  const isConfirmed = entry.isOutlineConfirmed.value;
  return (
    <div class="request-options">
      {userBox && finding?.status === "ok" && !finding.boxed && (
        <p class="hint">{translate("result-box-unused")}</p>
      )}
      {finding?.outline && (
        <button aria-pressed={isConfirmed} onClick={() => (entry.isOutlineConfirmed.value = !isConfirmed)}>
          {translate(isConfirmed ? "result-outline-confirmed" : "result-confirm-outline")}
        </button>
      )}
      {finding?.candidates.map((box, index) => (
        <button key={index} onClick={() => void entry.diagnose({ user_box: box })}>
          {translate("result-candidate", { number: index + 1 })}
        </button>
      ))}
      {finding?.is_other_organ && (
        <button onClick={() => void entry.diagnose({ is_breast: true })}>
          {translate("result-confirm-breast")}
        </button>
      )}
      {isBreast && (
        <button onClick={() => void entry.diagnose({ is_breast: false })}>
          {translate("result-withdraw-breast")}
        </button>
      )}
      {userBox && (
        <button onClick={() => void entry.diagnose({ user_box: undefined })}>
          {translate("result-remove-box")}
        </button>
      )}
      {scanArea && (
        <button onClick={() => void entry.diagnose({ scan_area: undefined })}>
          {translate("result-remove-area")}
        </button>
      )}
      {scale && (
        <button onClick={() => void entry.diagnose({ scale: undefined })}>
          {translate("result-remove-scale")}
        </button>
      )}
    </div>
  );
}
