import { noPhoto, type ServiceContent } from "../model";

export const marketingSocialMedia = {
  searchListing: {
    pageTitle: "Marketing and social media support",
    description:
      "A remote assistant who runs your campaign calendar, schedules your posts, coordinates ads and reports what worked.",
  },
  hero: {
    label: "Marketing & Social Media",
    title: "Keep showing up, *even when you’re busy.*",
    lead: "You get busy, so you stop marketing. Then it goes quiet, so you panic. She breaks the cycle by never skipping a week.",
    photo: noPhoto,
  },
  launch: {
    label: "A launch, counted down",
    title: "You bring the offer.\n*She brings the calendar.*",
    text: "A launch is forty small jobs in a strict order. Here is how she might run one.",
    stages: [
      {
        figure: "28",
        when: "days to go",
        text: "Dates fixed, waitlist page live, and a list of all she needs from you.",
      },
      {
        figure: "14",
        when: "days to go",
        text: "Emails loaded, posts scheduled, partners sent their links and wording.",
      },
      {
        figure: "3",
        when: "days to go",
        text: "She buys your product herself, on a phone, to test every link and code.",
      },
      {
        figure: "0",
        when: "launch day",
        text: "You go live. She answers comments and watches the checkout.",
      },
    ],
  },
  fit: {
    title: "Made for the founder who",
    suits: [
      "Knows what to sell and to whom, but cannot keep up the drumbeat.",
      "Pays for ads and has not opened the results since they began.",
      "Finds messages from would-be buyers a week too late.",
    ],
    lookElsewhere:
      "This is hands-on, everyday marketing. For a rebrand, or a large ad budget, hire a strategist, and let your assistant keep that work on schedule.",
  },
  handover: {
    title: "What she runs",
    text: "The message and the budget remain your decisions. The follow-through becomes hers.",
    groups: [
      {
        name: "Campaigns",
        items: [
          "A calendar three months ahead",
          "Email sequences built and tested",
          "Outreach to podcasts and partners",
        ],
      },
      {
        name: "Social accounts",
        items: [
          "Posts scheduled for each channel",
          "Comments and messages answered",
          "Warm leads passed to you the same day",
        ],
      },
      {
        name: "Ads",
        items: [
          "Images and wording sent to your ad manager",
          "Spending checked against the budget",
        ],
      },
      {
        name: "Numbers",
        items: ["A tracked link for every campaign", "One short report each Monday"],
      },
    ],
  },
  mondayReport: {
    name: "Monday’s report",
    entries: [
      {
        name: "What worked",
        text: "The behind-the-scenes reel brought more sign-ups than the other four posts together.",
      },
      { name: "What didn’t", text: "The discount ad got clicks and no orders. I have paused it." },
      {
        name: "What I’d try",
        text: "Two more reels from the studio. Can you film ten minutes on Wednesday?",
      },
    ],
  },
  sampleWeek: {
    title: "And in an ordinary week",
    text: "An illustration, between launches. Comments and messages are answered daily.",
    days: [
      { name: "Monday", items: ["Pull the numbers", "Write your report"] },
      { name: "Tuesday", items: ["Schedule next week’s posts", "Update the link in your profile"] },
      { name: "Wednesday", items: ["Build and test Thursday’s email"] },
      { name: "Thursday", items: ["Pitch you to three podcasts", "Check ad spending"] },
      {
        name: "Friday",
        items: ["Collect customers’ photos, with permission", "Tidy the mailing list"],
      },
    ],
  },
  tools: {
    title: "Your channels, your accounts",
    text: "Add her as a team member, so that the audience, the data and the logins always belong to you.",
    items: [
      "Meta Business Suite",
      "Later",
      "Buffer",
      "Mailchimp",
      "Klaviyo",
      "Kit",
      "Google Analytics",
      "LinkedIn",
      "Pinterest",
    ],
  },
  questions: [
    {
      question: "Can you promise me more followers?",
      answer:
        "No, and be wary of anyone who does. What changes is that you appear every week, every inquiry is answered, and you can see which efforts lead to sales.",
    },
    {
      question: "Do I still have to be on camera?",
      answer:
        "If your face is the brand, yes, but in one sitting. She sends a shot list, you film for half an hour, and she spreads it across the month.",
    },
    {
      question: "How is this different from Content & Creative?",
      answer:
        "Content is making the thing; marketing is getting it in front of people and measuring the result. One assistant can do some of each.",
    },
  ],
  closing: {
    title: "When is your *next launch?*",
    lead: "Give us ten days before the countdown starts, and you will not be running it alone.",
  },
} satisfies ServiceContent;
