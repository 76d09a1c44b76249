"""The rules of the table: who sits where, and who may see and do what. No thread, clock, process, socket or file."""
