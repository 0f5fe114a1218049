"""The tables of one process: loading them, their queues, storing, and alarms."""
