// Loaded when the search dialog first opens: turns a query into the list that it shows.
import { KINDS, Ranking } from "./ranking.js";
import { highlighted, snippet } from "./snippet.js";

const MOST_SHOWN = 30;
const HINT = "Add a game's name to search only that game.";

function part(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

function item({ entry, stems }, games, root) {
  const game = games[entry.game];
  const page = ["rule", "manual", "page", "api"].includes(entry.kind) && entry.anchor && entry.page;
  const where = [KINDS[entry.kind].label, page !== game?.name && page].filter(Boolean).join(" · ");
  const link = part(
    "a",
    "",
    part("b", "rs-found-title", ...highlighted(entry.title, stems)),
    " ",
    part("span", "rs-found-where", part("b", "", game?.name ?? "Rulespy"), ` · ${where}`),
    " ",
    part("span", "rs-found-text", ...highlighted(snippet(entry.text, stems), stems)),
  );
  link.href = root + entry.url;
  if (game) link.style.cssText = game.colours;
  return part("li", "", link);
}

function summary(query, count, game) {
  const within = game ? ` in ${game.name}` : "";
  if (!count) return `Nothing found for “${query}”${within}. Try fewer or other words.`;
  if (count > MOST_SHOWN) return `The best ${MOST_SHOWN} of ${count} results${within}`;
  return `${count} ${count === 1 ? "result" : "results"}${within}`;
}

/** Gives the function from a query to its list items, and a line that sums them up. */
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
