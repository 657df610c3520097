export const bookingRoutes = [];
