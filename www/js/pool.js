// One pool of workers for all the elements of a page. It asks them for jobs whenever it has room.

import { engine, holdForEngine, replyHere } from "./engine.js";
import { answer } from "./jobs.js";
import { folder, isSameOrigin, loadCore, PAST_CACHES } from "./loader.js";

/**
 * @typedef {object} Client
 * @property {() => boolean} hasWork
 * @property {(vacancy: import("#core").Vacancy) => import("#core").Dispatch | undefined} nextJob
 * @property {(id: number) => boolean} wantsJob
 * @property {(id: number) => void} takeJobBack
 * @property {(id: number) => void} refuseJob For one that needs the engine, which could not be loaded.
 * @property {(id: number, answer: import("./jobs.js").Answer) => void} finishJob
 * @property {(game: string) => boolean} needsSolution
 */

/** @typedef {{ client: Client, id: number, isShort: boolean, solves?: string }} Job */

/**
 * @typedef {object} Member
 * @property {Worker} worker
 * @property {boolean} isReady A policy can stop a worker after it was made, so it counts only once it answers.
 * @property {boolean} isBroken A failed job leaves the core's memory in no known state.
 * @property {boolean} isBloated
 * @property {boolean} [hasEngine]
 * @property {Job[]} jobs The first is the one that it is doing.
 * @property {string} [solved] The game whose solution it keeps.
 * @property {ReturnType<typeof setTimeout>} [stopTimer]
 */

const MOST_WORKERS = Math.min(navigator.hardwareConcurrency || 2, 8);
const JOBS_PER_WORKER = 2;
const IDLE_MILLISECONDS = 20_000;
/** While a worker is this slow to start, the page does the jobs. */
const PATIENCE_MILLISECONDS = 4000;
/** Most cancelled jobs end within this by themselves, which is cheaper than starting another worker. */
const GRACE_MILLISECONDS = 100;
/** Ending a worker that keeps a solution would mean working that out again. */
const KEEPER_GRACE_MILLISECONDS = 2000;

/** Wasm memory never shrinks, so a worker that has grown past this is replaced. */
const MOST_BYTES = 64 << 20;

/** @type {Set<Client>} */
const clients = new Set();
/** @type {Set<Member>} */
const members = new Set();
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
  if (clients.size === 0) members.forEach(dismiss);
  else members.forEach(review);
}

export function wake() {
  members.forEach(review);
  // A new solution goes to a worker that keeps none, if there is one.
  const able = [...members].filter((member) => member.isReady && !isRetiring(member));
  able.sort((one, other) => Number(keepsSolution(one)) - Number(keepsSolution(other)));
  for (let load = 0; load < JOBS_PER_WORKER; load++) {
    for (const member of able) if (member.jobs.length === load && !member.stopTimer) assign(member);
  }
  const isWanted = module && [...clients].some((client) => client.hasWork());
  const areAllBusy = [...members].every((member) => member.jobs.length > 0);
  // Even one core goes on simulating while an exact answer is late.
  const mostWorkers = MOST_WORKERS + Number([...members].every(hasLongJob));
  if (isWanted && (queries.length === 0 || isImpatient)) scheduleSlice();
  else if (isWanted && members.size < mostWorkers && areAllBusy) startWorker();

  clearTimeout(idleTimer);
  if (members.size > 0 && [...members].every((member) => member.jobs.length === 0)) {
    idleTimer = setTimeout(dismissSpare, IDLE_MILLISECONDS);
  }
}

/** @param {string | undefined} game */
function isNeeded(game) {
  return game !== undefined && [...clients].some((client) => client.needsSolution(game));
}

/** @param {Member} member */
function hasLongJob(member) {
  return member.jobs.some((job) => !job.isShort);
}

/** @param {Member} member */
function keepsSolution(member) {
  return !member.isBroken && isNeeded(member.solved);
}

/** @param {Member} member */
function isRetiring(member) {
  return member.isBroken || (member.isBloated && !keepsSolution(member));
}

/**
 * A job that was replaced by another about the same game goes on, since that one needs its solution.
 * @param {Job} job
 */
function isCancelled({ client, id, solves }) {
  return !(clients.has(client) && client.wantsJob(id)) && !isNeeded(solves);
}

/**
 * Lets a worker go that has retired, and soon one whose job has been cancelled.
 * @param {Member} member
 */
function review(member) {
  const [job] = member.jobs;
  if (!job && isRetiring(member)) dismiss(member);
  if (!job || !isCancelled(job)) return;
  const grace = keepsSolution(member) ? KEEPER_GRACE_MILLISECONDS : GRACE_MILLISECONDS;
  member.stopTimer ??= setTimeout(() => stop(member), grace);
}

/**
 * Wasm cannot be interrupted, so the worker is ended, and the job that waited behind goes to another.
 * @param {Member} member
 */
function stop(member) {
  member.stopTimer = undefined;
  if (isCancelled(member.jobs[0])) {
    dismiss(member);
    for (const { client, id } of member.jobs) client.takeJobBack(id);
  }
  wake();
}

/**
 * Clients take turns: one that gives a job goes to the back.
 * @param {import("#core").Vacancy} vacancy
 */
function takeJob(vacancy) {
  for (const client of clients) {
    let dispatch = client.nextJob(vacancy);
    for (; dispatch?.isForEngine && !engine; dispatch = client.nextJob(vacancy))
      holdForEngine({ client, id: dispatch.id }, wake);
    if (!dispatch) continue;
    clients.delete(client);
    clients.add(client);
    return { client, ...dispatch };
  }
}

/** @param {Member} member */
function assign(member) {
  const others = [...members].filter((other) => other !== member && keepsSolution(other));
  const solvedByOthers = others.flatMap((other) => other.solved ?? []);
  const isIdle = member.jobs.length === 0;
  const job = takeJob({ isIdle, hasLongJob: hasLongJob(member), solved: member.solved, solvedByOthers });
  if (!job) return;
  member.jobs.push(job);
  member.solved = job.solves ?? member.solved;
  const inquiry = { inquiry: job.bytes, engine: member.hasEngine ? undefined : engine };
  member.hasEngine ||= job.isForEngine;
  member.worker.postMessage(job.isForEngine ? inquiry : job.bytes, [job.bytes.buffer]);
}

function workerAddress() {
  if (isSameOrigin) return `${folder}worker.js${queries[0]}`;
  blobAddress ||= URL.createObjectURL(new Blob([globalThis.kockaInline?.worker ?? ""], { type: "text/javascript" }));
  return blobAddress;
}

function startWorker() {
  try {
    /** @type {Member} */
    const member = { worker: new Worker(workerAddress()), isReady: false, isBroken: false, isBloated: false, jobs: [] };
    member.worker.onmessage = ({ data }) => members.has(member) && receive(member, data);
    member.worker.onerror = ({ message }) => members.has(member) && lose(member, message);
    member.worker.postMessage(module);
    members.add(member);
    setTimeout(() => {
      isImpatient ||= members.has(member) && !member.isReady;
      if (isImpatient) wake();
    }, PATIENCE_MILLISECONDS);
  } catch {
    queries.length = 0;
    scheduleSlice();
  }
}

/**
 * @param {Member} member
 * @param {import("./jobs.js").Answer & { bytes?: number, build?: string }} news
 */
function receive(member, { result, fault, bytes = 0, build }) {
  if (!member.isReady && build !== BUILD) return lose(member);
  const job = member.jobs.shift();
  clearTimeout(member.stopTimer);
  [member.isReady, member.stopTimer, isImpatient] = [true, undefined, false];
  member.isBloated = bytes > MOST_BYTES;
  member.isBroken ||= job !== undefined && !result;
  // The worker gets its next job before the page spends time on drawing.
  wake();
  job?.client.finishJob(job.id, { result, fault });
  wake();
}

/**
 * @param {Member} member
 * @param {string} [fault]
 */
function lose(member, fault) {
  if (!member.isReady) queries.shift();
  isImpatient = false;
  dismiss(member);
  for (const { client, id } of member.jobs) client.finishJob(id, { fault });
  wake();
}

/** @param {Member} member */
function dismiss(member) {
  clearTimeout(member.stopTimer);
  member.worker.terminate();
  members.delete(member);
}

function dismissSpare() {
  for (const member of members) if (!keepsSolution(member)) dismiss(member);
}

/** Without workers, each job is a task of its own on the page, so that clicks get through between them. */
function scheduleSlice() {
  if (sliceIsDue) return;
  sliceIsDue = true;
  setTimeout(() => {
    sliceIsDue = false;
    const job = takeJob({ isIdle: true, hasLongJob: false, solved: undefined, solvedByOthers: [] });
    if (!job) return;
    const { client, id, bytes } = job;
    const finish = (/** @type {import("./jobs.js").Answer} */ answer) => {
      client.finishJob(id, answer);
      wake();
    };
    if (!job.isForEngine) return finish(answer(bytes));
    replyHere(bytes, () => client.wantsJob(id)).then(finish);
    wake();
  });
}
