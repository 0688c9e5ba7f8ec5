/** What sitegen/assets.py tells the scripts about this build. Addresses are below the site's root. */
declare const BUILD: {
  /** The address of each hashed file, by its plain name. */
  files: Record<string, string>;
  /** Each game's folder. */
  games: string[];
  /** The packs that each kind of request needs. `*` stands for the game. */
  packs: Record<keyof py.Routes, string[]>;
  pyscript: string;
  interpreter: string[];
  scriptType: string;
};

/** For the service worker, from sitegen/offline.py: each file's address and integrity hash. */
declare const FILES: string[][];
