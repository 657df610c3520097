import { isRefusal } from "~/platform/api/client";

/** For a loader: null where the address leads to nothing, or could never lead to anything. */
export async function orNull<Found>(lookUp: Promise<Found>): Promise<Found | null> {
  try {
    return await lookUp;
  } catch (error) {
    if (isRefusal(error) && [400, 404].includes(error.status)) return null;
    throw error;
  }
}
