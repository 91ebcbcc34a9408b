export { CharactersScreen } from "./characters-screen";
export { RestButton } from "./rest";
