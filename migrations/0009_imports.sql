CREATE TABLE "import_batches" (
	"import_id" uuid NOT NULL,
	"position" integer NOT NULL,
	"rows" text NOT NULL,
	CONSTRAINT "import_batches_import_id_position_pk" PRIMARY KEY("import_id","position")
);
--> statement-breakpoint
CREATE TABLE "imported_clients" (
	"import_id" uuid NOT NULL,
	"client_id" uuid NOT NULL,
	"written_at" timestamp (3) with time zone,
	"receipt" jsonb NOT NULL,
	"is_spared" boolean DEFAULT false NOT NULL,
	CONSTRAINT "imported_clients_import_id_client_id_pk" PRIMARY KEY("import_id","client_id")
);
--> statement-breakpoint
CREATE TABLE "imports" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"kind" text NOT NULL,
	"file_name" text NOT NULL,
	"headers" text[] NOT NULL,
	"status" text NOT NULL,
	"total" integer DEFAULT 0 NOT NULL,
	"created" integer DEFAULT 0 NOT NULL,
	"updated" integer DEFAULT 0 NOT NULL,
	"skipped" integer DEFAULT 0 NOT NULL,
	"refused" integer DEFAULT 0 NOT NULL,
	"undone" integer DEFAULT 0 NOT NULL,
	"spared" integer DEFAULT 0 NOT NULL,
	"actor_id" uuid,
	"started_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "imports_status" CHECK ("imports"."status" in ('preparing', 'running', 'done', 'stopped', 'undoing', 'undone'))
);
--> statement-breakpoint
CREATE TABLE "refused_rows" (
	"import_id" uuid NOT NULL,
	"number" integer NOT NULL,
	"cells" text[] NOT NULL,
	"reason" text NOT NULL,
	CONSTRAINT "refused_rows_import_id_number_pk" PRIMARY KEY("import_id","number")
);
--> statement-breakpoint
ALTER TABLE "import_batches" ADD CONSTRAINT "import_batches_import_id_imports_id_fk" FOREIGN KEY ("import_id") REFERENCES "public"."imports"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "imported_clients" ADD CONSTRAINT "imported_clients_import_id_imports_id_fk" FOREIGN KEY ("import_id") REFERENCES "public"."imports"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "imported_clients" ADD CONSTRAINT "imported_clients_client_id_clients_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."clients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "imports" ADD CONSTRAINT "imports_actor_id_users_id_fk" FOREIGN KEY ("actor_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "refused_rows" ADD CONSTRAINT "refused_rows_import_id_imports_id_fk" FOREIGN KEY ("import_id") REFERENCES "public"."imports"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "imported_clients_client_id_index" ON "imported_clients" USING btree ("client_id");--> statement-breakpoint
CREATE UNIQUE INDEX "imports_one_at_a_time" ON "imports" USING btree ((true)) WHERE "imports"."status" in ('preparing', 'running', 'undoing');