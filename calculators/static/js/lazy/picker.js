// What a calculator needs only once there are characters to pick.
export { Picker } from "../characters/picker.js";
