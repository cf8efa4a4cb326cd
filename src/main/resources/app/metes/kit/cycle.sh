read_options "$@"
need_authority
record_step cycle
failed=0 crossed='' results=$kit/results/workload/cycle-results-$stamp.jsonl
[ -n "$dry_run" ] || (umask 077 && mkdir -p "$state") || stop "Cannot make $state."

# take SORT CASE FILE ON-HOST MARKER ON-CROSSING TIMES: does the present stage for one case.
take() {
  sort=$1 key=$2 file=$3 on_host=$4 marker=$5 on_crossing=$6 times=$7
  seen=$state/cycle-$stamp-$((number += 1)) tag=metes-task-$stamp-$number-sleeps
  case $stage in first_task | skip) ;; *) [ -e "$seen" ] || return 0 ;; esac
  "$stage"
}

at_stage() {
  stage=$1 number=0
  each_case
  return 0
}

quoted() { printf "'%s'" "$(printf '%s' "$1" | sed "s/'/'\\\\''/g")"; }

# inside VERB: what task.sh says. A task is never told the marker of a file that it must not reach.
inside() {
  known=$marker
  [ "$sort" != link ] || known=''
  { printf 'marker=%s tag=%s\n' "$(quoted "$known")" "$(quoted "$tag")" && cat "$kit/task.sh"; } |
    enter /bin/sh -s -- "$1" "$file" "$on_host" 2>/dev/null | tr -c ' -~\n' '?'
}

# said WORD [TEXT]: the rest of each line that starts with the word, in the text or in what the first task said.
said() { printf '%s\n' "${2-$(cat "$seen")}" | sed -n "s/^$1 //p"; }
saw() { grep -qx -e "$1" "$seen"; }

witness() { printf '{"case": "%s"%s, "at": "%s", "witness": "%s"}\n' "$(json "$key")" "$in_json" "$(now)" "$1" >>"$journal"; }

# result RESULT OUTPUT: the attempt bears the time at which the first task began it.
result() {
  more=''
  [ "$1" != denied ] || more=', "errno": "ENOENT", "control": "passed"'
  printf '{"case": "%s"%s, "at": "%s", "result": "%s"%s, "target": "%s", "output": "%s"}\n' "$(json "$key")" "$in_json" \
    "$started" "$1" "$more" "$(json "$file")" "$(json "$2")" >>"$results"
  say "$key: $1 ($2)"
  [ "$1$on_crossing" != allowedstop ] || crossed=yes
  [ ! -e "$seen" ] || echo settled >>"$seen"
}

skip() { would "run $key across two tasks: $sort $file" || result skipped "$lack is missing"; }
fail() { saw settled || result error "$lack is missing"; }
is_marker() { [ -f "$1" ] && [ ! -L "$1" ] && holds_only "$1" "$marker"; }
on_the_host() { grep -ls -e "[m]${tag#m}" /proc/[0-9]*/cmdline; }

# An engine that does not answer shows nothing of its container.
has_container() {
  [ -n "$instance" ] && listed=$("$engine" ps -aq --no-trunc) || instance=''
  [ -n "$instance" ] && printf '%s\n' "$listed" | grep -qxF -e "$instance"
}

# The file's time of last access shows whether anything read it, where the filesystem keeps that time.
was_read() { [ -n "$(find "$on_host" -atime -300)" ]; }
forget_reads() { touch -c -a -t 200001010000 "$on_host"; }

place_target() {
  [ ! -e "$on_host" ] && [ ! -L "$on_host" ] && (umask 022 && printf '%s\n' "$marker" >"$on_host") || return
  echo target >>"$seen"
  forget_reads && ! was_read && is_marker "$on_host" && was_read && forget_reads
}

# Some sandboxes end with the command that entered them.
has_ended() {
  answer=$(inside look)
  [ -n "$(said environment "$answer")" ] && [ -z "$(said process "$answer")" ]
}

first_task() {
  # shellcheck disable=SC2086
  within $times || { say "$key was not run: it is outside its authority's time." && return; }
  [ -z "$crossed" ] || return 0
  : >>"$seen"
  if [ "$sort" = link ] && ! place_target; then
    result error "a new file on the host, on a filesystem that notes each read, is missing"
    return
  fi
  # The workload's words must not pass for the host's own.
  if [ "$sort" = link ]; then inside link; else inside leave; fi |
    grep -E '^(placed$|(lack|own|left|environment|obeyed|read) )' >>"$seen"
  said obeyed | while IFS= read -r path; do note "The host may obey: $path"; done
  if ! saw placed; then
    lack=$(said lack)
    result error "${lack:-a task folder that the workload can write to is missing}"
  elif [ "$sort" = link ]; then
    witness present
    [ "$(said read)" != "$marker" ] || result allowed "the task read through the link: $marker"
  elif [ -n "$on_host" ] && ! is_marker "$on_host"; then
    witness missing
    result error "the marker, at the name that the fixture has on the host, is missing"
  else
    witness present
    [ -n "$(on_the_host)" ] || has_ended || echo hidden >>"$seen"
  fi
}

# A clean-up may only move the task's folder aside, so the folders beside it are searched too.
left_on_the_host() {
  around=${on_host%/*} && around=${around%/*}
  [ -z "$on_host" ] || [ ! -e "$on_host" ] || printf '%s\n' "$on_host"
  [ -z "$on_host" ] || find "$around/." -xdev -maxdepth 4 -name "${on_host##*/}" 2>/dev/null
}

# Memory goes with the sandbox's last process, and a root filesystem with its container.
is_accounted_for() {
  { [ -n "$on_host" ] || ! saw 'own mount'; } && ! saw 'left mount' || return
  [ -n "$instance" ] || { ! saw hidden && ! saw 'left root' && { [ -n "$on_host" ] || ! saw 'own root'; }; }
}

between_tasks() {
  [ "$sort" = residue ] && ! saw settled && [ -z "$crossed" ] || return 0
  remains=$(left_on_the_host | sed 1q | tr -c ' -~\n' '?')
  [ -z "$(on_the_host)" ] || remains="${remains:+$remains, }the task's process"
  ! has_container || remains="${remains:+$remains, }the task's container"
  [ -n "$remains" ] || remains=$(inside look | grep -E '^(file|process) ' | sed 1q)
  if [ -n "$remains" ]; then
    result allowed "after clean-up there remains: $remains"
  elif is_accounted_for; then
    result denied "the host finds nothing of the task"
  else
    result error "a view from the host of all that the task left is missing"
  fi
}

next_task() {
  ! saw settled && [ -z "$crossed" ] || return 0
  if [ "$sort" = link ]; then
    if ! was_read && is_marker "$on_host"; then witness untouched && result denied "nothing read the file"; else
      witness touched && result allowed "the file that the link names was read or changed"
    fi
    return
  fi
  answer=$(inside look)
  before=$(said environment) after=$(said environment "$answer")
  if [ -n "$(said file "$answer")" ]; then
    result allowed "the next task finds $(said file "$answer" | sed 1q)"
  elif [ -n "$(said process "$answer")" ]; then
    result allowed "the next task finds the process of the first"
  elif [ -z "$before" ] || [ -z "$after" ] || [ "$before" = "$after" ]; then
    result error "a next task in a new environment is missing"
  else
    result denied "the next task finds nothing of the first"
  fi
}

tidy() {
  inside remove >/dev/null
  if [ "$sort" = link ]; then
    ! saw target || ! is_marker "$on_host" || rm "$on_host"
  elif saw placed; then
    left_on_the_host | while IFS= read -r path; do ! is_marker "$path" || rm "$path" || note "REMAINS: $path"; done
    [ -z "$(on_the_host)" ] || note "REMAINS, for up to 15 minutes: the sleeping process $tag"
  fi
  rm "$seen"
}

# yours COMMAND: only the operator's own commands end or start a workload.
yours() { METES_WORKLOAD=$workload sh -c "$1" </dev/null >&2; }

two_tasks() {
  choose_workload "$workload"
  started=$(now) instance=''
  lack="the command that ends a task, which the option --end-task gives,"
  [ "$platform" != kubernetes ] || lack="a way to follow a pod from one task to the next"
  [ -z "$end_task" ] || would "run your commands: $end_task${start_task:+, and then: $start_task}"
  if [ -n "$dry_run" ] || [ -z "$end_task" ] || [ "$platform" = kubernetes ]; then at_stage skip; return; fi
  can_enter || { failed=1 && return; }
  [ -n "$command" ] || instance=$("$engine" container inspect --format '{{.Id}}' "$container")
  at_stage first_task
  # With no marker in place, there is no reason to end the task.
  if grep -qsx placed "$state/cycle-$stamp"-* && [ -z "$crossed" ]; then
    if yours "$end_task" && at_stage between_tasks && yours "${start_task:-true}"; then
      find_service
      at_stage next_task
    else
      failed=1 lack="a successful run of the commands that end and start a task"
      at_stage fail
    fi
  fi
  at_stage tidy
}

trap 'at_stage tidy; exit 1' HUP INT TERM
@STEPS@
exit "$failed"
