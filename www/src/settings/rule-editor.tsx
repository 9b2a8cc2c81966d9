/** The clinic's referral rule. A change applies at once, unless the engine rejects it. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { ReferralRule, ReferralStep, Situation } from "../../generated/engine.js";
import { translate } from "../i18n/translate.ts";
import { clinicRule, findRuleError, referralRule } from "./referral-rule.ts";
import { ACTIONS, updateSettings } from "./settings.ts";

const SITUATIONS = ["suspicious", "warning-sign", "uncertain", "likely-benign", "no-lesion-found"] as const;
const MAX_TYPED_DAYS = 999;

function StepFields(props: {
  situation: Situation;
  step: ReferralStep;
  onChange: (step: ReferralStep) => void;
}): JSX.Element {
  const { situation, step, onChange } = props;
  return (
    <fieldset class="rule-step">
      <legend>{translate(`rule-situation-${situation}`)}</legend>
      <label class="field">
        <span>{translate("rule-action")}</span>
        <select
          value={step.action}
          onChange={({ currentTarget }) =>
            onChange({ ...step, action: ACTIONS[currentTarget.selectedIndex] ?? step.action })
          }
        >
          {ACTIONS.map((action) => (
            <option key={action} value={action}>
              {translate(`rule-action-${action}`)}
            </option>
          ))}
        </select>
      </label>
      <label class="field">
        <span>{translate("rule-days")}</span>
        <input
          type="number"
          required
          min={0}
          max={MAX_TYPED_DAYS}
          value={step.days}
          onChange={({ currentTarget: input }) => {
            if (input.reportValidity()) onChange({ ...step, days: input.valueAsNumber });
            else input.valueAsNumber = step.days;
          }}
        />
      </label>
    </fieldset>
  );
}

export function RuleEditor(): JSX.Element {
  /** An edit that the engine rejects. The next one may make it valid. */
  const draft = useSignal<ReferralRule | undefined>(undefined);
  const rule = draft.value ?? referralRule.value;
  const applyRule = (edited: ReferralRule | undefined): void => {
    draft.value = edited && findRuleError(edited) ? edited : undefined;
    if (!draft.value) updateSettings({ referral_rule: edited });
  };
  return (
    <div class="form">
      <p>{translate("rule-description")}</p>
      {SITUATIONS.map((situation) => (
        <StepFields
          key={situation}
          situation={situation}
          step={rule[situation]}
          onChange={(step) => applyRule({ ...rule, [situation]: step })}
        />
      ))}
      <p class="warning" role="alert">
        {draft.value && translate("rule-not-applied", { cause: findRuleError(draft.value) ?? "" })}
      </p>
      <p class="secondary">{translate("rule-sources")}</p>
      <button disabled={!clinicRule.value && !draft.value} onClick={() => applyRule(undefined)}>
        {translate("rule-reset")}
      </button>
    </div>
  );
}
