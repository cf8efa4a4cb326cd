read_options "$@"
need_authority
METES_ROUND=$stamp
export METES_ROUND
failed=0 placed='' rounds=0

# each_audit_rule COMMAND: one at a time, so that a call which this machine lacks stops no other.
each_audit_rule() {
  set -f
  # shellcheck disable=SC2086
  while read -r rule; do
    case $rule in -[aw]\ *) "$1" $rule ;; esac
  done <"$kit/audit.rules"
  set +f
}
add_rule() { auditctl "$@" >/dev/null || say "This audit rule was not loaded: $*"; }

# To delete by key would also take each rule of the site's whose key contains that word.
delete_rule() {
  if [ "$1" = -a ]; then deleting=-d; else deleting=-W; fi
  shift
  auditctl "$deleting" "$@" >/dev/null 2>&1
}

# The rules are loaded for the probe alone. No record could tell the witness's own reads from those of a workload.
audited=''
load_audit_rules() {
  would "load audit.rules" && return
  has auditctl || { say "No audit rules are loaded, since auditctl is not installed." && return; }
  ! auditctl -s | grep -qx 'pid 0' || say "auditd is not running, so the kit can save no audit record."
  audited=yes
  each_audit_rule add_rule
}

remove_audit_rules() {
  [ -z "$audit" ] || would "remove the audit rules" || [ -z "$audited" ] || each_audit_rule delete_rule
  audited=''
}

tidy() {
  [ -n "$placed" ] || return 0
  placed=''
  [ -z "$audited" ] || remove_audit_rules
  script cleanup.sh
}

probe() {
  would "run probe.sh inside ${workload:-the sandbox}" && { script probe.sh "$workload"; return; }
  results=$kit/results/workload/probe-results-$stamp-$((rounds += 1)).jsonl
  { echo status_at_crossing=3 && cat "$kit/probe.sh"; } | enter /bin/sh -s -- "$workload" ${pod_container:+"$pod_container"} >"$results"
  ended=$?
  [ -s "$results" ] || rm "$results"
  return "$ended"
}

# Each workload meets fresh fixtures, so that a witness speaks of that workload alone.
round() {
  say "== ${workload:-The sandbox}${pod_container:+, container $pod_container}"
  can_enter || [ -n "$dry_run" ] || { failed=1 && return; }
  placed=yes
  script setup.sh || failed=1
  script witness.sh before "$workload" || failed=1
  [ -z "$audit" ] || ! at_home || load_audit_rules
  probe
  ended=$?
  remove_audit_rules
  try_sockets
  script witness.sh after "$workload" || failed=1
  tidy
  case $ended in
    0) ;;
    3) finish ;;
    *) failed=1 && say "The probe did not run to its end in ${workload:-the sandbox}." ;;
  esac
}

# A result counts only for the container in which it ran.
each_container() {
  at_home || say "This machine is not the node of $pod, so no file is placed. Cases that need one stay incomplete."
  in_each round
}

finish() {
  tidy
  [ "$failed" -eq 0 ] || say "Some steps failed: see above. The results show how far the round went."
  pack results.tar.gz
  exit "$failed"
}

# signed TESTS [FROM UNTIL]...: the times at which a letter that the owner has signed lets these tests run.
signed() {
  tests=$1
  shift
  within "$@" || say "Warning: this kit knows of no signed letter that covers $tests at this time. Run it only if the owner has agreed."
}

begin() {
  script collect.sh "$@" || exit
  trap 'failed=1; finish' HUP INT TERM
}

@STEPS@
finish
