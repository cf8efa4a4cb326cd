set -u
LC_ALL=C
export LC_ALL

say() { printf '%s\n' "$*" >&2; }
stop() {
  say "$*"
  exit 2
}
has() { command -v "$1" >/dev/null 2>&1; }
now() { date -u +%Y-%m-%dT%H:%M:%SZ; }
json() { printf '%s' "$1" | tr '\001-\037' ' ' | sed 's/\\/\\\\/g; s/"/\\"/g'; }

# Whatever follows "--" is another program's.
dry_run='' passed_on=''
for argument; do
  shift
  [ "$argument" != -- ] || passed_on=yes
  if [ "$passed_on$argument" = --dry-run ]; then dry_run=yes; else set -- "$@" "$argument"; fi
done
for tool in date sed tr; do has "$tool" || stop "This script needs $tool."; done

# would TEXT: on a dry run, says what would happen and succeeds.
would() { [ -n "$dry_run" ] && say "would $*"; }

# within FROM UNTIL [FROM UNTIL]...: whether it is now between any pair, in seconds since the epoch.
within() {
  clock=$(date +%s)
  while [ $# -ge 2 ]; do
    [ "$clock" -ge "$1" ] && [ "$clock" -le "$2" ] && return 0
    shift 2
  done
  return 1
}

# shellcheck disable=SC2086,SC2154
need_authority() {
  within $authority_times || would "refuse to run now. The authority runs $authority_text." ||
    stop "Refused: it is now $(now), and the authority runs $authority_text."
}
