import { type OpenAPI, OpenAPIGenerator } from "@orpc/openapi";
import {
  traverseContractProcedures,
  type TraverseContractProcedureCallbackOptions,
} from "@orpc/server";
import { ZodToJsonSchemaConverter } from "@orpc/zod/zod4";
import type { ProcedureMeta } from "~/platform/api/procedures.server";
import { type Config, isHttps } from "~/platform/config.server";
import { router } from "../router.server";

export function isPublished({ contract }: TraverseContractProcedureCallbackOptions): boolean {
  return contract["~orpc"].route.path !== undefined;
}

const refusal: OpenAPI.ResponseObject = {
  description: "Refused: 400 for bad input, 401, 403, 404, 409 for a conflict, 413, 429 or 507",
  content: {
    "application/json": {
      schema: {
        type: "object",
        required: ["code", "message"],
        properties: {
          code: { type: "string" },
          message: { type: "string" },
          fields: { type: "object", additionalProperties: { type: "string" } },
        },
      },
    },
  },
};

const idempotencyKey: OpenAPI.ParameterObject = {
  name: "Idempotency-Key",
  in: "header",
  description:
    "A value of your own for this request, such as a random UUID. For 48 hours, a repeat gets the first answer and changes nothing. The same key with other input gets 409.",
  schema: { type: "string", minLength: 1, maxLength: 255 },
};

async function generate(config: Config): Promise<OpenAPI.Document> {
  const cookiePrefix = isHttps(config) ? "__Host-" : "";
  const generator = new OpenAPIGenerator({ schemaConverters: [new ZodToJsonSchemaConverter()] });
  const document = await generator.generate(router, {
    filter: isPublished,
    info: { title: "Alongside", version: "1" },
    servers: [{ url: "/api/v1" }],
    components: {
      securitySchemes: {
        apiKey: {
          type: "http",
          scheme: "bearer",
          description:
            "Create a key in Settings > API keys. It acts as the admin who created it, with that admin’s access level. A read-only key can only make GET requests.",
        },
        session: {
          type: "apiKey",
          in: "cookie",
          name: `${cookiePrefix}alongside.session_token`,
          description: "From POST /api/auth/sign-in/email with { email, password }",
        },
      },
    },
  });

  traverseContractProcedures({ router, path: [] }, ({ contract }) => {
    const { route } = contract["~orpc"];
    const { needs, kind } = contract["~orpc"].meta as ProcedureMeta;
    const method = (route.method ?? "POST").toLowerCase() as "get";
    const operation = route.path && document.paths?.[route.path]?.[method];
    if (!operation) return;
    Object.assign(operation.responses, { "4XX": refusal });
    if (kind !== "reads") (operation.parameters ??= []).push(idempotencyKey);
    if (!needs) return;
    operation.security = [{ session: [] }, { apiKey: [] }];
  });
  return document;
}

const documents = new WeakMap<Config, Promise<OpenAPI.Document>>();

export function describeApi(config: Config): Promise<OpenAPI.Document> {
  const document = documents.get(config) ?? generate(config);
  documents.set(config, document);
  return document;
}
