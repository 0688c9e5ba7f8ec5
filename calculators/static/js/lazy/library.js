// The saved characters and encounters, for a page that only picks from them.
export { Library, linesOf } from "../characters/library.js";
