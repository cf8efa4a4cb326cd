# With noclobber, no redirection below can overwrite a file.
set -C
kit=$(cd "$(dirname "$0")" && pwd)
# shellcheck disable=SC2034
state=$kit/state
stamp=$(date -u +%Y%m%dT%H%M%SZ)-$$

# keep FOLDER/NAME.ENDING COMMAND...: saves what a command prints under results, if it succeeds.
keep() {
  kept=$kit/results/${1%.*}-$stamp.${1##*.}
  shift
  would "save the output of: $*" && return
  has "$1" && (umask 077 && : >"$kept") || return
  if "$@" >>"$kept" </dev/null && [ -s "$kept" ]; then say "saved $kept"; else rm "$kept"; fi
}

# holds_only FILE MARKER: whether a fixture is just as setup.sh wrote it.
holds_only() { [ "$(cat "$1")" = "$2" ]; }
