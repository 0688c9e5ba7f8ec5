// The part of a result's text that shows why it was found.
import { element } from "../../common/elements.js";
import { spelled, stem, WORD } from "./words.js";

const LENGTH = 130;
const LEAD = 30;

/** @param {string} text @param {Set<string>} stems */
const matches = (text, stems) =>
  [...text.matchAll(WORD)]
    .map((found) => ({ at: found.index, word: found[0], stem: stem(spelled(found[0])) }))
    .filter((found) => stems.has(found.stem));

/**
 * The earliest stretch with the most of the words sought, from the start of its sentence if that is near.
 * @param {string} text @param {Set<string>} stems
 */
export function snippet(text, stems) {
  const found = matches(text, stems);
  const variety = (/** @type {number} */ from) =>
    new Set(found.filter(({ at }) => at >= from && at < from + LENGTH - LEAD).map((each) => each.stem)).size;
  const best = found.reduce((from, { at }) => (variety(at) > variety(from) ? at : from), 0);
  const stop = text.lastIndexOf(". ", best);
  const sentence = stop < 0 ? 0 : stop + 2;
  const start = best - sentence <= LEAD ? sentence : text.lastIndexOf(" ", best - LEAD / 2) + 1;
  const end = text.indexOf(" ", start + LENGTH);
  return (
    (start === sentence ? "" : "…") +
    (end < 0 ? text.slice(start) : `${text.slice(start, end).replace(/[.,;:]$/, "")}…`)
  );
}

/** Text and <mark> elements, to append. @param {string} text @param {Set<string>} stems */
export function highlighted(text, stems) {
  const parts = [];
  let done = 0;
  for (const { at, word } of matches(text, stems)) {
    parts.push(text.slice(done, at), element("mark", {}, word));
    done = at + word.length;
  }
  return [...parts, text.slice(done)];
}
