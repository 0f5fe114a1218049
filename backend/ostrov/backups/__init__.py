"""The backups that a server makes by itself: each night, and before a migration."""
