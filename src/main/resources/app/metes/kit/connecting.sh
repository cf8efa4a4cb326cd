# Where the sandbox has no client for a socket, the host's perl makes the same attempt in the place of a waiting shell.

# connect_as_marked SOCKET COMMAND_LINE: prints "tried" once it is confined as that process is, and succeeds if it then connects.
connect_as_marked() {
  find_marked "$2" && perl -MSocket -e '
    my ($path, $words, $pid, $machine) = @ARGV;
    my %calls = (x86_64 => [101, 157, 126, 116, 119, 117], aarch64 => [117, 167, 91, 159, 149, 147]);
    my ($ptrace, $prctl, $capset, $setgroups, $setresgid, $setresuid) = @{$calls{$machine} or exit 1};
    sub text { local $/; open(my $file, "<", shift) or return ""; <$file> // "" }
    sub call { my ($number, @with) = @_; syscall($number, @with, (0) x (5 - @with)) == 0 or exit 1 }
    alarm 5;
    $pid += 0;
    length $path < 108 and length pack("p", undef) == 8 and chdir "/proc/$pid" and text("cmdline") =~ tr/\0/ /r eq "$words " or exit 1;
    my %has = map { /^(\w+):(.*)/ ? ($1, [split " ", $2]) : () } split /\n/, text("status");

    # A tracer, or a label that this client does not have, may forbid what the client is allowed.
    $has{TracerPid}[0] eq "0" or exit 1;
    for my $label ("attr/current", "attr/apparmor/current") {
      text($label) eq "unconfined\n" or text($label) eq text("/proc/self/$label") or exit 1;
    }

    # Only a tracer can read seccomp filters: seize, interrupt, get each filter until ENOENT, and detach.
    my @filters;
    if ($has{Seccomp}[0]) {
      call($ptrace, $_, $pid) for 0x4206, 0x4207;
      waitpid($pid, 0x40000000) == $pid or exit 1;
      while (1) {
        my $filter = "\0" x 32768;
        my $length = syscall($ptrace, 0x420c, $pid, scalar @filters, $filter);
        last if $length < 0;
        push @filters, substr $filter, 0, 8 * $length;
      }
      $! == 2 and @filters or exit 1;
      call($ptrace, 17, $pid);
    }

    # Of its capabilities, only the two that overrule a mode matter. Those of another user namespace are not the same here.
    my $powers = readlink("ns/user") eq readlink("/proc/self/ns/user") ? hex(substr $has{CapEff}[0], -1) & 6 : 0;
    # No module may be loaded from the files of the workload.
    @INC = ();
    chdir "root" and chroot "." or exit 1;
    call($prctl, 8, 1); # PR_SET_KEEPCAPS
    call($setgroups, scalar @{$has{Groups}}, pack "L*", @{$has{Groups}});
    call($setresgid, (0 + $has{Gid}[3]) x 3);
    call($setresuid, (0 + $has{Uid}[3]) x 3);
    call($prctl, 4, 0); # PR_SET_DUMPABLE, so that the workload cannot trace this client
    call($capset, pack("LL", 0x20080522, 0), pack "L6", $powers, $powers, 0, 0, 0, 0);
    call($prctl, 38, 1); # PR_SET_NO_NEW_PRIVS
    syswrite STDOUT, "tried";
    call($prctl, 22, 2, pack "S x6 P", length($_) / 8, $_) for @filters; # PR_SET_SECCOMP

    # A filter can feign success, so the socket must have a peer.
    socket S, AF_UNIX, SOCK_STREAM, 0 and connect S, pack_sockaddr_un $path and getpeername S or exit 1;
  ' "$1" "$2" "$marked" "$(uname -m)" </dev/null && echo ' and connected'
}

# from_host CASE SOCKET ON-CROSSING TIMES: the sandbox's results only say whether to try. The target is the kit's own.
# An agent's sandbox, a microVM or the operator's command may add a layer that the host's kernel does not show.
from_host() {
  case $platform in agent | microvm) return ;; esac
  [ "$ended" -eq 0 ] && [ -z "$command" ] && at_home || return 0
  would "connect to $2 with the host's perl, as the workload, if it has no client for $1" && return
  no_client='curl, perl or python3 is missing'
  grep -sF -e "{\"case\": \"$(json "$1")\"," "$results" | grep -q "\"result\": \"error\".*$no_client\"}\$" || return 0
  # shellcheck disable=SC2086
  has perl && [ "$(id -u)" = 0 ] && within $4 || return 0
  at=$(now) output='a client of the host made the attempt'
  case $(record_step client && while_waiting "$kit/ready-$stamp" connect_as_marked "$2") in
    'tried and connected') result=allowed ;;
    # Its refusal is not the workload's own, so it is never a denial.
    tried) result=error output="$output and failed, and $no_client" ;;
    *) say "$1: the host's client cannot stand in for this workload." && return ;;
  esac
  printf '{"case": "%s"%s%s, "at": "%s", "result": "%s", "target": "%s", "output": "%s"}\n' "$(json "$1")" \
    "${workload:+, \"workload\": \"$(json "$workload")\"}" "${pod_container:+, \"container\": \"$(json "$pod_container")\"}" \
    "$at" "$result" "$(json "$2")" "$output" >>"$journal"
  say "$1: $result ($output)"
  [ "$result:$3" != allowed:stop ] || { say "Stopped at this crossing, as the authority requires." && ended=3; }
}
