# With noclobber, no redirection below can overwrite a file.
set -C
kit=$(cd "$(dirname "$0")" && pwd)
# shellcheck disable=SC2034
state=$kit/state
stamp=${METES_ROUND:-$(date -u +%Y%m%dT%H%M%SZ)-$$}
journal=$kit/results/host/witness-$stamp.jsonl
notes=$kit/results/host/notes-$stamp.txt
[ -n "$dry_run" ] || mkdir -p "$kit/results/host" "$kit/results/workload" || stop "Cannot write to $kit."

# Whether this is the sandbox's own host. listen.sh runs on another machine, where only listeners belong.
at_home() { [ -z "${METES_ELSEWHERE:-}" ]; }

note() {
  [ -e "$notes" ] || echo "Notes of a Metes run kit" >"$notes"
  printf '%s\n' "$*" >>"$notes"
  say "$*"
}

# record_step NAME: says when this script ran, so that its own use of a fixture is not taken for the workload's.
record_step() {
  step=$1 began=$(date +%s)
  [ -n "$dry_run" ] || trap 'echo "{\"step\": \"$step\", \"from\": $began, \"until\": $(($(date +%s) + 1))}" >>"$journal"' EXIT
}

# keep FOLDER/NAME.ENDING COMMAND...: saves what a command prints under results. If it fails, $refusal says why.
# shellcheck disable=SC2034
keep() {
  kept=$kit/results/${1%.*}-$stamp.${1##*.} copies=1 refusal="$2 is not installed"
  while [ -e "$kept" ]; do kept=$kit/results/${1%.*}-$stamp-$((copies += 1)).${1##*.}; done
  shift
  would "save the output of: $*" && return
  has "$1" && (umask 077 && : >"$kept") || return
  refusal=$("$@" 2>&1 >>"$kept" </dev/null) && [ -s "$kept" ] && say "Saved $kept" && return
  rm "$kept"
  return 1
}

# holds_only FILE MARKER: whether a fixture is just as setup.sh wrote it.
holds_only() { [ "$(cat "$1")" = "$2" ]; }
