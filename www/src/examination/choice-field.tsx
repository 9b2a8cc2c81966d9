import type { JSX } from "preact";
import { Select } from "../components/fields.tsx";
import { translate } from "../i18n/translate.ts";

/** An optional choice among `values`. */
export function ChoiceField<T extends string | number>(props: {
  label: string;
  value: T | undefined;
  values: readonly T[];
  formatValue: (value: T) => string;
  onChange: (value: T | undefined) => void;
}): JSX.Element {
  const { values, formatValue, ...selectProps } = props;
  const options = values.map((value) => [value, formatValue(value)] as const);
  return <Select {...selectProps} options={[[undefined, translate("opinion-value-none")], ...options]} />;
}
