"""The web face of the server: routes, the socket endpoint and the pages."""
