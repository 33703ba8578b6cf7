export { default } from "./2048";
