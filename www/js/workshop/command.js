// The part of the workshop that is in embed.js: it loads the rest when the view first asks for it.

import { loadEditor } from "../editor/mirror.js";
import { fromScript, loadSite } from "../loader.js";

/** @type {WeakMap<object, Promise<import("./tools.js").Tools>>} */
const toolsByElement = new WeakMap();

/**
 * Passes a command to the element's `Tools`. Commands keep their order while those load.
 * @param {import("#core").WorkshopCommand} command
 * @param {import("../commands.js").Context} context
 * @param {(name: string, text: string) => void} save
 */
export async function obeyInWorkshop(command, context, save) {
  const { root, signal } = context;
  const mount = context.mount();
  if (!mount) return;
  const load = async () => {
    const tools = fromScript("workshop.js", () => globalThis.kockaTools?.[BUILD]);
    const [Tools, Editor] = await Promise.all([tools, loadEditor()]);
    return new Tools({ Editor, root, signal, mount, site: await loadSite(), save });
  };
  if (!toolsByElement.has(context)) toolsByElement.set(context, load());
  const tools = await toolsByElement.get(context)?.catch(() => undefined);
  if (signal.aborted) return;
  if (tools) return tools.obey(command);
  // The next command tries again, but not the one by which the core answers this failure.
  if (command.kind !== "end" && toolsByElement.delete(context)) mount.toolFailed("python");
}
