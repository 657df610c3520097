import { question, right, type WrittenModule, wrong } from "./writing";

export const workingWithAFounder: WrittenModule = {
  title: "Working with a founder",
  summary:
    "Earn your client’s trust in the first two weeks, and learn which decisions are yours to make.",
  lessons: [
    {
      title: "Your first two weeks",
      body: `A founder hires you because everything in the business passes through them. At first you add to that load: every task takes them longer to explain than to do. Your job in the first two weeks is to get past that point quickly.

## Leave the first call with five answers

1. **What would make this month a success?** Write it down in your client’s words.
2. **Which three tasks does your client put off?** These are your first wins.
3. **Who must never be kept waiting?** Get names, not categories.
4. **How should you reach them?** Agree on one channel for everyday things and one for emergencies.
5. **What may you spend without asking?** Get a figure, even if it is zero.

Put the answers in the client’s handbook, under My Clients, the same day.

## Take a task over in three passes

| Pass | Your client | You |
| --- | --- | --- |
| Watch | Does it once and records the screen | Write the checklist |
| Do | Checks your work before it goes out | Follow the checklist, and correct it |
| Own | Hears about it in your update | Do it without being reminded |

Start with something that is frequent and easy to undo, such as confirming appointments. Your client sees the benefit within days, and a mistake costs little.

## Learn before you improve

The folders may look like a mess, but your client can find things in them. Keep a list of what you would change, work your client’s way for two weeks, then propose the one change that would save the most time.`,
    },
    {
      title: "Deciding without asking",
      body: `Ask about everything and you become another inbox. Ask about nothing and one day you will promise something that your client cannot deliver. Sort each decision by two tests: **can it be undone**, and **does it commit your client’s money, name or word?**

| The decision | What you do |
| --- | --- |
| Easy to undo, or covered by a rule that your client gave you | Do it, and mention it in your update |
| Easy to undo, but your client may have a preference | Say what you will do and when, unless they object |
| Hard to undo, or commits your client beyond your rules | Wait for a clear yes |

Silence counts as agreement only in the middle row. It never approves a contract, a payment, a price or a public statement. If a deadline is about to pass, use the emergency channel, and ask the other side for more time.

## Bring a recommendation

“The printer can’t make Friday. What should I do?” hands the problem back. This lets your client answer from a taxi:

> The printer can’t deliver before Monday. A second shop can do Friday for $60 more. I recommend the second shop, because the fair opens on Saturday. I need a yes by 3 PM your time.

It has the problem, the options, your choice with its reason, and a deadline.

## Turn answers into rules

When your client decides something, ask once: “Should I do the same next time?” If the answer is yes, write it in the handbook. Each rule is a question that neither of you has to handle again.`,
    },
    {
      title: "Priorities, hours and feedback",
      body: `Founders have ideas faster than anyone can carry them out, and each arrives sounding urgent. Your client usually cannot see what a new request pushes aside. You can.

## Show the trade

When a new task does not fit, do not refuse it, and do not quietly work through the night. Name what would move:

> I can have the speaker list ready today. That moves the invoices to tomorrow morning. Is that the right order?

## Pin down “done”

Before you start anything that takes more than an hour, confirm three things: **what your client will receive, by when, and roughly how long it should take.** “Look into podcasts” might mean five names by tonight or a forty-row spreadsheet next month. For a large task, show them the first small piece before you do the rest.

## Your client pays for every hour

Record the time that you really worked, on the day that you worked it. If you can see that the agreed hours will run out, tell your client while there are still some left to spend, so that they can choose what waits. Unrecorded extra hours feel generous, but they hide what the work needs, and they become what the client expects. More hours, or a different kind of work, is a change to the client’s plan: bring the agency in.

## When your client rewrites your work

Treat their version as the best brief that you will get. Compare it with yours, find the pattern (shorter, warmer, price first), and add it to the handbook. If the relationship itself feels wrong, tell the agency early, while it is still easy to fix.`,
    },
  ],
  questions: [
    question(
      "It is your first week. Which task is the best one to take over first?",
      [
        wrong("Reorganizing the shared drive so that everything is easier to find"),
        wrong("Preparing the yearly figures that go to investors"),
        right("Sending the confirmations for each day’s appointments"),
        wrong("Renegotiating the largest supplier’s prices"),
      ],
      "A task that is frequent and easy to undo shows its worth in days, and a mistake costs little. Save changes to your client’s systems until you know why they are set up that way.",
    ),
    question(
      "A venue will hold a date until 5 PM, for a non-refundable deposit above your spending limit. Your client has not answered your message. What do you do?",
      [
        right("Try the emergency channel, and ask the venue for more time"),
        wrong("Tell your client that you will pay at 4 PM unless they object"),
        wrong("Pay it, since losing the date would cost more"),
        wrong("Let the hold lapse, and explain it in your weekly update"),
      ],
      "Silence never approves a payment that cannot be undone. You can still work on the problem, by reaching your client another way and buying time.",
    ),
    question(
      "Your client writes: “Can you look into podcasts for me?” What do you confirm before you start?",
      [
        right("What they expect to receive"),
        wrong("Which sites you should search first"),
        right("When they need it"),
        right("About how much time it deserves"),
        wrong("How to name the file"),
      ],
      "The result, the deadline and the time to spend define “done”. How you search and file are decisions that you can make yourself.",
    ),
    question(
      "With ten days of the month to go, you can see that your client’s hours will run out in four. What do you do?",
      [
        wrong("Finish the list, and leave the extra time unrecorded"),
        wrong("Slow down, so that the hours last the month"),
        wrong("Work until they are used up, then tell your client what is still open"),
        right("Tell your client today, and ask what comes first"),
      ],
      "While there are hours left, your client still has a choice. Hidden overtime and a surprise stop both take that choice away.",
    ),
    question(
      "For the third time, your client has shortened an email that you drafted. What is the most useful response?",
      [
        wrong("Send two versions of each draft from now on"),
        right("Compare the versions, and note the pattern in the handbook"),
        wrong("Suggest that your client write this kind of email without you"),
        wrong("Apologize, and ask your client to check each draft more closely"),
      ],
      "The edits show what your client wants. Writing the pattern down means less editing next time; the other responses all give your client more to do.",
    ),
  ],
};
