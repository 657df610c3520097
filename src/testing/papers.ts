import type { Signer } from "~/features/papers/model";
import { givenSmallAgency } from "./my-page";

/** The small agency, with the starter NDA and a template for clients. */
export async function givenPapers() {
  const given = await givenSmallAgency();
  const { papers } = given.owner;
  const nda = (await papers.templates.list()).find(({ isNda }) => isNda);
  if (!nda) throw new Error("The starter NDA is missing.");
  const release = await papers.templates.create({
    signerKind: "client",
    title: "Photo release",
    body: "{name} lets {agency} use one photo.",
  });

  async function previewed(signer: Signer, templateId: string) {
    const { sha256 } = await papers.preview({ ...signer, templateId });
    return { ...signer, templateId, sha256 };
  }
  /** Gives what the signer then sends to sign it. */
  async function send(signer: Signer, templateId: string, name = "A. Signer") {
    const sending = await previewed(signer, templateId);
    const { id } = await papers.send(sending);
    return { id, sha256: sending.sha256, agrees: true, name };
  }
  return { ...given, nda, release, previewed, send };
}
