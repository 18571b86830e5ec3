"""Live rooms: putting commands in order, committing them, and telling everyone who is connected."""
