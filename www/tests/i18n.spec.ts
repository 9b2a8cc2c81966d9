/** The Fluent catalogue. The compiler checks that each id in the source exists, with its variables. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "@fluent/syntax";
import { expect, test } from "@playwright/test";
import { listVariables, LOCALES_DIRECTORY, readMessageVariables, translate } from "../build/messages.ts";
import { ROOT } from "../build/sources.ts";
import { Catalogue, negotiateLanguage } from "../src/i18n/catalogue.ts";
import { LAB_LANGUAGES, LANGUAGES } from "../src/i18n/languages.ts";
import { readLocaleFiles } from "./fixtures/messages.ts";

function readSourceCode(): string {
  const paths = ["www/src", "www/build"].flatMap((directory) =>
    readdirSync(join(ROOT, directory), { recursive: true, encoding: "utf8" }).map((path) =>
      join(ROOT, directory, path),
    ),
  );
  return paths
    .filter((path) => /\.tsx?$/.test(path))
    .map((path) => readFileSync(path, "utf8"))
    .join("\n");
}

test("the source refers to every message, by its id or by a template that matches it", () => {
  const code = readSourceCode();
  const templates = code.matchAll(/translate(?:IfPresent)?\(\s*`([^`]+)`/g);
  const patterns = Array.from(templates, ([, template]) =>
    template.replaceAll(/\$\{[^}]+\}/g, "([a-z0-9-]+)"),
  );
  // A template that starts with a placeholder matches only prefixes that are string literals in the source.
  const matchesTemplate = (id: string) =>
    patterns.some((pattern) => {
      const match = new RegExp(`^${pattern}$`).exec(id);
      return match && (!pattern.startsWith("(") || code.includes(`"${match[1]}"`));
    });
  const ids = [...readMessageVariables().keys()];
  expect(ids.length).toBeGreaterThan(400);
  expect(ids.filter((id) => !code.includes(`"${id}"`) && !matchesTemplate(id))).toEqual([]);
});

/** Returns the sorted variable names of each message in `source`, by id. */
function listMessageVariables(source: string): Record<string, string[]> {
  const { body } = parse(source, {});
  expect(body.filter(({ type }) => type === "Junk")).toEqual([]);
  const messages = body.filter((entry) => entry.type === "Message");
  return Object.fromEntries(messages.map((message) => [message.id.name, listVariables(message).sort()]));
}

test("every language has every message, with the variables of the English one", () => {
  expect(readdirSync(LOCALES_DIRECTORY).sort()).toEqual([...LANGUAGES].sort());
  for (const language of LANGUAGES) {
    const files = readLocaleFiles(language);
    for (const [name, english] of readLocaleFiles("en")) {
      if (["lab.ftl", "learn.ftl"].includes(name) && !LAB_LANGUAGES.includes(language)) continue;
      expect
        .soft(listMessageVariables(files.get(name) ?? ""), `${language}/${name}`)
        .toEqual(listMessageVariables(english));
    }
  }
});

test("a count selects its plural form, and is not grouped", () => {
  expect(translate("lab-run-paused", { done: 1 })).toBe("Paused, with 1 step done.");
  expect(translate("lab-run-paused", { done: 12345 })).toBe("Paused, with 12345 steps done.");
  expect(translate("learn-splits-counts", { tested: 9, familiar: 1, wrong: 2 })).toBe(
    "Of 9 images tested, 1 was of a patient whom the model had learnt from. It got 2 wrong.",
  );
});

test("user text is inserted unchanged, with no isolation marks", () => {
  const name = "{ $cause } <b>مريم</b>";
  expect(translate("result-error", { name, cause: "empty" })).toBe(`${name}: empty`);
});

test("a language falls back to the default for a message that it lacks", () => {
  const fallback = new Catalogue("en", ["app-close = Close\napp-name = Agatha"]);
  const catalogue = new Catalogue("fr", ["app-close = Fermer"], fallback);
  expect([catalogue.translate("app-close"), catalogue.translate("app-name")]).toEqual(["Fermer", "Agatha"]);
  expect(catalogue.translateIfPresent("tuner-unknown")).toBeUndefined();
  expect(() => catalogue.translate("help-title")).toThrow("help-title");
});

test("the language is the first preferred one that is available", () => {
  const available = ["en", "fr", "pt"];
  expect(negotiateLanguage(["de", "fr-CA", "en"], available)).toBe("fr");
  expect(negotiateLanguage(["PT-br"], available)).toBe("pt");
  expect(negotiateLanguage(["de"], available)).toBe("en");
});
