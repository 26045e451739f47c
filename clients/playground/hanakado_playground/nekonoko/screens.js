// Collects the screens of Nekonoko for app.js.

import { nekonoko } from "./game.js";
import link from "./link.js";
import play from "./play.js";
import sheet from "./sheet.js";

export default { gameType: nekonoko, play, sheet, link };
