export const trainingRoutes = { standalone: [], admin: [], va: [] };
