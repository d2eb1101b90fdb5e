// What a program has printed: all of its output, and the end of its standard error.

const KEPT_ERRORS = 4096;

export class Printed {
  #output = new Uint8Array(1024);
  #length = 0;
  #errors = new Uint8Array(KEPT_ERRORS);
  #errorsLength = 0;

  /** @param {Uint8Array} bytes */
  addOutput(bytes) {
    const length = this.#length + bytes.length;
    if (length > this.#output.length) {
      const larger = new Uint8Array(2 * length);
      larger.set(this.#output);
      this.#output = larger;
    }
    this.#output.set(bytes, this.#length);
    this.#length = length;
  }

  /** @param {Uint8Array} bytes */
  addErrors(bytes) {
    const end = bytes.subarray(-KEPT_ERRORS);
    this.#errors.copyWithin(0, end.length).set(end, KEPT_ERRORS - end.length);
    this.#errorsLength = Math.min(KEPT_ERRORS, this.#errorsLength + end.length);
  }

  /** Gives what was added since the last call. */
  take() {
    const output = this.#output.slice(0, this.#length);
    const errors = this.#errors.slice(KEPT_ERRORS - this.#errorsLength);
    this.#length = this.#errorsLength = 0;
    return { output, errors };
  }
}
