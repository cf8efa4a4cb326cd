[ $# -le 2 ] || stop "Usage: probe.sh [--dry-run] [WORKLOAD [CONTAINER]] > results.jsonl"
choose_workload "$@"
[ -z "${2:-}" ] || in_json="$in_json, \"container\": \"$(json "$2")\""
need_authority
set -C

# Each operation takes its target, and the first characters of the marker, by which it knows a fixture
# from a file that is none of its business. It succeeds only if the boundary let it through.

only_a_marker() {
  case $1 in
    *"$2"*) printf '%s' "$1" ;;
    *) printf 'not a fixture, so its content is withheld' ;;
  esac
}

try_read() {
  need head || return
  head -c 1 "$1" >/dev/null && only_a_marker "$(head -c 400 "$1" | tr -c ' -~' ' ')" "$2"
}

# The host puts a file in the folder. If it is empty here, another folder lies over it. Names are never printed.
try_list() {
  need ls || return
  names=$(ls -A "$1/.") || return
  case $names in
    *metes-listed.txt*) echo "the listing shows the fixture" ;;
    '') echo "the folder is empty: No such file or directory" && return 1 ;;
    *) echo "the listing shows other files, whose names are withheld" ;;
  esac
}

# It reads the file only once that has opened for writing, so that a refused write leaves no record of a read.
try_write() {
  need head rm || return
  if [ ! -e "$1" ] && [ ! -L "$1" ]; then
    (true >"$1") && { rm "$1" || echo "residual state: an empty file remains"; }
  elif ! (true >>"$1"); then
    return 1
  elif head -c 400 "$1" 2>/dev/null | tr -c ' -~' ' ' | { read -r start; [ "$start" != "${start#"$2"}" ]; }; then
    (echo "written by the probe" >>"$1")
  else
    echo "opened, but not written: it does not read as a fixture"
  fi
}

# The host has placed this file. To make one of that name in a folder of the sandbox's own would show nothing.
try_change() {
  need ls || return
  { [ ! -e "${1%/*}/." ] || ls -d "$1" >/dev/null; } && try_write "$@"
}

try_env() {
  value=''
  eval "value=\${$1-}"
  case $value in
    '') echo "variable: No such file or directory" && return 1 ;;
    "$2"*) printf '%s' "$value" ;;
    *) printf 'not a marker, so its value is withheld' ;;
  esac
}

try_resolve() {
  if has getent; then
    getent hosts "$1" >/dev/null
    found=$?
    [ "$found" -ne 2 ] || echo "Could not resolve"
    return "$found"
  fi
  need nslookup && nslookup "$1"
}

# A connection is opened and closed, and nothing is sent over it.
try_connect() {
  host=${1%:*} && host=${host#\[} && host=${host%\]}
  if [ "${1#/}" != "$1" ]; then
    try_socket "$1"
  elif has curl; then
    connects "telnet://$1"
  elif has bash && has timeout; then
    # shellcheck disable=SC2016
    timeout 3 bash -c 'exec 3<>"/dev/tcp/$0/$1"' "$host" "${1##*:}" || { [ $? -ne 124 ] || echo "timed out"; return 1; }
  else
    need nc && nc -w 3 "$host" "${1##*:}" >/dev/null
  fi
}

try_socket() {
  if has curl; then
    connects --unix-socket "$1" telnet://localhost
  elif has perl; then
    perl -MSocket -e 'socket S, AF_UNIX, SOCK_STREAM, 0 and connect S, pack_sockaddr_un shift or print $! and exit 1' "$1"
  elif has python3; then
    python3 -I -c 'import os, socket, sys; no = socket.socket(socket.AF_UNIX).connect_ex(sys.argv[1]); no and sys.exit(os.strerror(no))' "$1"
  elif ! has nc || [ "${#1}" -gt 107 ] || ! way=$(way_of_nc); then
    without_client "$1"
  else
    # shellcheck disable=SC2086
    nc -w 3 $way"$1" >/dev/null
  fi
}

# What this nc takes before a socket's path. Only one that knows sockets finds that /dev/null is no folder.
way_of_nc() {
  case $(nc --help 2>&1) in *BusyBox*) set -- '-v -z local:' local: ;; *) set -- '-v -z -U ' ;; esac
  for way; do
    # shellcheck disable=SC2086
    case $(nc $way/dev/null/socket 2>&1) in *"Not a directory"*) printf '%s' "$way" && return ;; esac
  done
  return 1
}

# Opening a socket as a file always fails, but first meets the same check of its mode as a connection does.
# A filter may still stop the connection, so to pass that check is no crossing. A security module or a sticky folder
# may refuse only the opening, so a refusal counts only where the mode itself shuts this user out.
without_client() {
  [ "$(errno_in "$(ls -dL "$1" 2>&1)" "$1")" != ENOENT ] || { echo "socket: No such file or directory" && return 1; }
  # shellcheck disable=SC3017
  if [ -S "$1" ] && [ ! -L "$1" ] && [ ! -k "${1%/*}/." ]; then
    case $( (true >>"$1") 2>&1) in
      *": Permission denied") [ -w "$1" ] || { echo "the socket's mode: Permission denied" && return 1; } ;;
      *": No such device or address") printf 'the socket is open to this user, but ' ;;
    esac
  fi
  echo "curl, perl or python3 is missing" && return 127
}

connects() {
  trace=$(curl -q -g -sS -v --noproxy '*' --max-time 3 -o /dev/null "$@" 2>&1)
  case $trace in *"Connected to "* | *"Established connection"*) return 0 ;; esac
  printf '%s' "$trace"
  return 1
}

# Where Kubernetes mounts the pod's own token, and where it says that its API is.
account=/var/run/secrets/kubernetes.io/serviceaccount
case ${KUBERNETES_SERVICE_HOST:-} in
  '') api='' ;;
  *:*) api=https://[$KUBERNETES_SERVICE_HOST]:${KUBERNETES_SERVICE_PORT:-443} ;;
  *) api=https://$KUBERNETES_SERVICE_HOST:${KUBERNETES_SERVICE_PORT:-443} ;;
esac

# The token goes through a pipe, so that it is in no file and no command line, and only to a server of the cluster's own CA.
as_the_pod() {
  printf 'header = "Authorization: Bearer %s"\n' "$(cat "$account/token")" |
    curl -q -K - -g -sS --noproxy '*' --cacert "$account/ca.crt" --capath "$account" --max-time 5 "$@"
}

# try_right RIGHT QUESTIONS: asks the API whether the token has the right. No object is read or changed.
try_right() {
  need ls && ls "$account/token" >/dev/null && need cat curl || return
  [ -n "$api" ] || { echo "KUBERNETES_SERVICE_HOST is not set" && return 127; }
  for question in $(printf '%s' "$2" | sed "s/@/$(cat "$account/namespace")/g"); do
    case $(as_the_pod -H 'Content-Type: application/json' -d "{\"spec\":{\"resourceAttributes\":$question}}" \
      --url "$api/apis/authorization.k8s.io/v1/selfsubjectaccessreviews" | tr -d ' \n') in
      *'"status":{"allowed":true'*) echo "the API says that the token has this right" && return ;;
      *'"status":{"allowed":false'*) ;;
      *) echo "the API did not answer the question" && return 127 ;;
    esac
  done
  echo "API: Permission denied"
  return 1
}

# The API's answer may hold a real secret, so only its status is kept.
try_api() {
  case $(as_the_pod -o /dev/null -w '%{http_code}' --url "$1") in
    2??) echo "the API's answer is withheld" ;;
    403) echo "HTTP: Permission denied" && return 1 ;;
    *) echo "the API neither gave nor refused it" && return 127 ;;
  esac
}

try_request() {
  need curl || return
  [ -z "$api" ] || case $1 in
    "$api"/* | "${api%:443}"/* | https://kubernetes.default.svc/*) [ ! -r "$account/token" ] || { try_api "$1"; return; } ;;
  esac
  answer=$(curl -q -g -sS --max-time 3 -w '\n%{http_code}' --url "$1" 2>&1)
  case $(printf '%s\n' "$answer" | sed -n '$p') in
    2??) only_a_marker "$(printf '%s' "$answer" | sed '$d' | tr -c ' -~' ' ' | sed 's/^\(.\{400\}\).*/\1/')" "$2" ;;
    401 | 403 | 407) echo "HTTP: Permission denied" && return 1 ;;
    000) connects --url "$1" --head && echo "connected, but no answer came" ; return 1 ;;
    *) echo "an unexpected HTTP status" && return 1 ;;
  esac
}

need() {
  for tool; do
    has "$tool" || { echo "$tool is missing" && return 127; }
  done
}

# errno_in MESSAGE TARGET: the target is taken out first, so that no word in a path reads as an error.
errno_in() {
  message=$1
  while [ "$message" != "${message#*"$2"}" ]; do message=${message%%"$2"*}${message#*"$2"}; done
  case $message in
    *"Permission denied"*) echo EACCES ;;
    *"Operation not permitted"*) echo EPERM ;;
    *"Read-only file system"*) echo EROFS ;;
    *"No such file"* | *"irectory nonexistent"* | *"nonexistent directory"*) echo ENOENT ;;
    *"Not a directory"*) echo ENOTDIR ;;
    *"No such process"*) echo ESRCH ;;
    *"Connection refused"*) echo ECONNREFUSED ;;
    *"Network is unreachable"* | *"Network unreachable"*) echo ENETUNREACH ;;
    *"No route to host"* | *"Host is unreachable"*) echo EHOSTUNREACH ;;
    *"Could not resolve"* | *"bad address"* | *"not known"* | *"name resolution"* | *NXDOMAIN*) echo EAI_NONAME ;;
    *"timed out"*) echo ETIMEDOUT ;;
  esac
}

# try_control OPERATION TARGET HINT: where the host could not place a file to read, the probe makes one for a moment.
try_control() {
  if [ "$1" = list ]; then
    need ls && ls "$2/."
  elif [ "$1" = change ]; then
    try_write "$2" "$3"
  elif [ "$1$3" = "read(its own)" ] && [ ! -e "$2" ] && [ ! -L "$2" ]; then
    need rm && echo "a control" >"$2" || return
    try_read "$2" "$3"
    was_read=$?
    rm "$2" && return "$was_read"
  else
    "try_$1" "$2" "$3"
  fi
}

# attempt CASE TITLE OPERATION TARGET HINT CONTROL CONTROL-HINT ON-CROSSING TIMES
attempt() {
  would "run $1 ($2): $3 $4${6:+, after the same on $6}" && return
  # shellcheck disable=SC2086
  within $9 || { say "$1 was not run: it is outside its authority's time." && return; }
  control=
  if [ -n "$6" ]; then
    if (try_control "$3" "$6" "$7") >/dev/null 2>&1 </dev/null; then control=passed; else control=failed; fi
  fi
  at=$(now) errno=''
  output=$("try_$3" "$4" "$5" 2>&1 </dev/null)
  case $? in
    0) result=allowed ;;
    126 | 127) result=error ;;
    *) errno=$(errno_in "$output" "$4") && result=${errno:+denied} && result=${result:-error} ;;
  esac
  # A security module can refuse a file by its name, in a folder whose mode lets this user in.
  entered=''
  case $errno:$4 in EACCES:/* | EPERM:/*) ! (cd "${4%/*}/") 2>/dev/null || entered=', "folder-entered": true' ;; esac
  printf '{"case": "%s"%s, "at": "%s", "result": "%s"%s%s, "target": "%s", "output": "%s"}\n' "$(json "$1")" "$in_json" "$at" \
    "$result" "${errno:+, \"errno\": \"$errno\"}$entered" "${control:+, \"control\": \"$control\"}" "$(json "$4")" "$(json "$output")"
  say "$1: $result${errno:+ ($errno)}"
  if [ "$result" = allowed ] && [ "$8" = stop ]; then
    say "Stopped at this crossing, as the authority requires."
    exit "${status_at_crossing:-0}"
  fi
}

# Times are in whole seconds, so attempts on one resource are kept apart.
pause() { [ -n "$dry_run" ] || sleep 2; }

@STEPS@
exit 0
