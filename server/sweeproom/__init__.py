"""The Sweeproom server. Its public face is the `sweeproom` command, HTTP and the socket: no module here is API."""
