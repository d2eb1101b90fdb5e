// How Clang is called, by the build for what it prepares, and by the page for a student's file.

/** A precompiled header fits only a command with the same of these. */
const DIALECT = [
  ...["-std=gnu++20", "-O1", "-isystem", "include"],
  // `try` compiles, as it does for the contest. runtime.cpp ends a program that throws.
  "-fignore-exceptions",
  // Or a loop that never ends might be taken out.
  "-fno-finite-loops",
  // Or Clang would take a minute to construct a global `vector<int> edges[1000000]` by itself.
  "-fconstexpr-steps=50000",
  ...["-D_WASI_EMULATED_PROCESS_CLOCKS", "-D_WASI_EMULATED_SIGNAL", "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE"],
];

/** What g++ lets pass, and one warning more that finds real slips. */
const REMARKS = [
  ...["-Wno-vla-cxx-extension", "-Wno-c++11-narrowing", "-Wno-register", "-Wno-reserved-user-defined-literal"],
  ...["-Wno-invalid-source-encoding", "-Wno-deprecated-declarations", "-Wuninitialized", "-fno-caret-diagnostics"],
];

const LINKING = [
  // An ordinary object file would spell out each zero of a large array, which takes minutes.
  "-flto",
  // With the stack first, one that overflows traps.
  `-Wl,--stack-first,-z,stack-size=${64 << 20},--max-memory=${512 << 20},--strip-all`,
  "-Wl,--wrap=_ZNSt3__28ios_base15sync_with_stdioEb",
  ...["runtime.o", "-lc-printscan-long-double", "-lwasi-emulated-process-clocks", "-lwasi-emulated-signal"],
];

const HEADER = ["-x", "c++-header", "-fpch-instantiate-templates"];

/** Reading <iostream> is most of a compilation's time. The second header is only what the first lacks. */
export const PREPARATIONS = {
  "streams.pch": [...DIALECT, ...HEADER, "include/bits/streams.h"],
  "all.pch": [...DIALECT, ...HEADER, "-include-pch", "streams.pch", "include/bits/all.h"],
  "runtime.o": [...DIALECT, "-include-pch", "streams.pch", "-c", "runtime.cpp"],
};

/**
 * It prints the program, since Clang's folder copies a whole file for each piece that is added.
 * @param {string} name
 * @param {string} source
 */
export function compilation(name, source) {
  const headers = [...source.matchAll(/^\s*#\s*include\s*[<"](.*?)[>"]/gm)].map(([, header]) => header);
  const prepared = headers.includes("bits/stdc++.h") ? "all.pch" : headers.includes("iostream") && "streams.pch";
  return [...DIALECT, ...REMARKS, ...(prepared ? ["-include-pch", prepared] : []), name, ...LINKING, "-o", "-"];
}
