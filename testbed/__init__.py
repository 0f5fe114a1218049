"""What tests and benchmarks share: real servers, databases and browsers, and players to use them."""
