import { notificationKinds, type startingMailChoices } from "./model";

export const mailChoicesFormValues = ({ kinds, wantsDigest }: typeof startingMailChoices) => ({
  // A form lists ticked boxes in its own order, and another order would count as a change.
  kinds: notificationKinds.filter((kind) => kinds.includes(kind)),
  wantsDigest,
});
