/** The Register view: follow-ups, search, outcomes for the Lab, and backups. */

import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { PRIVATE_INPUT_PROPS } from "../components/fields.tsx";
import { getToday } from "../dates.ts";
import { translate } from "../i18n/translate.ts";
import { IDLE_TIMEOUT_MINUTES } from "../storage/idle-lock.ts";
import { lockVault, onVaultDeleted } from "../storage/vault.ts";
import { BackupControls } from "./backup-controls.tsx";
import { followUps } from "./follow-ups.ts";
import type { StoredLesion, Summary } from "./format.ts";
import { countLabelledLesions, openInLab } from "./lab-dataset.ts";
import { PagedList, renderExamination, renderFollowUp } from "./lists.tsx";
import { RecordDialog } from "./record-dialog.tsx";
import { compareNewestFirst, createMatcher } from "./search.ts";
import { runRegisterAction, summaries, unlockRegister } from "./session.ts";
import { hasRegister } from "./store.ts";
import "./register.css";

function LabCard({ list }: { list: readonly Summary[] }): JSX.Element {
  const counts = useMemo(() => [...countLabelledLesions(list)], [list]);
  const [isBusy, setIsBusy] = useState(false);
  const runAction = (action: () => Promise<unknown>): void => {
    setIsBusy(true);
    void runRegisterAction(action).then(() => setIsBusy(false));
  };
  return (
    <section class="card" aria-labelledby="outcomes">
      <h2 id="outcomes">{translate("register-lab-title")}</h2>
      <p>{counts.length > 0 ? translate("register-lab-bias") : translate("register-lab-empty")}</p>
      {counts.map(([task, count]) => (
        <button key={task} disabled={isBusy} onClick={() => runAction(() => openInLab(task))}>
          {translate("register-lab-open", { task: translate(`task-${task}`), count })}
        </button>
      ))}
    </section>
  );
}

function FollowUpCard({
  items,
  onSelect,
}: {
  items: StoredLesion[];
  onSelect: (summary: Summary) => void;
}): JSX.Element {
  const today = getToday();
  const isOverdue = ({ lesion }: StoredLesion): boolean => (lesion.due_date ?? "") < today;
  const listProps = {
    renderItem: renderFollowUp,
    onSelect: ({ summary }: StoredLesion): void => onSelect(summary),
  };
  return (
    <section class="card" aria-labelledby="follow-ups">
      <h2 id="follow-ups">{translate("register-follow-ups")}</h2>
      {items.length === 0 && <p class="secondary">{translate("register-none-found")}</p>}
      <div class="overdue">
        <PagedList title={translate("register-overdue")} items={items.filter(isOverdue)} {...listProps} />
      </div>
      <PagedList
        title={translate("register-upcoming")}
        items={items.filter((item) => !isOverdue(item))}
        {...listProps}
      />
    </section>
  );
}

function UnlockedRegister({ list }: { list: readonly Summary[] }): JSX.Element {
  const [query, setQuery] = useState("");
  const [selectedId, setSelectedId] = useState<string>();
  const sorted = useMemo(() => [...list].sort(compareNewestFirst), [list]);
  const isMatch = createMatcher(query);
  const matches = sorted.filter(isMatch);
  const selected = list.find(({ id }) => id === selectedId);
  const selectSummary = ({ id }: Summary): void => setSelectedId(id);
  return (
    <>
      <div class="actions">
        <label class="field">
          <span>{translate("register-search")}</span>
          <input
            {...PRIVATE_INPUT_PROPS}
            type="search"
            dir="auto"
            value={query}
            onInput={(event) => setQuery(event.currentTarget.value)}
          />
        </label>
        <button onClick={lockVault}>{translate("register-lock")}</button>
      </div>
      <FollowUpCard
        items={followUps.value.filter(({ summary }) => isMatch(summary))}
        onSelect={selectSummary}
      />
      <section class="card" aria-labelledby="examinations">
        <h2 id="examinations">{translate("register-examinations")}</h2>
        {matches.length === 0 && (
          <p class="secondary">
            {list.length > 0 ? translate("register-none-found") : translate("register-empty")}
          </p>
        )}
        <PagedList
          title={query.trim() ? translate("register-matches") : translate("register-newest-first")}
          items={matches}
          renderItem={renderExamination}
          onSelect={selectSummary}
        />
      </section>
      <LabCard list={list} />
      <BackupControls />
      {selected && <RecordDialog summary={selected} onClose={() => setSelectedId(undefined)} />}
    </>
  );
}

function LockedRegister(): JSX.Element | null {
  const [exists, setExists] = useState<boolean>();
  useEffect(() => {
    // Blocked storage holds no register.
    hasRegister().then(setExists, () => setExists(false));
    return onVaultDeleted(() => setExists(false));
  }, []);
  if (exists === undefined) return null;
  return (
    <section class="card intro" aria-labelledby="register">
      <h2 id="register">{exists ? translate("register-locked") : translate("register-title")}</h2>
      <p>{translate("register-purpose")}</p>
      {!exists && <p>{translate("register-start-advice")}</p>}
      <button class="primary" onClick={() => void runRegisterAction(unlockRegister)}>
        {exists ? translate("register-unlock") : translate("register-create")}
      </button>
    </section>
  );
}

async function unlockExistingRegister(): Promise<void> {
  if (await hasRegister()) await unlockRegister();
}

export function RegisterView(): JSX.Element {
  useEffect(() => void runRegisterAction(unlockExistingRegister), []);
  const list = summaries.value;
  return (
    <main class="register">
      {list ? <UnlockedRegister list={list} /> : <LockedRegister />}
      <p class="secondary">{translate("register-idle-notice", { minutes: IDLE_TIMEOUT_MINUTES })}</p>
    </main>
  );
}
