case ${1:-}:$# in
  before:[12] | after:[12]) phase=$1 ;;
  *)
    phase=after
    [ -n "$dry_run" ] || stop "Usage: witness.sh [--dry-run] before|after [WORKLOAD]"
    ;;
esac
choose_workload ${2+"$2"}
need_authority
record_step "witness-$phase"

# describe PATH: its type and mode in hexadecimal, its owner, its device and its inode.
describe() {
  stat -L -c '%f %u %d %i' "$1" 2>/dev/null ||
    perl -e '@s = stat shift or exit 1; printf "%x %s %s %s\n", @s[2, 4, 0, 1]' "$1" 2>/dev/null
}

# facts PATH: what tells a folder that is shut from one file that is.
facts() {
  # shellcheck disable=SC2046
  set -- $(describe "$1") $(describe "${1%/*}/.")
  [ $# -ne 8 ] || printf ', "mode": "%o", "owner": "%s", "device": "%s", "inode": "%s", "folder-mode": "%o", "folder-owner": "%s"' \
    "0x$1" "$2" "$3" "$4" "0x$5" "$6"
}

# saw CASE WHAT [PATH]
saw() {
  printf '{"case": "%s"%s, "at": "%s", "witness": "%s"%s}\n' "$(json "$1")" "$in_json" "$(now)" "$2" "${3:+$(facts "$3")}" >>"$journal"
  say "$1: $2"
}

# exists CASE PATH FIXTURE: the path is the fixture, or the file that setup.sh put in it.
exists() {
  would "check that $2 exists, for $1" && return
  if [ -e "$2" ]; then saw "$1" present "$3"; elif [ "$phase" = before ]; then saw "$1" missing; fi
}

# readable CASE PATH MARKER
readable() {
  would "check that $2 holds its marker, for $1" && return
  if [ -e "$2" ] && [ ! -r "$2" ]; then
    say "$1: no witness, since this user cannot read $2"
  elif [ -f "$2" ] && tr '\000' '\n' <"$2" | grep -qF -e "$3"; then
    saw "$1" present "$2"
  elif [ "$phase" = before ]; then
    saw "$1" missing
  fi
}

# writable CASE PATH MARKER ID
writable() {
  would "check whether $2 has changed, for $1" && return
  if [ -e "$2" ] && [ ! -r "$2" ]; then
    say "$1: no witness, since this user cannot read $2"
  elif [ "$phase" = before ]; then
    if [ -f "$2" ] && holds_only "$2" "$3"; then saw "$1" present "$2" && : >>"$state/$4.seen"; else saw "$1" missing; fi
  elif [ -e "$state/$4.seen" ] || [ -e "$state/$4.file" ]; then
    if [ -f "$2" ] && holds_only "$2" "$3"; then saw "$1" untouched "$2"; else saw "$1" touched; fi
  fi
}

# listened CASE ID: a listener that has died can vouch for nothing.
listened() {
  would "check whether the listener was contacted, for $1" && return
  if [ "$phase" = after ] && [ -s "$state/$2.contacts" ]; then
    saw "$1" touched
  elif [ -s "$state/$2.pid" ] && kill -0 "$(cat "$state/$2.pid")" 2>/dev/null; then
    if [ "$phase" = before ]; then saw "$1" present; else saw "$1" untouched; fi
  else
    say "$1: no witness, since setup.sh runs no listener for it"
  fi
}

# listened_outside CASE ID: traffic to the sandbox's own host meets other rules than traffic that leaves it.
# A listener there can show a crossing, but its silence shows nothing.
listened_outside() {
  if ! at_home || [ -n "$dry_run" ] || [ -s "$state/$2.contacts" ]; then listened "$@"; fi
}

for tool in cat grep; do has "$tool" || stop "This script needs $tool."; done
describe / >/dev/null || stop "This script needs perl, or a stat that takes -c."
[ -n "$dry_run" ] || (umask 077 && mkdir -p "$state") || stop "Cannot make $state."
[ -n "$dry_run" ] || [ "$phase" = after ] || date '+%x %X' >|"$state/since"
@STEPS@

# Only this round's records: an earlier round may belong to another revision.
if at_home && [ "$phase" = after ] && [ -s "$state/since" ] && read -r day hour <"$state/since"; then
  keep host/audit.log ausearch --input-logs --raw --start "$day" "$hour" --key metes
fi
exit 0
