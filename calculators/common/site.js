// Where the site is, and what this device remembers about it.
export const appScript = /** @type {HTMLScriptElement} */ (document.getElementById("rs-app"));
export const script = appScript.src;

export const root = new URL("../../", script).href;

/** The address of a hashed file, by its plain name. */
export const asset = (name) => root + BUILD.files[name];

/** Projects on GitHub Pages share an origin, so every key names this site. */
export const scoped = (key) => `rulespy:${new URL(root).pathname}:${key}`;

// Remembering is a convenience: a browser that refuses it must not stop a calculator.
const memory = (storage) => ({
  get(key) {
    try {
      return JSON.parse(window[storage].getItem(scoped(key)));
    } catch {
      return null;
    }
  },
  set(key, value) {
    try {
      if (value === null) window[storage].removeItem(scoped(key));
      else window[storage].setItem(scoped(key), JSON.stringify(value));
    } catch {}
  },
  /** A list of [name, text], or null if what is stored is anything else. */
  pairs(key) {
    const pairs = this.get(key);
    const isPair = (pair) => Array.isArray(pair) && pair.length === 2 && pair.every((p) => typeof p === "string");
    return Array.isArray(pairs) && pairs.every(isPair) ? pairs : null;
  },
});

export const device = memory("localStorage");
export const tab = memory("sessionStorage");
