import { question, right, type WrittenModule, wrong } from "./writing";

export const operations: WrittenModule = {
  title: "Business operations",
  summary:
    "Turn what is in a founder’s head into checklists, keep records clean, and get invoices paid.",
  lessons: [
    {
      title: "Writing a process that others can follow",
      body: `In a small business, most processes exist only in the founder’s memory. Writing them down is what lets the founder take a vacation, and lets you take one too. Start with whatever happens often and hurts when it is missed.

## One page, five parts

| Part | For welcoming a new customer |
| --- | --- |
| Trigger | The signed agreement arrives |
| Owner | The assistant |
| Steps | 1. Send the deposit invoice. 2. Copy the folder template. 3. Send the welcome email. 4. Book the first call. |
| Done when | The deposit is paid and the call is on the calendar |
| Exceptions | If they ask for different terms, pass it to the founder |

Begin each step with a verb, keep it to one action, and link to the template that it uses. Say where a login is kept, never what it is.

## Test it on someone else

You cannot see the steps that you skip without thinking. Ask someone who has never done the task to follow the page while you stay silent. Wherever they stop, a step is missing.

Keep one copy, in your client’s workspace, with the date that it was last checked. Correct it on the day that it turns out to be wrong.

## Automate last

Do it by hand until the steps stop changing. Remove the ones that serve no purpose. Only then automate, test with a record of your own, and make sure that a person is told when it fails. An automation repeats a mistake as faithfully as anything else.`,
    },
    {
      title: "Tasks, files and records",
      body: `Requests arrive by email, chat, voice note and in the last minute of a call. Put every one into **a single task list** as it arrives. A task needs a verb, one owner and a date: “Send Dana the revised quote, Thursday”, not “Dana quote”.

Once a week, go through the whole list. Close what is finished, follow up on what is waiting, and look two weeks ahead for renewals and deadlines.

## Files that can be found

Keep your client’s files in their own storage, never in yours. Follow their naming system if they have one. If not, propose the date first, written year-month-day, so that names sort in order:

> 2027-03-09 Fern Studio proposal

Share a link to the one live document. Sending copies is how a business ends up with three files called “final”.

## Spreadsheets that stay useful

- One row for each thing, and one kind of fact in each column.
- A status column with a fixed list of values. A cell’s color is not a record.
- Phone numbers and postal codes stored as text, or the leading zero disappears.
- Search before you add a contact, so that you do not create a second one.

## Before any bulk change

An import, a merge or a mass edit can damage a thousand records in a second, often with no undo.

1. Export a copy of the data as it is now.
2. Try the change on five records, and look at each.
3. Run the rest.
4. Compare the counts with what you expected.`,
    },
    {
      title: "Invoices and bills",
      body: `A profitable business can still run out of cash because nobody sent the invoices. This is often where you first pay for yourself.

## Sending an invoice

Send it on the day that it is due to go out. Check it against the agreement, not against last month’s invoice: the customer’s legal name, the amount, the due date, any purchase order number, and how to pay. Once an invoice has been sent, never delete it or reuse its number. Void it or issue a credit note, as your client’s bookkeeper prefers, so that the record stays whole.

## Following up

Agree on a schedule with your client once, then keep to it. For example:

| When | What you do |
| --- | --- |
| 3 days before it is due | Send a friendly reminder with the payment link |
| 1 day late | Resend it, and ask whether anything is holding it up |
| 7 days late | Ask for a date of payment |
| 14 days late | Hand it to the founder, with the history |

**Before every reminder, check whether the money has arrived.** Reminding someone who has paid does more harm than a reminder sent a day late. Late fees, discounts and stopping work are your client’s decisions.

## Paying a bill

Match it to what was ordered and what was received, and check that it has not been paid already. You prepare the payment and your client approves it.

Save each receipt on the day that you get it. If the records and the bank disagree, report the difference; never adjust a figure to make them match. Tax questions go to the accountant.`,
    },
  ],
  questions: [
    question(
      "You have written down how to welcome a new customer. What is the best test of the page?",
      [
        right("Someone new follows it while you stay silent"),
        wrong("You follow it yourself, twice, on different days"),
        wrong("The founder reads it and approves"),
        wrong("You compare it with a published template"),
      ],
      "You and the founder both fill in missing steps without noticing. Only a newcomer shows where the gaps are.",
    ),
    question(
      "You are about to import 2,000 contacts into your client’s customer list. What do you do beforehand?",
      [
        wrong("Delete the old contacts, to avoid duplicates"),
        right("Export a copy of the list as it is"),
        right("Import five contacts, and look at each of them"),
        wrong("Store the phone numbers as numbers"),
      ],
      "A copy gives you a way back, and a small trial shows mistakes while they are cheap. Phone numbers stay as text, or they lose their leading zeros.",
    ),
    question(
      "An invoice went out yesterday with the wrong amount. How do you correct it?",
      [
        wrong("Delete it, and send a new one under the same number"),
        wrong("Leave it, and adjust next month’s to make up the difference"),
        wrong("Edit the amount, so that the link shows the right one"),
        right("Void or credit it, and send a new invoice"),
      ],
      "The customer already has the first invoice in their books. Voiding or crediting it leaves a record that both sides can follow.",
    ),
    question(
      "An invoice is seven days late, and the schedule calls for a reminder. What comes first?",
      [
        wrong("Adding the late fee to the balance"),
        right("Checking whether the money has arrived"),
        wrong("Asking the founder whether to send one"),
        wrong("Pausing the work for that customer"),
      ],
      "Payments often arrive before they are recorded. The founder has already agreed to the schedule, but still decides on fees and stopping work.",
    ),
    question(
      "Your client wants to automate a process whose steps still change most weeks. What do you recommend?",
      [
        wrong("Automate it now, and correct it as problems appear"),
        wrong("Build one automation for each version of it"),
        right("Run it from a checklist until it settles, then automate it"),
        wrong("Move to a more flexible tool before going further"),
      ],
      "A checklist is cheap to change, and shows which steps are needed at all. An automation would repeat this week’s mistakes unattended.",
    ),
  ],
};
