/** A lesion's short answer: the call, one risk figure and one action. */

import type { JSX } from "preact";
import type { Status } from "../../generated/engine.js";
import { getAnswer, getDueDate } from "../examination/answer.ts";
import { formatDate } from "../i18n/format.ts";
import { translate } from "../i18n/translate.ts";
import type { LesionGroup } from "../worklist/cases.ts";
import { CallIcon } from "./badge.tsx";

/** `status` is the selected image's. It is the heading if no image of `lesion` has a call. */
export function AnswerCard({ lesion, status }: { lesion: LesionGroup; status: Status }): JSX.Element {
  const { case: combined, headline, risk, notice, referral, work_up: workUp } = getAnswer(lesion);
  const kind = combined.call ?? status;
  const followUpDate = referral?.action === "follow-up" ? getDueDate(lesion) : undefined;
  return (
    <div class={`call answer ${kind}`}>
      <h3>
        <CallIcon kind={kind} />
        {headline ?? translate(`call-${status}`)}
      </h3>
      {risk && <p>{risk}</p>}
      {notice && <p class="notice">{notice}</p>}
      {referral && (
        <p class="next">
          {referral.text} {followUpDate && translate("answer-due", { date: formatDate(followUpDate) })}
        </p>
      )}
      {combined.call && <p class="secondary">{workUp}</p>}
    </div>
  );
}
