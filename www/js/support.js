// Tells a browser that is too old why Kocka does not start. It must use nothing that such a browser lacks.

import { failureMessage } from "./failure.js";
import { likelyLanguage } from "./language.js";

/** The smallest module with a vector instruction. */
const SIMD = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 10, 1, 8, 0, 65, 0, 253, 15, 253, 98, 11,
];

/** These are the last of our needs to have reached Safari, Chrome and Firefox. */
export function isSupported() {
  return (
    "adoptedStyleSheets" in Document.prototype &&
    "MathMLElement" in window &&
    CSS.supports("container-type", "inline-size") &&
    (!("WebAssembly" in window) || WebAssembly.validate(new Uint8Array(SIMD)))
  );
}

export class TooOld extends HTMLElement {
  connectedCallback() {
    const link = this.getAttribute("link") ?? (this.hasAttribute("lang") ? `?lang=${this.lang}` : location.hash);
    this.textContent = "";
    this.append(failureMessage("old", likelyLanguage(link)));
  }
}
