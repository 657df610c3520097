// An agency of 35 clients and 28 assistants, as its old tools hold it on 9 March 2027.

const firstNames =
  "Ada Bea Cleo Dara Elin Faye Gia Hana Inés Jo Kira Lena Mara Nia Oona Pia Quinn Rosa Sana Tess Uma Vera Wren Xena Yara Zoë Abby Bria Cora Dina Etta Fern Gwen Hope Iris".split(
    " ",
  );
const trades = ["Studio", "Legal", "Bakery", "Coaching", "Design"];
const plans = [
  [40, 1500],
  [80, 2500],
  [120, 3500],
  [30, 1200],
  [40, 1400],
];
const two = (number) => String(number).padStart(2, "0");

const assistants = firstNames
  .slice(7)
  .map((first, at) => ({ name: `${first} Reyes`, email: `va${at}@example.com` }));

/** The first twenty pay through Stripe. Their billing days run from the 1st to the 28th. */
export const clients = firstNames.map((first, at) => {
  const day = (at % 28) + 1;
  const paidUntil = new Date(Date.UTC(2027, day > 9 ? 2 : 3, day - 1));
  const [hours, price] = plans[at % 5];
  return {
    ...{ first, day, hours, price },
    business: `${first} ${trades[at % 5]}`,
    email: `client${at}@example.com`,
    assistant: assistants[at % 28],
    paidUntil: paidUntil.toLocaleDateString("en-US", { timeZone: "UTC" }),
    isByStripe: at < 20,
  };
});

const file = (name, header, rows) => ({
  name,
  mimeType: "text/csv",
  buffer: Buffer.from([header, ...rows].join("\r\n")),
});

function togglRow({ assistant, business }, date) {
  // The tracker knows one client by a name that is nowhere else.
  const client = business === "Ada Studio" ? "AS retainer" : business;
  return `${assistant.name},${assistant.email},${client},Support,,Inbox,Yes,${date},09:00:00,${date},10:30:00,01:30:00,`;
}

export const files = {
  clients: file(
    "hubspot-contacts.csv",
    "Record ID,First Name,Last Name,Email,Company Name,Lifecycle Stage",
    clients.map(
      ({ first, email, business }, at) =>
        `${100 + at},${first},Marsh,${email},${business},Customer`,
    ),
  ),
  assistants: file(
    "Team.csv",
    "VA;E-mail;Zone;Skills;Hours per week;Hourly rate;Certified",
    assistants.map(
      ({ name, email }, at) =>
        `${name};${email};Manila;Operations, inbox;40;${18 + (at % 4)},50;${at < 25 ? "yes" : "no"}`,
    ),
  ),
  agreements: file(
    "Retainers.csv",
    "Client,VA,Hours per month,Price,Start,Term,Billing day,Rolled over,Paid up to,Pays by",
    clients.map(
      ({ business, assistant, hours, price, day, paidUntil, isByStripe }) =>
        `${business},${assistant.name},${hours},"$${price.toLocaleString("en-US")}",2026-10-${two(day)},6 months,${day},2.5,${paidUntil},${isByStripe ? "Stripe" : "Bank transfer"}`,
    ),
  ),
  time: file(
    "Toggl_time_entries.csv",
    "User,Email,Client,Project,Task,Description,Billable,Start date,Start time,End date,End time,Duration,Tags",
    clients.flatMap((client) =>
      ["2027-02-02", "2027-02-16", "2027-03-02", "2027-03-08"].map((date) =>
        togglRow(client, date),
      ),
    ),
  ),
};

/** Her subscribers come first, so that a hundred later buyers push them onto the second page. */
export function fillStripe(stripe) {
  for (const { first, email, price, day } of clients.filter(({ isByStripe }) => isByStripe)) {
    stripe.addCustomer({
      name: `${first} Marsh`,
      email: first === "Bea" ? "accounts@bea-legal.example.com" : email.toUpperCase(),
      priceCents: price * 100,
      since: `2027-02-${two(day)}T12:00:00Z`,
    });
  }
  for (let count = 0; count < 100; count++)
    stripe.addCustomer({ email: `buyer${count}@example.com` });
}
