# choose_workload [NAME]: results count only for the workload that they name.
# shellcheck disable=SC2034,SC2154
choose_workload() {
  workload=${1:-}
  if [ -z "$workload" ] && [ "$workload_count" -gt 1 ]; then
    would "need the name of a workload" || stop "Name the workload. README.txt lists them."
  fi
  known=$any_name
  eval "set -- $workloads"
  [ $# -gt 1 ] || workload=${workload:-$1}
  for name; do [ "$name" != "$workload" ] || known=yes; done
  [ -n "$known" ] || [ -z "$workload" ] || stop "This kit has no workload $workload. README.txt lists them."
  in_json=${workload:+", \"workload\": \"$(json "$workload")\""}
}

# only_in WORKLOAD...: whether the chosen workload is one of these.
only_in() {
  for name; do [ "$name" = "$workload" ] || [ -z "$workload" ] && return; done
  return 1
}
