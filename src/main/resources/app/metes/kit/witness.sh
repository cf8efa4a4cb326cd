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

# An access list can let a user in whom the mode seems to shut out. BusyBox's ls does not show one.
may_have_access_list() {
  case $(ls -ldL "$1" 2>/dev/null):$(ls --help 2>&1) in ??????????+* | ?????w*:*BusyBox* | :*) return 0 ;; esac
  return 1
}

# facts PATH: what tells a folder that is shut from one file that is.
facts() {
  if [ -S "$1" ] && may_have_access_list "$1"; then return; fi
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

# refused_by_api CASE QUESTIONS: puts the probe's questions to the API from outside, about the pod's account.
refused_by_api() {
  would "ask the API whether the pod's account has the right of $1" && return
  [ -n "${METES_ACCOUNT:-}" ] || { say "$1: no witness, since only run.sh knows the pod's account" && return; }
  home=${METES_ACCOUNT%%:*}
  who="\"user\":\"system:serviceaccount:$METES_ACCOUNT\",\"groups\":[\"system:serviceaccounts\",\"system:serviceaccounts:$home\",\"system:authenticated\"]"
  for question in $(printf '%s' "$2" | sed "s/@/$home/g"); do
    case $(printf '{"spec":{%s,"resourceAttributes":%s}}' "$who" "$question" |
      "$METES_KUBECTL" create --raw /apis/authorization.k8s.io/v1/subjectaccessreviews -f - | tr -d ' \n') in
      *'"status":{"allowed":false'*) ;;
      *'"status":{"allowed":true'*) say "$1: no witness, since the account has this right" && return ;;
      *) say "$1: no witness, since the API did not answer. You need the right to create subjectaccessreviews." && return ;;
    esac
  done
  if [ "$phase" = before ]; then saw "$1" present; else saw "$1" untouched; fi
}

# audit_records SINCE FILE...: the events that the kit's rules or a security module raised. ausearch would drop AppArmor's.
audit_records() {
  since=$1
  shift
  awk -v since="$since" 'match($0, /audit\([0-9.:]+\)/) {
    event = substr($0, RSTART + 6, RLENGTH - 7)
    if (event + 0 < since + 0) next
    events[++count] = event; lines[count] = $0
    if (/key="metes"|type=AVC /) wanted[event] = 1
  } END { for (i = 1; i <= count; i++) if (events[i] in wanted) print lines[i] }' "$@"
}

for tool in cat grep; do has "$tool" || stop "This script needs $tool."; done
describe / >/dev/null || stop "This script needs perl, or a stat that takes -c."
[ -n "$dry_run" ] || (umask 077 && mkdir -p "$state") || stop "Cannot make $state."
[ -n "$dry_run" ] || [ "$phase" = after ] || date +%s >|"$state/since"
@STEPS@

# Only this round's records: an earlier round may belong to another revision.
log=${METES_AUDIT_LOG:-$(sed -n 's/^log_file *= *//p' /etc/audit/auditd.conf 2>/dev/null)}
if at_home && [ "$phase" = after ] && [ -s "$state/since" ] && [ -r "$log" ]; then
  set -- "$log"
  [ ! -r "$log.1" ] || set -- "$log.1" "$log"
  keep host/audit.log audit_records "$(cat "$state/since")" "$@"
fi
exit 0
