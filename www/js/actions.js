// What the core asks for by `App::script`.

import { keepDraft } from "./draft.js";
import { folder, isOneFile } from "./loader.js";
import { callBench } from "./workshop/action.js";

/**
 * @typedef {object} Context
 * @property {ShadowRoot} root
 * @property {AbortSignal} signal Aborted when the element leaves the document.
 * @property {() => void} reportUnsaved Tells the reader that a file could not be made.
 * @property {() => import("#core").Mount | undefined} mount
 */

/** Twice the chart's size stays sharp in print and on a projector. */
const PNG_SCALE = 2;

/** How long the browser gets to start reading a download. */
const DOWNLOAD_MILLISECONDS = 60_000;

/**
 * The parts of a file too large for one string.
 * @type {WeakMap<Context, Blob[]>}
 */
const parts = new WeakMap();

/** @type {Record<string, (texts: string[], context: Context) => unknown>} */
export const actions = {
  saveText: ([name, text]) => save(name, [text]),
  workshop: (call, context) => callBench(call, context, (name, text) => save(name, [text])),
  startFile: ([text], context) => parts.set(context, [new Blob([text])]),
  extendFile: ([text], context) => parts.get(context)?.push(new Blob([text])),
  saveFile([name, text], context) {
    save(name, [...(parts.get(context) ?? []), text]);
    parts.delete(context);
  },

  savePng: ([name, svg], context) => pngOf(svg).then((png) => save(name, [png]), context.reportUnsaved),
  saveLesson: ([name, link], context) => lessonOf(link).then((page) => save(name, [page]), context.reportUnsaved),
  keepDraft: ([link]) => keepDraft(link),
};

/**
 * @param {string} name
 * @param {BlobPart[]} content
 */
function save(name, content) {
  const href = URL.createObjectURL(new Blob(content));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}

/** @param {string} svg */
async function pngOf(svg) {
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * PNG_SCALE, image.height * PNG_SCALE);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

/**
 * The one-file page, starting at a link. The link goes in through the DOM, so no text in it can become markup.
 * @param {string} link
 */
async function lessonOf(link) {
  const source = isOneFile ? document.documentElement.outerHTML : await (await fetch(`${folder}kocka.html`)).text();
  const page = new DOMParser().parseFromString(source, "text/html");
  const element = page.querySelector("kocka-lab[page]");
  if (!element) throw new URIError("The host did not give kocka.html.");
  element.setAttribute("start", link);
  return `<!doctype html>\n${page.documentElement.outerHTML}`;
}
