import { api, type Output } from "~/platform/api/client";
import { type AccessLevel, accessLevelLabels } from "../../access-levels";

export type Person = Output<typeof api.team.list>["people"][number];

export type StaffChange = "level" | "admin" | "va" | "deactivate" | "handOver";

type Request = { id: string; accessLevel: AccessLevel; successorId?: string };

type Definition = {
  /** In the menu, and on the dialog's button. */
  label: string;
  title: string;
  description: string;
  send: (request: Request) => Promise<void>;
  done: (request: Request) => string;
};

export function changesOpenTo({ role, hasLeftWork }: Person): StaffChange[] {
  const changes: StaffChange[] =
    role === "admin" ? ["level", "va", "deactivate"] : ["admin", role ? "deactivate" : "va"];
  return hasLeftWork ? ["handOver", ...changes] : changes;
}

export function defineChange({ name, role }: Person, change: StaffChange): Definition {
  const becoming = (what: string) => ({
    label: role ? `Make ${what}` : `Reactivate as ${what}`,
    title: role ? `Make ${name} ${what}?` : `Reactivate ${name} as ${what}?`,
    done: () => `${name} is now ${what}`,
  });
  const definitions: Record<StaffChange, Definition> = {
    level: {
      label: "Change access level",
      title: `Change the access level of ${name}`,
      description: "It applies immediately, including to pages that are open now.",
      send: (request) => api.team.changeAccessLevel(request),
      done: ({ accessLevel }) => `Access level of ${name}: ${accessLevelLabels[accessLevel]}`,
    },
    admin: {
      ...becoming("an admin"),
      description: "Admins are not offered to clients as assistants.",
      send: (request) => api.team.changeRole({ ...request, role: "admin" }),
    },
    va: {
      ...becoming("an assistant"),
      description: "Assistants see only their own training, clients, hours and pay.",
      send: ({ id, successorId }) => api.team.changeRole({ id, successorId, role: "va" }),
    },
    deactivate: {
      label: "Deactivate",
      title: `Deactivate ${name}?`,
      description:
        "This person is signed out immediately and can no longer sign in. Their history is kept, and you can reactivate them later.",
      send: ({ id, successorId }) => api.team.deactivate({ id, successorId }),
      done: () => `${name} is deactivated`,
    },
    handOver: {
      label: "Hand over work",
      title: `Hand over the work of ${name}`,
      description: `${name} no longer takes calls.`,
      send: ({ id, successorId }) => api.team.handOver({ id, successorId }),
      done: () => "Updated successfully",
    },
  };
  return definitions[change];
}
