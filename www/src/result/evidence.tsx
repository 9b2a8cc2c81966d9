/** What stands behind a lesion's answer: how often its call was right, and where its action comes from. */

import type { JSX } from "preact";
import { findDecidingEntry, getAnswer } from "../examination/answer.ts";
import { translate } from "../i18n/translate.ts";
import { clinicRule } from "../settings/referral-rule.ts";
import type { LesionGroup } from "../worklist/cases.ts";
import { getAdvice, PrevalenceField } from "./prevalence.tsx";

export function Evidence({ lesion }: { lesion: LesionGroup }): JSX.Element {
  const { case: combined, referral } = getAnswer(lesion);
  const entry = findDecidingEntry(lesion);
  const advice = entry && getAdvice(entry);
  const task = entry?.result.value?.finding.task;
  return (
    <>
      {entry && <p>{translate("evidence-risk", { number: entry.number })}</p>}
      {/* The count for single images does not apply to a call that combines several. */}
      {advice && <p>{combined.message ?? `${advice.of_100} ${advice.assumed_share}`}</p>}
      {advice && <p>{advice.reliability}</p>}
      {referral && (
        <p>
          {translate(clinicRule.value ? "evidence-clinic-rule" : "evidence-default-rule", {
            situation: translate(`rule-situation-${referral.situation}`),
          })}{" "}
          <span class="secondary">{translate("rule-sources")}</span>
        </p>
      )}
      {task && !entry.savedResult && !combined.message && <PrevalenceField task={task} />}
    </>
  );
}
