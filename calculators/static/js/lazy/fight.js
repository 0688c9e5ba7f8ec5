// What only a tracker's page needs, so that calculators do not download it.
export { Awake } from "../fight/awake.js";
export { BadFile, check, download, exported, parsed, slices } from "../fight/files.js";
export { showNotices } from "../fight/notices.js";
export { openSession } from "../fight/session.js";
