export { contextFor, describeEffects, describeFeature, describeSteps } from "./describe";
export { describeAim, describeCost, describeUses } from "./feature";
