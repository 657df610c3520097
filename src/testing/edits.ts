import { theirVersions } from "~/platform/api/client";
import type { Edit } from "~/platform/same-value";

type Fields = Edit["changes"];

/** What a form sends when it opened with `was` and the user made `changes`. */
export function editing(was: Fields, changes: Fields): Edit {
  return {
    changes,
    was: Object.fromEntries(Object.keys(changes).map((name) => [name, was[name]])),
  };
}

/** Sets fields whatever they hold now, as a user does who answers a conflict with "Keep mine". */
export async function overwrite<Ids extends object, Result>(
  procedure: (input: NoInfer<Ids> & Edit) => Promise<Result>,
  changes: Fields,
  ids = {} as Ids,
): Promise<Result> {
  try {
    return await procedure({ ...ids, changes, was: {} });
  } catch (error) {
    const was = theirVersions(error);
    if (!was) throw error;
    return procedure({ ...ids, changes, was });
  }
}
