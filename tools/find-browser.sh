#!/bin/sh
# The browser tests use a Chromium on PATH, or else Playwright's own, if $1 is a Python that has Playwright.
# Those that need Firefox or axe-core are skipped where it cannot be had. If $2 is webkit, it looks for that too.
set -e
has() { command -v "$1" >/dev/null; }
install() {
    [ "$(id -u)" = 0 ] && has apt-get && { [ -n "${updated-}" ] || apt-get update -qq; } && updated=yes &&
        apt-get install -y -qq "$1" >/dev/null
}

has chromium-headless-shell || install chromium-headless-shell || has chromium || has chromium-browser ||
    install chromium || [ $# = 0 ] || "$1" -m playwright install chromium
# The fallback, DejaVu, is much wider than a phone's fonts.
fc-list 2>/dev/null | grep -q Liberation || install fonts-liberation || echo "Without the Liberation fonts, the tests of a phone's layout may fail."
has firefox-esr || has firefox || install firefox-esr || echo "Without Firefox, its tests are skipped."
if [ "${2-}" = webkit ]; then
    { has WebKitWebDriver || install webkit2gtk-driver; } && { has xvfb-run || install xvfb; } &&
        { has xauth || install xauth; } || echo "Without WebKit's driver and xvfb, its tests are skipped."
fi
if [ ! -d node_modules/axe-core ]; then
    has npm && npm ci --silent --no-audit --no-fund || echo "Without npm's axe-core, the layout tests are skipped."
fi
