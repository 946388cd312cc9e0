// Hands the game's slow work to workers, one job to each, so that none waits for another.

import { wake } from "./frames.js";

/** @typedef {{worker?: Worker, progress: number, answer?: string}} Job */
/** @typedef {{progress: number} | {answer: string} | {failure: string}} Report */

const MOST_IDLE = 3;
/** A busy worker can only be ended, so a cancelled job gets this long to finish and spare it. */
const GRACE_MS = 250;

/**
 * @param {Promise<WebAssembly.Module>} module It may still be on its way.
 * @param {Splash} splash
 */
export function hireWorkers(module, splash) {
  /** @type {Map<number, Job>} */
  const jobs = new Map();
  let lastNumber = 0;

  function hire() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onerror = (event) => splash.fail(event.message ? "crashed" : "no-download", event.message);
    module.then((it) => worker.postMessage(it));
    return worker;
  }
  /** @type {Worker[]} */
  const idle = [];
  module.then(() => idle.push(hire()));

  /**
   * @param {Job} job
   * @param {Worker} worker
   * @param {Report} report
   */
  function hear(job, worker, report) {
    if ("failure" in report) return splash.fail("crashed", report.failure);
    if ("progress" in report) {
      job.progress = report.progress;
      return;
    }
    job.answer = report.answer;
    job.worker = undefined;
    if (idle.length < MOST_IDLE) idle.push(worker);
    else worker.terminate();
    wake();
  }

  return {
    /**
     * @param {string} name
     * @param {string} request
     * @returns {number}
     */
    start(name, request) {
      const worker = idle.pop() ?? hire();
      /** @type {Job} */
      const job = { worker, progress: 0 };
      worker.onmessage = (event) => hear(job, worker, event.data);
      worker.postMessage({ name, request });
      lastNumber += 1;
      jobs.set(lastNumber, job);
      return lastNumber;
    },

    /** @param {number} number */
    takeAnswer: (number) => jobs.get(number)?.answer,

    /** @param {number} number */
    progress: (number) => jobs.get(number)?.progress ?? 0,

    /** @param {number} number */
    cancel(number) {
      const job = jobs.get(number);
      jobs.delete(number);
      setTimeout(() => {
        if (!job?.worker) return;
        job.worker.onmessage = null;
        job.worker.terminate();
      }, GRACE_MS);
    },

    /** @param {number} milliseconds */
    wakeAfter: (milliseconds) => setTimeout(wake, milliseconds),
  };
}
