/** A job queue for a few engine workers. Each worker is spawned on first use, and again after a crash. */

import type { Remote } from "comlink";
import type { Language } from "../../generated/engine.js";
import { pageLanguage, translate } from "../i18n/translate.ts";
import type { EngineApi } from "./engine.worker.ts";
import EngineWorker from "./engine.worker.ts?worker&inline";
import { WorkerClient } from "./worker-client.ts";

export type Engine = Remote<EngineApi>;
type WorkerTask<T> = (engine: Engine) => Promise<T>;

/** Runs `task` on any worker of a pool. */
export type RunOnWorker = <T>(task: WorkerTask<T>) => Promise<T>;

interface WorkerLimits {
  /** A job that takes longer is treated as hung. An old laptop needs minutes for a large tile map. */
  timeoutMs: number;
  /** WebAssembly memory never shrinks, so a worker that grows beyond this is replaced. */
  maxMemoryBytes: number;
}

interface WorkerSlot {
  client?: WorkerClient<EngineApi>;
  isBusy: boolean;
  /** That of the worker's messages. */
  language?: Language | undefined;
}

type Job = (slot: WorkerSlot) => Promise<void>;

export interface JobOptions {
  /** Puts the job at the front of the queue. */
  isUrgent?: boolean;
  /** Cancels a queued job. A running job continues unless the pool is terminated. */
  signal?: AbortSignal;
}

const DEFAULT_LIMITS: WorkerLimits = { timeoutMs: 600_000, maxMemoryBytes: 400e6 };
/** Each worker holds a copy of the weights, so subtasks spawn workers only in this many slots. */
const SUBTASK_SPAWN_SLOT_COUNT = 2;

/** Workers do not bundle the page's catalogue, so their one message from it is passed in. */
function setWorkerLanguage(slot: WorkerSlot, engine: Engine): Promise<void> {
  slot.language = pageLanguage.peek();
  return engine.setLanguage(slot.language, { damagedFile: translate("storage-damaged-file") });
}

export class WorkerPool {
  readonly #slots: WorkerSlot[];
  readonly #queue: Job[] = [];
  /** Parts of running jobs, which idle workers may steal. */
  readonly #subtasks = new Set<Job>();
  readonly #name: string;
  readonly #initializeWorker: WorkerTask<void>;
  readonly #limits: WorkerLimits;

  constructor(
    name: string,
    workerCount: number,
    initializeWorker: WorkerTask<void>,
    limits: Partial<WorkerLimits> = {},
  ) {
    this.#limits = { ...DEFAULT_LIMITS, ...limits };
    this.#slots = Array.from({ length: workerCount }, () => ({ isBusy: false }));
    this.#name = name;
    this.#initializeWorker = initializeWorker;
  }

  run<T>(task: WorkerTask<T>, { isUrgent, signal }: JobOptions = {}): Promise<T> {
    return new Promise((resolve, reject) => {
      const job: Job = (slot) => this.#runTask(slot, task, signal).then(resolve, reject);
      if (isUrgent) this.#queue.unshift(job);
      else this.#queue.push(job);
      const idleSlot = this.#slots.find(({ isBusy }) => !isBusy);
      if (idleSlot) void this.#drainQueue(idleSlot);
    });
  }

  get hasIdleWorker(): boolean {
    return this.#slots.some(({ isBusy }) => !isBusy);
  }

  /** Returns a runner for the subtasks of a job on `owner`. `owner` runs them in order, except those that idle workers steal. */
  createSubtaskRunner(owner: Engine): RunOnWorker {
    let lastSubtask = Promise.resolve();
    let pendingCount = 0;
    return (task) =>
      new Promise((resolve, reject) => {
        const subtask: Job = (slot) => this.#runTask(slot, task).then(resolve, reject);
        this.#subtasks.add(subtask);
        pendingCount++;
        lastSubtask = lastSubtask.then(async () => {
          const isUnclaimed = this.#subtasks.delete(subtask);
          if (isUnclaimed) await task(owner).then(resolve, reject);
          pendingCount--;
        });
        if (pendingCount > 1) this.#wakeIdleWorker();
      });
  }

  /** Terminates every worker, which rejects its job and frees any image data in its memory. */
  terminate(): void {
    this.#subtasks.clear();
    for (const { client } of this.#slots) client?.terminate();
  }

  #wakeIdleWorker(): void {
    const idleSlot = this.#slots.find(
      ({ isBusy, client }, index) =>
        !isBusy && (index < SUBTASK_SPAWN_SLOT_COUNT || client?.isTerminated === false),
    );
    // An empty task spawns the worker before it steals a subtask, so that no subtask waits for its start-up.
    const warmUp: Job = (slot) => this.#runTask(slot, () => Promise.resolve()).catch(console.warn);
    if (idleSlot) void this.#drainQueue(idleSlot, warmUp);
  }

  async #drainQueue(slot: WorkerSlot, firstJob = this.#takeNextJob()): Promise<void> {
    slot.isBusy = true;
    for (let job = firstJob; job; job = this.#takeNextJob()) await job(slot);
    slot.isBusy = false;
  }

  #takeNextJob(): Job | undefined {
    if (this.#queue.length > 0) return this.#queue.shift();
    const [subtask] = this.#subtasks;
    if (subtask) this.#subtasks.delete(subtask);
    return subtask;
  }

  async #runTask<T>(slot: WorkerSlot, task: WorkerTask<T>, signal?: AbortSignal): Promise<T> {
    signal?.throwIfAborted();
    const { timeoutMs, maxMemoryBytes } = this.#limits;
    const client = slot.client?.isTerminated === false ? slot.client : await this.#spawnWorker(slot);
    try {
      return await client.call((engine) => {
        // A worker handles its messages in order, so this needs no round trip.
        if (slot.language !== pageLanguage.peek()) setWorkerLanguage(slot, engine).catch(console.warn);
        return task(engine);
      }, timeoutMs);
    } finally {
      const memoryBytes = await client
        .call((engine) => engine.getMemoryBytes(), timeoutMs)
        .catch(() => Infinity);
      if (memoryBytes > maxMemoryBytes) client.terminate();
    }
  }

  async #spawnWorker(slot: WorkerSlot): Promise<WorkerClient<EngineApi>> {
    const client = new WorkerClient<EngineApi>(new EngineWorker({ name: this.#name }));
    slot.client = client;
    slot.language = undefined;
    try {
      await client.call(this.#initializeWorker, this.#limits.timeoutMs);
    } catch (error) {
      client.terminate();
      throw error;
    }
    return client;
  }
}
