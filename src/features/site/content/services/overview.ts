import { noPhoto, type PageContent } from "../model";

export const services = {
  searchListing: {
    pageTitle: "Services",
    description:
      "Operations, marketing, customer service, executive support, content and special projects, from one trained remote assistant.",
  },
  hero: {
    label: "Services",
    title: "Six kinds of help.\n*One person* to ask.",
    lead: "These are not six hires. Your assistant starts where the pressure is worst, and takes on more as she learns your business.",
    photo: noPhoto,
  },
  summaries: {
    "executive-support": {
      quote: "I spend my best hours arranging my other hours.",
      text: "She guards your calendar, prepares you for every meeting and gets you to Denver and back without a single browser tab.",
      items: ["Calendar and scheduling", "Meeting briefs and follow-ups", "Travel planning"],
    },
    "customer-service": {
      quote: "I answer customers from bed, and I’m still behind.",
      text: "New clients are welcomed, questions are answered the same day, and the upset ones hear from someone calm who can put it right.",
      items: ["Client onboarding", "Support coordination", "Relationship management"],
    },
    "content-creative": {
      quote: "I have plenty to say and no time to write it down.",
      text: "You talk for ten minutes. She turns it into the newsletter, the blog post and the week’s captions, and they sound like you.",
      items: ["Social posts", "Blog articles", "Newsletters"],
    },
    "marketing-social-media": {
      quote: "I market in bursts, whenever sales go quiet.",
      text: "She keeps the campaign calendar, checks every link, answers the comments and tells you on Monday what worked.",
      items: ["Campaigns and launches", "Analytics tracking", "Ad coordination"],
    },
    "business-operations": {
      quote: "If I’m sick for a week, the whole thing stops.",
      text: "Invoices go out, suppliers are chased and projects move. The way you do things is written down, so it no longer lives only in your head.",
      items: ["Project management", "Vendor coordination", "Process optimization"],
    },
    "special-projects": {
      quote: "It has been on my list since last spring.",
      text: "The retreat, the new CRM, the course you have half recorded. She gives it a plan, a date and steady hours until it is done.",
      items: ["Events and retreats", "Moves between tools", "Research and clean-ups"],
    },
  },
  emailManagement: {
    name: "Email Management",
    text: "Part of executive support, and a good first thing to hand over. She organizes the inbox, writes the routine responses and follows up on whatever has gone quiet.",
  },
  closing: {
    title: "See yourself in *more than one?*",
    lead: "That is usual. On a free call we put them in order, and match you with someone whose strengths fit the top of the list.",
  },
} satisfies PageContent;
