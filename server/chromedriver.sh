#!/usr/bin/env bash
# Runs ChromeDriver with these arguments, for the test of the pages. As root on Debian, installs it if it is missing.
set -euo pipefail

if ! command -v chromedriver >/dev/null; then
    if ((EUID != 0)) || ! command -v apt-get >/dev/null; then
        echo "chromedriver.sh: install Chromium and ChromeDriver" \
            "(apt install chromium chromium-driver, or brew install google-chrome chromedriver)" >&2
        exit 1
    fi
    echo "Installing Chromium and ChromeDriver" >&2
    apt-get update -qq >&2
    DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends -o DPkg::Lock::Timeout=300 \
        chromium chromium-driver >/dev/null
fi
exec chromedriver "$@"
