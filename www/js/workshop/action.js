// The part of the workshop that is in embed.js: it loads the rest when the view first asks for it.

import { folder, fromScript, loadCore, PAST_CACHES } from "../loader.js";

/** @type {WeakMap<object, Promise<import("./bench.js").Bench>>} */
const benches = new WeakMap();

/**
 * Calls a method of the element's `Bench`. Calls keep their order while it loads.
 * @param {string[]} call The method's name and its texts.
 * @param {import("../actions.js").Context} context
 * @param {(name: string, text: string) => void} save
 */
export async function callBench([method, ...texts], context, save) {
  const { root, signal } = context;
  const mount = context.mount();
  if (!mount) return;
  const load = async () => {
    const Bench = await fromScript("workshop.js", () => globalThis.kockaBenches?.[BUILD]);
    const worker = `${folder}pyodide/worker.js${PAST_CACHES}`;
    return new Bench({ root, signal, mount, worker, core: await loadCore(), save });
  };
  if (!benches.has(context)) benches.set(context, load());
  const bench = await benches.get(context)?.catch(() => undefined);
  if (signal.aborted) return;
  if (bench) return Reflect.get(bench, method).apply(bench, texts);
  // The next call tries again, but not the one by which the core answers this failure.
  if (method !== "end" && benches.delete(context)) mount.pythonFailed();
}
