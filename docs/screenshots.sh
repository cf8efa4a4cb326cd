#!/bin/sh
# Makes the pictures in docs/images from a sample, in the real window under a virtual display.
set -eu
exec "$(dirname "$(readlink -f "$0")")/../test" -Dtest=Screenshots
