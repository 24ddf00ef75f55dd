// All the browser tests, in one process so that they share one Chromium.

import { after } from "node:test";
import { closeBrowser } from "./rig.js";
import "./playing.js";
import "./saving.js";
import "./sharing.js";
import "./sound.js";

after(closeBrowser);
