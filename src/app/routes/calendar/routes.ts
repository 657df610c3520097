export const calendarRoutes = { standalone: [], admin: [] };
