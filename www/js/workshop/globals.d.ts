/** Defined once workshop.js has loaded, under the name of its build. */
declare var kockaTools: Record<string, typeof import("./tools.js").Tools> | undefined;
