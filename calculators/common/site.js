// Where the site is, and what this device remembers about it.
export const appScript = /** @type {HTMLScriptElement} */ (document.getElementById("rs-app"));
export const script = appScript.src;

export const root = new URL("../../", script).href;

/** The address of a hashed file, by its plain name. @param {string} name */
export const asset = (name) => root + BUILD.files[name];

/** Projects on GitHub Pages share an origin, so every key names this site. @param {string} key */
export const scoped = (key) => `rulespy:${new URL(root).pathname}:${key}`;

/**
 * Remembering is a convenience: a browser that refuses it must not stop a calculator.
 * @param {"localStorage" | "sessionStorage"} storage
 */
const memory = (storage) => ({
  /** @param {string} key */
  get(key) {
    try {
      return JSON.parse(window[storage].getItem(scoped(key)) ?? "null");
    } catch {
      return null;
    }
  },
  /** @type {(key: string, value: unknown) => void} */
  set(key, value) {
    try {
      if (value === null) window[storage].removeItem(scoped(key));
      else window[storage].setItem(scoped(key), JSON.stringify(value));
    } catch {}
  },
  /** A list of [name, text], or null if what is stored is anything else. @type {(key: string) => string[][] | null} */
  pairs(key) {
    const pairs = this.get(key);
    /** @param {unknown} pair */
    const isPair = (pair) => Array.isArray(pair) && pair.length === 2 && pair.every((p) => typeof p === "string");
    return Array.isArray(pairs) && pairs.every(isPair) ? pairs : null;
  },
});

export const device = memory("localStorage");
export const tab = memory("sessionStorage");
