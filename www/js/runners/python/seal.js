// Leaves this worker only the means to calculate. harness.py closes Pyodide's bridge, but a determined program can dig
// Python's own objects out again, and must then find no network, no storage and no way to run new JavaScript.

/** The language's own objects, and what Pyodide needs at run time. Whatever a later browser adds is thus removed too. */
const KEPT = new Set(
  `globalThis self undefined NaN Infinity isFinite isNaN parseFloat parseInt decodeURIComponent encodeURIComponent
  Object Function Array Number BigInt Boolean String Symbol Date Promise RegExp Map Set WeakMap WeakSet WeakRef Proxy
  FinalizationRegistry Reflect JSON Math Atomics Intl Iterator WebAssembly
  Error AggregateError EvalError InternalError RangeError ReferenceError SyntaxError TypeError URIError
  ArrayBuffer DataView Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array Int32Array Uint32Array
  Float16Array Float32Array Float64Array BigInt64Array BigUint64Array
  TextDecoder TextEncoder console crypto performance clearTimeout`.split(/\s+/),
);

export function seal() {
  const { setTimeout } = self;
  for (let scope = globalThis; scope !== Object.prototype; scope = Object.getPrototypeOf(scope)) {
    for (const name of Object.getOwnPropertyNames(scope)) if (!KEPT.has(name)) Reflect.deleteProperty(scope, name);
  }

  // Text that becomes code could use `import()`, which is syntax and cannot be removed.
  const refuse = () => {
    throw new EvalError("This Python has no JavaScript");
  };
  refuse.prototype = Function.prototype;
  for (const kind of [() => {}, async () => {}, function* () {}, async function* () {}]) {
    Object.defineProperty(Object.getPrototypeOf(kind), "constructor", { value: refuse });
  }
  const later = (/** @type {() => void} */ act, /** @type {number} */ delay) => setTimeout(() => act(), delay);
  Object.assign(globalThis, { Function: refuse, setTimeout: later });
}
