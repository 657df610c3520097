export { getLabourCost } from "./labour-cost.server";
