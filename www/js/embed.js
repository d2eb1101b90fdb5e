// The classic script that defines <kocka-lab>. A page may include it any number of times.

import { KockaLab } from "./element.js";
import { isSupported, TooOld } from "./support.js";

if (!customElements.get("kocka-lab")) customElements.define("kocka-lab", isSupported() ? KockaLab : TooOld);
