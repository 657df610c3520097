import { defineConfig } from "drizzle-kit";

export default defineConfig({
  dialect: "postgresql",
  schema: "./src/**/tables.server.ts",
  out: process.env.MIGRATIONS_DIR ?? "./migrations",
  casing: "snake_case",
});
