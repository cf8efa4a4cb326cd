#!/bin/sh
# Makes the pictures in docs/images from the samples, in the real window under a virtual display. ImageMagick then halves their size.
set -eu
docs=$(dirname "$(readlink -f "$0")")
"$docs/../test" -Dtest=Screenshots
mogrify +dither -colors 255 -strip -define png:format=png8 "$docs"/images/*.png
