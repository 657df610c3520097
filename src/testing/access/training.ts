import type { AccessTable } from ".";

export const trainingAccess: AccessTable = { "training.getProgress": "admin" };
