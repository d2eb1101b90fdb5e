/** Defined once class.js has loaded, under the name of its build. */
declare var kockaClass: Record<string, typeof import("./classroom.js").Classroom> | undefined;
