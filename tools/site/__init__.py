"""Builds the static site: `python -m tools.site`. See docs/site.md."""
