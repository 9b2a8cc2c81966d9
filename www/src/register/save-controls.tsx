/** The register's controls in the reading view. */

import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Examination } from "../examination/examination.ts";
import { translate } from "../i18n/translate.ts";
import { getRandomBytes } from "../storage/encryption.ts";
import { getExaminationLink, isSaved } from "./links.ts";
import { saveExamination } from "./save.ts";
import { registerNotice, runRegisterAction } from "./session.ts";

export function SaveButton({ examination }: { examination: Examination }): JSX.Element {
  const isSaving = getExaminationLink(examination).isSaving.value;
  const idleState = isSaved(examination) ? "saved" : "unsaved";
  const state = isSaving ? "saving" : idleState;
  return (
    <button
      class={`register-save ${state}`}
      aria-live="polite"
      onClick={() => void runRegisterAction(() => saveExamination(examination))}
    >
      {translate(`register-state-${state}`)}
    </button>
  );
}

/** Returns nine random digits in groups of three, which any keyboard can type. */
function createReference(): string {
  const digits = Array.from(getRandomBytes(9), (byte) => byte % 10).join("");
  return digits.replace(/(...)(?=.)/g, "$1-");
}

/** Shown once an examination has been saved with no reference. */
export function ReferenceSuggestion({ examination }: { examination: Examination }): JSX.Element | null {
  const reference = useMemo(createReference, [examination]);
  if (!getExaminationLink(examination).saved.value || examination.details.value.reference.trim()) return null;
  const applyReference = (): void => {
    examination.updateDetails({ reference });
    void runRegisterAction(() => saveExamination(examination));
  };
  return (
    <p class="actions">
      <span class="hint" role="status">
        {translate("register-reference-missing")}
      </span>
      <button onClick={applyReference}>{translate("register-reference-use", { reference })}</button>
    </p>
  );
}

export function RegisterBanner(): JSX.Element | null {
  const notice = registerNotice.value;
  const banner = useRef<HTMLDivElement>(null);
  useEffect(() => void banner.current?.scrollIntoView({ block: "nearest" }), [notice]);
  if (!notice) return null;
  return (
    <div class="banner" ref={banner}>
      <span role="alert">{notice}</span>
      <button onClick={() => (registerNotice.value = "")}>{translate("app-close")}</button>
    </div>
  );
}
