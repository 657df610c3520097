/** `crypto.randomUUID` is missing from a page that is served without HTTPS. */
export const newRequestId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export function profileValues(
  profile: Record<"name" | "address" | "taxNumber" | "bookkeeperEmail", string | null>,
) {
  const { name, address, taxNumber, bookkeeperEmail } = profile;
  return {
    name: name ?? "",
    address: address ?? "",
    taxNumber: taxNumber ?? "",
    bookkeeperEmail: bookkeeperEmail ?? "",
  };
}
