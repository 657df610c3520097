import type { Ctx } from "~/platform/context.server";
import { paperTemplates } from "../tables.server";

const nda = `This agreement is between {agency} (“the Agency”) and {name}, {email} (“you”). It is dated {date}, and takes effect when you sign it.

1. What is confidential
In your work you will see information about the Agency, its clients and their customers. All of it is confidential unless it is public. This includes messages, calendars, contacts, finances, plans, passwords and the fact that someone is a client.

Information is not confidential if you lawfully had it before, if it became public through no fault of yours, or if someone who was free to share it gave it to you.

2. What you agree to do
You will use confidential information only for the work that you were given, and share it only with people whom the Agency or the client has approved.

You will keep it on devices that lock, and in the tools that the client has chosen. You will not put it in a personal account or an AI service without the client’s written permission.

3. Passwords and access
You will keep passwords only in the password manager that you were asked to use, and let nobody else use your access. You will stop using a client’s accounts on your last day with that client, even if they still work.

4. If something goes wrong
You will tell the Agency within 24 hours if you believe that a device, a password or any confidential information was lost or seen by the wrong person.

5. When the work ends
When your work for a client ends, or when the Agency asks, you will return or delete all confidential information that you hold, and confirm that you have.

6. What this agreement does not prevent
You may report a suspected violation of the law to an authority, speak to your own lawyer, discuss your own pay and working conditions, and disclose what the law requires you to. Where the law allows, tell the Agency before a required disclosure.

7. How long it lasts
These duties last while you work with the Agency and for three years afterward. For passwords, personal data and trade secrets, they last as long as the information is not public.

8. Who can rely on it
The Agency’s clients may rely on this agreement for their own information. The Agency or a client may ask a court to stop a breach, as well as to make up for a loss.`;

const contractorAgreement = `This agreement is between {agency} (“the Agency”) and {name}, {email} (“you”). It is dated {date}, and takes effect when you sign it.

1. The work
The Agency may offer you work as a remote assistant to its clients. You may accept or decline each offer. The Agency does not promise any number of hours. You will do the work that you accept with care, and say early if you cannot.

2. You are an independent contractor
You are not an employee of the Agency or of a client. You decide how and where you work, use your own equipment, and may work for others. You cannot make commitments for the Agency or a client without written permission.

3. Hours and pay
You will record your hours truthfully in the Agency’s portal, and submit them each week. The Agency will pay for approved hours at the hourly rate that you and the Agency have agreed in writing, on its regular pay schedule. Expenses are repaid only if they were approved in advance.

4. Taxes
You are responsible for your own taxes, insurance and permits. You will give the Agency the tax forms that the law requires, and replace them when they expire.

5. Who owns the work
What you make for a client belongs to that client, and you assign your rights in it to the client. You keep the skills, methods and materials that you had before.

6. Confidentiality
You will keep private what you learn about the Agency, its clients and their customers, and use it only for the work. Any separate non-disclosure agreement applies as well.

7. Time off
You will tell the Agency of planned absences at least 14 days ahead, and of illness or an emergency as soon as you can, so that it can arrange a stand-in.

8. Ending this agreement
Either side may end this agreement with 14 days’ written notice, or immediately after a serious breach. The Agency will pay for the hours worked up to the end. You will hand over open work and stop using all access. Sections 4, 5 and 6 continue to apply.

9. Changes
This agreement, your agreed rate and any non-disclosure agreement are all that the two sides have agreed. A change counts only if both accept it in writing.`;

/** Adds each once in an installation's life. Neither is required until the owner says so. */
export async function ensureStarterTemplates(ctx: Ctx): Promise<void> {
  const starter = { signerKind: "assistant", needsReview: true } as const;
  await ctx.db
    .insert(paperTemplates)
    .values([
      { ...starter, starterName: "nda", title: "Non-disclosure agreement", body: nda, isNda: true },
      {
        ...starter,
        starterName: "contractor",
        title: "Contractor agreement",
        body: contractorAgreement,
      },
    ])
    .onConflictDoNothing();
}
