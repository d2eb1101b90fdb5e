// The page's side of a worker that does one job at a time. It starts the worker, and ends it by force.

/**
 * @template Answer
 * @typedef {object} News What a worker tells.
 * @property {number} [loaded] The percentage of its files that has arrived.
 * @property {string} [build] It has started, and is of this build.
 * @property {Map<string, Blob>} [files] What it has downloaded, which the next one need not.
 * @property {boolean} [cannotStart]
 * @property {Uint8Array} [output]
 * @property {Uint8Array} [errors]
 * @property {Answer} [answer]
 */

/** @typedef {(percent?: number) => void} OnLoading Gets nothing once the worker has started. */

export class NotStarted extends Error {
  /** @param {import("#core").ToolFailure} tool */
  constructor(tool) {
    super(`Could not start: ${tool}`);
    this.tool = tool;
  }
}

/**
 * After `dismiss`, no promise that it gave is settled, so whoever waits for one simply never goes on.
 * @template Answer
 */
export class Channel {
  #address;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #watchdog;
  isReady = false;
  isBusy = false;

  /** @param {string} address */
  constructor(address) {
    this.#address = address;
  }

  /**
   * Gives the worker's last word on starting, or nothing if it could not.
   * @param {unknown} start
   * @param {OnLoading} onLoading
   * @returns {Promise<News<Answer> | undefined>}
   */
  start(start, onLoading) {
    this.dismiss();
    this.isBusy = true;
    return new Promise((resolve) => {
      const fail = () => resolve(void this.dismiss());
      try {
        this.#worker = new Worker(this.#address, { type: "module" });
      } catch {
        return fail();
      }
      this.#listen(fail, (news) => {
        if (news.loaded !== undefined) return onLoading(news.loaded);
        if (news.build !== BUILD) return fail();
        [this.isReady, this.isBusy] = [true, false];
        resolve(news);
      });
      this.#worker.postMessage(start);
    });
  }

  /**
   * A worker that dies, or takes too long, is ended.
   * @param {unknown} job
   * @param {number} milliseconds
   * @param {(news: News<Answer>) => void} [onNews]
   * @returns {Promise<{ answer?: Answer, isOverdue: boolean }>}
   */
  ask(job, milliseconds, onNews) {
    this.isBusy = true;
    return new Promise((resolve) => {
      const lose = (/** @type {boolean} */ isOverdue) => {
        this.dismiss();
        resolve({ isOverdue });
      };
      this.#watchdog = setTimeout(() => lose(true), milliseconds);
      this.#listen(
        () => lose(false),
        (news) => {
          onNews?.(news);
          if (!news.answer) return;
          clearTimeout(this.#watchdog);
          this.isBusy = false;
          resolve({ answer: news.answer, isOverdue: false });
        },
      );
      this.#worker?.postMessage(job);
    });
  }

  dismiss() {
    clearTimeout(this.#watchdog);
    this.#worker?.terminate();
    this.#worker = undefined;
    this.isReady = this.isBusy = false;
  }

  /**
   * @param {() => void} onDeath
   * @param {(news: News<Answer>) => void} onNews
   */
  #listen(onDeath, onNews) {
    const worker = this.#worker;
    if (!worker) return;
    worker.onmessage = ({ data }) => worker === this.#worker && onNews(data);
    worker.onerror = () => worker === this.#worker && onDeath();
  }
}
