import {
  Circle,
  Document,
  Page,
  Path,
  renderToBuffer,
  StyleSheet,
  Svg,
  Text,
  View,
} from "@react-pdf/renderer";
import { palette } from "~/ui/site/art/palette";
import { sans, typeset } from "~/platform/pdf-fonts.server";

const styles = StyleSheet.create({
  page: {
    flexDirection: "row",
    backgroundColor: palette.paper,
    color: palette.ink,
    fontFamily: sans,
  },
  words: { width: 622, padding: 56, justifyContent: "space-between" },
  label: {
    marginBottom: 8,
    color: palette.accent,
    fontSize: 10,
    letterSpacing: 1.2,
    textTransform: "uppercase",
  },
  reason: { marginTop: 14, marginBottom: 8, color: palette.inkSoft, fontSize: 14 },
  footer: {
    flexDirection: "row",
    gap: 48,
    paddingTop: 14,
    borderTop: `1 solid ${palette.ink}`,
    fontSize: 11,
  },
});

type Printable = {
  id: string;
  name: string;
  isCourse: boolean;
  isGranted: boolean;
  holder: { name: string; email: string };
  date: string;
  agencyName: string;
};

function reasonFor({ isCourse, isGranted }: Printable): string {
  if (isGranted) return "is recognized, based on professional experience, as a";
  return isCourse
    ? "has passed every required module of our training and is a"
    : "has completed the lessons and passed the quiz for";
}

/** Long text shrinks, so that the certificate is always one page. */
function Fitted({ text, fontFamily, size }: { text: string; fontFamily: string[]; size: number }) {
  const sizeFor = (line: string) => 880 / line.length;
  // Below a third of its size it wraps instead, which a single word cannot do.
  const fontSize = Math.min(
    size,
    Math.max(size / 3, sizeFor(text)),
    ...text.split(" ").map(sizeFor),
  );
  return <Text style={{ fontFamily, fontSize }}>{text}</Text>;
}

function Artwork() {
  return (
    <Svg width={220} height={595} viewBox="0 0 220 595">
      <Path d="M0 0H220V596H0Z" fill={palette.ink} />
      <Circle cx={110} cy={190} r={52} fill={palette.ochre} />
      <Path d="M24 596V370a86 86 0 0 1 172 0V596Z" fill={palette.clay} />
      <Path d="M54 596V400a56 56 0 0 1 112 0V596Z" fill={palette.apricot} />
      <Path d="M84 596V430a26 26 0 0 1 52 0V596Z" fill={palette.plum} />
    </Svg>
  );
}

export async function renderCertificate(certificate: Printable) {
  const { id, name, holder, date, agencyName } = certificate;
  const agency = await typeset("serif", agencyName, "");
  const person = await typeset("serif", holder.name, holder.email);
  const award = await typeset("serif", name, "this module");

  return renderToBuffer(
    <Document title={`${name}: ${holder.name}`} author={agencyName} language="en">
      <Page size={[842, 595]} style={styles.page}>
        <View style={styles.words}>
          <Fitted {...agency} size={22} />
          <View>
            <Text style={styles.label}>This certifies that</Text>
            <Fitted {...person} size={52} />
            <Text style={styles.reason}>{reasonFor(certificate)}</Text>
            <Fitted {...award} size={28} />
          </View>
          <View style={styles.footer}>
            <View>
              <Text style={styles.label}>Certified on</Text>
              <Text>{date}</Text>
            </View>
            <View>
              <Text style={styles.label}>Certificate number</Text>
              <Text>{id}</Text>
            </View>
          </View>
        </View>
        <Artwork />
      </Page>
    </Document>,
  );
}
