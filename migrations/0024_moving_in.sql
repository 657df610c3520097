CREATE TABLE "import_names" (
	"question" text PRIMARY KEY NOT NULL,
	"import_id" uuid NOT NULL,
	"client_id" uuid,
	"assistant_id" uuid,
	"is_own_time" boolean NOT NULL
);
--> statement-breakpoint
CREATE TABLE "imported_records" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "imported_records_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"import_id" uuid NOT NULL,
	"client_id" uuid,
	"assistant_id" uuid,
	"receipt" jsonb NOT NULL,
	"spared_because" text
);
--> statement-breakpoint
ALTER TABLE "import_names" ADD CONSTRAINT "import_names_import_id_imports_id_fk" FOREIGN KEY ("import_id") REFERENCES "public"."imports"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "import_names" ADD CONSTRAINT "import_names_client_id_clients_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."clients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "import_names" ADD CONSTRAINT "import_names_assistant_id_assistants_id_fk" FOREIGN KEY ("assistant_id") REFERENCES "public"."assistants"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "imported_records" ADD CONSTRAINT "imported_records_import_id_imports_id_fk" FOREIGN KEY ("import_id") REFERENCES "public"."imports"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "imported_records" ADD CONSTRAINT "imported_records_client_id_clients_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."clients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "imported_records" ADD CONSTRAINT "imported_records_assistant_id_assistants_id_fk" FOREIGN KEY ("assistant_id") REFERENCES "public"."assistants"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "import_names_client_id_index" ON "import_names" USING btree ("client_id");--> statement-breakpoint
CREATE INDEX "imported_records_import_id_id_index" ON "imported_records" USING btree ("import_id","id");--> statement-breakpoint
CREATE INDEX "imported_records_client_id_index" ON "imported_records" USING btree ("client_id");--> statement-breakpoint
CREATE INDEX "imported_records_assistant_id_index" ON "imported_records" USING btree ("assistant_id");