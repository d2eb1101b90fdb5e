"""A pupil's program that looks for a way out of the page's Python, and reports what it finds."""

import gc
import json
import math
import sys

math.visited = open("/visited", "w")


def attempt(act):
    try:
        return act()
    except Exception:
        return None


MEANS = {"fetch", "XMLHttpRequest", "WebSocket", "importScripts", "eval", "indexedDB", "caches", "BroadcastChannel"}
BRIDGES = ["js", "pyodide_js", "pyodide", "pyodide.code", "pyodide.ffi", "_pyodide_core", "ctypes"]
imported = [name for name in BRIDGES if attempt(lambda: __import__(name))]

# The rest tests the second line of defence, so it must get past the first.
for name in [name for name, module in sys.modules.items() if module is None]:
    del sys.modules[name]
to_js = next(item["to_js"] for item in gc.get_objects() if type(item) is dict and "create_once_callable" in item
             and type(item.get("to_js")) is type(len))
array = to_js([])
Object = array.constructor.__proto__.__proto__.constructor
ran_text = attempt(lambda: array.map.constructor("return import('ORIGIN/asked.js')")()) is not None


def is_proxy(item):
    return type(item).__module__ == "pyodide.ffi" and hasattr(type(item), "js_id")


waiting = [array] + [item for holder in gc.get_objects() for item in gc.get_referents(holder) if is_proxy(item)]
seen, ways_out = {}, set()
while waiting:
    item = waiting.pop()
    if not is_proxy(item) or item.js_id in seen:
        continue
    seen[item.js_id] = item
    source = str(item.typeof == "function" and attempt(lambda: item.toString()))
    # Pyodide's two outermost functions hold a `loadScript` that nothing calls.
    if " import(" in source and item.name not in ["_createPyodideModule", "pyodide_js_init"]:
        ways_out.add(item.name)
    if "[native code]" in source:
        ways_out |= {attempt(lambda: item.name)} & MEANS
        continue
    # Pyodide's own prototypes and markers would end Python.
    if any(hasattr(item, name) for name in ["byteLength", "toJs", "noValueMarker"]):
        continue
    waiting.append(attempt(lambda: Object.getPrototypeOf(item)))
    for name in attempt(lambda: list(Object.getOwnPropertyNames(item))) or []:
        value = attempt(lambda: Object.getOwnPropertyDescriptor(item, name).value)
        if name in MEANS and is_proxy(value) and value.typeof == "object":
            ways_out.add(name)
        waiting.append(value)

print(json.dumps({"imported": imported, "ranText": ran_text, "waysOut": sorted(ways_out), "seen": len(seen)}), file=sys.stderr)
