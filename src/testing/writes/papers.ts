import { givenPapers } from "../papers";
import { editFor, kept, rowsIn } from "./row";

const upload = { title: "W-9", file: new File(["Signed"], "form.pdf") };

export const papersWrites = rowsIn(kept(givenPapers), {
  "papers.templates.create": ({ owner }) => [
    owner,
    { signerKind: "assistant", title: "Laptop loan", body: "For {name}." },
  ],
  "papers.templates.update": async ({ owner, nda: { id } }) => [
    owner,
    await editFor(owner.papers.templates.update, { title: "NDA" }, { id }),
  ],
  "papers.templates.markReviewed": ({ owner, nda: { id } }) => [owner, { id }],
  "papers.templates.setRetired": ({ owner, nda: { id } }) => [owner, { id, isRetired: true }],
  "papers.send": async ({ owner, hana, release, previewed }) => [
    owner,
    await previewed({ clientId: hana.id }, release.id),
  ],
  "papers.withdraw": async ({ owner, hana, release, send }) => [
    owner,
    await send({ clientId: hana.id }, release.id),
  ],
  "papers.mine.sign": async ({ ines, nda, send }) => [
    ines.api,
    await send({ assistantId: ines.id }, nda.id),
  ],
  "papers.my.sign": async ({ hana, release, send }) => [
    hana.api,
    await send({ clientId: hana.id }, release.id),
  ],
  "papers.uploads.add": ({ owner, ines }) => [owner, { ...upload, assistantId: ines.id }],
  "papers.uploads.remove": async ({ owner, hana }) => [
    owner,
    await owner.papers.uploads.add({ ...upload, clientId: hana.id }),
  ],
  "papers.taxForms.add": ({ owner, ines }) => [owner, { ...upload, assistantId: ines.id }],
  "papers.taxForms.remove": async ({ owner, ines }) => [
    owner,
    await owner.papers.taxForms.add({ ...upload, assistantId: ines.id }),
  ],
});
