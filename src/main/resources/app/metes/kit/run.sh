read_options "$@"
need_authority
METES_ROUND=$stamp
export METES_ROUND
failed=0 placed='' rounds=0

# One rule at a time, so that a call which this machine lacks stops no other. A watched file's folder must exist by now.
load_audit_rules() {
  would "load audit.rules" && return
  has auditctl || { say "No audit rules are loaded, since auditctl is not installed." && return; }
  set -f
  # shellcheck disable=SC2086
  while read -r rule; do
    case $rule in -[aw]\ *) auditctl $rule >/dev/null || say "This audit rule was not loaded: $rule" ;; esac
  done <"$kit/audit.rules"
  set +f
}

tidy() {
  [ -n "$placed" ] || return 0
  placed=''
  [ -z "$audit" ] || would "remove the audit rules" || ! has auditctl || auditctl -D -k metes >/dev/null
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
  [ -z "$audit" ] || ! at_home || load_audit_rules
  script witness.sh before "$workload" || failed=1
  probe
  ended=$?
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

script collect.sh "$@" || exit
trap 'failed=1; finish' HUP INT TERM
@STEPS@
finish
