"""The board in a browser: a local server that referees, and a page that knows no rules."""
