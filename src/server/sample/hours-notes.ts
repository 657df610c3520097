/** What the sample assistants say that they did. */
export const sampleNotes = [
  "Inbox and calendar",
  "Replies to new inquiries",
  "Supplier follow-ups",
  "Weekly check-in and notes",
  "Invoices to the bookkeeper",
  "Newsletter draft",
  "Travel and bookings",
  "Cleaning up the client list",
  "Next week’s schedule",
  "Research for the spring launch",
  "Customer replies",
];

/** The share of placed hours that each business uses. The rest use about nine tenths. */
export const sampleAppetites: Record<string, number> = {
  "Fjell Knitwear": 1.2,
  "Little Fern Nursery": 0.3,
};
