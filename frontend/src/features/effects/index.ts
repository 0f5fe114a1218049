export { playSound } from "../../platform/sounds";
export { MuteButton } from "./MuteButton";
export { perform, useEffects } from "./useEffects";
