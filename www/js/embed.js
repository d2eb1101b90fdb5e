// The classic script that defines <kocka-lab>. A page may include it any number of times.

import { KockaLab } from "./element.js";

if (!customElements.get("kocka-lab")) customElements.define("kocka-lab", KockaLab);
