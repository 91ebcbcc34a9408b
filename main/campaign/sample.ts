export { sampleCampaign } from "../samples";
