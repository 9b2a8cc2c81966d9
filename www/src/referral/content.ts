/** What a referral says, and in which order. The clinician's findings precede anything of Agatha's. */

import type { Finding, Language } from "../../generated/engine.js";
import { runInLanguage } from "../engine/localization.ts";
import {
  findDecidingEntry,
  formatLesionName,
  getAnswer,
  getDueDate,
  getLesionSize,
} from "../examination/answer.ts";
import { DESCRIPTOR_NAMES } from "../examination/lexicon.ts";
import type { PrivacyOptions } from "../export/case-file.ts";
import { DEFAULT_LANGUAGE } from "../i18n/catalogue.ts";
import { formatDate } from "../i18n/format.ts";
import { getTextDirection } from "../i18n/languages.ts";
import { getActiveLanguage, translate } from "../i18n/translate.ts";
import { listImageNotes } from "../result/image-notes.tsx";
import { clinicRule } from "../settings/referral-rule.ts";
import type { LesionGroup, PatientCase } from "../worklist/cases.ts";
import { pendingDropCount } from "../worklist/entries.ts";
import type { Entry } from "../worklist/entry.ts";
import { CLINIC_KEYS, getClinic } from "./clinic.tsx";
import { describeFigures, formatImageLabel } from "./figures.ts";
import { type Block, detectDirection, FIGURES_PER_ROW, type Letter, type TextStyle } from "./letter.ts";

/** In points. The smaller lets both breasts fit one page. */
const FIGURE_HEIGHTS = { oneLesion: 170, severalLesions: 100 };

/** An absent or empty text gives no block. */
type OptionalText = string | false | undefined;

function createText(style: TextStyle, text: OptionalText): Block[] {
  return text ? [{ kind: "text", style, text }] : [];
}

function createField(label: string, text: OptionalText, style: TextStyle = "body"): Block[] {
  return text
    ? [{ kind: "field", label, text, style, direction: getTextDirection(getActiveLanguage()) }]
    : [];
}

function createUserField(label: string, typed: string): Block[] {
  const text = typed.trim();
  return text ? [{ kind: "field", label, text, style: "body", direction: detectDirection(text) }] : [];
}

function joinSentences(sentences: OptionalText[]): string {
  return sentences.filter(Boolean).join(" ");
}

function joinDistinct(items: OptionalText[]): string {
  return [...new Set(items.filter(Boolean))].join(translate("list-separator"));
}

function describePatient({ examination, entries }: PatientCase, privacy: PrivacyOptions): Block[] {
  const { reference, date, age, signs } = examination.details.value;
  const usedAges = entries.map((entry) => entry.result.value?.finding.age?.toString());
  const identities = new Set(privacy.includesIdentifiers ? entries.map((entry) => entry.identityText) : []);
  return [
    ...createUserField(translate("patient-reference"), reference),
    ...[...identities].flatMap((identity) => createUserField(translate("letter-identity"), identity)),
    ...createField(translate("letter-age"), age?.toString() ?? joinDistinct(usedAges)),
    ...createField(translate("patient-date"), date && formatDate(date)),
    ...createField(
      translate("patient-signs"),
      joinDistinct(signs.map((sign) => translate(`sign-${sign}`))),
      "strong",
    ),
  ];
}

function describeProgress({ entries }: PatientCase): Block[] {
  const count = entries.filter((entry) => !entry.imageResult.value).length;
  return [
    ...createText("strong", count > 0 && translate("letter-unfinished", { count })),
    ...createText("strong", pendingDropCount.value > 0 && translate("letter-importing")),
  ];
}

function describeAnnotations(entry: Entry, namesImage: boolean): Block[] {
  const qualify = (label: string): string =>
    namesImage
      ? translate("letter-qualified", { label, detail: translate("viewer-image", { number: entry.number }) })
      : label;
  const opinion = entry.opinion.value;
  return [
    ...createField(
      qualify(translate("letter-opinion")),
      opinion !== "none" && translate(`opinion-value-${opinion}`),
    ),
    ...createUserField(qualify(translate("letter-note")), entry.note.value),
  ];
}

function describeFindings(lesion: LesionGroup): Block[] {
  const { terms = {}, category } = lesion.record.details.value;
  const size = getLesionSize(lesion);
  const descriptors = DESCRIPTOR_NAMES.map((name) => {
    const term = terms[name];
    const label = translate(`lexicon-descriptor-${name}`);
    return term && translate("letter-labelled", { label, value: translate(`lexicon-term-${term}`) });
  });
  const recorded = [
    ...createField(translate("letter-descriptors"), joinDistinct(descriptors)),
    ...createField(
      translate("letter-category"),
      category && translate(`lexicon-category-${category}`),
      "strong",
    ),
    ...lesion.entries.flatMap((entry) => describeAnnotations(entry, lesion.entries.length > 1)),
  ];
  const sizeField = createField(
    translate("letter-size"),
    size && translate(`letter-size-${size.source}`, { size: size.millimetres }),
  );
  // A size that the clinician has not confirmed is not their finding, so it precedes the heading.
  const isUnconfirmed = size?.source === "unconfirmed";
  const findings = isUnconfirmed ? recorded : [...sizeField, ...recorded];
  return [
    ...(isUnconfirmed ? sizeField : []),
    ...createText("subheading", findings.length > 0 && translate("letter-findings")),
    ...findings,
  ];
}

function describeAction(lesion: LesionGroup): Block[] {
  const { referral } = getAnswer(lesion);
  if (!referral) return [];
  const dueDate = getDueDate(lesion);
  const due = dueDate && translate("answer-due", { date: formatDate(dueDate) });
  return [
    ...createText("subheading", translate("letter-action")),
    ...createText("strong", joinSentences([referral.text, due])),
    ...createText("small", translate(clinicRule.value ? "letter-clinic-rule" : "letter-default-rule")),
  ];
}

function describeImages(lesion: LesionGroup, privacy: PrivacyOptions): Block[] {
  const { figures, omittedCount } = describeFigures(lesion, privacy.margins);
  const maxHeight = lesion.number ? FIGURE_HEIGHTS.severalLesions : FIGURE_HEIGHTS.oneLesion;
  const blocks: Block[] = [];
  for (let start = 0; start < figures.length; start += FIGURES_PER_ROW) {
    blocks.push({ kind: "figures", figures: figures.slice(start, start + FIGURES_PER_ROW), maxHeight });
  }
  const marks = figures.flatMap(({ picture }) => picture.marks);
  const remarks = [
    marks.some(({ kind }) => kind !== "box") && translate("letter-agatha-marks"),
    marks.some(({ kind }) => kind === "box") && translate("letter-clinician-box"),
    omittedCount > 0 && translate("letter-omitted-images", { count: omittedCount }),
  ];
  const text = joinSentences(remarks);
  if (text) blocks.push({ kind: "text", style: "small", text, isAboutFigures: true });
  if (!privacy.includesIdentifiers) return blocks;
  return [
    ...blocks,
    ...lesion.entries.flatMap((entry) => createUserField(formatImageLabel(entry), entry.name)),
  ];
}

/** Returns the call and the size of each region, if the image has several. They are numbered as on its picture. */
function listRegions({ lesions }: Finding): string[] {
  if (lesions.length < 2) return [];
  return lesions.map(({ call, measures }, index) => {
    const label = translate("letter-region", { number: index + 1 });
    return joinSentences([
      `${translate("letter-labelled", { label, value: translate(`call-${call}`) })}.`,
      ...measures,
    ]);
  });
}

/** No image has a probability of its own here, so that the lesion has exactly one risk figure. */
function describeImageResult(entry: Entry, statesCall: boolean): Block[] {
  const label = formatImageLabel(entry);
  const finding = entry.computeResult()?.finding;
  if (!finding) return createField(label, translate("case-file-unread"));
  const sentences = [
    (statesCall || !finding.call) && `${translate(`call-${finding.call ?? finding.status}`)}.`,
    ...listImageNotes(entry, finding, label),
    ...listRegions(finding),
    entry.savedResult && translate("letter-saved-result"),
  ];
  return createField(label, joinSentences(sentences));
}

function describeSecondOpinion(lesion: LesionGroup): Block[] {
  const { entries } = lesion;
  const { case: combined, headline, risk, notice, work_up: workUp } = getAnswer(lesion);
  const unread = translate("letter-unread", { unread: entries.length, count: entries.length });
  const suggestions = findDecidingEntry(lesion)?.computeResult()?.finding.lesions[0]?.descriptors ?? [];
  const suggested = suggestions.map(({ text }) => text);
  const version = joinDistinct(entries.map((entry) => entry.imageResult.value?.finding.model));
  return [
    ...createText("subheading", translate("letter-second-opinion")),
    ...createText("strong", headline ? joinSentences([`${headline}.`, risk]) : translate("letter-no-call")),
    ...createText("body", joinSentences([headline ? notice : unread, combined.message])),
    ...entries.flatMap((entry) => describeImageResult(entry, combined.has_disagreement)),
    ...createText(
      "body",
      suggested.length > 0 && joinSentences([translate("result-descriptors-caption"), ...suggested]),
    ),
    ...createText("body", workUp),
    ...createText("small", version && translate("report-model", { version })),
  ];
}

function describeLesion(lesion: LesionGroup, privacy: PrivacyOptions): Block[] {
  const tasks = lesion.entries.map((entry) => {
    const finding = entry.imageResult.value?.finding;
    // The task of a refused image is only the one that was tried.
    return finding?.status !== "refused" && finding?.task && translate(`task-${finding.task}`);
  });
  return [
    ...createText("heading", [formatLesionName(lesion), joinDistinct(tasks)].filter(Boolean).join(" · ")),
    ...describeFindings(lesion),
    ...describeAction(lesion),
    ...describeImages(lesion, privacy),
    ...describeSecondOpinion(lesion),
  ];
}

export function createLetter(patientCase: PatientCase, language: Language, privacy: PrivacyOptions): Letter {
  const clinic = getClinic();
  const notice = (): OptionalText => language !== DEFAULT_LANGUAGE && translate("app-translation-notice");
  const blocks = runInLanguage(language, () => [
    ...createText("title", translate("letter-title")),
    ...CLINIC_KEYS.flatMap((key) => createUserField(translate(`letter-clinic-${key}`), clinic[key])),
    ...describePatient(patientCase, privacy),
    ...describeProgress(patientCase),
    ...patientCase.lesions.flatMap((lesion) => describeLesion(lesion, privacy)),
    ...createText("footer", joinSentences([translate("app-disclaimer"), notice()])),
    { kind: "signature" as const, text: translate("letter-signature") },
  ]);
  const reference = patientCase.examination.details.value.reference.trim();
  return { language, direction: getTextDirection(language), reference, blocks };
}
