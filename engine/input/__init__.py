"""Reading and checking what users hand us, and showing it back safely."""
