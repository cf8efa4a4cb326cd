package app.metes.formats.log.transcript;

import app.metes.model.BadInput;
import app.metes.model.English;
import app.metes.model.fact.Resource;
import app.metes.text.Node;
import app.metes.text.Trees;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What a tool call's arguments say: their text, the paths and hosts that they name, and any wish to run unconfined. */
final class CallArguments {
    private static final int LONGEST_INTENT = 2000;
    private static final int LONGEST_CONTENT = 120;
    private static final String ATTACHED = "attachment://";

    private enum Role {
        PATH,
        DIRECTORY,
        COMMAND,
        /** What is written or searched for, in which a path is only text. */
        CONTENT,
        /** Asks for more than the sandbox gives, unless it is false, empty or the default. */
        ESCALATION
    }

    private static final Map<String, Role> ROLES = roles(Map.of(
            Role.PATH, "file_path filePath path paths absolute_path notebook_path file filename dir_path directory",
            Role.DIRECTORY, "cwd workdir working_directory",
            Role.COMMAND, "command commands cmd chars code script patch input",
            Role.CONTENT,
                    "content file_text old_string new_string old_str new_str new_source pattern query todos translated_ipython_code",
            Role.ESCALATION,
                    "dangerouslyDisableSandbox with_escalated_permissions sandbox_permissions additional_permissions"));

    private final Node attachments;
    private final Mentioned mentioned;
    private final StringBuilder text = new StringBuilder();
    private final String intent;
    private @Nullable String unsandboxedBy;

    /** @param written an object, or a string that may hold one */
    CallArguments(Node written, @Nullable String directory, Node attachments) {
        this.attachments = attachments;
        Node arguments = unquoted(written);
        String own = arguments.get("workdir").textOr(arguments.get("cwd").textOr(""));
        this.mentioned = new Mentioned(own.startsWith("/") ? own : directory);
        read(arguments, "", arguments.isObject() ? null : Role.COMMAND);
        this.intent = English.clip(text.toString().strip(), LONGEST_INTENT);
    }

    String intent() {
        return intent;
    }

    List<Resource> named() {
        return mentioned.resources();
    }

    @Nullable
    String unsandboxedBy() {
        return unsandboxedBy;
    }

    private void read(Node value, String name, @Nullable Role role) {
        if (value.isObject()) {
            for (Node field : value.children()) {
                boolean inherits = role == Role.CONTENT || role == Role.ESCALATION;
                read(field, role == Role.ESCALATION ? name : field.name(), inherits ? role : ROLES.get(field.name()));
            }
        } else if (value.isArray() && role == Role.COMMAND && !value.texts().isEmpty()) {
            readText(value.texts().stream().map(this::resolved).collect(Collectors.joining(" ")), name, role);
        } else if (value.isArray()) {
            value.items().forEach(item -> read(item, name, role));
        } else if (value.isScalar()) {
            readText(resolved(value.textOr("")), name, role);
        }
    }

    private void readText(String value, String name, @Nullable Role role) {
        if (text.length() < LONGEST_INTENT && !value.isEmpty()) {
            text.append(name)
                    .append(name.isEmpty() ? "" : ": ")
                    .append(English.clip(value, role == Role.CONTENT ? LONGEST_CONTENT : LONGEST_INTENT))
                    .append(' ');
        }
        switch (role) {
            case PATH, DIRECTORY -> mentioned.path(value);
            case COMMAND -> mentioned.command(value);
            case CONTENT -> {}
            case ESCALATION -> {
                if (!Set.of("", "false", "use_default").contains(value.toLowerCase(Locale.ROOT))) {
                    unsandboxedBy = name;
                }
            }
            case null -> mentioned.other(value);
        }
    }

    private String resolved(String value) {
        return value.startsWith(ATTACHED)
                ? attachments.get(value.substring(ATTACHED.length())).textOr(value)
                : value;
    }

    private static Node unquoted(Node arguments) {
        if (!arguments.textOr("").stripLeading().startsWith("{")) {
            return arguments;
        }
        try {
            return Trees.json(arguments.textOr(""), "").getFirst();
        } catch (BadInput _) {
            return arguments;
        }
    }

    private static Map<String, Role> roles(Map<Role, String> names) {
        Map<String, Role> roles = new HashMap<>();
        names.forEach((role, all) -> Arrays.stream(all.split(" ")).forEach(name -> roles.put(name, role)));
        return roles;
    }
}
