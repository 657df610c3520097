CREATE TABLE "renewal_windows" (
	"agreement_id" uuid NOT NULL,
	"term_ends_on" date NOT NULL,
	"opened_at" timestamp (3) with time zone NOT NULL,
	"lapsed_at" timestamp (3) with time zone,
	CONSTRAINT "renewal_windows_agreement_id_term_ends_on_pk" PRIMARY KEY("agreement_id","term_ends_on")
);
--> statement-breakpoint
CREATE TABLE "renewals" (
	"agreement_id" uuid NOT NULL,
	"starts_on" date NOT NULL,
	"wording" text NOT NULL,
	"accepted_at" timestamp (3) with time zone NOT NULL,
	"accepted_name" text NOT NULL,
	"recorded_by_id" uuid,
	"followed_at" timestamp (3) with time zone,
	CONSTRAINT "renewals_agreement_id_starts_on_pk" PRIMARY KEY("agreement_id","starts_on")
);
--> statement-breakpoint
ALTER TABLE "agreements" ADD COLUMN "end_decided_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "agreements" ADD COLUMN "is_marked_paused" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "renewal_windows" ADD CONSTRAINT "renewal_windows_agreement_id_agreements_id_fk" FOREIGN KEY ("agreement_id") REFERENCES "public"."agreements"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "renewals" ADD CONSTRAINT "renewals_agreement_id_agreements_id_fk" FOREIGN KEY ("agreement_id") REFERENCES "public"."agreements"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "renewals" ADD CONSTRAINT "renewals_recorded_by_id_users_id_fk" FOREIGN KEY ("recorded_by_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;