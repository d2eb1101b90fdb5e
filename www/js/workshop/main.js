// The workshop's own script, which only its view loads.

import { Bench } from "./bench.js";

globalThis.kockaBenches = { [BUILD]: Bench };
