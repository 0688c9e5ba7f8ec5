// Finds and orders entries. MiniSearch scores each word; this decides what a word may mean and adds the words up.
import MiniSearch from "minisearch";
import { isFiller, spelled, stem, synonyms, WORD, words } from "./words.js";

export const KINDS = {
  rule: { label: "Rule", weight: 1 },
  calculator: { label: "Calculator", weight: 0.9 },
  tracker: { label: "Tracker", weight: 0.9 },
  term: { label: "Term", weight: 0.7 },
  ruling: { label: "Our ruling", weight: 0.6 },
  manual: { label: "Manual", weight: 0.7 },
  page: { label: "Page", weight: 0.6 },
  api: { label: "Python API", weight: 0.15 },
};
const FIELDS = { title: 3, names: 2.5, page: 0.5, text: 1, also: 0.4 };
const GUESSES = { beginning: 0.5, synonym: 0.5, typo: 0.7 };
const GAME_BEING_READ = 1.5;
const MOST_WORDS = 12;
// A result that scores less than this share of the best one is noise.
const FAINTEST = 0.04;

export class Ranking {
  /** The stem of every word in the pages. */
  vocabulary = new Map();

  constructor({ games, pages }) {
    this.entries = pages.flatMap(([address, game, page, entries]) =>
      entries.map(([anchor, kind, title, text, names, also]) => {
        const url = anchor ? `${address}#${anchor}` : address;
        return { url, game, page, anchor, kind, title, text, names, also };
      }),
    );
    const stems = new Map();
    const learn = (written) => {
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
    this.index.addAll(this.entries.map((entry, id) => ({ ...entry, id })));
    this.stems = new Set(stems.values());
    this.games = new MiniSearch({ fields: ["names"] });
    for (const [id, { name }] of Object.entries(games)) {
      this.games.add({ id, names: `${words(id).join("")} ${words(name).join("")}` });
    }
  }

  /** The entries found, best first, each with the stems that it matched; and the game that the query names. */
  search(query, reading) {
    const { game, rest } = this.takeGame(words(query).slice(0, MOST_WORDS));
    const within = (entry) => !game || entry.game === game;
    if (game && !rest.length) return { game, found: this.contents(game) };
    const meant = rest.filter((word) => !isFiller(word));
    const sought = [...new Set((meant.length ? meant : rest).flatMap((word) => this.parted(word)))];
    const scores = sought.map((word, at) => this.scores(word, at === sought.length - 1));
    this.scoreJoined(rest, sought, scores);
    const found = [...new Set(scores.flatMap((each) => [...each.keys()]))]
      .filter((id) => within(this.entries[id]))
      .map((id) =>
        this.total(
          this.entries[id],
          scores.map((each) => each.get(id)),
          reading,
        ),
      )
      .sort((a, b) => b.score - a.score);
    return { game, found: found.filter(({ score }) => score >= found[0].score * FAINTEST) };
  }

  /** A game's name may be two words, unfinished or slightly off. */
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

  /** A game's pages, its overview first. */
  contents(game) {
    const pages = this.entries.filter((entry) => entry.game === game && !entry.anchor);
    const order = ({ url, kind }) => (url === `${game}/` ? 2 : KINDS[kind].weight);
    return pages.sort((a, b) => order(b) - order(a)).map((entry) => ({ entry, stems: new Set() }));
  }

  knows(word) {
    return this.stems.has(stem(word));
  }

  beginnings(word) {
    return [...this.vocabulary].filter(([known]) => known.startsWith(word)).map(([, itsStem]) => itsStem);
  }

  /** "headshot" as "head" and "shot", if the pages only have those. */
  parted(word) {
    if (this.knows(word) || this.beginnings(word).length) return [word];
    for (let at = 3; at <= word.length - 3; at++) {
      const halves = [word.slice(0, at), word.slice(at)];
      if (halves.every((half) => this.vocabulary.has(half) && !isFiller(half))) return halves;
    }
    return [word];
  }

  /** "knock down" also as "knockdown", which then counts for both words. */
  scoreJoined(typed, sought, scores) {
    typed.slice(1).forEach((second, at) => {
      const joined = typed[at] + second;
      if (!this.knows(joined)) return;
      for (const half of [typed[at], second]) {
        if (sought.includes(half)) this.addScores(scores[sought.indexOf(half)], stem(joined), 1);
      }
    });
  }

  /** Each entry's best match for one word. Only the last word, or an unknown one, may be unfinished. */
  scores(word, last) {
    const scores = new Map();
    const known = this.knows(word);
    this.addScores(scores, stem(word), 1);
    const guess = (stems, weight) => {
      for (const each of new Set(stems)) if (each !== stem(word)) this.addScores(scores, each, weight);
    };
    if (!known || (last && word.length > 2)) guess(this.beginnings(word), GUESSES.beginning);
    guess(synonyms(stem(word)), GUESSES.synonym);
    for (const fuzzy of [1, 2]) {
      if (!scores.size && word.length > 2 + fuzzy) this.addScores(scores, stem(word), GUESSES.typo, fuzzy);
    }
    return scores;
  }

  addScores(scores, wordStem, weight, fuzzy = 0) {
    for (const { id, score, terms } of this.index.search(wordStem, { fuzzy, weights: { fuzzy: 1 } })) {
      if (score * weight > (scores.get(id)?.score ?? 0)) scores.set(id, { score: score * weight, stems: terms });
    }
  }

  /** Having every word counts most; then a title that says no more than the query. */
  total(entry, matches, reading) {
    const matched = matches.filter(Boolean);
    const stems = new Set(matched.flatMap((match) => match.stems));
    const share = (name) => {
      const own = words(name).filter((word) => !isFiller(word));
      return own.filter((word) => stems.has(stem(word))).length / (own.length || 1);
    };
    const named = Math.max(...`${entry.title},${entry.names}`.split(",").map(share));
    const score =
      matched.reduce((sum, match) => sum + match.score, 0) *
      (matched.length / matches.length) ** 2 *
      (1 + named ** 2 / 2) *
      KINDS[entry.kind].weight *
      (entry.game === reading ? GAME_BEING_READ : 1);
    return { entry, stems, score };
  }
}
