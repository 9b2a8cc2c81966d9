import type { JSX } from "preact";
import { formatLesionName, getAnswer } from "../examination/answer.ts";
import { translate } from "../i18n/translate.ts";
import { Badge } from "../result/badge.tsx";
import type { LesionGroup } from "./cases.ts";

/** One line with a lesion's position and call, and how many of its images are suspicious or unread. */
export function LesionCall({ lesion }: { lesion: LesionGroup }): JSX.Element {
  const { call, unread, read, suspicious } = getAnswer(lesion).case;
  return (
    <p class="breast">
      <span>{formatLesionName(lesion)}</span>
      {call && <Badge status="ok" call={call} probability={undefined} />}
      {suspicious > 0 && read > 1 && <span>{translate("worklist-suspicious", { suspicious, read })}</span>}
      {unread > 0 && <strong>{translate("worklist-unread", { unread, total: read + unread })}</strong>}
    </p>
  );
}
