/** Reads the page's Fluent files in Node.js. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Message, parse, type VariableReference, Visitor } from "@fluent/syntax";
import { Catalogue, DEFAULT_LANGUAGE } from "../src/i18n/catalogue.ts";
import { ROOT } from "./sources.ts";

export const LOCALES_DIRECTORY = join(ROOT, "locales");
export const ENGINE_FILES = ["engine.ftl", "cards.ftl"];

/** Returns the contents of each `.ftl` file of `language`, except those that the Rust engine embeds. */
function readSources(language: string): string[] {
  const directory = join(LOCALES_DIRECTORY, language);
  const names = readdirSync(directory).filter(
    (name) => name.endsWith(".ftl") && !ENGINE_FILES.includes(name),
  );
  return names.sort().map((name) => readFileSync(join(directory, name), "utf8"));
}

export function listVariables(message: Message): string[] {
  const names = new Set<string>();
  class VariableCollector extends Visitor {
    visitVariableReference({ id }: VariableReference): void {
      names.add(id.name);
    }
  }
  new VariableCollector().visit(message);
  return [...names];
}

/** Returns the variable names of each message of `language`, by id. Throws on a syntax error or a duplicate id. */
export function readMessageVariables(language = DEFAULT_LANGUAGE): Map<string, string[]> {
  const variablesById = new Map<string, string[]>();
  for (const entry of parse(readSources(language).join("\n"), {}).body) {
    if (entry.type === "Junk")
      throw new Error(`locales/${language} has invalid Fluent syntax: ${entry.content}`);
    if (entry.type !== "Message") continue;
    const id = entry.id.name;
    if (variablesById.has(id)) throw new Error(`locales/${language} defines the message ${id} twice.`);
    variablesById.set(id, listVariables(entry));
  }
  return variablesById;
}

export function readCatalogue(language: string): Catalogue {
  return new Catalogue(language, readSources(language));
}

/** Formats a message in the default language, for static files. */
export const translate = readCatalogue(DEFAULT_LANGUAGE).translate;
