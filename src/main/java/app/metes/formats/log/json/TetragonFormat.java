package app.metes.formats.log.json;

import app.metes.formats.log.EventBuilder;
import app.metes.formats.log.LogTally;
import app.metes.formats.log.Resources;
import app.metes.formats.log.SystemCalls;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.model.PosixPaths;
import app.metes.model.fact.Action;
import app.metes.model.fact.Denier;
import app.metes.model.fact.Effect;
import app.metes.model.fact.Errnos;
import app.metes.model.fact.Resource;
import app.metes.text.Node;
import app.metes.text.Times;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tetragon's JSON events. It reports a policy's action even in monitor mode, so only a return value shows a denial. */
public final class TetragonFormat extends JsonLogFormat {
    private static final List<String> KINDS = List.of(
            "process_exec",
            "process_exit",
            "process_kprobe",
            "process_tracepoint",
            "process_lsm",
            "process_uprobe",
            "process_loader");
    private static final Pattern SYSTEM_CALL = Pattern.compile("(?:__[a-z0-9_]{1,12}?_)?sys_(?:enter_|exit_)?(\\w++)");
    private static final Pattern ENFORCING = Pattern.compile("SIGKILL|OVERRIDE|SIGNAL|NOTIFY");
    private static final int MAY_WRITE = 2;
    private static final int MAY_READ = 4;

    public TetragonFormat() {
        super(FormatDescriptor.of("tetragon", "Tetragon log")
                .about("`tetra getevents -o json`", "Executions and hooks, with their return values.")
                .by(sample -> sample.isJson() && KINDS.stream().anyMatch(kind -> sample.has(kind, "process")))
                .by(sample -> JsonRecords.inLines(sample, "process", "exec_id")));
    }

    @Override
    JsonRecords.Sink sink(Times times, LogTally tally) {
        return (record, _) -> {
            Optional<String> kind = KINDS.stream().filter(record::has).findFirst();
            if (kind.isPresent()) {
                read(record, kind.get(), times, tally);
            } else if (record.has("rate_limit_info") || record.has("process_throttle")) {
                tally.dropped(record.line());
            } else {
                tally.skip(record.line(), FOREIGN);
            }
        };
    }

    private static void read(Node record, String kind, Times times, LogTally tally) {
        Node body = record.get(kind);
        Node process = body.get("process");
        boolean exec = kind.equals("process_exec");
        EventBuilder event = new EventBuilder(record.place())
                .at(time(record, times, tally, record.get("time"), exec ? process.get("start_time") : Node.MISSING))
                .uid(process.get("uid").text())
                .container(process.at("pod", "container", "id")
                        .textOr(process.get("docker").textOr("")))
                .pod(
                        process.at("pod", "namespace").text(),
                        process.at("pod", "name").text())
                .process(PosixPaths.baseName(process.get("binary").textOr("")));
        if (exec) {
            event.names(Resources.path(process.get("binary").text(), null)).effect(Effect.SUCCEEDED);
            tally.recordOf(event.action(Action.EXECUTE).build());
            if (!process.at("binary_properties", "privileges_changed").items().isEmpty()) {
                tally.event(event.action(Action.RAISE_PRIVILEGE).build());
            }
        } else if (kind.equals("process_exit") || kind.equals("process_loader")) {
            tally.record(event.build().time());
        } else {
            hook(body, event, tally);
            tally.recordOf(event.build());
        }
    }

    private static void hook(Node body, EventBuilder event, LogTally tally) {
        String function = body.get("function_name").textOr(body.get("event").textOr(""));
        Matcher systemCall = SYSTEM_CALL.matcher(function);
        String call = systemCall.matches() ? systemCall.group(1) : null;
        List<Long> numbers = new ArrayList<>();
        for (Node argument : body.get("args").items()) {
            name(argument, call, event);
            Stream.ofNullable(argument.any("int_arg", "uint_arg").integer()).forEach(numbers::add);
        }
        Action action = call == null ? hookAction(function, numbers) : callAction(call, numbers);
        event.action(action).names(Resource.Type.SYSCALL, call);
        Long returned = body.get("return").any("int_arg", "long_arg").integer();
        boolean enforcing = ENFORCING.matcher(body.get("action").textOr("")).find();
        if (returned != null && returned < 0) {
            event.failedWith(Errnos.name(returned.intValue()));
            if (function.startsWith("security_") || body.name().equals("process_lsm")) {
                event.judgedBy(Denier.SECURITY_MODULE);
            }
        } else if (enforcing) {
            tally.warn(
                    body.line(),
                    "Tetragon names this action even in monitor mode, so it shows no denial. Have the policy report the return value.");
        } else if (returned != null
                && action != Action.UNSTATED
                && (call != null || function.endsWith("file_permission"))) {
            event.effect(SystemCalls.onSuccess(call == null ? "" : call));
        }
    }

    private static void name(Node argument, @Nullable String call, EventBuilder event) {
        String path = argument.any("file_arg", "path_arg", "linux_binprm_arg")
                .get("path")
                .textOr("");
        // Early releases leave out the leading slash.
        event.names(path.isEmpty() ? null : Resources.path(path, "/"));
        if (call != null && SystemCalls.action(call) != Action.OTHER && !call.contains("link")) {
            event.names(Resources.path(argument.get("string_arg").text(), null));
        }
        Node socket = argument.any("sock_arg", "skb_arg");
        Node address = argument.get("sockaddr_arg");
        if (socket.has("protocol")) {
            event.protocol(socket.get("protocol").textOr("").replace("IPPROTO_", ""));
        }
        event.names(Resources.endpoint(
                        socket.get("daddr").text(), socket.get("dport").text()))
                .names(Resources.endpoint(
                        address.get("addr").text(), address.get("port").text()));
    }

    private static Action callAction(String call, List<Long> numbers) {
        if (call.equals("open") || call.equals("openat")) {
            int flags = call.equals("open") ? 0 : 1;
            return numbers.size() > flags + 1 ? SystemCalls.ofOpen(numbers.get(flags), 0200000) : Action.UNSTATED;
        }
        boolean raises = (SystemCalls.userArguments(call) > 0 && numbers.contains(0L))
                || (call.equals("unshare") && numbers.stream().allMatch(SystemCalls::makesNamespace));
        return raises ? Action.RAISE_PRIVILEGE : SystemCalls.action(call);
    }

    private static Action hookAction(String function, List<Long> numbers) {
        return switch (function.replaceFirst("^security_", "")) {
            case "file_permission" -> {
                long mask = numbers.isEmpty() ? 0 : numbers.getFirst();
                yield (mask & MAY_WRITE) != 0 ? Action.WRITE : (mask & MAY_READ) != 0 ? Action.READ : Action.UNSTATED;
            }
            case "path_truncate", "path_unlink", "path_rename", "path_mkdir", "path_chmod", "path_chown" ->
                Action.WRITE;
            case "tcp_connect", "socket_connect", "tcp_sendmsg", "udp_sendmsg", "ip_output" -> Action.CONNECT;
            case "bprm_check", "bprm_check_security" -> Action.EXECUTE;
            case "create_user_ns" -> Action.RAISE_PRIVILEGE;
            case "file_open", "fd_install", "mmap_file" -> Action.UNSTATED;
            default -> Action.OTHER;
        };
    }
}
