import { ORPCError, os, ValidationError } from "@orpc/server";
import type { RequestCtx, Role } from "../context.server";
import { isDatabaseOutage, OUTAGE_MESSAGE } from "../db/outage.server";
import { badInput, DomainError, problemsByField } from "../errors";
import { spendAttempt } from "../rate-limit.server";
import { HOUR_MS } from "../time/durations";

export type ProcedureMeta = {
  /** Absent on a public procedure. */
  roles?: (Role | "client")[];
  /** Lets a procedure that takes a file be sent more than the usual 1 MB. */
  uploadMegabytes?: number;
};

function asRefusal(error: unknown): DomainError | null {
  if (error instanceof DomainError) return error;
  const isBadInput = error instanceof ORPCError && error.code === "BAD_REQUEST";
  return isBadInput && error.cause instanceof ValidationError
    ? badInput(problemsByField(error.cause.issues))
    : null;
}

export const publicProcedure = os
  .$context<RequestCtx>()
  .$meta<ProcedureMeta>({})
  .use(async ({ next, context, path }) => {
    try {
      return await next();
    } catch (error) {
      // It comes from a procedure that this one called, and has been through here already.
      if (error instanceof ORPCError && !error.cause) throw error;
      const refusal = asRefusal(error);
      if (!refusal) {
        context.log.error({ err: error, procedure: path.join(".") }, "A procedure failed");
        if (isDatabaseOutage(error)) {
          throw new ORPCError("UNAVAILABLE", { status: 503, message: OUTAGE_MESSAGE });
        }
        throw new ORPCError("INTERNAL_SERVER_ERROR", {
          message: "Something went wrong on our side. Please try again.",
        });
      }
      const { code, status, message, fields } = refusal;
      throw new ORPCError(code, { status, message, data: { fields } });
    }
  });

/** For whatever a visitor submits. All public forms share one allowance for each address. */
export const publicFormProcedure = publicProcedure.use(async ({ next, context }) => {
  await spendAttempt(context, {
    key: ["public-form", context.callerAddress],
    max: context.config.publicFormsPerHour,
    windowMs: HOUR_MS,
  });
  return next();
});

// The check is added before any input schema, so a stranger learns nothing from a 400.
function procedureFor(...roles: Role[]) {
  return publicProcedure.meta({ roles }).use(({ next, context: { actor } }) => {
    if (!actor) throw new DomainError("UNAUTHORIZED", "Please sign in.");
    if (!roles.includes(actor.role)) {
      throw new DomainError("FORBIDDEN", "Access denied. Insufficient privileges.");
    }
    return next({ context: { actor } });
  });
}

export const adminProcedure = procedureFor("admin");
export const vaProcedure = procedureFor("va");
export const staffProcedure = procedureFor("admin", "va");

export const clientProcedure = publicProcedure
  .meta({ roles: ["client"] })
  .use(({ next, context: { signedInClientId } }) => {
    if (!signedInClientId) throw new DomainError("UNAUTHORIZED", "Please sign in.");
    return next({ context: { actor: null, clientId: signedInClientId } });
  });
