"""Tests in a real browser. As a package, they can share one."""
