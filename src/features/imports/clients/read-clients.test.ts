import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { workbook } from "~/testing/workbook";
import { planClients } from "./plan-clients.server";

const nobody = {
  find: async () => [],
  timeZone: "America/New_York",
  now: new Date("2027-03-01T12:00:00Z"),
};
const plan = (file, choices = {}) =>
  planClients(Buffer.from(file), { columns: {}, answers: {}, ...choices }, nobody);
const read = async (file, choices?) =>
  (await plan(file, choices)).rows
    .filter((row) => row.outcome === "created")
    .map((row) => row.person.client);
const column = (header, cells) =>
  [`Email\t${header}`, ...cells.map((cell, at) => `c${at}@example.com\t${cell}`)].join("\n");

const westernBytes = { "’": 0x92, "€": 0x80 };
const windows1252 = (text) =>
  Buffer.from(Array.from(text, (letter) => westernBytes[letter] ?? letter.charCodeAt(0)));
const utf16 = (text) => Buffer.from(text, "utf16le");

describe("one list, however it is saved", () => {
  const table = [
    ["Name", "E-mail", "Company", "Revenue"],
    ["Søren Bæk", " Soren@Example.com ", '"Bæk, Hale; & Co."', "€900"],
    ["Zoë O’Neil", "zoe@example.com", '"The ""Tidy"" Desk"', ""],
  ];
  const clients = [
    {
      firstName: "Søren",
      lastName: "Bæk",
      email: "soren@example.com",
      businessName: "Bæk, Hale; & Co.",
      monthlyRevenue: "€900",
    },
    {
      firstName: "Zoë",
      lastName: "O’Neil",
      email: "zoe@example.com",
      businessName: 'The "Tidy" Desk',
    },
  ];
  const joined = (separator = ",", end = "\n") =>
    table.map((cells) => cells.join(separator)).join(end);
  const [header, first, second] = joined().split("\n");

  test.each(
    Object.entries({
      "UTF-8": (text) => text,
      "UTF-8 with a mark": (text) => `\ufeff${text}`,
      "UTF-16": (text) => utf16(`\ufeff${text}`),
      "UTF-16, big-endian": (text) => utf16(`\ufeff${text}`).swap16(),
      "UTF-16 without a mark": utf16,
      "Windows-1252": windows1252,
    }),
  )("%s, with any separator and line end", async (_, encode) => {
    for (const separator of [",", ";", "\t", "|"]) {
      for (const end of ["\n", "\r\n", "\r"]) {
        expect(await read(encode(joined(separator, end)))).toEqual(clients);
      }
    }
  });

  test.each(
    Object.entries({
      "a title and empty rows": `Clients, 2027\n\n,,,\n${header}\n${first}\n  \n${second}\n,,,\n`,
      "export details above": `Name,My list\nExported by,maren@example.com\n${joined()}`,
      "a line that names the separator": `sep=;\r\n${joined(";")}`,
      "a space after each comma": joined(", "),
      "accents as macOS stores them": joined().normalize("NFD"),
      "a row of totals": `${joined()}\nTotal,,,900`,
      "a repeated header": `${header}\n${first}\n${header}\n${second}`,
      "a code fence": `\`\`\`csv\n${joined()}\n\`\`\``,
    }),
  )("%s", async (_, file) => {
    expect(await read(file)).toEqual(clients);
  });

  test("a workbook, whose numbers and dates are not text", async () => {
    const file = workbook({
      "Read me": [["Nothing to see"]],
      Template: [["Name", "Email"]],
      Leads: [
        ["Leads"],
        [],
        ["Name", "Phone", "Revenue", "Follow up"],
        ["Ada Park", 4155550132, 833.333, new Date("2027-03-04")],
      ],
    });
    expect(await read(file)).toEqual([
      {
        firstName: "Ada",
        lastName: "Park",
        phone: "+14155550132",
        monthlyRevenue: "833.33",
        followUpOn: "2027-03-04",
      },
    ]);
  });

  test("a row of totals is pointed out, and a business called Total is not one", async () => {
    const { rows } = await plan("Company,Name,Revenue\nTotal,Amy Sum,900\nTotal,,900");
    expect(rows.map(({ outcome, warnings }) => [outcome, warnings])).toEqual([
      ["created", []],
      ["skipped", ["This looks like a totals row and will be skipped."]],
    ]);
  });

  test("a quote that is only a character", async () => {
    expect(await read('Name,Company\nAda "Addie" Park,"Tidy" Desk')).toEqual([
      { firstName: "Ada", lastName: '"Addie" Park', businessName: '"Tidy" Desk' },
    ]);
  });
});

describe("text", () => {
  test.each([
    ["Name\n\xce\xeb\xfc\xe3\xe0", "windows-1251", "Ольга"],
    ["Name\nS\xbfren", "macintosh", "Søren"],
    ["Name\nMicha\xb3", "windows-1250", "Michał"],
    ["Name\n\x89\xd4\x8eq", "shift_jis", "花子"],
  ])("%j is shown as Western until it is said to be %s", async (bytes, encoding, name) => {
    const file = Buffer.from(bytes, "latin1");
    expect((await plan(file)).text).toMatchObject({ encoding: "windows-1252" });
    expect(await plan(file, { answers: { encoding } })).toMatchObject({
      text: { encoding, isMarked: false, lines: ["Name", name] },
      rows: [{ client: { firstName: name } }],
    });
  });

  test.each([
    ["utf-8", Buffer.from],
    ["windows-1252", windows1252],
  ])("an accent that is only in the last of many rows shows %s", async (encoding, encode) => {
    const { text } = await plan(
      encode(`Name,Other\n${`Al,${"x".repeat(999)}\n`.repeat(600)}Zoë,x`),
    );
    expect(text).toMatchObject({ encoding, lines: ["Name,Other", "Zoë,x"] });
  });

  test("a file’s own mark holds, and an unknown encoding is refused", async () => {
    const file = "\ufeffName\nZoë";
    expect((await plan(file, { answers: { encoding: "big5" } })).text).toEqual({
      encoding: "utf-8",
      isMarked: true,
      lines: ["Name", "Zoë"],
    });
    await expect(plan(file, { answers: { encoding: "runic" } })).rejects.toThrow(
      "“runic” is not one of the encodings",
    );
  });

  test("a file in two encodings is read in one, and the rows that suffer are pointed out", async () => {
    const { rows } = await plan(Buffer.concat([Buffer.from("Name\nZoë\n"), windows1252("Søren")]));
    expect(rows.map(({ warnings }) => warnings)).toEqual([
      [expect.stringContaining("garbled")],
      [],
    ]);
  });

  test.each([
    ["Name;Revenue\nRoe, Ida;1,5\nLin, Bo;2,5", ["Name", "Revenue"]],
    ["Leads, old, new, and lost\nName\tEmail\nIda\ti@example.com", ["Name", "Email"]],
    ['"Name","a;b;c"\nIda,"x;y;z"', ["Name", "a;b;c"]],
    ["Wer|Wo\nRoe, Ida|Bonn\nBo|Ulm", ["Wer", "Wo"]],
  ])("the separator of %j", async (file, headers) => {
    expect((await plan(file)).columns.map(({ header }) => header)).toEqual(headers);
  });
});

describe("names", () => {
  test.each([
    ["Ida Roe, Founder", "Ida", "Roe", "Founder"],
    ["Ida Roe, Co-Founder & CEO, Roe Studio", "Ida", "Roe", "Co-Founder & CEO, Roe Studio"],
    ["Roe, Ida, Head of Growth", "Ida", "Roe", "Head of Growth"],
    ["Ida Roe - Owner", "Ida", "Roe", "Owner"],
    ["Ida Roe (business coach)", "Ida", "Roe", "business coach"],
    ["Ida, Founder", "Ida", undefined, "Founder"],
    ["Ida Roe, PMP", "Ida", "Roe, PMP", null],
    ["Ida Roe, M.B.A.", "Ida", "Roe, M.B.A.", null],
    ["Ida Roe, Psy.D.", "Ida", "Roe, Psy.D.", null],
    ["Ida Roe, MSc", "Ida", "Roe, MSc", null],
    ["van der Roe, Ida", "Ida", "van der Roe", null],
    ["Coach, Ida", "Ida", "Coach", null],
  ])("%s", async (cell, firstName, lastName, role) => {
    const [{ client, warnings }] = (await plan(column("Name", [cell]))).rows;
    expect([client.firstName, client.lastName, warnings]).toEqual([firstName, lastName, []]);
    expect(client.notes).toEqual(role ? [`Role: ${role}`] : undefined);
  });

  test("two words before a comma are a last name, which is pointed out", async () => {
    expect((await plan(column("Name", ["Ruiz Soto, Inés"]))).rows).toMatchObject([
      {
        client: { firstName: "Inés", lastName: "Ruiz Soto" },
        warnings: [expect.stringContaining("read as a last name and then a first name")],
      },
    ]);
  });

  test("a first name alone does not make two rows one client, and a phone with it does", async () => {
    const { rows } = await plan(
      "Name,Phone,Notes\nIda,,Fair\nIda,,Podcast\nBo,4155550132,\nBo,4155550132,",
    );
    expect(rows.map(({ outcome }) => outcome)).toEqual([
      "created",
      "created",
      "created",
      "skipped",
    ]);
    expect(rows[1].warnings).toEqual([expect.stringContaining("also called only “Ida”")]);
  });
});

describe("columns", () => {
  test.each([
    ["What’s your full name?", "name"],
    ["What should we call you?", "name"],
    ["1. Please enter your last name *", "lastName"],
    ["What is the best email address to reach you at?", "email"],
    ["Which phone number can we call? We won’t share it.", "phone"],
    ["What’s the name of your company?", "businessName"],
    ["Your company’s website (optional)", "websiteUrl"],
    ["What time zone are you in?", "timeZone"],
    ["How many hours a month do you need?", "hoursNeeded"],
    ["What is your biggest challenge?", "primaryChallenges"],
    ["How did you hear about us?", "source"],
    ["Timestamp", "createdAt"],
    ["What is your assistant’s email?", "ignore"],
    ["What does your business do?", "ignore"],
    ["May we email you?", "ignore"],
    ["How many hours do you work?", "ignore"],
  ])("a form’s “%s” is %s", async (header, use) => {
    expect((await plan(column(header, ["x"]))).columns[1].use).toBe(use);
  });

  const ada = {
    firstName: "Ada",
    lastName: "Park",
    email: "ada@example.com",
    phone: "+14155550132",
  };

  test.each([
    ["FIRST_NAME,lastName,Email Address,Cell #", "Ada,Park,ada@example.com,4155550132"],
    ["Name,Surname,E-Mail (work),Tel.", "Ada,Park,ada@example.com,4155550132"],
    ["Client,Email,Mobile", '"Park, Dr. Ada",Ada Park <Ada@example.com>,4155550132'],
    [
      "User Name,User Email,Invitee Name,Invitee Email,Text Reminder Number",
      "Host Person,host@example.com,Ada Park,ada@example.com,+1 415-555-0132",
    ],
    [
      "Person - Name,Person - Email - Work,Person - Email - Home,Person - Phone - Mobile",
      "Ada Park,,ada@example.com,4155550132",
    ],
    [
      "Given Name,Family Name,E-mail 1 - Value,Phone 1 - Type,Phone 1 - Value,Phone 2 - Value",
      "Ada,Park,ada@example.com,Work Fax,4155550199,4155550132",
    ],
    [
      "First Name,Last Name,E-mail Address,Business Fax,Home Phone,Priority,Sensitivity",
      "Ada,Park,ada@example.com,4155550199,4155550132,Normal,Normal",
    ],
  ])("%s", async (header, row) => {
    expect(await read(`${header}\n${row}`)).toEqual([ada]);
  });

  test("a file without column names waits to be told what they hold, and loses no row", async () => {
    const file = "Ada Park,ada@example.com,Gold\nBo Lin,bo@example.com,";
    expect(await plan(file)).toMatchObject({ isReady: false, lacksIdentity: true });
    expect(await read(file, { columns: { 0: "name", 1: "email", 2: "note" } })).toEqual([
      { firstName: "Ada", lastName: "Park", email: "ada@example.com", notes: ["Column 3: Gold"] },
      { firstName: "Bo", lastName: "Lin", email: "bo@example.com" },
    ]);
  });

  test("addresses under an unknown heading are pointed out", async () => {
    expect((await plan("Name,Reach her at\nAda Park,ada@example.com")).notices).toEqual([
      "The column “Reach her at” holds email addresses, and is left out.",
    ]);
  });
});

describe("values as people type them", () => {
  test.each([
    [
      "Phone",
      "phone",
      "+14155550132",
      [
        "(415) 555-0132",
        "415.555.0132",
        "+1 415 555 0132",
        "'+14155550132",
        "4155550132.0",
        "415-555-0132 x12",
      ],
    ],
    ["Phone", "phone", undefined, ["ask her", "4.15556E+09", "0412 345 678", "555-0132", "n/a"]],
    [
      "Revenue",
      "monthlyRevenue",
      "12,500.50",
      ["12500.5", "12,500.50", "12.500,50", "12\u00a0500,5", "1.25005E+04", "１２５００.５"],
    ],
    ["Revenue", "monthlyRevenue", "$12,500", ["$12,500", "$12.5k", "12500 $", "$12,500/mo"]],
    ["Revenue", "monthlyRevenue", "$5K to $10K", ["$5K to $10K"]],
    [
      "Follow up",
      "followUpOn",
      "2027-03-14",
      [
        "2027-03-14",
        "2027/3/14",
        "14.03.2027",
        "3/14/27",
        "14-Mar-27",
        "Sunday, March 14th, 2027",
        "46460",
        "3/14/2027 11:30 PM",
      ],
    ],
    ["Follow up", "followUpOn", undefined, ["2027-02-30", "13/13/2027", "soon", "March 14"]],
    [
      "Created",
      "createdAt",
      "2026-11-02T17:00:00.000Z",
      ["2026-11-02", "2026-11-02 12:00 pm", "2026-11-02T17:00:00Z", "2026-11-02T18:00+01:00"],
    ],
    [
      "Stage",
      "stage",
      "assessment_scheduled",
      ["assessment_scheduled", "Call booked", "2. Assessment Scheduled"],
    ],
    ["Status", "stage", "churned", ["CHURNED", "Closed - lost", "Former client"]],
    [
      "Time zone",
      "timeZone",
      "America/New_York",
      ["America/New_York", "EST", "Eastern Time - US & Canada"],
    ],
    ["Last name", "lastName", "Null", ["Null"]],
    ["Company", "businessName", "Park Yoga", ["\x1b[32mPark Yoga\x1b[0m", "Park\u00a0Yoga\0"]],
  ])("%s as %s gives %s", async (header, field, value, cells) => {
    const clients = await read(column(header, cells));
    expect(clients.map((client) => client[field])).toEqual(cells.map(() => value));
  });

  test("two names on one address are pointed out", async () => {
    const { rows } = await plan("Name,Email\nAda Park,hi@example.com\nBo Lin,hi@example.com");
    expect(rows[1].warnings).toEqual([
      "“Bo Lin” has the same email as “Ada Park”, so they count as one client.",
    ]);
  });

  test("notes past their limit refuse the row, and are never cut short", async () => {
    const { rows } = await plan(`Name,Notes\nAda,${"x".repeat(100_001)}`);
    expect(rows[0].reason).toBe(
      "The client’s notes would be over the limit of 100,000 characters.",
    );
  });

  test("a value that cannot be read is kept in the client's notes, with a warning", async () => {
    const { rows } = await plan("Email,Priority,Revenue\na@example.com,Someday,#REF!");
    expect(rows[0].client).toEqual({ email: "a@example.com", notes: ["Priority: Someday"] });
    expect(rows[0].warnings).toEqual([
      "Revenue contains the spreadsheet error #REF! and is left out.",
      "Priority: “Someday” is not low, medium or high, so it goes into the notes.",
    ]);
  });
});

describe("what a file leaves open is asked", () => {
  test.each([
    [
      "dates-2",
      column("Follow up", ["03/04/2027", "12/01/2027"]),
      "day-first",
      { followUpOn: "2027-04-03" },
    ],
    [
      "dates-2",
      column("Follow up", ["03/04/2027", "13/01/2027", "01/13/2027"]),
      "month-first",
      { followUpOn: "2027-03-04" },
    ],
    ["amounts-2", column("Revenue", ["1.250", "900"]), "thousands", { monthlyRevenue: "1,250" }],
    [
      "sheet",
      workbook({ Old: [["Name"], ["Ada"]], New: [["Name"], ["Bo"]] }),
      "New",
      { firstName: "Bo" },
    ],
  ])("%s (%#)", async (id, file, answer, client) => {
    expect(await plan(file)).toMatchObject({ isReady: false, rows: [], questions: [{ id }] });
    expect((await read(file, { answers: { [id]: answer } }))[0]).toMatchObject(client);
  });

  test("one day past the 12th settles its column", async () => {
    const [first] = await read(column("Follow up", ["03/04/2027", "13/04/2027"]));
    expect(first.followUpOn).toBe("2027-04-03");
  });

  test("a stage name from the file can be matched to one of ours", async () => {
    const file = column("Stage", ["Nurture", "nurture "]);
    expect(await plan(file)).toMatchObject({
      isReady: true,
      questions: [{ text: "Which stage is “Nurture”?" }],
    });
    const clients = await read(file, { answers: { "stage-2-nurture": "paused" } });
    expect(clients.map((client) => client.stage)).toEqual(["paused", "paused"]);
  });
});

describe("refusals name their cause", () => {
  test("of a row, by the number that the spreadsheet shows", async () => {
    const { rows } = await plan(
      `Name,Email,Notes\n\nAda,ada@example,"two\nlines"\nPark, Bo,bo@example.com,hi\n,,hello\n${"x".repeat(81)},,`,
    );
    expect(rows.map(({ number, outcome, reason }) => [number, outcome, reason])).toEqual([
      [
        3,
        "refused",
        "“ada@example” is not an email address. This address needs an ending, such as .com.",
      ],
      [
        4,
        "refused",
        "This row has more cells than the 3 column names. Put quotes around any cell that contains the separator.",
      ],
      [5, "refused", "This row has no name, email, phone or business."],
      [6, "refused", "A first or last name may have at most 80 characters."],
    ]);
  });

  test.each([
    ["This file is empty", () => " \n"],
    ["no rows below them", () => "Name,Email\n"],
    ["Row 2 opens a quote", () => 'Name,Notes\nAda,"call\nBo,write'],
    ["Row 2 opens a quote", () => 'Name,Notes\nAda,"call\nBo,"write"\nCy,x'],
    ["old Excel file", () => Buffer.from("d0cf11e0a1b11ae1", "hex")],
    ["not a CSV, TSV or xlsx", () => "BEGIN:VCARD\nFN:Ada"],
    ["zip, Numbers or OpenDocument", () => zipSync({ "clients.csv": strToU8("Name\nAda") })],
    ["damaged or incomplete", () => workbook({ Sheet: [["Name"], ["Ada"]] }).subarray(0, 600)],
    ["limit of 50 MB", () => Buffer.alloc(50 * 1024 * 1024 + 1)],
    ["limit of 200,000 rows", () => `Name\n${"A\n".repeat(200_001)}`],
    ["limit of 1,000 columns", () => `Name${",x".repeat(1000)}\nAda`],
    ["Row 2 is over the limit of 1 MB", () => `Name\n${",".repeat(2_000_000)}`],
    ["isn’t a table", () => Buffer.from("89504e470d0a1a0a0000000d49484452", "hex")],
  ])("of a file: %s", async (message, makeFile) => {
    await expect(plan(makeFile())).rejects.toThrow(message);
  });
});
