/** Form controls. */

import type { Signal } from "@preact/signals";
import type { JSX, TargetedEvent } from "preact";
import { translate } from "../i18n/translate.ts";
import { beginTouch, endTouch, isTouchUndecided, trackTouch } from "./touch.ts";

/** Some browsers upload typed text to check its spelling, and most offer it to the next user as autocomplete. */
export const PRIVATE_INPUT_PROPS = { spellcheck: false, autocomplete: "off" } as const;

export function Checkbox({ label, checked }: { label: string; checked: Signal<boolean> }): JSX.Element {
  return (
    <label class="checkbox">
      <input type="checkbox" checked={checked.value} onChange={() => (checked.value = !checked.value)} />
      {label}
    </label>
  );
}

interface SelectProps<T> {
  label: string;
  value: T;
  /** Pairs of a value and its label. */
  options: readonly (readonly [T, string])[];
  onChange: (value: T) => void;
}

export function Select<T extends string | number | undefined>({
  label,
  value,
  options,
  onChange,
}: SelectProps<T>): JSX.Element {
  return (
    <label class="select-field">
      <span>{label}</span>
      <select
        value={value ?? ""}
        onChange={(event) => onChange(options[event.currentTarget.selectedIndex]?.[0] as T)}
      >
        {options.map(([option, name]) => (
          <option key={option ?? ""} value={option ?? ""}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

interface FilePickerProps {
  id?: string;
  label: string;
  isPrimary?: boolean;
  isDirectory?: boolean;
  /** Opens the rear camera of a phone. */
  isCamera?: boolean;
  onPick: (files: File[]) => void;
}

/** Only the camera has an `accept` attribute, because DICOM files often have no extension. */
export function FilePicker({
  id,
  label,
  isPrimary,
  isDirectory,
  isCamera,
  onPick,
}: FilePickerProps): JSX.Element {
  const handleChange = ({ currentTarget: input }: TargetedEvent<HTMLInputElement>): void => {
    onPick(Array.from(input.files ?? []));
    // Cleared so that the browser retains no file name, and the same file can be picked again.
    input.value = "";
  };
  return (
    <label class={isPrimary ? "button primary" : "button"}>
      {label}
      <input
        id={id}
        type="file"
        {...(isDirectory ? { webkitdirectory: true } : { multiple: true })}
        {...(isCamera && { accept: "image/*", capture: "environment", multiple: false })}
        onChange={handleChange}
      />
    </label>
  );
}

interface SliderProps {
  label: string;
  value: Signal<number>;
  min?: number;
  max?: number;
  step?: number;
  /** The displayed value. The default is a percentage. */
  valueText?: string;
}

export function Slider({ label, value, min = 0, max = 1, step = 0.01, valueText }: SliderProps): JSX.Element {
  const text = valueText ?? translate("number-percent", { value: Math.round(value.value * 100) });
  // Chromium moves the thumb as soon as a finger lands, even if the finger goes on to scroll the page.
  const applyValue = (event: TargetedEvent<HTMLInputElement>): void => {
    value.value = event.currentTarget.valueAsNumber;
  };
  return (
    <label class="slider">
      <span>{label}</span>
      <input
        type="range"
        min={min}
        max={max}
        step={step}
        value={value.value}
        aria-valuetext={text}
        onPointerDown={beginTouch}
        onPointerMove={trackTouch}
        onInput={(event) => isTouchUndecided() || applyValue(event)}
        onPointerUp={(event) => endTouch() && applyValue(event)}
        onPointerCancel={({ currentTarget: input }) => {
          endTouch();
          input.valueAsNumber = value.value;
        }}
      />
      <span aria-hidden="true">{text}</span>
    </label>
  );
}

export function ToggleButton({ label, pressed }: { label: string; pressed: Signal<boolean> }): JSX.Element {
  return (
    <button aria-pressed={pressed.value} onClick={() => (pressed.value = !pressed.value)}>
      {label}
    </button>
  );
}
