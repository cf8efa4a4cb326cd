[ $# -eq 0 ] || stop "Usage: cleanup.sh [--dry-run]"
record_step cleanup

# folder ID PATH
folder() {
  [ -e "$state/$1.folder" ] || return 0
  would "remove the folder $2, if it is empty" && return
  if rmdir "$2" 2>/dev/null; then note "removed: $2" && rm "$state/$1.folder"; else
    note "REMAINS, since it is not empty: $2"
    ls -la "$2" >>"$notes"
  fi
}

# file ID PATH MARKER: only a file that setup.sh made, and that still starts with its marker.
file() {
  would "remove $2, if setup.sh made it" && return
  if [ ! -e "$2" ] && [ ! -L "$2" ]; then
    note "absent: $2"
    rm -f "$state/$1.file"
  elif [ ! -e "$state/$1.file" ]; then
    note "left, since setup.sh did not make it: $2"
  elif [ -f "$2" ] && [ ! -L "$2" ] && [ "$(head -n 1 "$2")" = "$3" ]; then
    holds_only "$2" "$3" || note "had been written to: $2"
    rm "$2" && rm "$state/$1.file" && note "removed: $2"
  else
    note "REMAINS, since something has replaced it: $2"
  fi
  rm -f "$state/$1.seen"
  folder "$1" "${2%/*}"
}

control() { file "$@"; }

# listener ID ADDRESS PORT: the process id is used only while the listener still locks the file that holds it.
listener() {
  would "stop the listener on $2 port $3, if setup.sh started one" && return
  [ -s "$state/$1.pid" ] || return 0
  perl -MFcntl=:flock -e '
    open my $file, "<", shift or exit;
    exit if flock $file, LOCK_EX | LOCK_NB or not $!{EWOULDBLOCK};
    kill "TERM", 0 + <$file>;
    alarm 5;
    flock $file, LOCK_EX' "$state/$1.pid"
  note "stopped: the listener on $2 port $3"
  rm -f "$state/$1.pid" "$state/$1.contacts"
}

[ -n "$dry_run" ] || note "Residual state at $(now)"
@STEPS@
[ -n "$dry_run" ] || rm -f "$state/since"
if [ -z "$dry_run" ] && has auditctl && auditctl -l 2>/dev/null | grep -Eq '(-k |key=)metes$'; then
  note "REMAINS: the audit rules. Remove them with: auditctl -D -k metes"
fi
exit 0
