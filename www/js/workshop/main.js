// The workshop's own script, which only its view loads.

import { Tools } from "./tools.js";

globalThis.kockaTools = { [BUILD]: Tools };
