// Loaded when the search dialog first opens: turns a query into the list that it shows.
import { element } from "../../common/elements.js";
import { KINDS, Ranking } from "./ranking.js";
import { highlighted, snippet } from "./snippet.js";

/** @import { Found, Index } from "./ranking.js" */
/** @typedef {(typed: string) => {summary: string, items: HTMLElement[]}} Search */

const MOST_SHOWN = 30;
const HINT = "Add a game's name to search only that game.";

/** @param {Found} found @param {Index["games"]} games @param {string} root */
function item({ entry, stems }, games, root) {
  const game = games[entry.game];
  const page = ["rule", "manual", "page", "api"].includes(entry.kind) && entry.anchor && entry.page;
  const where = [KINDS[entry.kind].label, page !== game?.name && page].filter(Boolean).join(" · ");
  const link = element(
    "a",
    { href: root + entry.url },
    element("b", { className: "rs-found-title" }, ...highlighted(entry.title, stems)),
    " ",
    element("span", { className: "rs-found-where" }, element("b", {}, game?.name ?? "Rulespy"), ` · ${where}`),
    " ",
    element("span", { className: "rs-found-text" }, ...highlighted(snippet(entry.text, stems), stems)),
  );
  if (game) link.style.cssText = game.colours;
  return element("li", {}, link);
}

/** @param {string} query @param {number} count @param {{name: string} | undefined} game */
function summary(query, count, game) {
  const within = game ? ` in ${game.name}` : "";
  if (!count) return `Nothing found for “${query}”${within}. Try fewer or other words.`;
  if (count > MOST_SHOWN) return `The best ${MOST_SHOWN} of ${count} results${within}`;
  return `${count} ${count === 1 ? "result" : "results"}${within}`;
}

/** @param {Index} index @param {string} root @returns {Search} */
export function searcher(index, root) {
  const ranking = new Ranking(index);
  return (typed) => {
    const query = typed.trim();
    if (!query) return { summary: HINT, items: [] };
    const folders = location.pathname.slice(new URL(root).pathname.length).split("/");
    const reading = folders.slice(0, 2).find((folder) => Object.hasOwn(index.games, folder));
    const { found, game } = ranking.search(query, reading);
    return {
      summary: summary(query, found.length, index.games[game]),
      items: found.slice(0, MOST_SHOWN).map((result) => item(result, index.games, root)),
    };
  };
}
