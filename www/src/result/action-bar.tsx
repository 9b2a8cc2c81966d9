/** Moves between images, undoes a removal or a regrouping, saves, and starts a referral. On a phone it stays at the bottom of the screen. */

import type { JSX } from "preact";
import { IconButton } from "../components/icon.tsx";
import { openExport } from "../export/dialog.tsx";
import { translate } from "../i18n/translate.ts";
import { SaveButton } from "../register/save-controls.tsx";
import { listedEntries, moveSelection } from "../worklist/cases.ts";
import { undoLastChange, undoOffer } from "../worklist/entries.ts";
import type { Entry } from "../worklist/entry.ts";

function showOtherImage(offset: number): void {
  moveSelection(offset);
  scrollTo({ top: 0 });
}

export function ActionBar({ entry }: { entry: Entry }): JSX.Element {
  const rows = listedEntries.value;
  return (
    <footer class="action-bar">
      <IconButton
        icon="previous"
        label={translate("result-previous")}
        disabled={rows[0] === entry}
        onClick={() => showOtherImage(-1)}
      />
      <IconButton
        icon="next"
        label={translate("result-next")}
        disabled={rows.at(-1) === entry}
        onClick={() => showOtherImage(1)}
      />
      <IconButton
        icon="undo"
        label={undoOffer.value?.label ?? translate("grouping-undo")}
        disabled={!undoOffer.value}
        onClick={undoLastChange}
      />
      <SaveButton examination={entry.examination.value} />
      <button class="primary" onClick={() => (openExport.value = "report")}>
        {translate("report-open")}
      </button>
    </footer>
  );
}
