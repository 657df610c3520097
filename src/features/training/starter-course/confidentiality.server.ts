import { question, right, type WrittenModule, wrong } from "./writing";

export const confidentiality: WrittenModule = {
  title: "Confidentiality and security",
  summary:
    "Keep your client’s business private, store logins safely, and spot the scams that are aimed at assistants.",
  lessons: [
    {
      title: "What stays private",
      body: `You will see your client’s revenue, customers, disagreements and doctor’s appointments. Treat **everything that they have not published** as confidential, including the fact that they are your client. That does not end when the placement does.

## Open only what the task needs

Having access is not a reason to look. When you share, share the least that will do: the designer needs the twelve names for the place cards, not the customer spreadsheet. Give access to named people rather than to anyone with the link.

## Keep clients apart

Use a separate browser profile for each client, so that you cannot post or send from the wrong account. Your skill travels with you from one client to the next. Their documents, prices, contacts and plans do not, even with the names removed.

## Where leaks really happen

- An address that was filled in automatically, for the wrong Sarah
- A forwarded thread, with a private remark ten messages down
- A shared screen or a screenshot, with another tab showing
- A work sample in your portfolio, used without written permission
- Text pasted into an AI tool, translator or file converter that your client has not approved

## When someone asks

A caller may claim to be your client’s accountant, spouse or bank, and it may be true. Do not confirm where your client is or what they earn. Take a message, and check with your client.

When a placement ends, hand everything back, delete your copies, and list the accounts you can access so that your client can remove you.`,
    },
    {
      title: "Passwords and devices",
      body: `Whoever gets into your laptop gets into every business that you work for. A few habits close most of the ways in.

## Ask for access in this order

1. **Your own login**, as a delegate or team member, with only the rights that you need. Your client can see what you did, and remove you without changing their password.
2. **A login shared through a password manager**, when the service has only one.

Never take a password by email or chat. If your client sends one that way, move it into the password manager, ask them to change it, and delete the message. Do not use their personal bank login at all: ask for a user of your own that can view and prepare, but not approve.

## Your own accounts

- Use a different, long password for each, made by your password manager.
- Turn on two-step sign-in, starting with your email. A passkey or an authenticator app is safer than a text message.
- Never read a sign-in code to anyone, whoever they say they are.
- If a sign-in prompt appears that you did not cause, deny it, change that password and report it. Someone may already have the password.

## Your devices

Turn on disk encryption, automatic updates and a screen lock, on your phone as well. Do not let anyone else use your work account on the computer. Install browser extensions sparingly, since many can read every page that you open.

Away from home, prefer your phone’s hotspot, sit where nobody can read your screen, and never sign in on a public computer.`,
    },
    {
      title: "Scams, and what to do when something goes wrong",
      body: `Criminals aim at assistants, because you have access and you want to be helpful. Their messages are often well written, and may come from a real account that has been broken into.

## Three that you will meet

| It says | It wants |
| --- | --- |
| “I’m in a meeting. Buy six gift cards and send me the codes. Keep it quiet.” | Money that cannot be traced |
| “We have changed banks. Please use these details for the attached invoice.” | Your client’s next payment |
| “A document was shared with you. Sign in to view it.” | Your password |

The warning signs are **hurry, secrecy and a change from the usual way**.

## Check by another route

Confirm any new bank details or unusual payment by calling a number that you **already had**. Do not reply to the message, and do not use a number printed in it: both may lead to the criminal. To sign in, use your own bookmark rather than a link. No good client will mind the five minutes.

## If it has already happened

Perhaps you typed a password into a fake page, sent a file to the wrong person, or lost your phone.

1. **Contain it.** Change the password from a safe device, sign out all sessions, or withdraw the link. If money was sent, the bank must be called at once.
2. **Tell your client and the agency right away**, even if you are not sure that harm was done. Your client may have a legal deadline for reporting it.
3. **Keep the evidence.** Do not delete the messages. Write down what happened, and when.

Your client decides whether and how to tell customers.`,
    },
  ],
  questions: [
    question(
      "A regular supplier emails from the usual address, with new bank details for today’s payment. What do you do?",
      [
        wrong("Reply, and ask them to confirm the change in writing"),
        wrong("Call the number that is printed on the new invoice"),
        right("Call the number that you already had for them"),
        wrong("Send a small test payment first"),
      ],
      "Their mailbox may have been broken into, so a reply or a number from the message can reach the criminal. A test payment only proves that the account exists.",
    ),
    question(
      "A new client wants you to manage their email. What is the best way to get in?",
      [
        wrong("The client shares their password through a password manager"),
        wrong("The client tells you their password by phone, so that it is never written down"),
        wrong("The client forwards all their email to your own address"),
        right("The client adds you as a delegate, under your own login"),
      ],
      "With your own login, the client’s password stays private, and they can remove you at any time. A password manager is for services that have only one login.",
    ),
    question(
      "You realize that you typed your client’s store password into a fake page. What do you do now?",
      [
        right("Change the password, and sign out all sessions"),
        wrong("Delete the message, so that nobody else clicks it"),
        right("Tell your client and the agency right away"),
        wrong("Email the customers to warn them"),
        right("Write down what happened, and when"),
      ],
      "Contain it, report it and keep the evidence. The message is part of that evidence, and what to tell customers is your client’s decision.",
    ),
    question(
      "A second client needs a pricing sheet much like the one that you keep for your first. What do you do?",
      [
        right("Build a new one from a blank sheet"),
        wrong("Copy the first, and remove the names and the figures from it"),
        wrong("Show the second client the first sheet on a call, without sending it"),
        wrong("Reuse it, if the two are not competitors"),
      ],
      "Your skill goes with you from client to client. A client’s documents do not, even with the names removed.",
    ),
    question(
      "Your phone asks you to approve a sign-in to your client’s account. You were not signing in. What do you do?",
      [
        wrong("Approve it, since it is probably your client"),
        right("Deny it, have the password changed, and report it"),
        wrong("Ignore it, since nobody gets in without your approval"),
        wrong("Deny it, and act only if it happens again"),
      ],
      "The prompt means that someone may already have the password. Denying it stops this one attempt, and changing the password stops the next.",
    ),
  ],
};
