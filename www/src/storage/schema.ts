/** Schemas and parsing shared by the stored formats. */

import * as v from "valibot";
import { translate } from "../i18n/translate.ts";

export const PAIR = v.strictTuple([v.number(), v.number()]);
export const BOX = v.strictTuple([v.number(), v.number(), v.number(), v.number()]);

/** Accepts null or a missing key, which is how JSON represents undefined. */
export function nullAsUndefined<Schema extends v.GenericSchema>(
  schema: Schema,
): v.NullishSchema<Schema, () => undefined> {
  return v.nullish(schema, () => undefined);
}

/** Returns `text` unchanged if it is not JSON, so that it then fails schema validation. */
export function parseJson(text: unknown): unknown {
  return v.safeParse(v.pipe(v.string(), v.parseJson()), text).output;
}

/** Returns `data` validated against `schema`, or the `-newer` or `-damaged` message of `messagePrefix`. */
export function parseVersioned<Schema extends v.GenericSchema>(
  schema: Schema,
  latestVersion: number,
  data: unknown,
  messagePrefix: "case-file" | "lab-project" | "register-backup" | "storage",
): v.InferOutput<Schema> | string {
  const newerSchema = v.object({ version: v.pipe(v.number(), v.gtValue(latestVersion)) });
  if (v.is(newerSchema, data)) return translate(`${messagePrefix}-newer`, { version: data.version });
  const parsed = v.safeParse(schema, data);
  return parsed.success ? parsed.output : translate(`${messagePrefix}-damaged`);
}
