import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { DescriptionList } from "../components/description-list.tsx";
import { Dialog } from "../components/dialog.tsx";
import { IconButton } from "../components/icon.tsx";
import { translate } from "../i18n/translate.ts";

const PARAGRAPHS = [
  "usage",
  "calls",
  "out-of-distribution",
  "cases",
  "referral",
  "lab",
  "shared-computer",
] as const;
const SHORTCUTS = [
  "tools",
  "move",
  "resize",
  "submit",
  "corner",
  "undo",
  "cancel",
  "zoom",
  "toggles",
  "navigate",
] as const;

export function Help(): JSX.Element {
  const shortcuts = SHORTCUTS.map((name): [string, string] => [
    translate(`help-keys-${name}`),
    translate(`help-action-${name}`),
  ]);
  const isOpen = useSignal(false);
  return (
    <>
      <IconButton icon="help" label={translate("help-title")} onClick={() => (isOpen.value = true)} />
      {isOpen.value && (
        <Dialog title={translate("help-title")} onClose={() => (isOpen.value = false)}>
          {PARAGRAPHS.map((name) => (
            <p key={name}>{translate(`help-paragraph-${name}`)}</p>
          ))}
          <h3>{translate("help-shortcuts-title")}</h3>
          <DescriptionList pairs={shortcuts} />
          <a href="./licences.txt" target="_blank">
            {translate("help-licences")}
          </a>
        </Dialog>
      )}
    </>
  );
}
