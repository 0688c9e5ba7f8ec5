// What only a match's page needs.
export { MatchPage } from "../match/page.js";
