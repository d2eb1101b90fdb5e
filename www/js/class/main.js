// The class view's own script, which only that view loads.

import { Classroom } from "./classroom.js";

globalThis.kockaClass = { [BUILD]: Classroom };
