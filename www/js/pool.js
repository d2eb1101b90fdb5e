// One pool of workers for all the elements of a page. It asks them for jobs whenever it has room.

import { answer } from "./jobs.js";
import { folder, isSameOrigin, loadCore, PAST_CACHES } from "./loader.js";

/**
 * @typedef {object} Client
 * @property {() => boolean} hasWork
 * @property {(workerIsIdle: boolean) => [number, Uint8Array<ArrayBuffer>] | undefined} nextJob
 * @property {(id: number, answer: import("./jobs.js").Answer) => void} finishJob
 */

/**
 * @typedef {object} Hand
 * @property {Worker} worker
 * @property {boolean} isReady A policy can stop a worker after it was made, so it counts only once it answers.
 * @property {boolean} isRetiring
 * @property {[Client, number][]} jobs
 */

const MOST_WORKERS = Math.min(navigator.hardwareConcurrency || 2, 8);
const JOBS_PER_WORKER = 2;
const IDLE_MILLISECONDS = 20_000;
/** While a worker is this slow to start, the page does the jobs. */
const PATIENCE_MILLISECONDS = 4000;

/** Wasm memory never shrinks, so a worker that has grown past this is replaced. */
const MOST_BYTES = 64 << 20;

/** @type {Set<Client>} */
const clients = new Set();
/** @type {Set<Hand>} */
const hands = new Set();
/** The ways to ask for the worker's script that have not failed yet. */
const queries = isSameOrigin ? ["", PAST_CACHES] : [""];
let isImpatient = false;
let sliceIsDue = false;
let blobAddress = "";
/** @type {ReturnType<typeof setTimeout> | undefined} */
let idleTimer;
/** @type {WebAssembly.Module | undefined} */
let module;

/** @param {Client} client */
export async function join(client) {
  clients.add(client);
  module = await loadCore();
  wake();
}

/** @param {Client} client */
export function leave(client) {
  clients.delete(client);
  if (clients.size === 0) hands.forEach(dismiss);
}

export function wake() {
  for (let load = 0; load < JOBS_PER_WORKER; load++) {
    for (const hand of hands) if (hand.isReady && !hand.isRetiring && hand.jobs.length === load) assign(hand);
  }
  const isWanted = module && [...clients].some((client) => client.hasWork());
  if (isWanted && (queries.length === 0 || isImpatient)) scheduleSlice();
  else if (isWanted && hands.size < MOST_WORKERS && [...hands].every((hand) => hand.jobs.length > 0)) hire();

  clearTimeout(idleTimer);
  if (hands.size > 0 && [...hands].every((hand) => hand.jobs.length === 0)) {
    idleTimer = setTimeout(() => hands.forEach(dismiss), IDLE_MILLISECONDS);
  }
}

/**
 * Clients take turns: one that gives a job goes to the back.
 * @param {boolean} workerIsIdle
 */
function takeJob(workerIsIdle) {
  for (const client of clients) {
    const job = client.nextJob(workerIsIdle);
    if (!job) continue;
    clients.delete(client);
    clients.add(client);
    return { client, id: job[0], bytes: job[1] };
  }
}

/** @param {Hand} hand */
function assign(hand) {
  const job = takeJob(hand.jobs.length === 0);
  if (!job) return;
  hand.jobs.push([job.client, job.id]);
  hand.worker.postMessage(job.bytes, [job.bytes.buffer]);
}

function workerAddress() {
  if (isSameOrigin) return `${folder}worker.js${queries[0]}`;
  blobAddress ||= URL.createObjectURL(new Blob([globalThis.kockaInline?.worker ?? ""], { type: "text/javascript" }));
  return blobAddress;
}

function hire() {
  try {
    /** @type {Hand} */
    const hand = { worker: new Worker(workerAddress()), isReady: false, isRetiring: false, jobs: [] };
    hand.worker.onmessage = ({ data }) => receive(hand, data);
    hand.worker.onerror = ({ message }) => lose(hand, message);
    hand.worker.postMessage(module);
    hands.add(hand);
    setTimeout(() => {
      isImpatient ||= hands.has(hand) && !hand.isReady;
      if (isImpatient) wake();
    }, PATIENCE_MILLISECONDS);
  } catch {
    queries.length = 0;
    scheduleSlice();
  }
}

/**
 * @param {Hand} hand
 * @param {import("./jobs.js").Answer & { bytes?: number, build?: string }} news
 */
function receive(hand, { result, fault, bytes = 0, build }) {
  if (!hand.isReady && build !== BUILD) return lose(hand);
  const job = hand.jobs.shift();
  [hand.isReady, isImpatient] = [true, false];
  // A failed job leaves the core's memory in no known state.
  hand.isRetiring ||= bytes > MOST_BYTES || (job !== undefined && !result);
  if (hand.isRetiring && hand.jobs.length === 0) dismiss(hand);
  // The worker gets its next job before the page spends time on drawing.
  wake();
  job?.[0].finishJob(job[1], { result, fault });
  wake();
}

/**
 * @param {Hand} hand
 * @param {string} [fault]
 */
function lose(hand, fault) {
  if (!hand.isReady) queries.shift();
  isImpatient = false;
  dismiss(hand);
  for (const [client, id] of hand.jobs) client.finishJob(id, { fault });
  wake();
}

/** @param {Hand} hand */
function dismiss(hand) {
  hand.worker.terminate();
  hands.delete(hand);
}

/** Without workers, each job is a task of its own on the page, so that clicks get through between them. */
function scheduleSlice() {
  if (sliceIsDue) return;
  sliceIsDue = true;
  setTimeout(() => {
    sliceIsDue = false;
    const job = takeJob(true);
    job?.client.finishJob(job.id, answer(job.bytes));
    if (job) wake();
  });
}
