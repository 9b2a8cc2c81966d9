/** Formats Fluent messages. The page, the build and the tests share it, and each loads the `.ftl` files itself. */

import { FluentBundle, FluentNumber, FluentResource, type FluentVariable } from "@fluent/bundle";
import type { MessageVariables } from "../../generated/messages.js";

/** The directory in `locales/` that has every message. Other languages fall back to it. */
export const DEFAULT_LANGUAGE = "en";

export type MessageId = keyof MessageVariables;
type Variables = Record<string, string | number>;

/** The arguments after a message's id: none, or a value for each of its variables. */
type MessageArguments<Id extends MessageId> = [MessageVariables[Id]] extends [never]
  ? []
  : [variables: Record<MessageVariables[Id], string | number>];

/** Numbers include ids, seeds and versions, so they are neither grouped nor rounded. */
const NUMBER_OPTIONS = { useGrouping: false, maximumFractionDigits: 20 };

function toFluentVariables(variables: Variables): Record<string, FluentVariable> {
  const converted: Record<string, FluentVariable> = {};
  for (const [name, value] of Object.entries(variables)) {
    converted[name] = typeof value === "number" ? new FluentNumber(value, NUMBER_OPTIONS) : value;
  }
  return converted;
}

/** Returns the first of `preferredTags` whose primary subtag is in `availableLanguages`. */
export function negotiateLanguage<Code extends string>(
  preferredTags: readonly string[],
  availableLanguages: readonly Code[],
): Code | typeof DEFAULT_LANGUAGE {
  const codes = preferredTags.map((tag) => tag.toLowerCase().replace(/[-_].*/, "") as Code);
  return codes.find((code) => availableLanguages.includes(code)) ?? DEFAULT_LANGUAGE;
}

export class Catalogue {
  readonly #bundle: FluentBundle;
  readonly #fallback: Catalogue | undefined;

  /** `sources` are the contents of the `.ftl` files of `language`. `fallback` formats the messages that they lack. */
  constructor(language: string, sources: string[], fallback?: Catalogue) {
    const resource = new FluentResource(sources.join("\n"));
    // Bidi isolation marks would end up in CSV cells and file names. The page isolates user text with `<bdi>`.
    this.#bundle = new FluentBundle(language, { useIsolating: false });
    this.#bundle.addResource(resource);
    this.#fallback = fallback;
  }

  /** Formats the message `id`. Variables are inserted as plain text, and are never parsed. */
  readonly translate = <Id extends MessageId>(id: Id, ...[variables]: MessageArguments<Id>): string => {
    const text = this.translateIfPresent(id, variables);
    if (text === undefined) throw new Error(`The catalogue has no message with the id ${id}.`);
    return text;
  };

  /** Formats the message `id`, which is computed at run time. Returns undefined if there is no such message. */
  readonly translateIfPresent = (id: string, variables: Variables = {}): string | undefined => {
    const pattern = this.#bundle.getMessage(id)?.value;
    if (!pattern) return this.#fallback?.translateIfPresent(id, variables);
    return this.#bundle.formatPattern(pattern, toFluentVariables(variables));
  };
}
