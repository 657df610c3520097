import { z } from "zod";

// A backup is gzipped JSON lines: a header, batches of rows, and the SHA-256 of the lines above.

export const FORMAT = "alongside-backup";
export const FORMAT_VERSION = 1;

/** What every version's header will begin with. */
export const labelSchema = z.object({ format: z.literal(FORMAT), version: z.int() });

export const headerSchema = labelSchema.extend({
  madeAt: z.iso.datetime(),
  /** The last migration that the database had had. */
  level: z.int(),
  secret: z.string().min(1),
  tables: z.array(z.object({ name: z.string(), columns: z.array(z.string()) })),
  /** The last number that each sequence gave out. */
  sequences: z.record(z.string(), z.string().regex(/^-?\d+$/)),
});
export type Header = z.infer<typeof headerSchema>;

/** Each row is PostgreSQL's own text for it, so no value passes through a type of JavaScript's. */
export const batchSchema = z.object({ table: z.string(), rows: z.array(z.string()) });
export type Batch = z.infer<typeof batchSchema>;

export const footerSchema = z.object({ sha256: z.string() });
