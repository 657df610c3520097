import { Document, Page, renderToBuffer, StyleSheet, Text, View } from "@react-pdf/renderer";
import { formatHours } from "~/features/hours/duration";
import { formatMoney } from "~/platform/money";
import { typesetAnyway } from "~/platform/pdf-fonts.server";
import { formatCalendarDate } from "~/platform/time/format";
import { palette } from "~/ui/site/art/palette";
import type { Invoice } from "../ledger/invoices.server";
import {
  explainEntries,
  formatQuantity,
  formatRate,
  type Party,
  totalRowsOf,
  type WorkedEntry,
} from "../model";

type Printable = Invoice & {
  instructions: string | null;
  extraHours: { description: string; entries: WorkedEntry[] }[];
};

const styles = StyleSheet.create({
  page: { padding: 52, color: palette.ink, fontSize: 10 },
  spread: { flexDirection: "row", justifyContent: "space-between", gap: 24 },
  label: {
    marginBottom: 5,
    color: palette.accent,
    fontSize: 8,
    letterSpacing: 1,
    textTransform: "uppercase",
  },
  parties: { flexDirection: "row", gap: 24, marginTop: 36, marginBottom: 32 },
  head: { flexDirection: "row", borderBottom: `1 solid ${palette.ink}` },
  row: { flexDirection: "row", paddingVertical: 8, borderBottom: "0.5 solid #e4dacb" },
  wide: { flex: 1, paddingRight: 8 },
  figure: { width: 84, textAlign: "right" },
  rate: { width: 104, textAlign: "right" },
  total: {
    flexDirection: "row",
    justifyContent: "space-between",
    width: 220,
    marginLeft: "auto",
    marginTop: 7,
  },
  soft: { color: palette.inkSoft, marginTop: 2 },
  part: { marginTop: 32 },
  folio: { position: "absolute", bottom: 26, right: 52, fontSize: 8, color: palette.inkSoft },
});

/** Pairs each piece of user-entered text with the fonts that can draw it. */
async function typesetAll(invoice: Printable) {
  const { seller, buyer, lines, instructions, extraHours } = invoice;
  const texts = [
    ...[seller, buyer].flatMap(({ name, address, taxNumber }) => [name, address, taxNumber]),
    ...lines.map(({ description }) => description),
    ...totalRowsOf(invoice).map(({ label }) => label),
    ...extraHours.flatMap(({ entries }) =>
      entries.flatMap(({ assistant, note }) => [assistant, note]),
    ),
    instructions,
  ];
  const set = new Map<string, { text: string; fontFamily: string[] }>();
  for (const text of texts)
    if (text && !set.has(text)) set.set(text, await typesetAnyway("sans", text));
  return set;
}

export async function renderInvoice(invoice: Printable) {
  const { number, seller, buyer, lines, instructions, extraHours } = invoice;
  const kind = invoice.kind === "invoice" ? "Invoice" : "Credit note";
  const typed = await typesetAll(invoice);
  const [agency, title, body] = [
    await typesetAnyway("serif", seller.name),
    await typesetAnyway("serif", `${invoice.voidedAt ? "Void: " : ""}${kind} ${number}`),
    await typesetAnyway("sans", ""),
  ];
  const words = (text: string | null, style?: (typeof styles)[keyof typeof styles]) => {
    const set = text && typed.get(text);
    return set && <Text style={{ ...style, fontFamily: set.fontFamily }}>{set.text}</Text>;
  };
  const party = (label: string, { name, address, taxNumber }: Party) => (
    <View style={styles.wide}>
      <Text style={styles.label}>{label}</Text>
      {words(name) ?? null}
      {address ? words(address, styles.soft) : null}
      {taxNumber ? <Text style={styles.soft}>Tax number: {words(taxNumber)}</Text> : null}
    </View>
  );

  return renderToBuffer(
    <Document title={`${kind} ${number}`} author={seller.name} language="en">
      <Page size="LETTER" style={{ ...styles.page, fontFamily: body.fontFamily }}>
        <View style={styles.spread}>
          <Text style={{ flex: 1, fontFamily: agency.fontFamily, fontSize: 22 }}>
            {agency.text}
          </Text>
          <Text style={{ fontFamily: title.fontFamily, fontSize: 22 }}>{title.text}</Text>
        </View>
        <View style={styles.parties}>
          {party("From", seller)}
          {party("To", buyer)}
          <View style={{ width: 130 }}>
            <Text style={styles.label}>Dates</Text>
            <Text>Issued {formatCalendarDate(invoice.issuedOn)}</Text>
            <Text style={styles.soft}>
              {invoice.creditsId ? invoice.summary : `Due ${formatCalendarDate(invoice.dueOn)}`}
            </Text>
          </View>
        </View>

        <View style={styles.head}>
          <Text style={[styles.label, styles.wide]}>Description</Text>
          <Text style={[styles.label, styles.figure]}>Quantity</Text>
          <Text style={[styles.label, styles.rate]}>Rate</Text>
          <Text style={[styles.label, styles.figure]}>Amount</Text>
        </View>
        {lines.map((line, index) => (
          <View key={index} style={styles.row} wrap={false}>
            {words(line.description, styles.wide)}
            <Text style={styles.figure}>{formatQuantity(line)}</Text>
            <Text style={styles.rate}>{formatRate(line)}</Text>
            <Text style={styles.figure}>{formatMoney(line.amountCents)}</Text>
          </View>
        ))}
        <View wrap={false}>
          {totalRowsOf(invoice).map(({ label, cents, isMain }) => (
            <View key={label} style={{ ...styles.total, fontSize: isMain ? 14 : 10 }}>
              {words(label)}
              <Text>{formatMoney(cents)}</Text>
            </View>
          ))}
        </View>

        {invoice.dueCents > 0 && instructions ? (
          <View style={styles.part} wrap={false}>
            <Text style={styles.label}>How to pay</Text>
            {words(instructions)}
            <Text style={styles.soft}>Please include {number} with your payment.</Text>
          </View>
        ) : null}
        {extraHours.map(({ description, entries }) => (
          <View key={description} style={styles.part}>
            <View style={styles.head} minPresenceAhead={40}>
              <Text style={styles.label}>Time entries for {description}</Text>
            </View>
            <Text style={{ ...styles.soft, marginVertical: 6, fontSize: 9 }}>
              {explainEntries(entries)}
            </Text>
            {entries.map(({ id, workedOn, assistant, note, minutes }) => (
              <View
                key={id}
                style={{ ...styles.row, paddingVertical: 4, fontSize: 9 }}
                wrap={false}
              >
                <Text style={{ width: 72 }}>{formatCalendarDate(workedOn)}</Text>
                <View style={{ width: 110 }}>{words(assistant)}</View>
                <View style={styles.wide}>{note ? words(note) : null}</View>
                <Text style={styles.figure}>{formatHours(minutes).replace("−", "-")}</Text>
              </View>
            ))}
          </View>
        ))}
        <Text
          fixed
          style={styles.folio}
          render={(page) => `${number} · ${page.pageNumber} of ${page.totalPages}`}
        />
      </Page>
    </Document>,
  );
}
