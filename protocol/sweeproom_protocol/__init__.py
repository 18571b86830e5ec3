"""Sweeproom's wire format, as pydantic models: `settings`, `commands`, `events` and `http`; and a `client`."""
