export { AwardButton } from "./award";
export { CharactersScreen } from "./characters-screen";
export { RestButton } from "./rest";
