import { nekonoko as game } from "./game.js";
import link from "./link.js";
import play from "./play.js";
import sheet from "./sheet.js";

export default { game, play, sheet, link };
