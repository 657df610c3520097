import { Hono } from "hono";
import type { HttpEnv } from "./env.server";

export function webhookRoutes() {
  return new Hono<HttpEnv>();
}
