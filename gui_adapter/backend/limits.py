"""How much one back end takes on. docs/browser.md states these."""

OPEN_GAMES = 32
ONLOOKERS = 16
DEVICES_ON_A_SEAT = 4
UPLOADS = 4
LISTED_GAMES = 100
