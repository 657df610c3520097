import { givenAgreement } from "../agreements";
import { givenSmallAgency } from "../my-page";
import { kept } from "./row";

/** On 1 March 2027: the owner, a second admin, the leads Hana and Joy, and the assistant Inés. */
export const office = kept(async () => {
  const given = await givenSmallAgency();
  const ada = await given.agency.addAdmin("Ada Park", "ada@example.com");
  return { ...given, ada, visitor: given.agency.api, clientId: given.hana.id };
});

/** The same, where Hana's agreement starts today and Inés works for Hana. */
export const serving = kept(async () => {
  const given = await office();
  const { agency, owner, clientId, ines } = given;
  const { id: agreementId } = await givenAgreement(agency.ctx, { clientId });
  const placement = await owner.placements.assign({
    clientId,
    assistantId: ines.id,
    hoursPerWeek: 9,
  });
  await owner.clients.changeMany({ ids: [clientId], stage: "active" });
  return { ...given, agreementId, placementId: placement.id };
});
