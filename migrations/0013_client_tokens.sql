CREATE TABLE "client_tokens" (
	"token_hash" text PRIMARY KEY NOT NULL,
	"client_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"main_address" text,
	"created_at" timestamp (3) with time zone NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL,
	"used_at" timestamp (3) with time zone,
	CONSTRAINT "client_tokens_kind" CHECK ("client_tokens"."kind" in ('link', 'session'))
);
--> statement-breakpoint
ALTER TABLE "client_tokens" ADD CONSTRAINT "client_tokens_client_id_clients_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."clients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "client_tokens_client_id_index" ON "client_tokens" USING btree ("client_id");--> statement-breakpoint
CREATE INDEX "client_tokens_expires_at_index" ON "client_tokens" USING btree ("expires_at");