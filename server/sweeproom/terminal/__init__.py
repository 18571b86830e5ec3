"""The subcommands that work at a terminal, without being a server."""
