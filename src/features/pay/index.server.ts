export { getLaborCost } from "./labor-cost.server";
