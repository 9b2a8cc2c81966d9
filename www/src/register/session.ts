/** The register while it is unlocked. It opens and closes with the vault. */

import { effect, signal, untracked } from "@preact/signals";
import { UserError } from "../errors.ts";
import { translate } from "../i18n/translate.ts";
import { describeStorageError } from "../storage/errors.ts";
import { requestUnlock } from "../storage/passphrase-dialog.tsx";
import { isUnlocked, lockVault } from "../storage/vault.ts";
import type { Summary } from "./format.ts";
import { hasRegister, REGISTER_NAME, RegisterStore } from "./store.ts";

/** Undefined while the register is locked or absent. */
export const summaries = signal<readonly Summary[] | undefined>(undefined);
/** The result of the user's last action. It holds no patient data. */
export const registerNotice = signal("");
/** Writes that closing the page would interrupt. */
export const pendingWriteCount = signal(0);

interface Session {
  store: Promise<RegisterStore>;
  /** The store stays open until these settle, so that a lock interrupts no write. */
  tasks: Set<Promise<unknown>>;
  firstRefresh?: Promise<void>;
}

let session: Session | undefined;
let refreshCount = 0;
/** The number of the latest refresh that was applied, or that a lock cancelled. */
let appliedRefreshId = 0;
const lockListeners: (() => void)[] = [];
const otherTabs = new BroadcastChannel(REGISTER_NAME);

/** Calls `listener` as the register locks. It may still start a task, synchronously. */
export function addLockListener(listener: () => void): void {
  lockListeners.push(listener);
}

/** Runs `task` on the open register. */
export async function runWithStore<T>(task: (store: RegisterStore) => Promise<T>): Promise<T> {
  if (!session) throw new UserError(translate("storage-locked"));
  const { store, tasks } = session;
  const result = store.then(task);
  tasks.add(result);
  return result.finally(() => tasks.delete(result));
}

async function refreshSummaries(): Promise<void> {
  if (!session || !isUnlocked.peek()) return;
  const refreshId = ++refreshCount;
  const stored = await runWithStore((store) => store.readSummaries());
  if (refreshId <= appliedRefreshId) return;
  appliedRefreshId = refreshId;
  summaries.value = stored;
}

/** Like `runWithStore`, and then updates the summaries in every tab. */
export async function writeToStore<T>(task: (store: RegisterStore) => Promise<T>): Promise<T> {
  pendingWriteCount.value = pendingWriteCount.peek() + 1;
  try {
    return await runWithStore(task);
  } finally {
    pendingWriteCount.value -= 1;
    otherTabs.postMessage("changed");
    await refreshSummaries();
  }
}

async function openSession(): Promise<void> {
  if (!isUnlocked.peek()) return;
  if (!session) {
    const opened: Session = { store: RegisterStore.open(), tasks: new Set() };
    session = opened;
    opened.store.then(
      (store) => store.collection.onLost(lockVault),
      () => session === opened && (session = undefined),
    );
  }
  if (!summaries.peek()) await (session.firstRefresh ??= refreshSummaries());
}

function closeSession(): void {
  if (!session) return;
  for (const listener of lockListeners) listener();
  const { store, tasks } = session;
  session = undefined;
  appliedRefreshId = refreshCount;
  summaries.value = undefined;
  Promise.allSettled(tasks)
    .then(async () => (await store).collection.close())
    .catch(console.warn);
}

/** Asks for the passphrase if needed, and creates the register if there is none. Returns whether it is open. */
export async function unlockRegister(): Promise<boolean> {
  if (await requestUnlock()) await openSession();
  return summaries.value !== undefined;
}

/** Runs `action`, and shows the message that it returns or throws. */
export async function runRegisterAction(action: () => Promise<unknown>): Promise<void> {
  registerNotice.value = "";
  try {
    const result = await action();
    if (typeof result === "string") registerNotice.value = result;
  } catch (error) {
    console.warn(error);
    registerNotice.value = describeStorageError(error);
  }
}

async function openExistingRegister(): Promise<void> {
  if (isUnlocked.peek() && (await hasRegister())) await openSession();
}

otherTabs.onmessage = () => (session ? refreshSummaries() : openExistingRegister()).catch(console.warn);

effect(() => {
  if (isUnlocked.value) openExistingRegister().catch(console.warn);
  else untracked(closeSession);
});
