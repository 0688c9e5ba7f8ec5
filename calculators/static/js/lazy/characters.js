// What only the library page needs.
export { Desk } from "../characters/desk.js";
