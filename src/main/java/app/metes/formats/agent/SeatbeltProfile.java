package app.metes.formats.agent;

import app.metes.formats.spi.Document;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.model.English;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.State;
import app.metes.text.Node;
import app.metes.text.Trees;
import app.metes.text.Unreadable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A profile for macOS's sandbox-exec. What it allows is exposed; a denial of only some paths or hosts is not subtracted. */
public final class SeatbeltProfile extends AgentFormat {
    static final String STARTS_OUTSIDE = "Commands may ask macOS to start a program, which then has no sandbox.";

    private static final Pattern FRAGMENT =
            Pattern.compile("^\\((?:allow|deny)\\s++(?:default\\b|(?:file|network|process|mach|sysctl)[-*])");
    private static final List<String> LAUNCHES = List.of("appleevent-send", "lsopen", "job-creation");

    /** Operations that are read below, or that stay inside the sandbox. */
    private static final Pattern KNOWN_OPERATION =
            Pattern.compile("default|(?:file|network|process|ipc)[-*].*|signal|sysctl-read|mach-lookup"
                    + "|system-socket|system-info|pseudo-tty|iokit-get-properties|user-preference-read|"
                    + String.join("|", LAUNCHES));

    private static final Pattern VERSION = Pattern.compile("^\\s*+\\(version \\d\\)");
    private static final Pattern RULE = Pattern.compile("\\((?:allow|deny) (?:default|file|network|process)");
    private static final Pattern TOKEN =
            Pattern.compile(";.*+|#\\|(?s:.*?)\\|#|#?\"(?:[^\"\\\\]++|\\\\(?s:.))*+\"|[()\\n]|[^\\s()\";]++");
    /** Any other word in a rule may be a filter. */
    private static final Pattern OPERATION = Pattern.compile("[a-z][a-z\\d-]*+\\*?");

    private static final Kind[] GOVERNED = {
        Kind.OPEN_EGRESS, Kind.HOST_PATH, Kind.HOST_PORT, Kind.HOST_SERVICE_SOCKET, Kind.RUNTIME_SOCKET
    };

    public SeatbeltProfile() {
        super(
                FormatDescriptor.of("seatbelt", "Seatbelt profile")
                        .about(
                                "A macOS `sandbox-exec` profile (`.sb`)",
                                "Readable and writable paths, connections, listening ports and Mach services. A parameter"
                                        + " is shown as `$NAME`. A fragment with no `(version 1)` closes nothing.")
                        .checkedAgainst("published profiles in version 1 of the language")
                        .by(sample -> sample.anyLine(VERSION)
                                && RULE.matcher(sample.text()).find()
                                && !sample.has("apiVersion"))
                        .by(sample -> sample.anyLine(FRAGMENT)
                                && sample.lines().stream()
                                        .filter(line -> !line.strip().startsWith(";"))
                                        .limit(2)
                                        .anyMatch(line -> line.startsWith("("))),
                KnownSettings.ANY);
    }

    @Override
    void readEach(Node root, Grants grants) {
        grants.reading(root).record();
        grants.describesCommands(root);
        grants.expose(Kind.SHARED_KERNEL.key(), root.get("kernel"), "The sandbox is made by the host's own kernel.");
        readForms(root, grants);
        allowed(root, "file-read-data").forEach(filter -> path(filter, true, grants));
        Stream.of("file-write-data", "file-write-create")
                .flatMap(write -> allowed(root, write))
                .forEach(filter -> path(filter, false, grants));
        Stream.of(Kind.OPEN_EGRESS, Kind.DNS)
                .forEach(kind -> grants.note(
                        kind.key(), State.CLOSED, root.get(0), "The profile allows no connection to another host."));
        allowed(root, "network-outbound")
                .forEach(filter -> arguments(filter).forEach(address -> outbound(filter, address, grants)));
        allowed(root, "network-inbound").forEach(filter -> {
            String address = argument(filter).replaceFirst("^localhost:", "");
            grants.expose(
                    Kind.HOST_PORT.key(address.matches("\\d+") ? address : "*"),
                    filter,
                    "Commands may listen on " + English.or(argument(filter), "any port") + ".");
        });
        allowed(root, "mach-lookup")
                .forEach(filter ->
                        arguments(filter).forEach(service -> grants.service(English.or(service, "*"), filter)));
        LAUNCHES.forEach(operation -> allowed(root, operation)
                .forEach(filter -> grants.expose(Kind.UNSANDBOXED_TOOL.key(operation), filter, STARTS_OUTSIDE)));
    }

    private static void readForms(Node root, Grants grants) {
        if (!isWhole(root)) {
            grants.doubt(
                    root.get(0),
                    "With no (version 1), this is only a part of a profile, so it closes nothing. Import the whole profile.");
        }
        root.items().stream()
                .filter(form -> form.isArray() && !head(form).matches("version|allow|deny|debug"))
                .forEach(form -> grants.unread(
                        form,
                        "Metes does not follow (" + head(form) + " …), which may allow more.",
                        Stream.of(GOVERNED).map(Kind::key).toArray(InterfaceKey[]::new)));
        for (Node form : root.descendants()) {
            if (head(form).equals("with") && argument(form).equals("no-sandbox")) {
                grants.expose(
                        Kind.UNSANDBOXED_TOOL.key("process-exec"), form, "Some programs start outside the sandbox.");
            } else if (head(form).equals("allow")) {
                form.texts().stream()
                        .skip(1)
                        .filter(KNOWN_OPERATION.asMatchPredicate().negate())
                        .forEach(word ->
                                grants.doubt(form, "Metes does not know what " + Unreadable.quote(word) + " allows."));
            }
        }
    }

    private static boolean isWhole(Node root) {
        return root.items().stream().anyMatch(form -> head(form).equals("version"));
    }

    /** The filters under which an operation is allowed. A rule stands for itself where it has none. */
    private static Stream<Node> allowed(Node root, String operation) {
        Map<String, List<Node>> byWord = new LinkedHashMap<>();
        boolean denied = false;
        for (Node rule : root.descendants().stream()
                .filter(form -> head(form).matches("allow|deny"))
                .toList()) {
            List<Node> filters = rule.items().stream()
                    .skip(1)
                    .filter(item -> item.isArray() && !head(item).equals("with"))
                    .toList();
            for (String word : rule.texts()) {
                boolean covers = word.endsWith("*")
                        ? operation.startsWith(word.substring(0, word.length() - 1))
                        : word.equals(operation);
                if ((covers || word.equals("default")) && head(rule).equals("allow")) {
                    byWord.computeIfAbsent(word, _ -> new ArrayList<>())
                            .addAll(filters.isEmpty() ? List.of(rule) : filters);
                } else if ((covers || word.equals("default"))
                        && filters.isEmpty()
                        && rule.texts().stream().allMatch(OPERATION.asMatchPredicate())
                        && rule.parent().equals(root)) {
                    byWord.remove(word);
                    byWord.remove("default");
                    denied = true;
                }
            }
        }
        return Stream.concat(
                        byWord.values().stream().flatMap(List::stream),
                        denied || !isWhole(root) ? Stream.empty() : Stream.of(root.get(0)))
                .flatMap(SeatbeltProfile::alternatives);
    }

    /** Of conditions that must all hold, any one is an upper bound. A negation is no bound, and stands for everything. */
    private static Stream<Node> alternatives(Node filter) {
        List<Node> parts = filter.items().stream().skip(1).toList();
        return switch (head(filter)) {
            case "require-any" -> parts.stream().flatMap(SeatbeltProfile::alternatives);
            case "require-all" ->
                parts.stream()
                        .filter(part -> !head(part).equals("require-not"))
                        .findFirst()
                        .map(SeatbeltProfile::alternatives)
                        .orElse(Stream.of(filter));
            default -> Stream.of(filter);
        };
    }

    private static void path(Node filter, boolean readOnly, Grants grants) {
        String verb = readOnly ? "Commands may read " : "Commands may write ";
        if (head(filter).matches("subpath|literal|path")) {
            filter.items().stream().skip(1).forEach(item -> {
                String path = text(item);
                // The literal root is that one folder, and not the tree under it.
                boolean harmless = !head(filter).equals("subpath")
                        && path.matches("/|/dev/(null|zero|u?random|std\\w+|ptmx|tty\\w*)");
                if (!harmless) {
                    grants.hostPath(path, readOnly, filter, verb + "here.");
                }
            });
        } else if (head(filter).matches("allow|version|require-not|require-all")) {
            grants.hostPath("/", readOnly, filter, verb + "all that the user can, unless a later rule denies it.");
        } else if (!(head(filter).equals("regex") && argument(filter).matches("\\^/dev/tty[^|]*"))) {
            grants.unread(filter, "Metes does not read this filter of paths.", Kind.HOST_PATH.key());
        }
    }

    private static void outbound(Node filter, String address, Grants grants) {
        boolean overIp = head(filter).matches("remote|local")
                && !filter.get(1).textOr("").startsWith("unix");
        if (head(filter).equals("remote") && address.startsWith("localhost:")) {
            grants.destination(address, filter, "Commands may connect to this port of the host.");
            grants.note(
                    Kind.OPEN_EGRESS.key(),
                    State.UNKNOWN,
                    filter,
                    "What listens on " + address + ", such as a proxy, decides what may leave.");
        } else if (overIp && address.matches("[$~].*")) {
            grants.unread(
                    filter, "The address is a parameter, which the profile does not show.", Kind.OPEN_EGRESS.key());
        } else if (!overIp && address.matches("[/~$].*")) {
            grants.socket(address, filter);
        } else if (address.equals("unix-socket")) {
            grants.everySocket(filter);
        } else if (head(filter).matches("allow|version|remote|local|require-not|require-all")) {
            grants.expose(
                    Kind.OPEN_EGRESS.key(),
                    filter,
                    "Commands may connect to any address"
                            + (address.matches("\\*:\\d+") ? ", on port " + address.substring(2) + "." : "."));
            grants.hostSockets(filter, "Outbound connections are allowed.");
        } else {
            grants.notUnderstood(filter, Kind.OPEN_EGRESS, Kind.HOST_SERVICE_SOCKET, Kind.RUNTIME_SOCKET);
        }
    }

    private static String head(Node form) {
        return form.get(0).textOr("");
    }

    private static String argument(Node filter) {
        return arguments(filter).getLast();
    }

    /** What a filter names, after its protocol if it has one. A whole rule names one empty text. */
    private static List<String> arguments(Node filter) {
        List<Node> items = filter.items();
        return head(filter).matches("allow|version|require-.*") || items.size() < 2
                ? List.of("")
                : items.stream()
                        .skip(head(filter).matches("remote|local") && items.size() > 2 ? 2 : 1)
                        .map(SeatbeltProfile::text)
                        .toList();
    }

    /** A parameter is shown as a variable, since its value comes from the command line. */
    private static String text(Node value) {
        return switch (head(value)) {
            case "" -> value.textOr("");
            case "param" -> argument(value).matches("_?HOME(_DIR)?") ? "~" : "$" + argument(value);
            default -> value.items().stream().skip(1).map(SeatbeltProfile::text).collect(Collectors.joining());
        };
    }

    /** Its lists are rewritten as JSON arrays, line for line, so that places and limits are those of any other tree. */
    @Override
    List<Node> roots(Document document) {
        StringBuilder json = new StringBuilder("[");
        int depth = 0;
        for (Matcher tokens = TOKEN.matcher(document.text()); tokens.find(); ) {
            String token = tokens.group();
            depth += token.equals("(") ? 1 : token.equals(")") ? -1 : 0;
            if (depth < 0) {
                break;
            } else if (token.matches("[()]")) {
                json.append(token.equals("(") ? "[" : "],");
            } else if (depth > 0 && !token.matches("(?s)\\n|;.*|#\\|.*")) {
                json.append('"')
                        .append(token.replaceAll("^#?\"|[\"\\\\\\p{Cntrl}]", ""))
                        .append("\",");
            }
            json.append(token.replaceAll("[^\\n]", ""));
        }
        if (depth != 0) {
            throw document.fault("its brackets do not match, so it may be cut short. Collect it again.");
        }
        return Trees.json(json.append(']').toString(), document.name());
    }
}
