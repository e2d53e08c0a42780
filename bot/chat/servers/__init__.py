"""What a server's managers can set."""
