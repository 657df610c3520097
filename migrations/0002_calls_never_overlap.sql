-- The range is half-open, so one call may start as another ends.
ALTER TABLE calls ADD CONSTRAINT calls_no_overlap_per_host
  EXCLUDE USING gist (host_id WITH =, tstzrange(starts_at, ends_at, '[)') WITH &&)
  WHERE (status <> 'cancelled');
