// Reads a class's files, and runs its programs in a few lanes. Each pupil gets a worker that no other has touched.

import { NotStarted } from "../runners/channel.js";
import { Compiler } from "../runners/cpp/compiler.js";
import { CppRunner, PythonRunner } from "../runners/runner.js";
import { inZip, sorted } from "./files.js";

/** Each lane may take half a gigabyte. */
const MOST_LANES = 4;

const DRAW_MILLISECONDS = 250;
/** A larger class takes longer to draw, and so is drawn less often: for at most this share of the time. */
const DRAWING_SHARE = 0.05;

export class Classroom {
  #mount;
  #site;
  #signal;
  #compiler;
  /** @type {Set<{ dismiss(): void }>} */
  #runners = new Set();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #drawTimer;
  #drawPause = DRAW_MILLISECONDS;

  /**
   * @param {import("#core").Mount} mount
   * @param {import("../runners/runner.js").Site} site
   * @param {AbortSignal} signal
   */
  constructor(mount, site, signal) {
    this.#mount = mount;
    this.#site = site;
    this.#signal = signal;
    this.#compiler = new Compiler(site);
    signal.addEventListener("abort", () => this.stop());
  }

  /** @param {(File | FileSystemEntry)[]} picked */
  async read(picked) {
    const mount = this.#mount;
    mount.classReading();
    /** @type {string | undefined} */
    let opening;
    try {
      const { zips, others } = await sorted(picked);
      if (!zips.every(({ name, size }) => mount.acceptsZip(name, size))) return;
      const batches = [await this.#readListed(others)];
      for (const zip of zips) {
        opening = zip.name;
        batches.push(await this.#readListed(await inZip(zip, (raw) => mount.nameInZip(raw))));
      }
      if (batches.every((batch) => batch !== undefined)) mount.classRead(batches);
    } catch {
      if (!this.#signal.aborted) mount.classUnreadable(opening);
    }
  }

  /** @param {import("./files.js").Listed[]} listed */
  async #readListed(listed) {
    /** @type {import("#core").HandedFile[]} */
    const files = listed.map(({ path, size }) => ({ path, size }));
    const wanted = this.#mount.filesToRead(files);
    for (const [index, file] of files.entries()) {
      if (wanted?.[index]) file.bytes = await listed[index].read().catch(() => undefined);
    }
    return wanted && files;
  }

  start() {
    const lanes = Math.min(MOST_LANES, navigator.hardwareConcurrency || 1);
    for (let lane = 0; lane < lanes; lane++) this.#work();
  }

  /** A lane that waits for a dismissed worker never goes on. */
  stop() {
    for (const runner of [this.#compiler, ...this.#runners]) runner.dismiss();
    this.#runners.clear();
    clearTimeout(this.#drawTimer);
    this.#drawTimer = undefined;
  }

  async #work() {
    for (let turn = this.#mount.nextPupil(); turn; turn = this.#mount.nextPupil()) {
      this.#drawSoon();
      const { ticket } = turn;
      await this.#examine(turn).catch((error) => {
        if (!(error instanceof NotStarted)) throw error;
        if (!this.#signal.aborted) this.#mount.pupilNotRun(ticket, error.tool);
      });
      if (this.#signal.aborted) return;
    }
    this.#mount.refresh();
  }

  /** @param {import("#core").PupilTurn} turn */
  async #examine({ ticket, name, source, seconds }) {
    const mount = this.#mount;
    const onLoading = (/** @type {number | undefined} */ percent) => {
      mount.pupilWaits(ticket, percent);
      this.#drawSoon();
    };
    const compiled = name.endsWith(".cpp") ? await this.#compiler.compile({ name, source }, onLoading) : undefined;
    if (compiled && !compiled.program) mount.pupilNotCompiled(ticket, compiled.printed);
    const program = compiled?.program;
    const runner = program ? new CppRunner(this.#site, program) : new PythonRunner(this.#site, onLoading);
    this.#runners.add(runner);
    for (let testCase = mount.nextTest(ticket); testCase; testCase = mount.nextTest(ticket)) {
      const game = { testCase, milliseconds: seconds * 1000 };
      mount.pupilRan(ticket, await runner.play(game, { name, source }));
      this.#drawSoon();
    }
    runner.dismiss();
    this.#runners.delete(runner);
  }

  #drawSoon() {
    this.#drawTimer ??= setTimeout(() => {
      this.#drawTimer = undefined;
      const start = performance.now();
      this.#mount.refresh();
      this.#drawPause = Math.max(DRAW_MILLISECONDS, (performance.now() - start) / DRAWING_SHARE);
    }, this.#drawPause);
  }
}
