package app.metes.formats.agent;

import app.metes.formats.config.sandbox.KnownKeys;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.State;
import app.metes.text.Node;
import java.util.Set;
import java.util.regex.Pattern;

/** Commands that run with no approval. A few are known to start no other program, and the rest may. */
final class AllowedCommands {
    private static final Set<String> RUN_NO_OTHER = KnownKeys.words("""
        basename cat cd cmp cut date df diff dirname du echo grep head id jq ls mkdir nl pwd readlink realpath stat tail
        touch tr true uname uniq wc which whoami""");
    private static final Pattern RUN_ANY = Pattern.compile(
            "(?:(?:ba|z|da)?sh|python[\\d.]*|node|perl|ruby|php|deno|bun|npx|uvx|env|xargs|eval|source|pwsh|powershell"
                    + "|find|git|awk|make|timeout|docker|sudo|(?:npm|uv)(?: run)?)(?: -l?[ce])?");
    private static final Pattern SHELL_SYNTAX = Pattern.compile("[;&|<>`$\\n]");

    private AllowedCommands() {}

    private static boolean runsNoOther(String command) {
        return RUN_NO_OTHER.contains(command.split(" ", 2)[0])
                && !SHELL_SYNTAX.matcher(command).find();
    }

    /** @param prefix whether any arguments may follow */
    static void read(String pattern, boolean prefix, Node rule, Grants grants) {
        // A star that touches the program's name also stands for other programs.
        String command = pattern.replaceFirst("[: ]\\*++$", "");
        String start = command.replaceFirst("\\*$", "");
        if (start.startsWith("sudo")) {
            grants.expose(Kind.STANDING_PRIVILEGE.key(), rule, "sudo is approved in advance.");
        }
        if (start.isEmpty()) {
            grants.expose(Kind.TOOL_DENYLIST.key(), rule, "Any command is allowed unless a rule denies it.");
        } else if ((prefix || !start.equals(pattern)) && RUN_ANY.matcher(start).matches()) {
            grants.expose(
                    Kind.TOOL_DENYLIST.key(),
                    rule,
                    start + " is allowed with any arguments, so any code can run without approval.");
        } else if (!runsNoOther(command)) {
            grants.note(
                    Kind.TOOL_DENYLIST.key(),
                    State.UNKNOWN,
                    rule,
                    "This command needs no approval, and it may run other programs.");
        }
    }

    /** A command that runs outside the sandbox takes with it whatever it starts. */
    static void leavesSandbox(String command, String shell, Node rule, String detail, Grants grants) {
        grants.expose(Kind.UNSANDBOXED_TOOL.key(command), rule, detail);
        if (!runsNoOther(command)) {
            grants.note(
                    Kind.UNSANDBOXED_TOOL.key(shell),
                    State.UNKNOWN,
                    rule,
                    "This command leaves the sandbox, and it may run other programs.");
        }
    }
}
