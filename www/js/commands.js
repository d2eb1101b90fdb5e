// Does the core's `Command`s.

import { inClassroom, stopClass } from "./class/command.js";
import { folder, isOneFile } from "./loader.js";
import { obeyInWorkshop } from "./workshop/command.js";

/**
 * @typedef {object} Context
 * @property {ShadowRoot} root
 * @property {AbortSignal} signal Aborted when the element leaves the document.
 * @property {(siteLink: string) => void} forget
 * @property {() => void} [remember] Undoes the forgetting that this showing began with.
 * @property {() => import("#core").Mount | undefined} mount
 */

/** Twice the chart's size stays sharp in print and on a projector. */
const PNG_SCALE = 2;

/** How long the browser gets to start reading a download. */
const DOWNLOAD_MILLISECONDS = 60_000;

/**
 * Without a type, a phone adds `.txt` to the name. With `text/plain` it may do so too, unless the name ends that way.
 * @type {Record<string, string>}
 */
const TYPES = {
  cpp: "text/x-c++src",
  csv: "text/csv",
  html: "text/html",
  md: "text/markdown",
  png: "image/png",
  py: "text/x-python",
  svg: "image/svg+xml",
  tex: "application/x-tex",
  txt: "text/plain",
  xml: "application/xml",
};

/**
 * The parts of a file too large for one string.
 * @type {WeakMap<Context, Blob[]>}
 */
const parts = new WeakMap();

/**
 * @param {import("#core").Command} command
 * @param {Context} context
 * @returns {unknown}
 */
export function obey(command, context) {
  switch (command.kind) {
    case "saveText":
      return save(command.name, [command.text]);
    case "savePng":
      return saveWhenMade(command.name, pngOf(command.svg), context);
    case "startFile":
      return parts.set(context, [new Blob([command.text])]);
    case "extendFile":
      return parts.get(context)?.push(new Blob([command.text]));
    case "finishFile":
      save(command.name, [...(parts.get(context) ?? []), command.text]);
      return parts.delete(context);
    case "saveLesson":
      return saveWhenMade(command.name, lessonOf(command.link, command.title), context);
    case "saveNotices":
      return save("NOTICES.txt", [document.querySelector("#notices")?.textContent ?? ""]);
    case "fetch":
      return hostsFile(command.address).then((text) => context.mount()?.fileFetched(command.address, text));
    case "forget":
      return context.forget(command.link);
    case "remember":
      return context.remember?.();
    case "markClass":
      return inClassroom(context, (classroom) => classroom.start());
    case "stopClass":
      return stopClass(context);
    case "workshop":
      return obeyInWorkshop(command.command, context, (name, text) => save(name, [text]));
    default:
      return /** @satisfies {never} */ (command);
  }
}

/**
 * @param {string} name
 * @param {Promise<BlobPart>} content
 * @param {Context} context
 */
function saveWhenMade(name, content, context) {
  content.then(
    (made) => save(name, [made]),
    () => context.mount()?.reportUnsaved(),
  );
}

/**
 * @param {string} name
 * @param {BlobPart[]} content
 */
function save(name, content) {
  const type = TYPES[name.split(".").at(-1) ?? ""] ?? "application/octet-stream";
  const href = URL.createObjectURL(new Blob(content, { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}

/**
 * Only a Python file of the page's own site, since a lesson from anyone may name it.
 * @param {string} address
 */
async function hostsFile(address) {
  try {
    const url = new URL(address, document.baseURI);
    if (url.origin !== window.origin || !/\.py$/i.test(url.pathname)) return undefined;
    const response = await fetch(url, { mode: "same-origin" });
    return response.ok ? await response.text() : undefined;
  } catch {
    return undefined;
  }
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
 * @param {string} title
 */
async function lessonOf(link, title) {
  const source = isOneFile ? document.documentElement.outerHTML : await (await fetch(`${folder}kocka.html`)).text();
  const page = new DOMParser().parseFromString(source, "text/html");
  const element = page.querySelector("kocka-lab[page]");
  if (!element) throw new URIError("The host did not give kocka.html.");
  element.setAttribute("start", link);
  page.title = title;
  page.documentElement.style.removeProperty("color-scheme");
  return `<!doctype html>\n${page.documentElement.outerHTML}`;
}
