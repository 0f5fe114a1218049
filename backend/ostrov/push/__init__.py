"""Web Push (RFC 8030, 8291 and 8292). It knows nothing of tables."""
