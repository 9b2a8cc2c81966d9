import type { JSX } from "preact";
import { formatLesionName, getAnswer } from "../examination/answer.ts";
import { translate } from "../i18n/translate.ts";
import type { LesionGroup } from "../worklist/cases.ts";
import { selectedEntry } from "../worklist/entries.ts";
import { Badge } from "./badge.tsx";

/** The calls of an examination's other `lesions`, so that one lesion's answer is not taken for the patient's. */
export function OtherLesions({ lesions }: { lesions: LesionGroup[] }): JSX.Element {
  return (
    <>
      {lesions.map((lesion) => {
        const { call, deciding = 0 } = getAnswer(lesion).case;
        return (
          <button
            key={lesion.record}
            class="other-lesion"
            onClick={() => (selectedEntry.value = lesion.entries[deciding])}
          >
            {formatLesionName(lesion)}{" "}
            {call ? (
              <Badge status="ok" call={call} probability={undefined} />
            ) : (
              <strong>{translate("entry-state-cancelled")}</strong>
            )}
          </button>
        );
      })}
    </>
  );
}
