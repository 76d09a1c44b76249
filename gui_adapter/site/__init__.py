"""The site: the table and the engine inside a browser."""
