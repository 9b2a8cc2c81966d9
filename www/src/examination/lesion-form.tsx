/** What the clinician records about a lesion: its position, its size, its BI-RADS terms and its category. */

import type { ComponentChildren, JSX } from "preact";
import { Disclosure } from "../components/disclosure.tsx";
import { PRIVATE_INPUT_PROPS } from "../components/fields.tsx";
import { translate } from "../i18n/translate.ts";
import type { LesionGroup } from "../worklist/cases.ts";
import { getAnswer } from "./answer.ts";
import { ChoiceField } from "./choice-field.tsx";
import { CATEGORIES, listDescriptorNames, SIDES, type Term, TERMS } from "./lexicon.ts";

const CLOCK_HOURS = [12, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11];
const MAX_NIPPLE_DISTANCE_CM = 30;
const MAX_SIZE_MM = 300;
/** With fewer views, their median is the worst of them. */
const MIN_VIEWS_FOR_MEDIAN = 3;

/** An invalid number is reported, and the field goes back to the recorded one. */
function NumberField(props: {
  label: string;
  value: number | undefined;
  min: number;
  max: number;
  onChange: (value: number | undefined) => void;
}): JSX.Element {
  const { label, value, onChange, ...range } = props;
  return (
    <label class="field half">
      <span>{label}</span>
      <input
        {...PRIVATE_INPUT_PROPS}
        {...range}
        type="number"
        inputMode="decimal"
        step={0.1}
        defaultValue={value?.toString()}
        onChange={({ currentTarget: input }) => {
          if (input.reportValidity()) onChange(input.value ? input.valueAsNumber : undefined);
        }}
        onBlur={({ currentTarget: input }) => input.validity.valid || (input.value = value?.toString() ?? "")}
      />
    </label>
  );
}

export function CategoryField({ lesion: { record } }: { lesion: LesionGroup }): JSX.Element {
  return (
    <ChoiceField
      label={translate("lesion-category")}
      value={record.details.value.category}
      values={CATEGORIES}
      formatValue={(category) => translate(`lexicon-category-${category}`)}
      onChange={(category) => record.updateDetails({ category })}
    />
  );
}

export function TermFields({ lesion }: { lesion: LesionGroup }): JSX.Element {
  const { record, entries } = lesion;
  const { terms = {} } = record.details.value;
  const decidingEntry = entries[getAnswer(lesion).case.deciding ?? 0];
  const suggestions = decidingEntry?.result.value?.finding.lesions[0]?.descriptors ?? [];
  const missingTerms = suggestions.filter(({ descriptor }) => !terms[descriptor]);
  const addSuggestions = (): void => {
    const added = Object.fromEntries(missingTerms.map(({ descriptor, term }) => [descriptor, term]));
    record.updateDetails({ terms: { ...terms, ...added } });
  };
  return (
    <div class="form">
      {listDescriptorNames(entries.map((entry) => entry.result.value?.finding.task)).map((name) => (
        <ChoiceField<Term>
          key={name}
          label={translate(`lexicon-descriptor-${name}`)}
          value={terms[name]}
          values={TERMS[name]}
          formatValue={(term) => translate(`lexicon-term-${term}`)}
          onChange={(term) => record.updateDetails({ terms: { ...terms, [name]: term } })}
        />
      ))}
      {missingTerms.length > 0 && (
        <button onClick={addSuggestions}>{translate("lesion-use-suggestions")}</button>
      )}
    </div>
  );
}

/** Key it by the lesion's record. `children` are the selected image's measurements. */
export function LesionForm({
  lesion,
  children,
}: {
  lesion: LesionGroup;
  children: ComponentChildren;
}): JSX.Element {
  const { record, entries, number } = lesion;
  const details = record.details.value;
  const isOneLesion = details.is_one_lesion ?? false;
  return (
    <section class="form" aria-labelledby="lesion">
      <h3 id="lesion">{number ? translate("lesion-numbered", { number }) : translate("lesion-title")}</h3>
      {/* The right breast is on the left, as when facing the patient, in every language. */}
      <div class="sides" role="group" aria-label={translate("opinion-side")} dir="ltr">
        {SIDES.map((side) => (
          <button
            key={side}
            aria-pressed={details.side === side}
            onClick={() => record.updateDetails({ side: details.side === side ? undefined : side })}
          >
            {translate(`side-${side}`)}
          </button>
        ))}
      </div>
      {(entries.length >= MIN_VIEWS_FOR_MEDIAN || isOneLesion) && (
        <label class="checkbox">
          <input
            type="checkbox"
            checked={isOneLesion}
            onChange={() => record.updateDetails({ is_one_lesion: !isOneLesion || undefined })}
          />
          {translate("lesion-same-in-all", { count: entries.length })}
        </label>
      )}
      <ChoiceField
        label={translate("lesion-clock")}
        value={details.clock}
        values={CLOCK_HOURS}
        formatValue={String}
        onChange={(clock) => record.updateDetails({ clock })}
      />
      <NumberField
        label={translate("lesion-distance")}
        value={details.nipple_distance_cm}
        min={0}
        max={MAX_NIPPLE_DISTANCE_CM}
        onChange={(distance) => record.updateDetails({ nipple_distance_cm: distance })}
      />
      <NumberField
        label={translate("lesion-size")}
        value={details.size_mm}
        min={1}
        max={MAX_SIZE_MM}
        onChange={(size) => record.updateDetails({ size_mm: size })}
      />
      {children}
      <CategoryField lesion={lesion} />
      <Disclosure title={translate("lesion-terms")}>
        <TermFields lesion={lesion} />
      </Disclosure>
    </section>
  );
}
