"""The fault harness: real games through real sockets, while the servers and the database are broken."""
