// Brings the words of pages and queries to one form, so that "Armoured" finds "armor".
import { stemmer as stem } from "stemmer";

export { stem };
export const WORD = /[\p{L}\p{N}]+(?:['’]\p{L}+)?/gu;

// Each also takes its word half typed.
/** @type {[RegExp, string][]} */
const SPELLINGS = [
  [/^(arm|behavi|col|fav|hon|neighb)our?/, "$1or"],
  [/^(de|of)fenc/, "$1fens"],
  [/^manoeuvre?/, "maneuver"],
  [/^manoe/, "mane"],
  [/^(cent|met|calib)re/, "$1er"],
  [/(?<=..[lmnrt])is(e|ed|es|ing|ation)$/, "iz$1"],
];

const FILLER = new Set(
  `a about am an and are as at be by can could do does for from get gets happen happens has have how i if in into is it
  its many me mean means much my of on or our should so someone that the their them then there they this to us was we
  what when where which who why with work works you your`.split(/\s+/),
);

// What players say at any table, and what rules call it. A phrase is written as one word.
const SAME = [
  "dmg damage",
  "hp hitpoints health",
  "turnorder gofirst goesfirst initiative",
  "gun firearm weapon",
  "shoot shot fire",
  "die dying dead death kill",
  "odds chance probability",
  "heal healing recover stabilize",
  "flee retreat morale",
  "hurt injury wound harm",
  "grab wrestle grapple",
  "crit critical",
  "ammo ammunition",
  "enemy npc",
  "move movement",
  "fix repair",
  "unskilled untrained",
].map((line) => line.split(" ").map(stem));

/** @param {string} word */
export function spelled(word) {
  const plain = word
    .toLowerCase()
    .normalize("NFKD")
    .replace(/\p{M}|['’].*/gu, "");
  return SPELLINGS.reduce((text, [british, american]) => text.replace(british, american), plain);
}

export const words = (/** @type {string} */ text) => (text.match(WORD) ?? []).map(spelled);
export const isFiller = (/** @type {string} */ word) => FILLER.has(word);
export const synonyms = (/** @type {string} */ own) => SAME.find((group) => group.includes(own)) ?? [];
