"""What `ostrov doctor` checks. Nothing is migrated or mended: each finding says what to do."""
