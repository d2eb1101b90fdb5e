/** The element's style sheet, put in by the build. */
declare const STYLES: string;

/** The wasm in base 64 and the worker's source, for hosts where neither can be fetched. */
declare var kockaInline: { wasm: string; worker: string } | undefined;
