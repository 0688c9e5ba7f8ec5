// The script that every page loads. It holds no rule: those are all in Python.
import { appScript } from "./common/site.js";
import { RulesCalculator } from "./engine/calculator.js";
import { RulesFrequent } from "./site/frequent.js";
import { watchMenu } from "./site/menu.js";
import { watchLinks } from "./site/navigation.js";
import { keepOffline } from "./site/offline.js";
import { offerSearch } from "./site/search.js";
import { RulesSwitch } from "./site/switch.js";
import { explainTerms } from "./site/terms.js";
import { offerThemes } from "./site/theme.js";

// Each defines its widget, and is loaded only for a page that has one.
const WIDGETS = {
  "rules-backup-line": () => import("./library/backup-line.js"),
  "rules-characters": () => import("./library/library-widget.js"),
  "rules-fight": () => import("./tracker/tracker.js"),
  "rules-match": () => import("./match/match-widget.js"),
  "rules-sheet": () => import("./sheet/player/sheet.js"),
};

/** @param {Document} page */
const loadWidgets = (page) =>
  Promise.all(Object.entries(WIDGETS).map(([tag, load]) => page.querySelector(tag) && load()));

customElements.define("rules-calculator", RulesCalculator);
customElements.define("rules-frequent", RulesFrequent);
customElements.define("rules-switch", RulesSwitch);
loadWidgets(document);
watchLinks(loadWidgets);
watchMenu();
explainTerms();
offerSearch();
offerThemes();
if (appScript.matches(".rs-offline")) keepOffline();
