"""The operator's page, `/owner`: HTML and plain forms, which work even when the client does not."""
