// Collects the screens of Four Corner Detective for app.js.

import { detective } from "./game.js";
import link from "./link.js";
import play from "./play.js";
import sheet from "./sheet.js";

export default { gameType: detective, play, sheet, link };
