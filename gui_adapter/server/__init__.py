"""The shell that serves tables to browsers: sockets, keys, threads and files."""
