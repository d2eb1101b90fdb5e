/** The element's style sheet, put in by the build. */
declare const STYLES: string;

/** Names this build, put in by it. */
declare const BUILD: string;

/** Of the wasm modules and of each language's messages, put in by the build. */
declare const CHECKSUMS: Record<string, string>;

/** Each language's messages and those of the engine, put into the module by the build. */
declare const MESSAGES: Record<string, string>;

/** The messages that `text/*.js` have brought so far. */
declare var kockaMessages: Record<string, string> | undefined;

/** The wasm in base 64 and the worker's source, for hosts where neither can be fetched. */
declare var kockaInline: { wasm: string; worker: string } | undefined;

/** The engine, gzipped and in base 64, under the name of its build. */
declare var kockaEngine: Record<string, string> | undefined;

/** Defined once editor.js has loaded, under the name of its build. */
declare var kockaEditor: Record<string, typeof import("./editor/editor.js").Editor> | undefined;
