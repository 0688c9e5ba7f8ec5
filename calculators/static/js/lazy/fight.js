// What only a tracker's page needs, so that calculators do not download it.
export { Muster } from "../characters/muster.js";
export { Awake } from "../fight/awake.js";
export { ignoreDoubleTaps, listenForKeys } from "../fight/controls.js";
export { BadFile, download, exported, opened, parsed } from "../fight/files.js";
export { Log } from "../fight/log.js";
export { showNotices } from "../fight/notices.js";
export { openSession } from "../fight/session.js";
