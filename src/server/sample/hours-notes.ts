/** What the sample assistants say that they did. */
export const sampleNotes = [
  "Inbox and calendar",
  "Replies to new enquiries",
  "Supplier follow-ups",
  "Weekly check-in and notes",
  "Invoices to the bookkeeper",
  "Newsletter draft",
  "Travel and bookings",
  "Tidying the client list",
  "Next week’s schedule",
  "Research for the spring launch",
  "Customer replies",
];

/** By business: how much of her placed hours she uses. The rest use about nine tenths. */
export const sampleAppetites: Record<string, number> = {
  "Fjell Knitwear": 1.2,
  "Little Fern Nursery": 0.3,
};
