"""The tunnels that give a server a public address. They know nothing of what it serves."""
