import { question, right, type WrittenModule, wrong } from "./writing";

export const clientCommunication: WrittenModule = {
  title: "Client communication",
  summary:
    "Write updates that your client can answer in a minute, deliver bad news well, and calm an upset customer.",
  lessons: [
    {
      title: "Messages that get an answer",
      body: `Your client will read your message on a phone, between two other things, perhaps while you are asleep. Write so that one reply is enough.

## Lead with what you need

Put the request and its deadline in the first line, and the background after it. Never send “Hi, do you have a minute?” and wait: across time zones, that can cost a day.

> **Need your OK by Thursday noon, your time:** the attached proposal for Fern Studio. I used the new rates and moved the start to May 3. A “yes” is enough, and I’ll send it.

Collect small questions into one numbered message, so that your client can answer “1 yes, 2 the blue one”.

## The end-of-day update

Your client cannot see you work. Without an update they will wonder, and then they will start checking. Keep the same three parts, in the same order:

> **Need from you:** a yes or no on the $240 printer quote, by Wednesday.
>
> **Done:** sent all 12 invoices; 3 are already paid. Moved Friday’s podcast to the 18th.
>
> **Next:** the newsletter draft, with you by 2 PM tomorrow.

Report results, not effort. “Worked on invoices” tells your client nothing useful.

## Acknowledge, then deliver

When a request will take a while, answer with when it will be done: “Got it, you’ll have this by 3 PM your time.” After a call, write down what was decided, who does it and by when. If a thread has gone back and forth three times without settling, ask for ten minutes on the phone.`,
    },
    {
      title: "Mistakes, delays and bad news",
      body: `You will make a mistake. Clients rarely leave over one. They leave when they hear about it from someone else, because then they wonder what else they have not been told.

## Stop it, then say it

If the harm is still spreading, stop it first: pause the campaign, take down the post, cancel the booking. Then tell your client right away, without waiting until you have fixed everything. Cover four things:

1. **What happened**, in plain words, with “I” in the sentence.
2. **Who or what it affects.**
3. **What you have done**, and what you propose next.
4. **What will stop it from happening again.**

> I sent this morning’s newsletter with last month’s discount code. It reached 410 people before I paused it. I’ve drafted a short correction for your OK. From now on I’ll test every code at checkout before scheduling.

Apologize once. A long apology asks the client to comfort you, and a long explanation reads as an excuse. “I’ll be more careful” is not a prevention; a new step in the checklist is.

## Warn before the deadline

Speak up when a deadline becomes doubtful, not when it has passed. Give a new time that you are sure of, and offer what you can deliver by the old one. On Tuesday your client can rearrange the week. On Friday at five it is too late.

## When you can’t work

If you are sick or lose your connection, tell your client and the agency as early as you can. List what is due and where each thing stands. For planned time off, ask through the portal before you promise dates.`,
    },
    {
      title: "Speaking to your client’s customers",
      body: `To your client’s customers, you are the business. Before you answer any of them, read twenty of your client’s own replies, and learn the refund policy and how much you may offer without asking.

## An upset customer

1. **Read the whole history**, so that nobody has to explain twice.
2. **Name the specific problem.** “Your order missed your sister’s birthday” shows that you read it. “Sorry for any inconvenience” shows that you did not.
3. **Say what you are doing now.**
4. **Say when they will hear next**, and write then even if there is no news.

> I’m sorry that the vase didn’t arrive for your sister’s birthday. I’ve asked the carrier to trace it, and I’ll write by 4 PM tomorrow, your time, with what they say.

Promise only what you control. You control when you will write again. You do not control the carrier.

## What goes straight to your client

- A mention of a lawyer, a regulator or a disputed card payment
- Any report of injury or illness
- A question from a journalist
- A refund or an exception beyond your limit

Tell the customer that the message has reached the right person, and when to expect an answer. Do not argue, accept blame or guess at the outcome.

## In public

Answer a public complaint once, briefly and kindly, and move the details to a private message. Never post order details, and do not delete fair criticism. You do not have to accept abuse: end the exchange politely, keep a copy, and tell your client.`,
    },
  ],
  questions: [
    question(
      "Which opening line is most likely to get you the answer that you need?",
      [
        wrong("“Hi! Do you have a minute today for a quick question?”"),
        wrong("“I’ve spent the morning on the proposal and have some thoughts.”"),
        wrong("“Urgent: please look at this as soon as you can.”"),
        right("“Please approve this quote by Thursday noon.”"),
      ],
      "It says what you need and by when, so one reply settles it. Each of the others needs a second message before your client can act.",
    ),
    question(
      "You notice that a campaign with the wrong price is still being sent. What do you do first?",
      [
        wrong("Message your client, and wait for a decision"),
        wrong("Work out how the wrong price got in"),
        right("Pause the campaign, then tell your client"),
        wrong("Send a correction to the list"),
      ],
      "Stop the harm while it is spreading, then tell your client right away. A correction goes out in their name, so it needs their approval.",
    ),
    question(
      "On Tuesday you begin to doubt that Friday’s report will be ready. When do you say so?",
      [
        right("Today, with a new date and what you can deliver by Friday"),
        wrong("On Thursday, once you know for certain that it will be late"),
        wrong("On Friday, along with the part that is finished"),
        wrong("Only if extra hours fail to close the gap"),
      ],
      "An early warning leaves your client room to rearrange things. If you then make Friday after all, nothing is lost.",
    ),
    question(
      "Which customer messages go straight to the founder?",
      [
        right("“Your cream gave me a rash.”"),
        right("“I’m a reporter writing about your industry.”"),
        wrong("“This is the second time that I’ve asked for tracking!”"),
        right("“I’ve asked my bank to reverse the charge.”"),
        wrong("“The size is wrong. Can I swap it?”"),
      ],
      "Harm to health, the press and disputed payments carry risks that only the founder can weigh. An annoyed customer with an ordinary problem is yours to help.",
    ),
    question(
      "A customer’s package is late, and the carrier has not answered you. What can you promise?",
      [
        wrong("That it will arrive by the end of the week"),
        right("That you will write again by 4 PM tomorrow"),
        wrong("That the carrier will call to explain"),
        wrong("That this will not happen again"),
      ],
      "Promise only what you control, and then keep the promise even if you have no news.",
    ),
  ],
};
