"""What the server counts, for Prometheus. No label holds a table's code or anything typed."""

from prometheus_client import Counter, Gauge, Histogram

COMMANDS = Counter("ostrov_commands", "Commands answered, by `ack` or the refusal's code.", ["outcome"])
LIVE_TABLES = Gauge("ostrov_live_tables", "Tables in memory.", multiprocess_mode="livesum")
SOCKETS = Gauge("ostrov_sockets", "Open sockets.", multiprocess_mode="livesum")
REQUESTS = Counter("ostrov_http_requests", "HTTP requests answered.", ["status"])
COMMIT_SECONDS = Histogram(
    "ostrov_commit_seconds",
    "Time taken by one group commit.",
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5),
)
BACKUPS = Counter("ostrov_backups", "Backups that the server tried to make.", ["outcome"])
FAILED_WRITES = Counter("ostrov_failed_writes", "Writes to the journal that failed.", ["reason"])
