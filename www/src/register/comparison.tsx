/** An earlier lesion of the same patient and side beside the selected one, with the change in size. */

import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Dialog } from "../components/dialog.tsx";
import { Select } from "../components/fields.tsx";
import { formatPosition, getLesionSize, type LesionSize } from "../examination/answer.ts";
import { translate } from "../i18n/translate.ts";
import type { LesionGroup } from "../worklist/cases.ts";
import type { Entry } from "../worklist/entry.ts";
import { CurrentImage, EarlierImage } from "./comparison-images.tsx";
import { canFollow, isReferral, listLesions } from "./follow-ups.ts";
import type { StoredLesion } from "./format.ts";
import { formatMillimetres, formatOptionalDate, formatOutcome, formatSize } from "./labels.tsx";
import { getExaminationLink, getLesionLink } from "./links.ts";
import { compareNewestFirst, isSameReference } from "./search.ts";
import { runRegisterAction, summaries, unlockRegister } from "./session.ts";
import { hasRegister } from "./store.ts";

interface Props {
  entry: Entry;
  lesion: LesionGroup;
}

function formatSizeChange(earlier: LesionSize | undefined, current: LesionSize | undefined): string {
  if (!earlier?.millimetres || !current) return translate("register-change-unknown");
  const difference = Math.round(10 * (current.millimetres - earlier.millimetres)) / 10;
  if (difference === 0) return translate("register-change-none");
  const size = formatMillimetres(Math.abs(difference));
  const percent = translate("number-percent", {
    value: Math.round((100 * Math.abs(difference)) / earlier.millimetres),
  });
  return translate(`register-change-${difference > 0 ? "larger" : "smaller"}`, { size, percent });
}

function ImagePair({ entry, lesion, earlier }: Props & { earlier: StoredLesion }): JSX.Element {
  return (
    <div class="image-pair">
      <figure>
        <figcaption>
          <strong>{translate("register-compare-earlier")}</strong>
          <span>{formatOptionalDate(earlier.summary.date)}</span>
          <span>{formatPosition(earlier.lesion.position)}</span>
          <span>{formatSize(earlier.lesion.size)}</span>
        </figcaption>
        <EarlierImage key={earlier.lesion.id} earlier={earlier} entry={entry} />
      </figure>
      <figure>
        <figcaption>
          <strong>{translate("register-compare-current")}</strong>
          <span>{formatOptionalDate(lesion.examination.details.value.date)}</span>
          <span>{formatPosition(lesion.record.details.value)}</span>
          <span>{formatSize(getLesionSize(lesion))}</span>
        </figcaption>
        <CurrentImage entry={entry} />
      </figure>
    </div>
  );
}

function listCautions({ entry, lesion }: Props, { summary, lesion: earlier }: StoredLesion): string[] {
  const sizes = [earlier.size, getLesionSize(lesion)];
  const task = entry.result.value?.finding.task;
  const isEstimated = sizes.some((size) => size?.source === "unconfirmed" || size?.source === "box");
  const cautions = [
    entry.patientKey &&
      summary.patient_key &&
      entry.patientKey !== summary.patient_key &&
      translate("register-other-patient"),
    sizes.every(Boolean) && isEstimated && translate("register-caution-unconfirmed"),
    task && earlier.tasks.some((other) => other !== task) && translate("register-caution-other-task"),
  ];
  return cautions.filter((caution): caution is string => Boolean(caution));
}

function LesionComparison({ candidates, ...props }: Props & { candidates: StoredLesion[] }): JSX.Element {
  const { lesion } = props;
  const { follows } = getLesionLink(lesion.record);
  const [selectedId, setSelectedId] = useState(follows.value);
  const [isEnlarged, setIsEnlarged] = useState(false);
  const earlier = (candidates.find((stored) => stored.lesion.id === selectedId) ??
    candidates[0]) as StoredLesion;
  const isLinked = follows.value === earlier.lesion.id;
  const outcome = formatOutcome(earlier.lesion);
  const options = candidates.map(({ summary, lesion: { id, position, size } }): [string, string] => [
    id,
    [formatOptionalDate(summary.date), formatPosition(position), formatSize(size)].join(" · "),
  ]);
  return (
    <>
      {candidates.length > 1 && (
        <Select
          label={translate("register-compare-with")}
          value={earlier.lesion.id}
          options={options}
          onChange={setSelectedId}
        />
      )}
      <ImagePair {...props} earlier={earlier} />
      <p>
        <strong>{formatSizeChange(earlier.lesion.size, getLesionSize(lesion))}</strong>
      </p>
      {listCautions(props, earlier).map((caution) => (
        <p key={caution} class="caution">
          {caution}
        </p>
      ))}
      {outcome && <p>{translate("register-compare-outcome", { outcome })}</p>}
      <p class="secondary">{translate("register-compare-limits")}</p>
      {canFollow(lesion.examination.details.value, lesion.record.side.value, earlier) && (
        <label class="checkbox">
          <input
            type="checkbox"
            checked={isLinked}
            onChange={() => (follows.value = isLinked ? undefined : earlier.lesion.id)}
          />
          {translate("register-link")}
        </label>
      )}
      {isLinked && !outcome && (
        <p class="secondary">
          {isReferral(earlier) ? translate("register-link-referral") : translate("register-link-closes")}
        </p>
      )}
      <p class="actions">
        <button onClick={() => setIsEnlarged(true)}>{translate("register-compare-enlarge")}</button>
      </p>
      {isEnlarged && (
        <Dialog
          title={translate("register-compare-title")}
          className="comparison-dialog"
          onClose={() => setIsEnlarged(false)}
        >
          <ImagePair {...props} earlier={earlier} />
        </Dialog>
      )}
    </>
  );
}

function UnlockOffer(): JSX.Element | null {
  const [isOffered, setIsOffered] = useState(false);
  useEffect(() => void hasRegister().then(setIsOffered, console.warn), []);
  if (!isOffered) return null;
  return (
    <button onClick={() => void runRegisterAction(unlockRegister)}>
      {translate("register-compare-unlock")}
    </button>
  );
}

export function Comparison(props: Props): JSX.Element | null {
  const { examination, record } = props.lesion;
  const { reference, date } = examination.details.value;
  const stored = summaries.value;
  const patientSummaries = useMemo(
    () =>
      (reference ? (stored ?? []) : []).filter((summary) => isSameReference(reference, summary.reference)),
    [stored, reference],
  );
  if (!stored) return reference.trim() ? <UnlockOffer /> : null;
  const ownId = getExaminationLink(examination).saved.value?.id;
  const earlierSummaries = patientSummaries
    .filter((summary) => summary.id !== ownId && (!date || (summary.date ?? "") <= date))
    .sort(compareNewestFirst);
  if (earlierSummaries.length === 0) return null;
  const side = record.side.value;
  const candidates = listLesions(earlierSummaries).filter(
    ({ lesion }) => side && lesion.position.side === side,
  );
  return (
    <section class="comparison" aria-labelledby="comparison">
      <h3 id="comparison">{translate("register-compare-title")}</h3>
      {candidates.length > 0 ? (
        <LesionComparison key={record} {...props} candidates={candidates} />
      ) : (
        <p>{side ? translate("register-compare-other-side") : translate("register-compare-needs-side")}</p>
      )}
    </section>
  );
}
