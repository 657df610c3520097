/** Limits that the forms and the server both hold to. */
export const workLimits = {
  taskTitle: 200,
  taskDetails: 2000,
  openTasks: 500,
  handbook: 20_000,
} as const;

export const handbookParts = ["goals", "body"] as const;
export type HandbookPart = (typeof handbookParts)[number];
