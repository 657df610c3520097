CREATE TABLE "paper_templates" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"starter_name" text,
	"signer_kind" text NOT NULL,
	"title" text NOT NULL,
	"body" text NOT NULL,
	"is_nda" boolean DEFAULT false NOT NULL,
	"is_required" boolean DEFAULT false NOT NULL,
	"needs_review" boolean DEFAULT false NOT NULL,
	"retired_at" timestamp (3) with time zone,
	CONSTRAINT "paper_templates_starterName_unique" UNIQUE("starter_name"),
	CONSTRAINT "paper_templates_signer_kind" CHECK ("paper_templates"."signer_kind" in ('assistant', 'client')),
	CONSTRAINT "paper_templates_require_assistants" CHECK ("paper_templates"."signer_kind" = 'assistant' or not "paper_templates"."is_required")
);
--> statement-breakpoint
CREATE TABLE "paper_uploads" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"title" text NOT NULL,
	"file_name" text NOT NULL,
	"file_id" uuid NOT NULL,
	"expires_on" date,
	"uploaded_at" timestamp (3) with time zone NOT NULL,
	"assistant_id" uuid,
	"client_id" uuid,
	"template_id" uuid,
	"is_nda" boolean NOT NULL,
	CONSTRAINT "paper_uploads_have_one_signer" CHECK (num_nonnulls("paper_uploads"."assistant_id", "paper_uploads"."client_id") = 1)
);
--> statement-breakpoint
CREATE TABLE "papers" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"assistant_id" uuid,
	"client_id" uuid,
	"template_id" uuid NOT NULL,
	"title" text NOT NULL,
	"text" text NOT NULL,
	"sha256" text NOT NULL,
	"is_nda" boolean NOT NULL,
	"agency_name" text NOT NULL,
	"sent_at" timestamp (3) with time zone NOT NULL,
	"reminders_sent" integer DEFAULT 0 NOT NULL,
	"withdrawn_at" timestamp (3) with time zone,
	"signed_at" timestamp (3) with time zone,
	"signed_name" text,
	"signed_email" text,
	"awaits_copies" boolean DEFAULT false NOT NULL,
	CONSTRAINT "papers_have_one_signer" CHECK (num_nonnulls("papers"."assistant_id", "papers"."client_id") = 1),
	CONSTRAINT "papers_match_their_hash" CHECK ("papers"."sha256" = encode(sha256(convert_to("papers"."text", 'UTF8')), 'hex')),
	CONSTRAINT "papers_are_signed_by_name" CHECK (("papers"."signed_at" is null) = ("papers"."signed_name" is null)),
	CONSTRAINT "papers_end_one_way" CHECK ("papers"."signed_at" is null or "papers"."withdrawn_at" is null)
);
--> statement-breakpoint
CREATE TABLE "tax_forms" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"title" text NOT NULL,
	"file_name" text NOT NULL,
	"file_id" uuid NOT NULL,
	"expires_on" date,
	"uploaded_at" timestamp (3) with time zone NOT NULL,
	"assistant_id" uuid NOT NULL
);
--> statement-breakpoint
ALTER TABLE "paper_uploads" ADD CONSTRAINT "paper_uploads_file_id_files_id_fk" FOREIGN KEY ("file_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "paper_uploads" ADD CONSTRAINT "paper_uploads_assistant_id_assistants_id_fk" FOREIGN KEY ("assistant_id") REFERENCES "public"."assistants"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "paper_uploads" ADD CONSTRAINT "paper_uploads_client_id_clients_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."clients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "paper_uploads" ADD CONSTRAINT "paper_uploads_template_id_paper_templates_id_fk" FOREIGN KEY ("template_id") REFERENCES "public"."paper_templates"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "papers" ADD CONSTRAINT "papers_assistant_id_assistants_id_fk" FOREIGN KEY ("assistant_id") REFERENCES "public"."assistants"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "papers" ADD CONSTRAINT "papers_client_id_clients_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."clients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "papers" ADD CONSTRAINT "papers_template_id_paper_templates_id_fk" FOREIGN KEY ("template_id") REFERENCES "public"."paper_templates"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "tax_forms" ADD CONSTRAINT "tax_forms_file_id_files_id_fk" FOREIGN KEY ("file_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "tax_forms" ADD CONSTRAINT "tax_forms_assistant_id_assistants_id_fk" FOREIGN KEY ("assistant_id") REFERENCES "public"."assistants"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "paper_uploads_assistant_id_index" ON "paper_uploads" USING btree ("assistant_id");--> statement-breakpoint
CREATE INDEX "paper_uploads_client_id_index" ON "paper_uploads" USING btree ("client_id");--> statement-breakpoint
CREATE UNIQUE INDEX "papers_one_waiting_per_assistant" ON "papers" USING btree ("assistant_id","template_id") WHERE "papers"."signed_at" is null and "papers"."withdrawn_at" is null;--> statement-breakpoint
CREATE UNIQUE INDEX "papers_one_waiting_per_client" ON "papers" USING btree ("client_id","template_id") WHERE "papers"."signed_at" is null and "papers"."withdrawn_at" is null;--> statement-breakpoint
CREATE INDEX "papers_assistant_id_index" ON "papers" USING btree ("assistant_id");--> statement-breakpoint
CREATE INDEX "papers_client_id_index" ON "papers" USING btree ("client_id");--> statement-breakpoint
CREATE INDEX "tax_forms_assistant_id_index" ON "tax_forms" USING btree ("assistant_id");--> statement-breakpoint
CREATE FUNCTION refuse_paper_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION 'The text of a paper and its signature never change. Send a new paper.';
END $$;
--> statement-breakpoint
-- The client is left out, because a merge moves a paper to the record that is kept.
CREATE TRIGGER paper_texts_never_change
  BEFORE UPDATE OF id, assistant_id, template_id, title, text, sha256, is_nda, agency_name, sent_at
  ON papers FOR EACH ROW EXECUTE FUNCTION refuse_paper_change();
--> statement-breakpoint
CREATE TRIGGER paper_signatures_never_change
  BEFORE UPDATE OF signed_at, signed_name, signed_email, withdrawn_at
  ON papers FOR EACH ROW WHEN (OLD.signed_at IS NOT NULL OR OLD.withdrawn_at IS NOT NULL)
  EXECUTE FUNCTION refuse_paper_change();
