import { expect, test } from "vitest";
import { HOUR_MS } from "~/platform/time/durations";
import { bookingForm, createMailingAgency } from "~/testing/booking";

const { email } = bookingForm;

async function agencyWithClient() {
  const agency = await createMailingAgency();
  await agency.admin.api.clients.add({ firstName: "Nora", lastName: "Quill", email });
  async function askForLink() {
    agency.advance(HOUR_MS);
    await agency.api.my.requestLink({ email });
    await agency.deliver();
  }
  return { ...agency, askForLink };
}

test("the outbox says that a mail is waiting its turn, and the owner can send it now", async () => {
  const { admin, askForLink, deliver, smtp } = await agencyWithClient();
  const { settings } = admin.api;
  for (let n = 0; n < 6; n++) await askForLink();
  const { items } = await settings.listOutbox({});
  expect(items.map(({ awaitsTurn }) => awaitsTurn)).toEqual([true, ...Array(5).fill(false)]);
  expect(smtp.receivedBy(email)).toHaveLength(5);

  await settings.retryMail(items[0]);
  await deliver();

  expect(smtp.receivedBy(email)).toHaveLength(6);
  await expect(settings.retryMail(items[0])).rejects.toThrow("already sent");
});

test("a client who uses each sign-in link is never kept waiting for the next", async () => {
  const { askForLink, smtp, visitor } = await agencyWithClient();
  for (let n = 0; n < 7; n++) {
    await askForLink();
    const [path] = /\/my\/link\/[\w-]+/.exec(smtp.receivedBy(email)[n].text);
    await visitor().fetch(path, { method: "POST" });
  }
  expect(smtp.receivedBy(email)).toHaveLength(7);
});
