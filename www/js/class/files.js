// Lists what was chosen or dropped. The core then says which of the files are worth reading.

import { BlobReader, Uint8ArrayWriter, ZipReader } from "@zip.js/zip.js/lib/zip-core-custom.js";

/** @typedef {{ path: string, size: number, read: () => Promise<Uint8Array> }} Listed */

/** One past the core's limit. A whole disk need not be listed to be refused. */
const MOST_LISTED = 10_001;

/**
 * The zips, and all the other files.
 * @param {(File | FileSystemEntry)[]} picked
 */
export async function sorted(picked) {
  /** @type {[string, File][]} */
  const files = [];
  for (const item of picked) {
    if (item instanceof File) files.push([item.webkitRelativePath || item.name, item]);
    else await walk(item, files);
  }
  const isZip = (/** @type {[string, File]} */ [path]) => /^[^/]*\.zip$/i.test(path);
  const read = (/** @type {File} */ file) => async () => new Uint8Array(await file.arrayBuffer());
  const others = files.filter((file) => !isZip(file)).map(([path, file]) => listed(path, file.size, read(file)));
  return { zips: files.filter(isZip).map(([, file]) => file), others };
}

/**
 * @param {FileSystemEntry} entry
 * @param {[string, File][]} files
 */
async function walk(entry, files) {
  if (files.length >= MOST_LISTED || entry.name.startsWith(".")) return;
  if (entry.isFile) {
    const file = await new Promise((got, failed) => /** @type {FileSystemFileEntry} */ (entry).file(got, failed));
    return void files.push([entry.fullPath.slice(1), file]);
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  // It gives a hundred at a time.
  const next = () => new Promise((got, failed) => reader.readEntries(got, failed));
  for (let entries = await next(); entries.length > 0; entries = await next()) {
    for (const inner of entries) await walk(inner, files);
  }
}

/**
 * @param {File} zip
 * @param {(raw: Uint8Array) => string} nameOf
 */
export async function inZip(zip, nameOf) {
  // No name is ever used as a path, so none is unsafe.
  const options = /** @type {const} */ ({ useWebWorkers: false, checkSignature: true, filenameValidation: "tolerant" });
  const entries = await new ZipReader(new BlobReader(zip), options).getEntries();
  const folder = zip.name.replace(/\.zip$/i, "");
  return entries.flatMap((entry) => {
    if (entry.directory) return [];
    const read = () => entry.getData(new Uint8ArrayWriter());
    return listed(`${folder}/${nameOf(entry.rawFilename)}`, entry.uncompressedSize, read);
  });
}

/**
 * macOS writes a letter and its accent apart.
 * @param {string} path
 * @param {number} size
 * @param {Listed["read"]} read
 * @returns {Listed}
 */
const listed = (path, size, read) => ({ path: path.normalize(), size, read });
