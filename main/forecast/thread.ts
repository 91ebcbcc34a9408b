import { serveBatches } from "./threads";

serveBatches();
