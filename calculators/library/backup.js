// The backup file, which holds every game. docs/manual/saves.md describes it. Python judges what it says.
import { download, opened } from "../common/files.js";
import { python, Refused } from "../common/python.js";
import { rememberedRulings } from "../common/rulings.js";
import { HistoryStore } from "../sheet/history-store.js";
import { earlierFight, Library, linesOf, same } from "../sheet/library-store.js";

const FORMAT = "rulespy-backup";
const VERSION = 1;
const PARTS = ["characters", "encounters", "fights", "rulings"];
// Lines go to Python a few at a time, so that it is never thought to hang.
const SLICE = 10;

const isRecord = (value) => value?.constructor === Object;
const isTexts = (list) => Array.isArray(list) && list.every((each) => typeof each === "string");

/** Downloads a file of these {characters, encounters, fights, rulings}, by game. Any part may be absent. */
export function saveFile(name, games) {
  const written = ({ characters = [], encounters = [], fights = [], rulings = [] }) => ({
    characters: characters.map(({ line }) => line),
    encounters: encounters.map((each) => ({ name: each.name, lines: linesOf(each) })),
    fights: fights.map(({ when, fight, log }) => ({ when, fight: JSON.parse(fight), log: JSON.parse(log) })),
    rulings: Object.fromEntries(rulings),
  });
  const file = {
    format: FORMAT,
    version: VERSION,
    games: Object.fromEntries(Object.entries(games).map(([game, parts]) => [game, written(parts)])),
  };
  // Swedish writes the local date as year-month-day.
  download(`rulespy-${name}-${new Date().toLocaleDateString("sv")}.json`, `${JSON.stringify(file, null, 1)}\n`);
}

// The tracker offers a damaged fight for download, so a backup goes on without it.
function isJson(history) {
  try {
    JSON.parse(history.now.fight);
    return true;
  } catch {
    return false;
  }
}

/** All that this device holds of a game. The fight in its tracker comes first among the fights. */
export async function holdings(game) {
  const [library, store] = [new Library(game), new HistoryStore(game)];
  const [stored, earlier, history] = await Promise.all([
    library.entries(),
    library.all("fights").then((all) => all.reverse()),
    store.load(isJson),
  ]);
  const running = earlierFight({ fight: history.now.fight, entries: history.entries() });
  const fights = running ? [running, ...earlier.filter((each) => !same(each, running))] : earlier;
  return { ...stored, fights, rulings: rememberedRulings(game) };
}

/** A parsed file's parts by game, once their shape is sound. Throws a Refused that names the cause. */
export function partsOf(file, known) {
  if (file?.format === "rulespy-fight") throw new Refused("It is one fight. Import it in that game's tracker.");
  if (file?.format !== FORMAT) throw new Refused("It is not a backup from Rulespy.");
  if (!Number.isInteger(file.version) || file.version < 1) throw new Refused("It has no version number.");
  if (file.version > VERSION) throw new Refused(`It is from a newer Rulespy (version ${file.version}). Update first.`);
  if (!isRecord(file.games)) throw new Refused("It is damaged at games.");
  const sound = {
    characters: isTexts,
    encounters: (list) => list?.every?.((each) => typeof each?.name === "string" && isTexts(each.lines)),
    fights: (list) => list?.every?.((each) => typeof each?.when === "string" && !Number.isNaN(Date.parse(each.when))),
    rulings: (rulings) => isRecord(rulings) && isTexts(Object.values(rulings)),
  };
  for (const [game, parts] of Object.entries(file.games)) {
    if (!known.includes(game)) throw new Refused(`It holds a game that this site lacks (${game.slice(0, 40)}).`);
    const damaged = PARTS.find((part) => !sound[part](parts?.[part]));
    if (damaged) throw new Refused(`It is damaged at games.${game}.${damaged}.`);
  }
  return Object.entries(file.games);
}

/** A game's entries and earlier fights, read by Python. A line that is `held` already needs no reading. */
export async function entriesOf(game, parts, held, progress) {
  const read = async (lines, name) => {
    // Some editors save an accent apart from its letter, which would make one name into two.
    const shared = { lines: lines.map((line) => line.normalize()), encounter: name?.normalize() ?? null };
    return (await python.ask("read-lines", { name: game }, { shared, strict: true })).entries;
  };
  const known = new Map(held.characters.map((each) => [each.line, each]));
  const entries = parts.characters.filter((line) => known.has(line)).map((line) => known.get(line));
  const unknown = parts.characters.filter((line) => !known.has(line));
  let part = "characters";
  try {
    for (let first = 0; first < unknown.length; first += SLICE) {
      progress(`${first} of ${unknown.length}`);
      entries.push(...(await read(unknown.slice(first, first + SLICE))));
    }
    part = "encounters";
    for (const { name, lines } of parts.encounters) entries.push(...(await read(lines, name)));
    part = "fights";
    for (const { when, fight, log } of parts.fights) {
      const save = { format: "rulespy-fight", version: fight?.version ?? 1, game, fight, log };
      entries.push(earlierFight(await opened(game, save), new Date(when).toISOString()));
    }
  } catch (error) {
    throw error instanceof Refused ? new Refused(`In games.${game}.${part}: ${error.message}`) : error;
  }
  return entries.filter(Boolean);
}
