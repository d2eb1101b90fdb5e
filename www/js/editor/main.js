// The editor's own script, which only a view that shows it loads.

import { Editor } from "./editor.js";

globalThis.kockaEditor = { [BUILD]: Editor };
