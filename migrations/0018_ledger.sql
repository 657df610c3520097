CREATE TABLE "checkouts" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"order_id" uuid,
	"invoice_id" uuid,
	"amount_cents" integer NOT NULL,
	"status" text NOT NULL,
	"session_id" text,
	"customer_id" text,
	"payment_method_id" text,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "checkouts_sessionId_unique" UNIQUE("session_id"),
	CONSTRAINT "checkouts_status" CHECK ("checkouts"."status" in ('open', 'processing', 'paid', 'failed', 'expired')),
	CONSTRAINT "checkouts_pay_one_thing" CHECK (num_nonnulls("checkouts"."order_id", "checkouts"."invoice_id") = 1)
);
--> statement-breakpoint
CREATE TABLE "stripe_account" (
	"id" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"encrypted_key" text,
	"encrypted_webhook_secret" text,
	"last_event_at" timestamp (3) with time zone,
	"reconciled_at" timestamp (3) with time zone,
	CONSTRAINT "stripe_account_is_one_row" CHECK ("stripe_account"."id")
);
--> statement-breakpoint
CREATE TABLE "stripe_customers" (
	"id" text PRIMARY KEY NOT NULL,
	"client_id" uuid NOT NULL,
	"linked_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "stripe_events" (
	"id" text PRIMARY KEY NOT NULL,
	"received_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "stripe_intents" (
	"key" text PRIMARY KEY NOT NULL,
	"failures" integer DEFAULT 0 NOT NULL,
	"stripe_id" text,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "subscriptions" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid,
	"agreement_id" uuid,
	"checkout_id" uuid,
	"customer_id" text NOT NULL,
	"stripe_id" text,
	"bills_from" date NOT NULL,
	"instructions" jsonb NOT NULL,
	"held_from" date,
	"held_until" date,
	"adopted_price_cents" integer,
	"created_at" timestamp (3) with time zone NOT NULL,
	"status" text NOT NULL,
	"price_cents" integer NOT NULL,
	"renews_at" timestamp (3) with time zone,
	"cancels_at" timestamp (3) with time zone,
	"ended_at" timestamp (3) with time zone,
	"mirrored_at" timestamp (3) with time zone,
	CONSTRAINT "subscriptions_checkoutId_unique" UNIQUE("checkout_id"),
	CONSTRAINT "subscriptions_stripeId_unique" UNIQUE("stripe_id")
);
--> statement-breakpoint
CREATE TABLE "billed_periods" (
	"agreement_id" uuid NOT NULL,
	"starts_on" date NOT NULL,
	"billed_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "billed_periods_agreement_id_starts_on_pk" PRIMARY KEY("agreement_id","starts_on")
);
--> statement-breakpoint
CREATE TABLE "billing_profiles" (
	"client_id" uuid PRIMARY KEY NOT NULL,
	"name" text,
	"address" text,
	"tax_number" text,
	"bookkeeper_email" text,
	"fee_waived_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "billing_settings" (
	"id" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"legal_name" text,
	"address" text,
	"tax_number" text,
	"payment_instructions" text,
	"days_to_pay" integer DEFAULT 7 NOT NULL,
	"tax_name" text DEFAULT 'Tax' NOT NULL,
	"tax_ppm" integer DEFAULT 0 NOT NULL,
	CONSTRAINT "billing_settings_is_one_row" CHECK ("billing_settings"."id")
);
--> statement-breakpoint
CREATE TABLE "charges" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"agreement_id" uuid NOT NULL,
	"period_starts_on" date NOT NULL,
	"kind" text NOT NULL,
	"revision" integer NOT NULL,
	"line" jsonb NOT NULL,
	"entries" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"order_id" uuid,
	"invoice_id" uuid,
	"stripe_id" text,
	CONSTRAINT "charges_stripeId_unique" UNIQUE("stripe_id"),
	CONSTRAINT "charges_once" UNIQUE("agreement_id","period_starts_on","kind","revision")
);
--> statement-breakpoint
CREATE TABLE "invoice_counters" (
	"kind" text PRIMARY KEY NOT NULL,
	"last" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "invoices" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid,
	"agreement_id" uuid,
	"kind" text NOT NULL,
	"credits_id" uuid,
	"number" text NOT NULL,
	"summary" text NOT NULL,
	"seller" jsonb NOT NULL,
	"buyer" jsonb NOT NULL,
	"lines" jsonb NOT NULL,
	"tax_name" text NOT NULL,
	"tax_cents" integer NOT NULL,
	"total_cents" integer NOT NULL,
	"issued_at" timestamp (3) with time zone NOT NULL,
	"issued_on" date NOT NULL,
	"due_on" date NOT NULL,
	"voided_at" timestamp (3) with time zone,
	"void_reason" text,
	"paid_cents" integer DEFAULT 0 NOT NULL,
	"refunded_cents" integer DEFAULT 0 NOT NULL,
	"credited_cents" integer DEFAULT 0 NOT NULL,
	"due_cents" integer DEFAULT 0 NOT NULL,
	"refund_due_cents" integer DEFAULT 0 NOT NULL,
	"mail_due_at" timestamp (3) with time zone,
	"reminders_sent" integer DEFAULT 0 NOT NULL,
	"reminded_at" timestamp (3) with time zone,
	"stripe_id" text,
	"stripe_url" text,
	"offset_cents" integer DEFAULT 0 NOT NULL,
	"mirrored_at" timestamp (3) with time zone,
	CONSTRAINT "invoices_stripeId_unique" UNIQUE("stripe_id"),
	CONSTRAINT "invoices_number_unique" UNIQUE NULLS NOT DISTINCT("number","stripe_id"),
	CONSTRAINT "invoices_kind" CHECK ("invoices"."kind" in ('invoice', 'credit_note')),
	CONSTRAINT "invoices_credit_notes_name_their_invoice" CHECK (("invoices"."kind" = 'credit_note') = ("invoices"."credits_id" is not null))
);
--> statement-breakpoint
CREATE TABLE "orders" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"request_id" text NOT NULL,
	"package_slug" text NOT NULL,
	"package_name" text NOT NULL,
	"price_cents" integer NOT NULL,
	"tax_ppm" integer NOT NULL,
	"status" text NOT NULL,
	"buyer_name" text,
	"buyer_email" text,
	"placed_at" timestamp (3) with time zone NOT NULL,
	"answered_at" timestamp (3) with time zone,
	"paid_at" timestamp (3) with time zone,
	"invoice_id" uuid,
	"refunded_cents" integer DEFAULT 0 NOT NULL,
	"flagged_at" timestamp (3) with time zone,
	"flag_reason" text,
	"flag_cleared_at" timestamp (3) with time zone,
	CONSTRAINT "orders_requestId_unique" UNIQUE("request_id"),
	CONSTRAINT "orders_invoiceId_unique" UNIQUE("invoice_id"),
	CONSTRAINT "orders_status" CHECK ("orders"."status" in ('requested', 'checkout', 'invoiced', 'paid', 'refunded', 'cancelled'))
);
--> statement-breakpoint
CREATE TABLE "overage_reviews" (
	"agreement_id" uuid NOT NULL,
	"period_starts_on" date NOT NULL,
	"told_at" timestamp (3) with time zone,
	"waived_at" timestamp (3) with time zone,
	CONSTRAINT "overage_reviews_agreement_id_period_starts_on_pk" PRIMARY KEY("agreement_id","period_starts_on")
);
--> statement-breakpoint
CREATE TABLE "payment_problems" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"stripe_id" text NOT NULL,
	"invoice_id" uuid,
	"amount_cents" integer NOT NULL,
	"opened_at" timestamp (3) with time zone NOT NULL,
	"resolved_at" timestamp (3) with time zone,
	CONSTRAINT "payment_problems_stripeId_unique" UNIQUE("stripe_id"),
	CONSTRAINT "payment_problems_kind" CHECK ("payment_problems"."kind" in ('failed_payment', 'dispute'))
);
--> statement-breakpoint
CREATE TABLE "payments" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid,
	"invoice_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"returns_id" uuid,
	"amount_cents" integer NOT NULL,
	"method" text NOT NULL,
	"reference" text,
	"paid_on" date NOT NULL,
	"recorded_at" timestamp (3) with time zone NOT NULL,
	"source_id" text NOT NULL,
	CONSTRAINT "payments_sourceId_unique" UNIQUE("source_id"),
	CONSTRAINT "payments_kind" CHECK ("payments"."kind" in ('payment', 'refund', 'chargeback')),
	CONSTRAINT "payments_are_signed" CHECK (sign("payments"."amount_cents") = case "payments"."kind" when 'payment' then 1 else -1 end)
);
--> statement-breakpoint
ALTER TABLE "checkouts" ADD CONSTRAINT "checkouts_client_id_clients_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."clients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "checkouts" ADD CONSTRAINT "checkouts_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "checkouts" ADD CONSTRAINT "checkouts_invoice_id_invoices_id_fk" FOREIGN KEY ("invoice_id") REFERENCES "public"."invoices"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "stripe_customers" ADD CONSTRAINT "stripe_customers_client_id_clients_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."clients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "subscriptions" ADD CONSTRAINT "subscriptions_client_id_clients_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."clients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "subscriptions" ADD CONSTRAINT "subscriptions_agreement_id_agreements_id_fk" FOREIGN KEY ("agreement_id") REFERENCES "public"."agreements"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "subscriptions" ADD CONSTRAINT "subscriptions_checkout_id_checkouts_id_fk" FOREIGN KEY ("checkout_id") REFERENCES "public"."checkouts"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "billed_periods" ADD CONSTRAINT "billed_periods_agreement_id_agreements_id_fk" FOREIGN KEY ("agreement_id") REFERENCES "public"."agreements"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "billing_profiles" ADD CONSTRAINT "billing_profiles_client_id_clients_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."clients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "charges" ADD CONSTRAINT "charges_agreement_id_agreements_id_fk" FOREIGN KEY ("agreement_id") REFERENCES "public"."agreements"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "charges" ADD CONSTRAINT "charges_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "charges" ADD CONSTRAINT "charges_invoice_id_invoices_id_fk" FOREIGN KEY ("invoice_id") REFERENCES "public"."invoices"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invoices" ADD CONSTRAINT "invoices_client_id_clients_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."clients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invoices" ADD CONSTRAINT "invoices_agreement_id_agreements_id_fk" FOREIGN KEY ("agreement_id") REFERENCES "public"."agreements"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invoices" ADD CONSTRAINT "invoices_credits_id_invoices_id_fk" FOREIGN KEY ("credits_id") REFERENCES "public"."invoices"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "orders" ADD CONSTRAINT "orders_client_id_clients_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."clients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "orders" ADD CONSTRAINT "orders_invoice_id_invoices_id_fk" FOREIGN KEY ("invoice_id") REFERENCES "public"."invoices"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "overage_reviews" ADD CONSTRAINT "overage_reviews_agreement_id_agreements_id_fk" FOREIGN KEY ("agreement_id") REFERENCES "public"."agreements"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payment_problems" ADD CONSTRAINT "payment_problems_client_id_clients_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."clients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payment_problems" ADD CONSTRAINT "payment_problems_invoice_id_invoices_id_fk" FOREIGN KEY ("invoice_id") REFERENCES "public"."invoices"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payments" ADD CONSTRAINT "payments_client_id_clients_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."clients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payments" ADD CONSTRAINT "payments_invoice_id_invoices_id_fk" FOREIGN KEY ("invoice_id") REFERENCES "public"."invoices"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payments" ADD CONSTRAINT "payments_returns_id_payments_id_fk" FOREIGN KEY ("returns_id") REFERENCES "public"."payments"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE UNIQUE INDEX "checkouts_one_at_a_time" ON "checkouts" USING btree (coalesce("order_id", "invoice_id")) WHERE "checkouts"."status" in ('open', 'processing');--> statement-breakpoint
CREATE INDEX "checkouts_client_id_index" ON "checkouts" USING btree ("client_id");--> statement-breakpoint
CREATE INDEX "checkouts_order_id_index" ON "checkouts" USING btree ("order_id");--> statement-breakpoint
CREATE INDEX "stripe_customers_client_id_index" ON "stripe_customers" USING btree ("client_id");--> statement-breakpoint
CREATE UNIQUE INDEX "subscriptions_one_live" ON "subscriptions" USING btree ("agreement_id") WHERE "subscriptions"."ended_at" is null;--> statement-breakpoint
CREATE INDEX "subscriptions_client_id_index" ON "subscriptions" USING btree ("client_id");--> statement-breakpoint
CREATE INDEX "subscriptions_agreement_id_index" ON "subscriptions" USING btree ("agreement_id");--> statement-breakpoint
CREATE INDEX "charges_invoice_id_index" ON "charges" USING btree ("invoice_id");--> statement-breakpoint
CREATE INDEX "charges_order_id_index" ON "charges" USING btree ("order_id");--> statement-breakpoint
CREATE INDEX "invoices_client_id_issued_at_index" ON "invoices" USING btree ("client_id","issued_at");--> statement-breakpoint
CREATE INDEX "invoices_issued_at_id_index" ON "invoices" USING btree ("issued_at","id");--> statement-breakpoint
CREATE INDEX "invoices_agreement_id_index" ON "invoices" USING btree ("agreement_id");--> statement-breakpoint
CREATE INDEX "invoices_credits_id_index" ON "invoices" USING btree ("credits_id");--> statement-breakpoint
CREATE INDEX "invoices_open_index" ON "invoices" USING btree ("due_on") WHERE "invoices"."due_cents" > 0;--> statement-breakpoint
CREATE INDEX "invoices_to_refund_index" ON "invoices" USING btree ("issued_at") WHERE "invoices"."refund_due_cents" > 0;--> statement-breakpoint
CREATE INDEX "invoices_to_mail_index" ON "invoices" USING btree ("mail_due_at") WHERE "invoices"."mail_due_at" is not null;--> statement-breakpoint
CREATE INDEX "orders_client_id_index" ON "orders" USING btree ("client_id");--> statement-breakpoint
CREATE INDEX "orders_status_placed_at_index" ON "orders" USING btree ("status","placed_at");--> statement-breakpoint
CREATE INDEX "payment_problems_client_id_index" ON "payment_problems" USING btree ("client_id");--> statement-breakpoint
CREATE INDEX "payment_problems_invoice_id_index" ON "payment_problems" USING btree ("invoice_id");--> statement-breakpoint
CREATE INDEX "payments_client_id_paid_on_index" ON "payments" USING btree ("client_id","paid_on");--> statement-breakpoint
CREATE INDEX "payments_paid_on_index" ON "payments" USING btree ("paid_on");--> statement-breakpoint
CREATE INDEX "payments_recorded_at_id_index" ON "payments" USING btree ("recorded_at","id");--> statement-breakpoint
CREATE INDEX "payments_invoice_id_index" ON "payments" USING btree ("invoice_id");--> statement-breakpoint
CREATE INDEX "payments_returns_id_index" ON "payments" USING btree ("returns_id");--> statement-breakpoint
CREATE FUNCTION refuse_invoice_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION 'An issued invoice never changes. Void it or credit it.';
END $$;
--> statement-breakpoint
CREATE TRIGGER invoices_never_change
  BEFORE UPDATE OF kind, credits_id, number, summary, seller, buyer, lines, tax_name, tax_cents, total_cents, issued_at, issued_on, due_on
  ON invoices FOR EACH ROW WHEN (OLD.stripe_id IS NULL) EXECUTE FUNCTION refuse_invoice_change();
