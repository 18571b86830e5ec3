"""Real servers, sockets and browsers for the tests to use."""
