import { skills } from "~/features/assistants/model";
import type { Step } from "../../model";

type Guide = {
  label: string;
  title: string;
  about: string;
  /** How to fill in the columns that are not obvious. */
  columns?: Record<string, string>;
};

export const guides: Record<Step, Guide> = {
  clients: {
    label: "Clients",
    title: "Bring in your clients",
    about:
      "Start with everyone in your CRM, because the later steps find each client by her name, business or email. No one is mailed.",
  },
  assistants: {
    label: "Assistants",
    title: "Bring in your assistants",
    about: "Each gets a record and her pay rate. Invitations go out only when you say so.",
    columns: {
      "Time Zone": "America/Chicago, Central or Manila",
      Skills: skills.join(", "),
      "Weekly Hours": "The most that she can work",
      "Pay Rate": "US dollars an hour",
      Certified: "Yes if she need not take your course",
    },
  },
  agreements: {
    label: "Agreements",
    title: "Bring in running agreements",
    about:
      "Each client becomes active, with her assistant placed. There is no onboarding fee, no 10-day clock, and no invoice for a month that is paid.",
    columns: {
      "Billing Day": "The day of the month on which she is billed, from 1 to 31",
      "Paid Up To":
        "The last day that you have billed her for. Alongside bills from the day after.",
      "Hours Rolled Over": "Unused hours that she brought into the month that is running",
      "Pays By": "Invoice or Stripe. Alongside does not bill a Stripe client before step 5.",
      "The last three columns":
        "May be blank: they then follow from her hours and your nearest package",
    },
  },
  time: {
    label: "Time",
    title: "Bring in time already worked",
    about:
      "Include at least each client’s running month, so that her hours left are right. It arrives approved, and extra hours in months that are over are never billed.",
    columns: {
      Duration: "1:30, 1.5, 1,5 or 90m",
      Client: "Her name, business or email. You match any that we do not know, once.",
      Note: "What was done. The client can read it.",
    },
  },
  stripe: {
    label: "Stripe",
    title: "Adopt your Stripe subscriptions",
    about:
      "Customers are matched to clients by email. Each keeps her price, card and billing day, and her payments come along. Nothing in Stripe changes.",
  },
  summary: {
    label: "Summary",
    title: "Check it against your old books",
    about:
      "When these figures agree, stop sending invoices from your old tools and invite your assistants. Leave the subscriptions in Stripe running.",
  },
};

export const stepPath = (step: Step) => `?step=${step}`;
