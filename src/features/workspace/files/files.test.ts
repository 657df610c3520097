import { eq } from "drizzle-orm";
import { unzipSync } from "fflate";
import sharp from "sharp";
import { expect, test } from "vitest";
import { sendInline } from "~/app/send-inline";
import { MEGABYTE } from "~/platform/files/file-size";
import { sweepFiles } from "~/platform/files/store.server";
import { files, PIECE_BYTES } from "~/platform/files/tables.server";
import { DAY_MS, HOUR_MS } from "~/platform/time/durations";
import { emptyMachine, givenBackup } from "~/testing/backups";
import { openStream } from "~/testing/live";
import { signedInClient } from "~/testing/my-page";
import { givenWorkspace, unreadOf } from "~/testing/workspace";
import { attachments } from "../tables.server";
import { readFile } from "./read-file.server";

const note = (name = "notes.txt", text = "Aisle seats only") => new File([text], name);
const latin1 = (text) => Buffer.from(text, "latin1");
const bytesOf = async (blob) => Buffer.from(await blob.arrayBuffer());
const canvas = (width, height) =>
  sharp({ create: { width, height, channels: 3, background: "teal" } });
/** No two pieces of it are alike. */
const counted = (length) => Uint8Array.from({ length }, (_, index) => index % 251);

async function givenFiles() {
  const given = await givenWorkspace();
  const { ctx, clientId } = given;
  const upload = (side, file = note(), threadId = clientId) =>
    side.files.upload({ threadId, file });
  return {
    ...given,
    upload,
    async send(side, file = note(), { threadId = clientId, ...post } = {}) {
      const sent = await upload(side, file, threadId);
      await side.threads.post({ threadId, fileIds: [sent.id], ...post });
      return sent;
    },
    /** Stands for a large file without storing one. */
    inflate: ({ id }, sizeBytes) =>
      ctx.db.update(attachments).set({ sizeBytes }).where(eq(attachments.id, id)),
    read: (side, { id }) =>
      side.files.get({ id }).then(
        (file) => file.text(),
        ({ message }) => message,
      ),
    async storedAfterSweep() {
      given.advance(HOUR_MS + 1);
      await sweepFiles(ctx);
      return ctx.db.$count(files);
    },
  };
}

test("a file's kind comes from its bytes, and whatever cannot be shown is a plain download", async () => {
  const { my, upload } = await givenFiles();
  const png = await canvas(300, 300).png().toBuffer();
  const mp4 = (...tracks) =>
    latin1(`\0\0\0\x1cftypiso5${tracks.map((one) => `hdlr${"\0".repeat(8)}${one}`).join("")}`);
  const plain = "other application/octet-stream";
  const cases = [
    ["photo.txt", png, "picture image/png"],
    ["moving.gif", await canvas(9, 9).gif().toBuffer(), "picture image/gif"],
    ["cut-short.png", png.subarray(0, 100), plain],
    ["huge.png", await canvas(8100, 8100).png({ compressionLevel: 1 }).toBuffer(), plain],
    ["IMG_0001.HEIC", latin1("\0\0\0\x18ftypheic\0\0\0\0mif1heic"), plain],
    ["logo.png", '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>', plain],
    ["logo.avif", '<!--ftypavif--><svg width="9" height="9"/>', plain],
    ["page.jpg", "<!doctype html><script>alert(1)</script>", plain],
    ["safari.m4a", mp4("soun"), "audio audio/mp4"],
    ["film.m4a", mp4("soun", "vide"), plain],
    ["chrome.webm", latin1("\x1aE\xdf\xa3 webm A_OPUS"), "audio audio/webm"],
    ["film.webm", latin1("\x1aE\xdf\xa3 webm A_OPUS V_VP9"), plain],
    ["song.mp3", latin1("ID3\x04\0\0"), "audio audio/mpeg"],
    ["ids.csv", "ID3,Name", plain],
    ["from-excel.txt", Buffer.from("\ufeffName", "utf16le"), plain],
  ];
  for (const [name, bytes, expected] of cases) {
    const { id, kind } = await upload(my, new File([bytes], name, { type: "image/png" }));
    const kept = await my.files.get({ id });
    expect(`${kind} ${kept.type}`, name).toBe(expected);
    expect((await bytesOf(kept)).equals(Buffer.from(bytes)), name).toBe(true);
    for (const [form, of] of Object.entries({ preview: "picture", audio: "audio" })) {
      const status = await my.files.get({ id, form }).then(
        () => 200,
        (error) => error.status,
      );
      expect(status, `${name} as ${form}`).toBe(kind === of ? 200 : 404);
    }
  }
});

test("a photo's preview is upright, smaller, and does not say where it was taken", async () => {
  const { my, upload } = await givenFiles();
  const photo = await canvas(4000, 3000)
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD3: { GPSLatitudeRef: "N", GPSLatitude: "51/1 30/1 3230/100" } })
    .jpeg()
    .toBuffer();
  expect(await sharp(photo).metadata()).toHaveProperty("exif");
  const { id } = await upload(my, new File([photo], "home.jpg"));
  const preview = await sharp(
    await bytesOf(await my.files.get({ id, form: "preview" })),
  ).metadata();
  expect([preview.width, preview.height, preview.exif]).toEqual([1200, 1600, undefined]);
});

test("over HTTP a client sends 25 MB, and hears why more, nothing, or a lead's file is refused", async () => {
  const given = await givenFiles();
  const { upload, addClient, visitor } = given;
  const { my } = (await signedInClient(given, given.clientId)).rpc;
  const sized = (bytes) => new File([Buffer.alloc(bytes)], "large.bin");
  expect(await upload(my, sized(25 * MEGABYTE))).toMatchObject({ sizeBytes: 25 * MEGABYTE });
  for (const size of [25 * MEGABYTE + 1, 26 * MEGABYTE]) {
    await expect(upload(my, sized(size))).rejects.toThrow("over the limit of 25 MB");
  }
  await expect(upload(my, sized(0))).rejects.toThrow("This file is empty.");
  expect((await upload(my, note('../..\\Zoë’s "plan"\u202e.txt'))).name).toBe('Zoë’s "plan".txt');

  // Had the body been read first, the refusal would be for its size.
  const joy = await addClient("Joy");
  const lead = (await signedInClient(given, joy)).rpc.my;
  await expect(upload(lead, sized(26 * MEGABYTE), joy)).rejects.toThrow("an accepted plan");
  await expect(upload(visitor().rpc.my, sized(26 * MEGABYTE))).rejects.toThrow("Please sign in.");
  await expect(upload(given.office, note(), joy)).rejects.toThrow("an accepted plan");
});

test("each file reaches only those who may read its message today", async () => {
  const given = await givenFiles();
  const { my, anas, office, bea, upload, send, read, owner, anasId, goTo } = given;
  const noor = (await given.addColleague()).api.my;
  const joy = given.asClient(await given.addClient("Joy")).my;
  const people = { my, noor, anas, office, bea: bea.api.workspace, joy };
  async function readersOf(file) {
    const names = [];
    for (const [name, side] of Object.entries(people)) {
      const answer = await read(side, file);
      if (answer !== "File not found") names.push(answer === "Aisle seats only" ? name : answer);
    }
    return names;
  }
  const shared = await send(noor);
  const unsent = await upload(anas);
  expect(await readersOf(shared)).toEqual(["my", "noor", "anas", "office"]);
  expect(await readersOf(await send(anas, note(), { isPrivate: true }))).toEqual([
    "anas",
    "office",
  ]);
  expect(await readersOf(unsent)).toEqual(["anas"]);
  expect(await readersOf(await upload(my))).toEqual(["my"]);
  expect(await readersOf(await send(office, note(), { threadId: bea.id }))).toEqual([
    "office",
    "bea",
  ]);

  await goTo("2027-03-03");
  await owner.placements.end({ id: anasId });
  await goTo("2027-03-04");
  expect(await readersOf(shared)).toEqual(["my", "noor", "office"]);
  expect(await readersOf(unsent)).toEqual([]);
  await expect(upload(anas)).rejects.toThrow("not found");
  await expect(anas.files.list({ clientId: given.clientId })).rejects.toThrow("not found");
});

test("a file that was uploaded for one assistant's line cannot be sent on another's", async () => {
  const { office, ana, bea, upload } = await givenFiles();
  const { id } = await upload(office, note(), ana.id);
  await expect(office.threads.post({ threadId: bea.id, fileIds: [id] })).rejects.toThrow(
    "add it again",
  );
});

test("of two uploads at once, only one gets the last of the room", async () => {
  const { my, anas, ana, send, upload, inflate, ctx } = await givenFiles();
  const large = await send(my);
  await inflate(large, 2048 * MEGABYTE - 20);
  const outcomes = await Promise.allSettled([upload(my), upload(my, note("other.txt"))]);
  expect(outcomes.flatMap(({ reason }) => reason?.message ?? [])).toEqual([
    "There is no room for this file (1 kB): 2 GB of 2 GB is used. Remove some on the Files page, or send a link instead.",
  ]);
  expect(await ctx.db.$count(files)).toBe(2);
  await my.files.remove(large);
  await upload(my);
  expect(await my.files.list()).toMatchObject({ usedBytes: 32, quotaBytes: 2048 * MEGABYTE });

  await inflate(await upload(anas, note(), ana.id), 250 * MEGABYTE);
  await expect(upload(anas, note(), ana.id)).rejects.toThrow("250 MB of 250 MB is used");
});

test("a private note's file is in no list, figure or live event of the client's", async () => {
  const given = await givenFiles();
  const { my, anas, clientId, send, upload } = given;
  const shared = await send(anas, note("shared.txt"));
  await given.letEventsPass();
  const stream = await openStream(await signedInClient(given, clientId), "/client");
  const secret = await send(anas, note("secret.txt"), { isPrivate: true });
  await upload(anas, note("draft.txt", "Draft"));

  expect(await my.files.list()).toMatchObject({ usedBytes: 16, items: [{ name: "shared.txt" }] });
  expect(await anas.files.list({ clientId })).toMatchObject({
    usedBytes: 37,
    items: { length: 3 },
  });
  await expect(my.files.remove(secret)).rejects.toThrow("File not found");
  await anas.files.remove(secret);
  await given.letEventsPass();
  await my.tasks.add({ title: "Book a flight" });
  expect((await stream.next()).data).toBe("tasks");
  await anas.files.remove(shared);
  expect((await stream.next()).data).toBe("conversations");
});

test("its uploader, the client or an admin removes a file, and an emptied message shows as removed", async () => {
  const { my, anas, office, clientId, send, addColleague, storedAfterSweep } = await givenFiles();
  const noor = (await addColleague()).api.my;
  const clients = await send(my, note(), { text: "My passport" });
  for (const side of [anas, noor]) {
    await expect(side.files.remove(clients)).rejects.toThrow("only the files that you added");
    expect((await side.files.list({ clientId })).items).toMatchObject([{ mayRemove: false }]);
  }
  await office.files.remove(clients);
  await my.files.remove(await send(anas));
  await noor.files.remove(await send(noor));

  expect((await my.threads.get({ threadId: clientId })).items).toMatchObject([
    { files: [], removedAt: expect.any(Date) },
    { files: [], removedAt: expect.any(Date) },
    { files: [], removedAt: null, text: "My passport" },
  ]);
  expect(await unreadOf(my)).toEqual([]);
  expect(await storedAfterSweep()).toBe(0);
});

test("a repeat's tasks share its files, which count once and are removed together", async () => {
  const { my, anas, upload, read, goTo, sweep, storedAfterSweep } = await givenFiles();
  const uploads = [await upload(my, note("a.txt", "Agenda")), await upload(my, note("b.txt", "B"))];
  const fileIds = uploads.map(({ id }) => id);
  await my.tasks.add({ title: "Minutes", dueOn: "2027-03-01", repeat: "FREQ=WEEKLY", fileIds });
  async function filesOfTasksOn(date) {
    await goTo(date);
    await sweep();
    const texts = [];
    for (const { id } of (await my.tasks.list()).open) {
      const [{ files }] = (await anas.threads.get({ threadId: id })).items;
      texts.push((await Promise.all(files.map((file) => read(anas, file)))).join());
    }
    return texts;
  }
  expect(await filesOfTasksOn("2027-03-08")).toEqual(["Agenda,B", "Agenda,B"]);
  expect(await my.files.list()).toMatchObject({
    usedBytes: 7,
    items: [{ name: "a.txt", title: "Minutes", taskCount: 2, isRepeated: true }, { name: "b.txt" }],
  });

  await expect(anas.files.removeFromRepeat(uploads[1])).rejects.toThrow("File not found");
  await anas.files.removeFromRepeat((await my.repeats.list())[0].files[1]);
  expect(await filesOfTasksOn("2027-03-15")).toEqual(["Agenda,B", "Agenda,B", "Agenda"]);
  await my.files.remove(uploads[0]);
  expect(await filesOfTasksOn("2027-03-22")).toEqual(["B", "B", "", ""]);
  expect(await storedAfterSweep()).toBe(1);
});

test("a long list of files comes in pages, the largest first", async () => {
  const { my, upload } = await givenFiles();
  for (let count = 0; count < 54; count++) await upload(my, note("a", "x".repeat(1 + count / 3)));
  const first = await my.files.list();
  const all = [...first.items, ...(await my.files.list({ cursor: first.nextCursor })).items];
  expect(new Set(all.map(({ id }) => id)).size).toBe(54);
  expect(all.map(({ sizeBytes }) => sizeBytes)).toEqual(
    Array.from({ length: 54 }, (_, place) => 18 - Math.floor(place / 3)),
  );
});

test("an upload that is not sent within a week is dropped", async () => {
  const { my, send, upload, advance, sweep, storedAfterSweep } = await givenFiles();
  await send(my, note("sent.txt"));
  await upload(my, note("old.txt"));
  advance(DAY_MS);
  await upload(my, note("recent.txt", "Short"));
  advance(6 * DAY_MS + 1);
  await sweep();
  expect((await my.files.list()).items).toMatchObject([{ name: "sent.txt" }, { isUnsent: true }]);
  expect(await storedAfterSweep()).toBe(2);
});

test("a sound is served in whatever range a player asks for", async () => {
  const { my, upload } = await givenFiles();
  const sound = Buffer.concat([latin1("ID3\x04"), counted(2 * PIECE_BYTES)]);
  const size = sound.length;
  const { id } = await upload(my, new File([sound], "memo.mp3"));
  const ask = (range) =>
    sendInline(
      new Request("http://localhost", { headers: { range } }),
      my.files.get({ id, form: "audio" }),
    );

  for (const [range, start, end] of [
    ["0-1", 0, 2],
    [`${PIECE_BYTES - 1}-${2 * PIECE_BYTES}`, PIECE_BYTES - 1, 2 * PIECE_BYTES + 1],
    [`${PIECE_BYTES}-`, PIECE_BYTES, size],
    ["-10", size - 10, size],
    ["5-99999999999999999999", 5, size],
  ]) {
    const reply = await ask(`bytes=${range}`);
    expect([reply.status, Object.fromEntries(reply.headers)]).toMatchObject([
      206,
      { "content-range": `bytes ${start}-${end - 1}/${size}`, "content-length": `${end - start}` },
    ]);
    expect((await bytesOf(reply)).equals(sound.subarray(start, end)), range).toBe(true);
  }
  expect((await ask(`bytes=${size}-`)).status).toBe(416);
  expect((await bytesOf(await ask("bytes=0-1,5-6"))).equals(sound)).toBe(true);
});

test("a client's files move in a merge, are exported in a ZIP, and go with an erasure", async () => {
  const given = await givenFiles();
  const { owner, bea, my, clientId, send, upload, read, goTo, storedAfterSweep } = given;
  const [joy, kept] = [await given.addClient("Joy"), await given.addClient("Joyce")];
  const { id: placementId } = await given.assign(bea, { clientId: joy, hoursPerWeek: 3 });
  const joys = given.asClient(joy).my;
  const large = counted(PIECE_BYTES + 5);
  const picture = await canvas(9, 9).png().toBuffer();
  const sent = await send(joys, note("Zoë: plan?.txt"), { threadId: joy });
  await send(joys, new File([large], "語".repeat(140)), { threadId: joy });
  await send(bea.api.workspace, new File([picture], "a.png"), { threadId: joy, isPrivate: true });
  const unsent = await upload(joys, note("a.png", "Draft"), joy);
  const hanas = await send(my);
  await goTo("2027-03-03");
  await owner.placements.end({ id: placementId });
  await goTo("2027-03-04");

  await expect(owner.workflows.exportClientFiles({ id: kept })).rejects.toThrow("has no files");
  await owner.workflows.mergeClients({ keptId: kept, mergedId: joy });
  expect(await read(given.asClient(kept).my, sent)).toBe("Aisle seats only");
  expect(await read(given.asClient(kept).my, unsent)).toBe("Draft");

  const pieces = [];
  for await (const piece of await owner.workflows.exportClientFiles({ id: kept })) {
    pieces.push(piece);
  }
  const entries = Object.entries(unzipSync(Buffer.concat(pieces)));
  const base64 = (bytes) => Buffer.from(bytes).toString("base64");
  expect(
    entries.map(([path, bytes]) => [path.replace(/\w{8} /, ""), base64(bytes)]).sort(),
  ).toEqual(
    [
      ["shared/Zoë_ plan_.txt", base64("Aisle seats only")],
      [`shared/${"語".repeat(66)}`, base64(large)],
      ["not-shared/a.png", base64(picture)],
      ["not-shared/a.png", base64("Draft")],
    ].sort(),
  );

  await owner.workflows.eraseClient({ id: kept });
  expect(await storedAfterSweep()).toBe(1);
  expect(await read(given.asClient(clientId).my, hanas)).toBe("Aisle seats only");
});

test("a backup restores a file and its preview", async () => {
  const { ctx, my, clientId, send } = await givenFiles();
  const photo = Buffer.concat([await canvas(30, 20).jpeg().toBuffer(), counted(PIECE_BYTES)]);
  const { id } = await send(my, new File([photo], "photo.jpg"));
  const machine = await emptyMachine();
  await machine.restore(await givenBackup(ctx));

  const restored = (form) =>
    readFile({ ...machine, actor: null, clientId }, id, form).then(bytesOf);
  expect((await restored()).equals(photo)).toBe(true);
  expect(await sharp(await restored("preview")).metadata()).toMatchObject({ width: 30 });
});
