// Finds and orders entries. MiniSearch scores each word; this decides what a word may mean and adds the words up.
import MiniSearch from "minisearch";
import { isFiller, spelled, stem, synonyms, WORD, words } from "./words.js";

/**
 * @typedef {object} Index What sitegen/search_index.py writes.
 * @property {Record<string, {name: string, colours: string}>} games
 * @property {[address: string, game: string, title: string, entries: string[][]][]} pages
 * @typedef {Record<"url"|"game"|"page"|"anchor"|"kind"|"title"|"text"|"names"|"also"|"rule", string>} Entry
 * @typedef {{entry: Entry, stems: Set<string>, score: number}} Found
 * @typedef {Map<number, {score: number, stems: string[]}>} Scores One word's best match in each entry.
 */

// `lends` is the share of its score that the rule behind it gets at least.
/** @type {Record<string, {label: string, weight: number, lends?: number}>} */
export const KINDS = {
  rule: { label: "Rule", weight: 1 },
  calculator: { label: "Calculator", weight: 0.9, lends: 0.7 },
  tracker: { label: "Tracker", weight: 1.3 },
  match: { label: "Match", weight: 1 },
  library: { label: "Library", weight: 1.3 },
  term: { label: "Term", weight: 0.6, lends: 1.05 },
  ruling: { label: "Our ruling", weight: 0.5 },
  manual: { label: "Manual", weight: 0.7 },
  page: { label: "Page", weight: 0.6 },
  api: { label: "Python API", weight: 0.15 },
};
const FIELDS = { title: 3, names: 2.5, page: 0.5, text: 1, also: 0.4 };
const GUESSES = { beginning: 0.5, synonym: 0.5, typo: 0.7 };
const AS_TYPED = 2;
const GAME_BEING_READ = 1.5;
// A rule's own heading is a better place to land than the top of its page.
const TOP_OF_PAGE = 0.7;
const MOST_WORDS = 12;
// A result that scores less than this share of the best one is noise.
const FAINTEST = 0.04;

/** @type {<T>(all: T[], value: (each: T) => number) => number} */
const sum = (all, value) => all.reduce((total, each) => total + value(each), 0);

/**
 * What is indexed of an entry. A word counts in only one of the fields that name it. Its address names it too.
 * @param {Entry} entry @param {number} id
 */
function fields({ url, anchor, page, title, names, text, also }, id) {
  const said = new Set(words(title).map(stem));
  const unsaid = (/** @type {string} */ more) =>
    words(more)
      .filter((word) => !said.has(stem(word)) && said.add(stem(word)))
      .join(" ");
  return {
    id,
    title,
    text,
    names: unsaid(`${names} ${anchor}`),
    page: unsaid(`${page} ${url.split("/").at(-2) ?? ""}`),
    also,
  };
}

export class Ranking {
  /** The stem of every word in the pages. @type {Map<string, string>} */
  vocabulary = new Map();

  /** @param {Index} index */
  constructor({ games, pages }) {
    this.entries = pages.flatMap(([address, game, page, entries]) =>
      entries.map(([anchor, kind, title, text, names, also, rule]) => {
        const url = anchor ? `${address}#${anchor}` : address;
        return { url, game, page, anchor, kind, title, text, names, also, rule };
      }),
    );
    this.byAddress = new Map(this.entries.map((entry) => [entry.url, entry]));
    const stems = new Map();
    const learn = (/** @type {string} */ written) => {
      if (!stems.has(written)) {
        const word = spelled(written);
        this.vocabulary.set(word, stem(word));
        stems.set(written, stem(word));
      }
      return stems.get(written);
    };
    this.index = new MiniSearch({
      fields: Object.keys(FIELDS),
      tokenize: (text) => text.match(WORD) ?? [],
      processTerm: learn,
      searchOptions: { boost: FIELDS, processTerm: (term) => term },
    });
    this.index.addAll(this.entries.map(fields));
    this.stems = new Set(stems.values());
    this.games = new MiniSearch({ fields: ["names"] });
    for (const [id, { name }] of Object.entries(games)) {
      this.games.add({ id, names: `${words(id).join("")} ${words(name).join("")}` });
    }
  }

  /**
   * The entries found, best first, each with the stems that it matched; and the game that the query names.
   * @param {string} query @param {string} [reading] The game whose page is open.
   */
  search(query, reading) {
    const { game, rest } = this.takeGame(words(query).slice(0, MOST_WORDS));
    if (game && !rest.length) return { game, found: this.contents(game) };
    const meant = rest.filter((word) => !isFiller(word));
    const sought = [...new Set((meant.length ? meant : rest).flatMap((word) => this.parted(word)))];
    const scores = sought.map((word, at) => this.scores(word, at === sought.length - 1));
    this.scoreJoined(rest, sought, scores);
    const own = [...new Set(scores.flatMap((each) => [...each.keys()]))]
      .filter((id) => !game || this.entries[id].game === game)
      .map((id) => this.total(id, scores, reading));
    const found = this.withRules(own).sort((a, b) => b.score - a.score);
    return { game, found: found.filter(({ score }) => score >= found[0].score * FAINTEST) };
  }

  /** What finds a term or a calculator finds its rule too. @param {Found[]} results */
  withRules(results) {
    const best = new Map(results.map((result) => [result.entry, result]));
    for (const { entry, stems, score } of results) {
      const rule = entry.rule && this.byAddress.get(entry.rule);
      const lent = score * (KINDS[entry.kind].lends ?? 0);
      if (rule && lent > (best.get(rule)?.score ?? 0)) best.set(rule, { entry: rule, stems, score: lent });
    }
    return [...best.values()];
  }

  /** A game's name may be two words, unfinished or slightly off. @param {string[]} typed */
  takeGame(typed) {
    for (const length of [2, 1]) {
      for (let at = 0; at + length <= typed.length; at++) {
        const name = typed.slice(at, at + length).join("");
        const fuzzy = length === 1 && name.length >= 7 ? 2 : 0;
        const [found] = name.length >= 4 + length ? this.games.search(name, { prefix: true, fuzzy }) : [];
        if (found) return { game: found.id, rest: [...typed.slice(0, at), ...typed.slice(at + length)] };
      }
    }
    return { rest: typed };
  }

  /** A game's pages, its overview first. @param {string} game @returns {Found[]} */
  contents(game) {
    const pages = this.entries.filter((entry) => entry.game === game && !entry.anchor);
    const order = (/** @type {Entry} */ { url, kind }) => (url === `${game}/` ? 2 : KINDS[kind].weight);
    return pages.sort((a, b) => order(b) - order(a)).map((entry) => ({ entry, stems: new Set(), score: 1 }));
  }

  /** @param {string} word */
  knows(word) {
    return this.stems.has(stem(word));
  }

  /** @param {string} word */
  beginnings(word) {
    return [...this.vocabulary].filter(([known]) => known.startsWith(word)).map(([, itsStem]) => itsStem);
  }

  /** "headshot" as "head" and "shot", if the pages only have those. @param {string} word */
  parted(word) {
    // The API's names run words together, so they do not count.
    const outsideApi = (/** @type {{id: number}} */ { id }) => this.entries[id].kind !== "api";
    if ([stem(word), ...this.beginnings(word)].some((each) => this.index.search(each).some(outsideApi))) return [word];
    for (let at = 3; at <= word.length - 3; at++) {
      const halves = [word.slice(0, at), word.slice(at)];
      if (halves.every((half) => this.knows(half) && !isFiller(half))) return halves;
    }
    return [word];
  }

  /**
   * "knock down" also as "knockdown", and "turn order" as "initiative". These count for both words.
   * @param {string[]} typed @param {string[]} sought @param {Scores[]} scores
   */
  scoreJoined(typed, sought, scores) {
    for (const [at, second] of typed.slice(1).entries()) {
      const joined = [typed[at] + second, stem(typed[at]) + second].map(stem);
      const halves = scores.filter((_, each) => [typed[at], second].includes(sought[each]));
      for (const meaning of new Set([...joined, ...joined.flatMap(synonyms)])) {
        for (const half of halves) this.addScores(half, meaning, 1);
      }
    }
  }

  /** @param {string} word @param {boolean} last Only the last word, or an unknown one, may be unfinished. */
  scores(word, last) {
    /** @type {Scores} */
    const scores = new Map();
    const known = this.knows(word);
    this.addScores(scores, stem(word), 1);
    // "Cooling" asks for more than its stem, which also finds the stat COOL.
    if (/..(ing|ed)$/.test(word)) {
      for (const [id, match] of scores) {
        const { title, text } = this.entries[id];
        if (`${title} ${text}`.toLowerCase().includes(word)) match.score *= AS_TYPED;
      }
    }
    /** @param {string[]} stems @param {number} weight */
    const guess = (stems, weight) => {
      for (const each of new Set(stems)) if (each !== stem(word)) this.addScores(scores, each, weight);
    };
    if (!known || (last && word.length > 2)) guess(this.beginnings(word), GUESSES.beginning);
    guess(synonyms(stem(word)), GUESSES.synonym);
    // A sniper snipes.
    guess([stem(word.replace(/(?<=.{4})ers?$/, "ing"))], GUESSES.synonym);
    for (const fuzzy of [1, 2]) {
      if (!scores.size && word.length > 2 + fuzzy) this.addScores(scores, stem(word), GUESSES.typo, fuzzy);
    }
    return scores;
  }

  /** @param {Scores} scores @param {string} wordStem @param {number} weight */
  addScores(scores, wordStem, weight, fuzzy = 0) {
    for (const { id, score, terms } of this.index.search(wordStem, { fuzzy, weights: { fuzzy: 1, prefix: 0 } })) {
      if (score * weight > (scores.get(id)?.score ?? 0)) scores.set(id, { score: score * weight, stems: terms });
    }
  }

  /**
   * Having every word counts most, the rare ones above all; then a name that says just what the query says.
   * @param {number} id @param {Scores[]} scores @param {string} [reading]
   */
  total(id, scores, reading) {
    const entry = this.entries[id];
    const matched = scores.filter((each) => each.has(id));
    const rarity = (/** @type {Scores} */ { size }) => size && Math.log(1 + this.entries.length / size);
    const stems = new Set(matched.flatMap((each) => each.get(id)?.stems ?? []));
    const share = (/** @type {string} */ name) => {
      const own = words(name).filter((word) => !isFiller(word));
      return own.filter((word) => stems.has(stem(word))).length / Math.max(own.length, scores.length);
    };
    const named = Math.max(...`${entry.title},${entry.names}`.split(",").map(share));
    const score =
      sum(matched, (each) => (each.get(id)?.score ?? 0) * rarity(each)) *
      (matched.length / scores.length) ** 2 *
      (1 + named ** 2) *
      KINDS[entry.kind].weight *
      (entry.anchor || entry.kind !== "rule" ? 1 : TOP_OF_PAGE) *
      (entry.game === reading ? GAME_BEING_READ : 1);
    return { entry, stems, score };
  }
}
