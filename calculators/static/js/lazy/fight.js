// What only a tracker's page needs, so that calculators do not download it.
export { keepAwake } from "../fight/awake.js";
export { BadFile, check, download, exported, parsed, slices } from "../fight/files.js";
export { Session } from "../fight/session.js";
