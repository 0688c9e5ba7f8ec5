// The script that every page loads. It holds no rule: those are all in Python.
import { RulesCalculator } from "./calculator.js";
import { watchLinks } from "./navigation.js";
import { keepOffline } from "./offline.js";

const offline = "offline" in document.currentScript.dataset;

customElements.define("rules-calculator", RulesCalculator);
watchLinks();
if (offline) keepOffline();
