#!/bin/sh
# The browser tests use a Chromium on PATH, or else Playwright's own. $1 is the Python that has Playwright.
set -e
command -v chromium >/dev/null || command -v chromium-browser >/dev/null && exit 0
if [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
    apt-get update -qq && apt-get install -y -qq chromium >/dev/null && exit 0
fi
"$1" -m playwright install chromium
