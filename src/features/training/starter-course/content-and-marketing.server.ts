import { question, right, type WrittenModule, wrong } from "./writing";

export const contentAndMarketing: WrittenModule = {
  title: "Content and marketing",
  summary:
    "Write in your client’s voice, publish without accidents, and report the numbers that lead to sales.",
  lessons: [
    {
      title: "Your client’s voice, and a plan that lasts",
      body: `People follow a founder for that person’s own voice. Your job is to get more of that voice out into the world, not to replace it with something smoother.

## Make a one-page voice guide

Collect ten pieces that your client wrote and still likes. Note how they open, how long their sentences run, the words that they use and the ones that they never would. Add a real example beside each point. “Warm but direct” could describe anyone; “says *clients*, never *customers*, and uses no exclamation marks” is something that you can follow.

## Get the substance from your client

Never invent a story, an opinion or a result. Ask for a ten-minute voice note on a question that a customer asked this week. One good answer can become:

- a newsletter that tells the whole story
- a short post for each of its main points
- a script for a one-minute video
- an entry on the FAQ page

Reshape it for each place rather than paste the same text everywhere. If you draft with an AI tool that your client has approved, check every fact, because such tools make up convincing ones.

## Plan two weeks ahead

Choose three or four subjects that lead toward what your client sells. Keep one calendar, with each piece’s date, channel, status and **one** thing that the reader should do next. Send drafts for approval in a weekly batch. Two posts every week do more than a daily burst that stops after a month.`,
    },
    {
      title: "Before you publish",
      body: `A post can be deleted, but a screenshot cannot, and an email cannot be called back. Run the same checks every time.

## The checklist

1. Your client approved **this version**.
2. Names, prices and dates match their source.
3. Every link and discount code works, tried on a phone.
4. Pictures have alt text, and videos have captions.
5. The account, the audience and the time zone are the right ones.
6. For an email, you have sent yourself a test and read it.

## Use only what your client has the right to use

A picture that you found through a search belongs to someone, and giving credit is not the same as having permission. Use your client’s own pictures, or licensed ones, and keep the license. Ask before you repost a customer’s photo or quote a private message, and save the answer. Music that is free for a personal account is often not licensed for a business.

## Be honest

If a post was paid for, or the product was a gift, say so plainly at the start. Do not write reviews, polish a testimonial into something that the customer did not say, or promise results in health or income.

## Email needs consent

Send marketing only to people who asked for it. A business card, a bought list or an event’s guest list is not a request. Every marketing email needs a working unsubscribe link and the business’s postal address, and someone who has unsubscribed is never added back by you. The law differs between countries, so ask when you are unsure.

When bad news breaks, for the business or its audience, pause what is scheduled and check with your client.`,
    },
    {
      title: "Reporting what matters",
      body: `Ask what the marketing is for before you count anything. If your client wants booked calls, a post with forty likes and three bookings beat the one with four thousand likes and none.

## Follow the path to the sale

| Step | What to count |
| --- | --- |
| Seen | People reached, emails delivered |
| Interested | Clicks, replies, saves |
| Acted | Sign-ups, booked calls, sales |

Compare rates as well as totals. A page with 200 visits and 10 bookings converts 5% of its visitors. One with 1,000 visits and 20 bookings converts 2%. The second brought more bookings, but the first is the better page to send new visitors to, if they are the same kind of people.

Treat email opens as a rough guide only. Some email apps load every message automatically, which counts as an open whether or not anyone read it.

## Tag your links

Add a source, a medium and a campaign to each link that you share, always in lowercase and spelled the same way:

> example.com/book?utm_source=instagram&utm_medium=social&utm_campaign=spring

Your client’s analytics can then say where each booking came from.

## Test one thing at a time

If you change the subject line, the offer and the day together, you cannot know which one mattered. Be wary of small numbers too: four clicks against six is not a finding.

## The monthly report

Keep it to half a page: the result beside last month’s, what worked, what did not, and one thing that you recommend changing. Report a bad month as plainly as a good one.`,
    },
  ],
  questions: [
    question(
      "Tomorrow’s post needs a customer story, and you have none. What do you do?",
      [
        wrong("Blend several typical customers into one story"),
        right("Ask your client for a voice note about a real one"),
        wrong("Adapt a story from a similar business, changing the names"),
        wrong("Quote a kind private message from your client’s inbox"),
      ],
      "The substance has to be true and come from your client. A private message can be quoted only once its writer has agreed.",
    ),
    question(
      "Which pictures may you use in your client’s post?",
      [
        right("One that your client took"),
        wrong("One from an image search, with the photographer credited"),
        wrong("One in which a customer tagged the business"),
        right("A stock photo whose license covers business use"),
      ],
      "You need ownership or permission. Neither a credit nor a tag gives you that, so ask the customer first.",
    ),
    question(
      "An event’s organizer shares the guest list. The founder asks you to add it to the newsletter. What do you suggest?",
      [
        wrong("Add them all, since each email has an unsubscribe link"),
        wrong("Add only those who gave a business address"),
        right("Ask the organizer to share the sign-up link with the guests"),
        wrong("Send the newsletter once from the founder’s own mailbox"),
      ],
      "The guests agreed to an event, not to the newsletter. A sign-up link lets those who want it say so.",
    ),
    question(
      "Which of these pages turns the largest share of its visitors into bookings?",
      [
        wrong("2,000 visits and 40 bookings"),
        wrong("900 visits and 27 bookings"),
        wrong("100 visits and 4 bookings"),
        right("300 visits and 18 bookings"),
      ],
      "18 out of 300 is 6%. The others convert 2%, 3% and 4%, although two of them brought more bookings in total.",
    ),
    question(
      "You changed a newsletter’s subject line, offer and sending day, and clicks doubled. What can you report?",
      [
        right("Clicks doubled, but you can’t say which change did it"),
        wrong("The subject line worked, since readers see that first"),
        wrong("The offer worked, since that is what readers clicked on"),
        wrong("All three changes helped, and should be kept"),
      ],
      "With three changes at once, one might have done it all while another did harm. Change one thing next time.",
    ),
  ],
};
