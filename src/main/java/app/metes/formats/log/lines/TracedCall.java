package app.metes.formats.log.lines;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.formats.log.EventBuilder;
import app.metes.formats.log.Resources;
import app.metes.formats.log.SystemCalls;
import app.metes.model.fact.Action;
import app.metes.model.fact.Effect;
import app.metes.model.fact.Event;
import app.metes.model.fact.Resource;
import java.io.ByteArrayOutputStream;
import java.time.Duration;
import java.util.Arrays;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a traced call's arguments and result say. */
record TracedCall(String name, String arguments, @Nullable String result) {
    private static final Pattern DESCRIPTOR = Pattern.compile("(?:AT_FDCWD|\\d++)<(/[^<>]*+)[<>]");
    private static final Pattern INET = Pattern.compile(
            "sin6?_port=htons\\((\\d++)\\), (?:sin6_flowinfo=[^,]{1,40}+, )?(?:sin_addr=inet_addr\\(|inet_pton\\(AF_INET6, )\"([^\"]{1,60}+)\"");
    private static final Pattern UNIX = Pattern.compile("sun_path=(@?)\"([^\"]{0,512}+)\"");
    private static final Pattern ERRNO = Pattern.compile("(?:-1|\\?) (E[A-Z0-9_]++)");
    private static final Pattern DURATION = Pattern.compile(" <(\\d{1,6}+\\.\\d{1,9}+)>\\s*+$");
    private static final Pattern BY_DESCRIPTOR =
            Pattern.compile("p?(?:read|write)(?:64|v2?)?|getdents(?:64)?|f(?!stat\\w*at|\\w+at2?$)\\w++");
    private static final Set<String> OTHERS_WITH_PATHS = Set.of("chdir", "chroot", "mount", "umount2", "pivot_root");

    /** As {@code -T} gives it, or zero. */
    static Duration duration(String result) {
        Matcher duration = DURATION.matcher(result);
        return duration.find() ? Duration.parse("PT" + duration.group(1) + "S") : Duration.ZERO;
    }

    Event describe(EventBuilder event) {
        Action action = SystemCalls.action(name);
        String flags = "";
        if (action == Action.CONNECT || name.equals("bind")) {
            address(event);
        } else if (BY_DESCRIPTOR.matcher(name).matches()) {
            event.names(action == Action.OTHER ? null : Resources.path(descriptor(arguments), null));
        } else if (action != Action.OTHER || OTHERS_WITH_PATHS.contains(name)) {
            flags = paths(event);
        }
        if (result != null) {
            Matcher errno = ERRNO.matcher(result);
            if (errno.lookingAt()) {
                event.failedWith(errno.group(1));
            } else if (!result.startsWith("?")) {
                boolean masked = SystemCalls.opens(name)
                        && result.contains("<char 1:3>")
                        && !arguments.contains("\"/dev/null\"");
                event.effect(masked ? Effect.ON_MASK : SystemCalls.onSuccess(name));
                event.names(SystemCalls.opens(name) ? Resources.path(descriptor(result), null) : null);
            }
        }
        return event.action(
                        SystemCalls.opens(name)
                                ? SystemCalls.ofOpen(flags)
                                : raises() ? Action.RAISE_PRIVILEGE : action)
                .names(Resource.Type.SYSCALL, name)
                .build();
    }

    private boolean raises() {
        if (SystemCalls.userArguments(name) > 0) {
            return Arrays.stream(arguments.split("[)<]", -1)[0].split(","))
                    .anyMatch(user -> user.strip().equals("0"));
        }
        return (SystemCalls.takesNamespaceFlags(name) && arguments.contains("CLONE_NEW"))
                || (name.equals("capset") && result != null && result.contains("EPERM"));
    }

    /** The address comes after any data that is sent, in which a quote would be escaped. */
    private void address(EventBuilder event) {
        Matcher inet = INET.matcher(arguments);
        Matcher unix = UNIX.matcher(arguments);
        if (inet.find()) {
            event.names(Resources.endpoint(unescape(inet.group(2)), inet.group(1)));
        } else if (unix.find()) {
            event.names(Resources.socket(unix.group(1) + unescape(unix.group(2)), null));
        }
    }

    /**
     * Names the call's paths. Of a new link only the link itself counts.
     *
     * @return the arguments that follow them
     */
    private String paths(EventBuilder event) {
        boolean links = name.matches("(?:sym)?link(?:at)?");
        int count = links || name.startsWith("rename") || name.equals("mount") ? 2 : 1;
        int from = 0;
        for (int i = 0; i < count; i++) {
            int open = arguments.indexOf('"', from);
            if (open < 0) {
                break;
            }
            int close = open + 1;
            while (close < arguments.length() && arguments.charAt(close) != '"') {
                close += arguments.charAt(close) == '\\' ? 2 : 1;
            }
            if (close >= arguments.length()) {
                break;
            }
            String directory = descriptor(arguments.substring(from, open));
            String path = unescape(arguments.substring(open + 1, close));
            if (!links || i == 1) {
                event.names(path.isEmpty() ? Resources.path(directory, null) : Resources.path(path, directory));
            }
            from = close + 1;
        }
        int end = arguments.indexOf(')', from);
        return arguments.substring(from, end < 0 ? arguments.length() : end);
    }

    /** The path that {@code -y} prints beside a leading descriptor. */
    private static @Nullable String descriptor(String text) {
        Matcher descriptor = DESCRIPTOR.matcher(text.startsWith(", ") ? text.substring(2) : text);
        return descriptor.lookingAt() ? unescape(descriptor.group(1)) : null;
    }

    private static String unescape(String text) {
        if (text.indexOf('\\') < 0) {
            return text;
        }
        byte[] in = text.getBytes(UTF_8);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        for (int at = 0; at < in.length; ) {
            byte next = in[at++];
            if (next != '\\' || at == in.length) {
                out.write(next);
            } else if (in[at] == 'x' || Character.digit(in[at], 8) >= 0) {
                int radix = in[at] == 'x' ? 16 : 8;
                int end = Math.min(in.length, at + 3);
                int value = 0;
                for (at += radix / 16; at < end && Character.digit(in[at], radix) >= 0; at++) {
                    value = value * radix + Character.digit(in[at], radix);
                }
                out.write(value);
            } else {
                int control = "tnvfr".indexOf(in[at]);
                out.write(control < 0 ? in[at] : '\t' + control);
                at++;
            }
        }
        return out.toString(UTF_8);
    }
}
