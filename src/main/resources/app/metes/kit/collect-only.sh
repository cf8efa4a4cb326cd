METES_ROUND=$stamp
export METES_ROUND
script collect.sh "$@" || exit
pack results.tar.gz
