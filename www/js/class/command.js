// The part of the class view that is in embed.js: it loads the rest when there is something to read or mark.

import { fromScript, loadSite } from "../loader.js";

/** @typedef {import("./classroom.js").Classroom} Classroom */

/** @type {WeakMap<object, Promise<Classroom>>} */
const byElement = new WeakMap();

/**
 * What is asked keeps its order while the script loads.
 * @param {import("../commands.js").Context} context
 * @param {(classroom: Classroom) => void} act
 */
export async function inClassroom(context, act) {
  const [mount, { signal }] = [context.mount(), context];
  if (!mount) return;
  const load = async () => {
    const Classroom = await fromScript("class.js", () => globalThis.kockaClass?.[BUILD]);
    return new Classroom(mount, await loadSite(), signal);
  };
  if (!byElement.has(context)) byElement.set(context, load());
  const classroom = await byElement.get(context)?.catch(() => undefined);
  if (signal.aborted) return;
  if (classroom) act(classroom);
  else if (byElement.delete(context)) mount.classNotLoaded();
}

/** @param {import("../commands.js").Context} context */
export const stopClass = (context) => byElement.has(context) && inClassroom(context, (classroom) => classroom.stop());

/**
 * A drop gives its files only while its event lasts.
 * @param {Event} event
 * @param {import("../commands.js").Context} context
 */
export function takeFiles(event, context) {
  const chooser = /** @type {HTMLInputElement} */ (event.target);
  const dropped = event instanceof DragEvent && [...(event.dataTransfer?.items ?? [])];
  const picked = dropped
    ? dropped.flatMap((item) => item.webkitGetAsEntry() ?? item.getAsFile() ?? [])
    : [...(chooser.files ?? [])];
  inClassroom(context, (classroom) => classroom.read(picked));
}
