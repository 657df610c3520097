import { question, right, type WrittenModule, wrong } from "./writing";

export const inboxAndCalendar: WrittenModule = {
  title: "Inbox and calendar",
  summary:
    "Sort your client’s email so that nothing is missed, and schedule across time zones without mistakes.",
  lessons: [
    {
      title: "Sorting an inbox that isn’t yours",
      body: `The goal is not an empty inbox. It is that your client can stop checking, because they trust that anything important will reach them.

## Give every message one home

| Label | Means | Example |
| --- | --- | --- |
| Needs you | Only your client can answer | An investor’s question, a personal note |
| Drafted | You wrote a reply for your client to approve | A request for a discount |
| Waiting | Someone owes an answer; you hold the date | A contract out for signature |
| Read later | Useful, with nothing to do | An industry newsletter |

Handle the rest yourself and archive it. **Archive, never delete:** an archived message can still be found when a dispute comes up next year.

## Work in passes

Two or three passes a day, at times that your client knows, are better than watching all day. Begin each by scanning for the people who must never wait, and for anything about money or a deadline today. Then work from the oldest message up. Look in the spam folder once a day, because first messages from new customers land there.

## Own the follow-up

A message is not finished when you send it. Give each one in Waiting a date, usually three business days ahead, and follow up on that date without being asked.

## A backlog of thousands

Sort the last 30 days properly. Search the older email for key people and for unpaid invoices. Then, with your client’s agreement, archive the rest under one label.

Reply under your own name unless your client has asked you to write as them.`,
    },
    {
      title: "Protecting your client’s week",
      body: `An empty slot is not the same as a free one. If you give every gap to whoever asks, your client does their real work at night.

## Agree on the rules once

- The hours in which your client takes meetings, and the most that they want in a day
- Focus blocks, and who, if anyone, may interrupt them
- The gap needed between calls, and travel time for meetings in person
- Fixed personal commitments, which are as firm as any client’s

Put all of these on the calendar as events. A rule that lives only in your head does not stop a booking link.

## Offer times, don’t ask for them

“When works for you?” starts a six-message thread. Offer two or three specific times in the other person’s zone, place a hold on each, and say when the holds expire. Release the others as soon as one is chosen. When someone asks for a protected time, offer the nearest open ones. You do not owe a reason.

## A complete invitation

It has a title that makes sense to both sides, the link or address, the purpose in one line, and anything to read beforehand. Guests can see the description, so private background goes in a separate note to your client.

## Look at tomorrow, today

Before you sign off, check your client’s next day for conflicts, missing links and unconfirmed guests. If two meetings conflict, move the one that is easier to move, usually the internal one, and offer new times in the same message.`,
    },
    {
      title: "Time zones without mistakes",
      body: `You, your client and their customers may be in three different zones. Most scheduling mistakes come from doing the arithmetic in your head.

## Write the day, the date, the time and the place

> Tuesday, March 16, at 10:00 AM New York time (2:00 PM in London)

Avoid “tomorrow” and “next Friday”: your tomorrow may be their today. Avoid 03/04, which is March 4 in the United States and April 3 in most other places. Name a city rather than an abbreviation. IST can mean India, Ireland or Israel, and people write EST in July when they mean EDT.

## The gap between two cities changes

The United States moves its clocks forward on the second Sunday in March and back on the first Sunday in November. The United Kingdom and the European Union change on the last Sundays of March and October. So for two or three weeks in spring, and one in fall, London is four hours ahead of New York instead of five.

The Philippines, India, Kenya and Colombia do not change their clocks at all. A 9:00 AM call in New York is at 10:00 PM in Manila in January, and at 9:00 PM in July.

## Let the calendar convert

- Create each event in the zone of the person whose time must stay fixed. For a repeating meeting, that is usually your client.
- Show your client’s zone beside yours in your calendar.
- Check a conversion for **the date of the meeting**, not for today.
- When your client travels, enter each flight’s departure and arrival in their own local zones.`,
    },
  ],
  questions: [
    question(
      "You inherit an inbox with 9,000 unread messages. After sorting the last 30 days, what do you do with the rest?",
      [
        wrong("Delete whatever is more than a year old, and sort what remains"),
        right("Search it for key people and unpaid invoices, then agree to archive it"),
        wrong("Read it from the oldest up, a few hundred messages a day"),
        wrong("Mark it all as read, and leave it where it is"),
      ],
      "A search finds the few old messages that still matter, and archiving keeps the rest findable. Reading it all spends your client’s hours for little return.",
    ),
    question(
      "A new contact asks to meet during your client’s focus block. No rule makes an exception for this person. What do you do?",
      [
        wrong("Book it, and move the focus block to the evening"),
        wrong("Ask whether your client minds, just this once"),
        wrong("Explain your client’s routine, and ask what other time works"),
        right("Offer the two or three nearest open times"),
      ],
      "Your client has already made this decision by setting the rule. Specific times settle it in one reply, and you do not owe a reason.",
    ),
    question(
      "Your client’s weekly call is fixed at 9:00 AM in New York. You join from Manila at 10:00 PM in January. When do you join in July?",
      [right("9:00 PM"), wrong("10:00 PM"), wrong("11:00 PM"), wrong("8:00 PM")],
      "New York moves its clocks forward in March and Manila does not, so the gap shrinks from 13 hours to 12.",
    ),
    question(
      "What belongs in an invitation that goes to an outside guest?",
      [
        wrong("Your notes on the guest’s budget"),
        right("The call link or street address"),
        wrong("The other times that you had on hold"),
        right("The purpose of the meeting, in a line"),
      ],
      "Guests see everything in the description. Give them what they need to arrive prepared, and send private background to your client separately.",
    ),
    question(
      "You have sent a contract to a customer for signature. What happens to that thread?",
      [
        wrong("It is archived, since the next move is the customer’s"),
        wrong("It goes in Needs you, so that your client can keep an eye on it"),
        right("It goes in Waiting, with a date to follow up"),
        wrong("It stays unread until the answer arrives"),
      ],
      "The follow-up is yours. With a date on it, neither you nor your client has to remember.",
    ),
  ],
};
