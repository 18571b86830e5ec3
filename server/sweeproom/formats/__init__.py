"""Board, position and replay files: bytes in, bytes out, and no I/O. `reading` tells the formats apart."""
