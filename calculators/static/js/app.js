// The script that every page loads. It holds no rule: those are all in Python.
import { RulesCalculator } from "./calculator.js";
import { RulesCharacters } from "./characters.js";
import { RulesMatch } from "./match.js";
import { watchMenu } from "./menu.js";
import { watchLinks } from "./navigation.js";
import { keepOffline } from "./offline.js";
import { offerSearch } from "./search.js";
import { explainTerms } from "./terms.js";
import { offerThemes } from "./theme.js";
import { RulesFight } from "./tracker.js";
import { RulesUsual } from "./usual.js";

const offline = "offline" in document.currentScript.dataset;

customElements.define("rules-calculator", RulesCalculator);
customElements.define("rules-usual", RulesUsual);
customElements.define("rules-fight", RulesFight);
customElements.define("rules-match", RulesMatch);
customElements.define("rules-characters", RulesCharacters);
watchLinks();
watchMenu();
explainTerms();
offerSearch();
offerThemes();
if (offline) keepOffline();
