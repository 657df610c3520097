import { question, right, type WrittenModule, wrong } from "./writing";

export const workingWithAFounder: WrittenModule = {
  title: "Working with a founder",
  summary: "Earn her trust in the first two weeks, and learn which decisions are yours to make.",
  lessons: [
    {
      title: "Your first two weeks",
      body: `A founder hires you because everything in her business passes through her. At first you add to that load: every task takes her longer to explain than to do. Your job in the first two weeks is to get past that point quickly.

## Leave the first call with five answers

1. **What would make this month a success?** Write it down in her words.
2. **Which three tasks does she put off?** These are your first wins.
3. **Who must never be kept waiting?** Get names, not categories.
4. **How should you reach her?** Agree on one channel for everyday things and one for emergencies.
5. **What may you spend without asking?** Get a figure, even if it is zero.

Put the answers in her handbook, on her page under My Clients, the same day.

## Take a task over in three passes

| Pass | She | You |
| --- | --- | --- |
| Watch | Does it once and records her screen | Write the checklist |
| Do | Checks your work before it goes out | Follow the checklist, and correct it |
| Own | Hears about it in your update | Do it without being reminded |

Start with something that is frequent and easy to undo, such as confirming appointments. She sees the benefit within days, and a slip costs little.

## Learn before you improve

Her folders may look like a mess. They are a mess that she can find things in. Keep a list of what you would change, work her way for two weeks, then propose the one change that would save her the most time.`,
    },
    {
      title: "Deciding without asking",
      body: `Ask about everything and you become another inbox. Ask about nothing and one day you will promise something that she cannot deliver. Sort each decision by two tests: **can it be undone**, and **does it commit her money, her name or her word?**

| The decision | What you do |
| --- | --- |
| Easy to undo, or covered by a rule that she gave you | Do it, and mention it in your update |
| Easy to undo, but she may have a preference | Say what you will do and when, unless she objects |
| Hard to undo, or commits her beyond your rules | Wait for a clear yes |

Silence counts as agreement only in the middle row. It never approves a contract, a payment, a price or a public statement. If a deadline is about to pass, use her emergency channel, and ask the other side for more time.

## Bring a recommendation

“The printer can’t make Friday. What should I do?” hands the problem back. This lets her answer from a taxi:

> The printer can’t deliver before Monday. A second shop can do Friday for $60 more. I recommend the second shop, because the fair opens on Saturday. I need a yes by 3 PM your time.

It has the problem, the options, your choice with its reason, and a deadline.

## Turn answers into rules

When she decides something, ask once: “Shall I do the same next time?” If she says yes, write it in the handbook. Each rule is a question that neither of you has to handle again.`,
    },
    {
      title: "Priorities, hours and feedback",
      body: `Founders have ideas faster than anyone can carry them out, and each arrives sounding urgent. She usually cannot see what a new request pushes aside. You can.

## Show the trade

When a new task does not fit, do not refuse it, and do not quietly work through the night. Name what would move:

> I can have the speaker list ready today. That moves the invoices to tomorrow morning. Is that the right order?

## Pin down “done”

Before you start anything that takes more than an hour, confirm three things: **what she will receive, by when, and roughly how long it should take.** “Look into podcasts” might mean five names by tonight or a forty-row spreadsheet next month. For a large task, show her the first small piece before you do the rest.

## Her hours are her money

Record the time that you really worked, on the day that you worked it. If you can see that the agreed hours will run out, tell her while there are still some left to spend, so that she chooses what waits. Unrecorded extra hours feel generous, but they hide what the work needs, and they become what she expects. More hours, or a different kind of work, is a change to her plan: bring the agency in.

## When she rewrites your work

Treat her version as the best brief that you will get. Compare it with yours, find the pattern (shorter, warmer, price first), and add it to the handbook. If the relationship itself feels wrong, tell the agency early, while it is still easy to mend.`,
    },
  ],
  questions: [
    question(
      "It is your first week. Which task is the best one to take over first?",
      [
        wrong("Reorganizing her shared drive so that everything is easier to find"),
        wrong("Preparing the yearly figures that she sends to her investors"),
        right("Sending the confirmations for each day’s appointments"),
        wrong("Renegotiating her largest supplier’s prices"),
      ],
      "A task that is frequent and easy to undo shows its worth in days, and a slip costs little. Save changes to her systems until you know why they are as they are.",
    ),
    question(
      "A venue will hold a date until 5 PM, for a non-refundable deposit above your spending limit. She has not answered your message. What do you do?",
      [
        right("Try her emergency channel, and ask the venue for more time"),
        wrong("Tell her that you will pay at 4 PM unless she objects"),
        wrong("Pay it, since losing the date would cost more"),
        wrong("Let the hold lapse, and explain it in your weekly update"),
      ],
      "Silence never approves a payment that cannot be undone. You can still work on the problem, by reaching her another way and buying time.",
    ),
    question(
      "She writes: “Can you look into podcasts for me?” What do you confirm before you start?",
      [
        right("What she expects to receive"),
        wrong("Which sites you should search first"),
        right("When she needs it"),
        right("About how much time it deserves"),
        wrong("How to name the file"),
      ],
      "The result, the deadline and the time to spend define “done”. How you search and file are decisions that you can make yourself.",
    ),
    question(
      "With ten days of the month to go, you can see that her hours will run out in four. What do you do?",
      [
        wrong("Finish the list, and leave the extra time unrecorded"),
        wrong("Slow down, so that the hours last the month"),
        wrong("Work until they are used up, then tell her what is still open"),
        right("Tell her today, and ask what comes first"),
      ],
      "While there are hours left she still has a choice. Hidden overtime and a surprise stop both take that choice away.",
    ),
    question(
      "For the third time, she has shortened an email that you drafted. What is the most useful response?",
      [
        wrong("Send her two versions of each draft from now on"),
        right("Compare the versions, and note the pattern in her handbook"),
        wrong("Suggest that she write this kind of email herself"),
        wrong("Apologize, and ask her to check each draft more closely"),
      ],
      "Her edits are a brief. Writing the pattern down means that she does less next time; the other responses all give her more to do.",
    ),
  ],
};
