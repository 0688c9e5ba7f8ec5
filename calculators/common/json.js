/** MicroPython gives keys in no fixed order, and the same fight should make the same text. @param {unknown} value */
const sorted = (value) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** What a JSON text holds, with the keys of every object sorted. @param {string} text */
export const inKeyOrder = (text) => JSON.parse(text, (_, value) => sorted(value));
