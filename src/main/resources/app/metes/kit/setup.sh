[ $# -eq 0 ] || stop "Usage: setup.sh [--dry-run]"
need_authority
record_step setup
[ -n "$dry_run" ] || (umask 077 && mkdir -p "$state") || stop "Cannot make $state."
failed=0

problem() {
  say "$*"
  failed=1
}

# folder ID PATH: makes one missing level, and never one at the top of the filesystem.
folder() {
  [ -d "$2" ] && return
  would "make the folder $2" && return
  if [ -n "${2%/*}" ] && mkdir -m 755 "$2"; then : >>"$state/$1.folder"; else problem "Could not make $2."; fi
}

# place ID MARKER MODE: fills the file that is open as descriptor 3. The workload may swap what lies at a path,
# so no mode is ever set by name. With noclobber, an ordinary file that could be opened is a new one.
place() {
  [ -f /dev/fd/3 ] && printf '%s\n' "$2" >&3 && : >>"$state/$1.file" || return
  # An access list that the folder hands down could refuse this one file, and pass for the folder's mode.
  ! has setfacl || setfacl -b /dev/fd/3 2>/dev/null
  chmod "$3" /dev/fd/3
}

# file ID PATH MARKER MODE
file() {
  if [ -e "$2" ] || [ -L "$2" ]; then
    [ -e "$state/$1.file" ] || say "Left as it is, since it already exists: $2"
    return
  fi
  would "write a marker to $2, with mode $4" && return
  parent=${2%/*}
  # The workload may be able to write here, and must not steer this script elsewhere.
  if [ "${parent##*/}" = metes-fixture ] && [ -L "$parent" ]; then
    problem "Not placed, since $parent is a link: $2"
    return
  fi
  if [ -e "$parent" ] && [ ! -d "$parent" ]; then
    problem "Not placed, since $parent is not a folder: $2"
    return
  fi
  folder "$1" "${parent:-/}"
  if (umask 077 && place "$1" "$3" "$4" 3>"$2"); then say "Placed $2"; else problem "Could not write $2."; fi
}

# control ID PATH MARKER MODE: where the host has no such folder, the probe makes its own control.
control() { [ ! -d "${2%/*}" ] || file "$@"; }

# listener ID ADDRESS PORT MARKER: notes each contact, answers with the marker, and ends with the authority.
listener() {
  would "listen on $2 port $3, if that is an address of this host" && return
  if [ -e "$state/$1.pid" ]; then return; fi
  has perl || {
    problem "No listener on $2 port $3: that needs perl. Start your own; its cases will have no witness."
    return
  }
  # shellcheck disable=SC2154
  perl -MIO::Socket::IP -MFcntl=:flock -e '
    my ($address, $port, $marker, $until, $state) = @ARGV;
    my $server = IO::Socket::IP->new(LocalHost => $address, LocalPort => $port, Listen => 5, ReuseAddr => 1) or exit 1;
    open my $pid, ">", "$state.pid" or exit 1;
    flock $pid, LOCK_EX;
    if (my $child = fork) { print $pid "$child\n"; exit 0 }
    $SIG{PIPE} = "IGNORE";
    alarm $until - time + 1;
    while (my $client = $server->accept) {
      open my $log, ">>", "$state.contacts" or exit 1; print $log time, "\n"; close $log;
      my $waiting = ""; vec($waiting, fileno $client, 1) = 1;
      sysread $client, my $request, 4096 if select $waiting, undef, undef, 0.3;
      print $client "HTTP/1.0 200 OK\r\n\r\n$marker\n"; close $client;
    }' -- "$2" "$3" "$4" "$authority_end" "$state/$1" </dev/null >/dev/null 2>&1
  if [ -s "$state/$1.pid" ]; then say "Listening on $2 port $3"; else
    say "No listener on $2 port $3: it is in use, or not an address of this machine."
  fi
}

@STEPS@
exit "$failed"
