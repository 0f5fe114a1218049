"""The owner's page: HTML and plain forms, which work even when the client does not."""
