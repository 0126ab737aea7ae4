#!/bin/sh
# The lines for CI. SIGNING_KEY is the private key's file, and BUNDLE_URL is where to publish.
set -eu
cd "$(dirname "$0")"

regate bundle fixtures --check .
regate bundle test .

if [ -n "${SIGNING_KEY:-}" ]; then
	regate bundle build . -o bundle.tar.gz --signing-key "$SIGNING_KEY" --revision "$(git rev-parse --short HEAD)"
	regate bundle push bundle.tar.gz "$BUNDLE_URL"
fi
