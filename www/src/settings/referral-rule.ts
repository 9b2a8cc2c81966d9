import { computed } from "@preact/signals";
import { getDefaultReferralRule, type ReferralRule, validateReferralRule } from "../../generated/engine.js";
import { getErrorMessage } from "../engine/worker-client.ts";
import { settings } from "./settings.ts";

/** Returns why `rule` is not allowed, or undefined if it is. */
export function findRuleError(rule: ReferralRule): string | undefined {
  try {
    validateReferralRule(rule);
    return undefined;
  } catch (error) {
    return getErrorMessage(error);
  }
}

/** Undefined unless the clinic has stored a valid rule. Read it only once the engine is loaded. */
export const clinicRule = computed(() => {
  const rule = settings.value.referral_rule;
  return rule && !findRuleError(rule) ? rule : undefined;
});

export const referralRule = computed(() => clinicRule.value ?? getDefaultReferralRule());
