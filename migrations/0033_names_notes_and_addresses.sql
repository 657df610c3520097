-- A name with several parts can also be found as one word.
UPDATE "clients" SET "search_text" = "search_text" || ' ' || "joined"."names"
FROM (
	SELECT "id", string_agg(translate((case when octet_length("name") = length("name") then lower("name") else replace(replace(replace(replace(translate(regexp_replace(lower(normalize("name", NFKD)), '[\u0300-\u036f]', '', 'g'), 'øØđĐðÐłŁı’ÆŒÞ', 'ooddddlli''æœþ'), 'æ', 'ae'), 'œ', 'oe'), 'ß', 'ss'), 'þ', 'th') end), ' ''‘’ʻʼ`.,‐–-', ''), ' ') AS "names"
	FROM "clients", unnest(ARRAY["first_name", "last_name", "business_name"]) AS "name"
	WHERE "name" ~ '[ ''‘’ʻʼ`.,‐‑–-]'
	GROUP BY "id"
) AS "joined"
WHERE "clients"."id" = "joined"."id";--> statement-breakpoint
-- RFC 3492, for one label of a domain.
CREATE FUNCTION punycode(label text) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
	digits constant text := 'abcdefghijklmnopqrstuvwxyz0123456789';
	points int[] := ARRAY(SELECT ascii(letter) FROM string_to_table(label, NULL) AS letter);
	encoded text := regexp_replace(label, '[^\x01-\x7f]', '', 'g');
	basic constant int := length(encoded);
	handled int := basic;
	reached int := 128;
	bias int := 72;
	delta bigint := 0;
	lowest int; point int; rest bigint; k int; threshold int;
BEGIN
	IF basic = length(label) THEN RETURN label; END IF;
	IF basic > 0 THEN encoded := encoded || '-'; END IF;
	WHILE handled < length(label) LOOP
		lowest := (SELECT min(one) FROM unnest(points) AS one WHERE one >= reached);
		delta := delta + (lowest - reached) * (handled + 1);
		FOREACH point IN ARRAY points LOOP
			IF point < lowest THEN delta := delta + 1; END IF;
			CONTINUE WHEN point <> lowest;
			rest := delta;
			k := 36;
			LOOP
				threshold := least(greatest(k - bias, 1), 26);
				EXIT WHEN rest < threshold;
				encoded := encoded || substr(digits, (threshold + (rest - threshold) % (36 - threshold))::int + 1, 1);
				rest := (rest - threshold) / (36 - threshold);
				k := k + 36;
			END LOOP;
			encoded := encoded || substr(digits, rest::int + 1, 1);
			delta := delta / CASE WHEN handled = basic THEN 700 ELSE 2 END;
			handled := handled + 1;
			delta := delta + delta / handled;
			k := 0;
			WHILE delta > 455 LOOP
				delta := delta / 35;
				k := k + 36;
			END LOOP;
			bias := k + 36 * delta / (delta + 38);
			delta := 0;
		END LOOP;
		delta := delta + 1;
		reached := lowest + 1;
	END LOOP;
	RETURN 'xn--' || encoded;
END $$;--> statement-breakpoint
CREATE FUNCTION in_punycode(address text) RETURNS text LANGUAGE sql STRICT AS $$
	SELECT split_part(address, '@', 1) || '@' || string_agg(punycode(label), '.' ORDER BY place)
	FROM string_to_table(lower(normalize(split_part(address, '@', 2), NFKC)), '.') WITH ORDINALITY AS labels(label, place)
$$;--> statement-breakpoint
-- Two clients who hold two spellings of one address both stay, to be merged by a person. The one with
-- a running agreement, or else the older, gets the punycode, and with it new forms and sign-in links.
DO $$
DECLARE
	spelling text; wanted text; own client_emails; twin client_emails; first_in_line uuid;
BEGIN
	FOR spelling IN SELECT address FROM client_emails WHERE octet_length(address) <> length(address) LOOP
		wanted := in_punycode(spelling);
		SELECT * INTO own FROM client_emails WHERE address = spelling;
		SELECT * INTO twin FROM client_emails WHERE address = wanted;
		UPDATE clients SET search_text = search_text || ' ' || wanted WHERE id = own.client_id;

		IF twin.client_id <> own.client_id THEN
			INSERT INTO activities (client_id, type, description, created_at)
			SELECT id, 'other', spelling || ' and ' || wanted || ' are one address, and another client has it too. Merge the two under Duplicates.', now()
			FROM unnest(ARRAY[own.client_id, twin.client_id]) AS id;
			SELECT id INTO first_in_line FROM clients WHERE id IN (own.client_id, twin.client_id)
			ORDER BY EXISTS (SELECT FROM agreements WHERE client_id = clients.id AND status = 'accepted') DESC, created_at, id
			LIMIT 1;
			CONTINUE WHEN first_in_line = twin.client_id;
		END IF;

		DELETE FROM client_emails WHERE address IN (spelling, wanted);
		INSERT INTO client_emails (address, client_id, is_primary)
		VALUES (wanted, own.client_id, own.is_primary OR coalesce(twin.client_id = own.client_id AND twin.is_primary, false));
		UPDATE client_tokens SET main_address = wanted WHERE client_id = own.client_id AND main_address = spelling;
		UPDATE imported_clients SET receipt = replace(receipt::text, '"' || spelling || '"', '"' || wanted || '"')::jsonb
		WHERE client_id = own.client_id;

		IF twin.client_id <> own.client_id THEN
			INSERT INTO client_emails (address, client_id, is_primary) VALUES (spelling, twin.client_id, twin.is_primary);
			UPDATE client_tokens SET main_address = spelling WHERE client_id = twin.client_id AND main_address = wanted;
			UPDATE imported_clients SET receipt = replace(receipt::text, '"' || wanted || '"', '"' || spelling || '"')::jsonb
			WHERE client_id = twin.client_id;
		END IF;
	END LOOP;

	-- Someone who unsubscribed under one spelling has unsubscribed. Of two standing consents, the later stands.
	FOR spelling IN SELECT DISTINCT address FROM marketing_consents WHERE octet_length(address) <> length(address) LOOP
		wanted := in_punycode(spelling);
		UPDATE marketing_consents AS consent SET withdrawn_at = (
			SELECT min(coalesce(other.withdrawn_at, other.given_at)) FROM marketing_consents AS other
			WHERE other.address IN (spelling, wanted) AND other.address <> consent.address
				AND (coalesce(other.withdrawn_at, other.given_at), other.id) > (consent.given_at, consent.id)
		)
		WHERE address IN (spelling, wanted) AND withdrawn_at IS NULL;
		UPDATE marketing_consents SET address = wanted WHERE address = spelling;
	END LOOP;
END $$;--> statement-breakpoint
DO $$
DECLARE
	place record; row_id tid;
BEGIN
	FOR place IN SELECT * FROM (VALUES
		('assessments', 'email'), ('applications', 'email'), ('contact_messages', 'email'),
		('calls', 'guest_email'), ('booking_links', 'guest_email'), ('orders', 'buyer_email'),
		('billing_profiles', 'bookkeeper_email'), ('outbox', 'to_address'),
		('users', 'email'), ('email_changes', 'email')
	) AS places(table_name, column_name) LOOP
		FOR row_id IN EXECUTE format('SELECT ctid FROM %I WHERE %I ~ ''@.*[^\x01-\x7f]''', place.table_name, place.column_name) LOOP
			BEGIN
				EXECUTE format('UPDATE %1$I SET %2$I = in_punycode(%2$I) WHERE ctid = $1', place.table_name, place.column_name) USING row_id;
			EXCEPTION WHEN unique_violation THEN
				-- One form was sent again, or one person invited again, under the other spelling. Both stay as they are.
			END;
		END LOOP;
	END LOOP;
END $$;--> statement-breakpoint
DROP FUNCTION in_punycode, punycode;--> statement-breakpoint
CREATE INDEX "client_emails_in_unicode_index" ON "client_emails" USING btree ("address") WHERE octet_length("client_emails"."address") <> length("client_emails"."address");--> statement-breakpoint
CREATE INDEX "clients_names_index" ON "clients" USING gin ((array[translate((case when octet_length(("first_name" || "last_name")) = length(("first_name" || "last_name")) then lower(("first_name" || "last_name")) else replace(replace(replace(replace(translate(regexp_replace(lower(normalize(("first_name" || "last_name"), NFKD)), '[\u0300-\u036f]', '', 'g'), 'øØđĐðÐłŁı’ÆŒÞ', 'ooddddlli''æœþ'), 'æ', 'ae'), 'œ', 'oe'), 'ß', 'ss'), 'þ', 'th') end), ' ''‘’ʻʼ`.,‐–-', ''), translate((case when octet_length("first_name") = length("first_name") then lower("first_name") else replace(replace(replace(replace(translate(regexp_replace(lower(normalize("first_name", NFKD)), '[\u0300-\u036f]', '', 'g'), 'øØđĐðÐłŁı’ÆŒÞ', 'ooddddlli''æœþ'), 'æ', 'ae'), 'œ', 'oe'), 'ß', 'ss'), 'þ', 'th') end), ' ''‘’ʻʼ`.,‐–-', ''), translate((case when octet_length("last_name") = length("last_name") then lower("last_name") else replace(replace(replace(replace(translate(regexp_replace(lower(normalize("last_name", NFKD)), '[\u0300-\u036f]', '', 'g'), 'øØđĐðÐłŁı’ÆŒÞ', 'ooddddlli''æœþ'), 'æ', 'ae'), 'œ', 'oe'), 'ß', 'ss'), 'þ', 'th') end), ' ''‘’ʻʼ`.,‐–-', ''), translate((case when octet_length("business_name") = length("business_name") then lower("business_name") else replace(replace(replace(replace(translate(regexp_replace(lower(normalize("business_name", NFKD)), '[\u0300-\u036f]', '', 'g'), 'øØđĐðÐłŁı’ÆŒÞ', 'ooddddlli''æœþ'), 'æ', 'ae'), 'œ', 'oe'), 'ß', 'ss'), 'þ', 'th') end), ' ''‘’ʻʼ`.,‐–-', '')]));--> statement-breakpoint
CREATE INDEX "clients_notes_index" ON "clients" USING gin (translate((case when octet_length("internal_notes") = length("internal_notes") then lower("internal_notes") else replace(replace(replace(replace(translate(regexp_replace(lower(normalize("internal_notes", NFKD)), '[\u0300-\u036f]', '', 'g'), 'øØđĐðÐłŁı’ÆŒÞ', 'ooddddlli''æœþ'), 'æ', 'ae'), 'œ', 'oe'), 'ß', 'ss'), 'þ', 'th') end), '''', '') gin_trgm_ops);--> statement-breakpoint
CREATE INDEX "clients_notes_words_index" ON "clients" USING gin (to_tsvector('simple', translate((case when octet_length("internal_notes") = length("internal_notes") then lower("internal_notes") else replace(replace(replace(replace(translate(regexp_replace(lower(normalize("internal_notes", NFKD)), '[\u0300-\u036f]', '', 'g'), 'øØđĐðÐłŁı’ÆŒÞ', 'ooddddlli''æœþ'), 'æ', 'ae'), 'œ', 'oe'), 'ß', 'ss'), 'þ', 'th') end), '''', '')));--> statement-breakpoint
ANALYZE "clients";
