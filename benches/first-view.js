// What the first view costs to download.

import { gzipSync } from "node:zlib";

export const BUDGET = 450_000;

/** A link to a lab loads the whole core. CI keeps that from growing past this. */
export const LAB_CEILING = 850_000;

/**
 * The bytes of everything that the page asks for, gzipped at the usual level.
 * @param {import("@playwright/test").Page} page
 * @param {string} address
 */
export async function firstViewBytes(page, address) {
  /** @type {Promise<Buffer>[]} */
  const bodies = [];
  const collect = (/** @type {import("@playwright/test").Response} */ response) => bodies.push(response.body());
  page.on("response", collect);
  await page.goto(address, { waitUntil: "networkidle" });
  await page.locator(".view").waitFor();
  // The browser may ask for the icon later still, and that body would be read after the page has closed.
  page.off("response", collect);
  return (await Promise.all(bodies)).reduce((bytes, body) => bytes + gzipSync(body).length, 0);
}
