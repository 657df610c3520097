CREATE TABLE "agreement_pauses" (
	"agreement_id" uuid NOT NULL,
	"starts_on" date NOT NULL,
	"ends_on" date,
	CONSTRAINT "agreement_pauses_agreement_id_starts_on_pk" PRIMARY KEY("agreement_id","starts_on"),
	CONSTRAINT "agreement_pauses_in_order" CHECK ("agreement_pauses"."ends_on" >= "agreement_pauses"."starts_on")
);
--> statement-breakpoint
CREATE TABLE "agreement_settings" (
	"id" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"wording" text NOT NULL,
	"prices_confirmed_at" timestamp (3) with time zone,
	CONSTRAINT "agreement_settings_is_one_row" CHECK ("agreement_settings"."id")
);
--> statement-breakpoint
CREATE TABLE "agreement_terms" (
	"agreement_id" uuid NOT NULL,
	"starts_on" date NOT NULL,
	"term_ends_on" date NOT NULL,
	"package_slug" text,
	"plan_name" text NOT NULL,
	"hours_per_month" integer NOT NULL,
	"price_cents" integer NOT NULL,
	"rollover_cap_hours" integer NOT NULL,
	"overage_cents_per_hour" integer NOT NULL,
	CONSTRAINT "agreement_terms_agreement_id_starts_on_pk" PRIMARY KEY("agreement_id","starts_on"),
	CONSTRAINT "agreement_terms_have_hours" CHECK ("agreement_terms"."hours_per_month" > 0),
	CONSTRAINT "agreement_terms_are_not_negative" CHECK (least("agreement_terms"."price_cents", "agreement_terms"."rollover_cap_hours", "agreement_terms"."overage_cents_per_hour") >= 0)
);
--> statement-breakpoint
CREATE TABLE "agreements" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"status" text NOT NULL,
	"pay_method" text NOT NULL,
	"starts_on" date NOT NULL,
	"billing_day" integer NOT NULL,
	"ends_on" date,
	"end_reason" text,
	"wording" text NOT NULL,
	"offered_at" timestamp (3) with time zone NOT NULL,
	"accepted_at" timestamp (3) with time zone,
	"accepted_name" text,
	"recorded_by_id" uuid,
	"moved_in_on" date,
	"paid_until" date,
	"opening_rollover_minutes" integer DEFAULT 0 NOT NULL,
	CONSTRAINT "agreements_status" CHECK ("agreements"."status" in ('offered', 'withdrawn', 'accepted', 'ended')),
	CONSTRAINT "agreements_pay_method" CHECK ("agreements"."pay_method" in ('invoice', 'stripe')),
	CONSTRAINT "agreements_billing_day" CHECK ("agreements"."billing_day" between 1 and 31),
	CONSTRAINT "agreements_in_order" CHECK ("agreements"."ends_on" >= "agreements"."starts_on")
);
--> statement-breakpoint
CREATE TABLE "packages" (
	"slug" text PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"summary" text NOT NULL,
	"includes" text[] NOT NULL,
	"hours_per_month" integer NOT NULL,
	"price_cents" integer NOT NULL,
	"rollover_cap_hours" integer NOT NULL,
	"overage_cents_per_hour" integer NOT NULL,
	"term_months" integer NOT NULL,
	CONSTRAINT "packages_have_a_price" CHECK ("packages"."price_cents" > 0)
);
--> statement-breakpoint
ALTER TABLE "agreement_pauses" ADD CONSTRAINT "agreement_pauses_agreement_id_agreements_id_fk" FOREIGN KEY ("agreement_id") REFERENCES "public"."agreements"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "agreement_terms" ADD CONSTRAINT "agreement_terms_agreement_id_agreements_id_fk" FOREIGN KEY ("agreement_id") REFERENCES "public"."agreements"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "agreements" ADD CONSTRAINT "agreements_client_id_clients_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."clients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "agreements" ADD CONSTRAINT "agreements_recorded_by_id_users_id_fk" FOREIGN KEY ("recorded_by_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
CREATE UNIQUE INDEX "agreements_one_live" ON "agreements" USING btree ("client_id") WHERE "agreements"."status" in ('offered', 'accepted');--> statement-breakpoint
CREATE INDEX "agreements_client_id_index" ON "agreements" USING btree ("client_id");