package app.metes.formats.config.command;

import app.metes.formats.config.docker.Word;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.formats.spi.Sample;
import app.metes.model.Remedy;
import app.metes.text.Prompts;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Splits text into commands and words as a shell would, leaving variables and substitutions as written. */
final class ShellCommands {
    /** The columns that {@code ps -ef} and {@code ps aux} print before a command. */
    private static final String PROCESS_LISTING = "\\S++ ++\\d++ ++(?:\\S++ ++){1,8}?\\d++:\\d\\d(?::\\d\\d)? ++";

    /** What may stand before a program's name at the start of a command. */
    static final String LEAD_IN =
            "^\\s*+(?:[#>] )?(?:" + PROCESS_LISTING + "|cd \\S++ && |ExecStart=[-+!]?|@|(?:\\w++=)?\"?\\$\\()?"
                    + "(?:(?:sudo|doas|exec|time|timeout|nice|env|nohup|setsid|command|prlimit|setpriv|runuser|systemd-run|ionice|taskset|stdbuf|if|!|-[ug] \\S++|-\\S++|\\d++[smh]?|\\w++=\\S*+) ++){0,20}+"
                    + "(?:[\\w./-]{0,200}/)?";

    private static final Pattern ROOT_PROMPT =
            Pattern.compile("# (?=(sudo )?(docker|podman|nerdctl|bwrap|jailer|firecracker|runsc) )");
    private static final Pattern PLACEHOLDER = Pattern.compile("<([A-Za-z][\\w./ -]{0,60}(?<! |\\s\\d))>");
    private static final Pattern UNESCAPED = Pattern.compile("(?<!\\\\)[$`]");
    private static final int MOST_WORDS = 200_000;

    private final SourceFile file;
    private final String text;
    private final List<List<Word>> commands = new ArrayList<>();
    private final StringBuilder word = new StringBuilder();
    private List<Word> command = new ArrayList<>();
    private boolean inWord;
    private boolean expands;
    private boolean redirected;
    private int words;
    private int line = 1;
    private int wordLine = 1;
    private int at;

    private ShellCommands(SourceFile file) {
        this.file = file;
        String transcript = file.document().transcript();
        boolean script = transcript.startsWith("#!");
        this.text = transcript
                .lines()
                .map(typed -> Prompts.command(typed).orElse(typed))
                .map(typed -> !script && ROOT_PROMPT.matcher(typed).lookingAt() ? typed.substring(2) : typed)
                .map(typed -> typed.replaceFirst("^\\s*+(> |ExecStart=[-+!]?|@)", "")
                        .replaceFirst(
                                "^\\s*+\\w++=\"?\\$\\(((?:sudo )?(?:docker|podman|nerdctl) .*?)(?:\\)\"?)?$", "$1")
                        .stripTrailing())
                .map(typed -> typed.replace('\u00a0', ' ')
                        .replaceAll("[\u201c\u201d]", "\"")
                        .replace(" \u2013", " --")
                        .replace(" \u2014", " --"))
                .collect(Collectors.joining("\n", "", "\n"));
    }

    static List<List<Word>> of(SourceFile file) {
        ShellCommands shell = new ShellCommands(file);
        while (shell.at < shell.text.length()) {
            shell.step(shell.text.charAt(shell.at++));
        }
        shell.endCommand();
        return shell.commands;
    }

    /** Whether a line near the top begins with this command. */
    static boolean startsAnyLine(Sample sample, Pattern command) {
        if (sample.syntax() != Sample.Syntax.TEXT) {
            return false;
        }
        return sample.anyLine(command)
                || continuedLines(sample).anyMatch(line -> command.matcher(line).find());
    }

    static boolean typedAtPrompt(Sample sample, Pattern command) {
        return sample.syntax() == Sample.Syntax.TEXT
                && sample.commands().stream()
                        .anyMatch(typed -> command.matcher(typed).find());
    }

    /** The first lines, with those that end in a backslash joined to the next. */
    private static Stream<String> continuedLines(Sample sample) {
        return String.join("\n", sample.lines())
                .replace("\\\n", " ")
                .replace('\t', ' ')
                .lines();
    }

    /** The words from the first that names one of these programs, or none. */
    static List<Word> from(List<Word> command, Set<String> programs) {
        boolean printed = command.stream()
                .takeWhile(word -> !programs.contains(word.program()))
                .anyMatch(word -> Set.of("echo", "printf", "grep", "pgrep").contains(word.text()));
        return printed
                ? List.of()
                : command.stream()
                        .skip(isListed(command) ? 1 : 0)
                        .dropWhile(word -> !programs.contains(word.program()))
                        .toList();
    }

    /** In a process listing the first word is a user, who may be called docker or firecracker. */
    private static boolean isListed(List<Word> command) {
        return command.size() > 2 && command.get(1).text().matches("\\d+");
    }

    private void step(char c) {
        char next = at < text.length() ? text.charAt(at) : '\n';
        if (next == '\n' && (c == '\\' || (!inWord && (c == '`' || c == '^')))) {
            continueLine();
        } else if (c == '\n') {
            endWord();
            line++;
            if (!nextLineStartsWithFlag()) {
                endCommand();
            }
        } else if (c == '<' || c == '>' || (c == '&' && next == '>')) {
            redirection(c, next);
        } else if (c == ';' || c == '|' || c == '&') {
            endCommand();
        } else if (Character.isWhitespace(c)) {
            endWord();
        } else if (c == '#' && !inWord) {
            at = text.indexOf('\n', at);
        } else if (c == '"' || (c == '\'' && !isApostrophe())) {
            String quoted = enclosed(c, c);
            expands |= c == '"' && UNESCAPED.matcher(quoted).find();
            append(quoted);
        } else if (c == '$' && (next == '(' || next == '{')) {
            at++;
            expands = true;
            append("$" + next + enclosed(next, next == '(' ? ')' : '}') + (next == '(' ? ')' : '}'));
        } else if (c == '`') {
            String substituted = enclosed(c, c);
            expands = true;
            append(substituted.startsWith("#") ? "" : "$(" + substituted + ")");
        } else if (c == '\\' && " \"'$;&|#".indexOf(next) >= 0) {
            append(String.valueOf(text.charAt(at++)));
        } else {
            expands |= c == '$' || (c == '~' && !inWord);
            append(String.valueOf(c));
        }
    }

    /** A redirection and its file are no words of the command. A placeholder such as {@code <path>} is kept as a variable. */
    private void redirection(char c, char next) {
        Matcher placeholder = PLACEHOLDER.matcher(text).region(at - 1, text.length());
        if (placeholder.lookingAt()) {
            append("${" + placeholder.group(1) + "}");
            at = placeholder.end();
        } else if (next == '(') {
            at++;
            append("$(" + enclosed('(', ')') + ")");
        } else {
            inWord &= c == '&' || !word.chars().allMatch(Character::isDigit);
            endWord();
            while ("<>&|".indexOf(text.charAt(at)) >= 0) {
                at++;
            }
            redirected = true;
        }
    }

    private void continueLine() {
        at++;
        line++;
        if (at >= text.length()) {
            throw file.document().fault(line - 1, "the command runs on to a line that is missing. Copy all of it.");
        }
    }

    /** Pasting often loses the backslashes, and no command begins with a flag. */
    private boolean nextLineStartsWithFlag() {
        int first = at;
        while (first < text.length() && (text.charAt(first) == ' ' || text.charAt(first) == '\t')) {
            first++;
        }
        return text.startsWith("-", first);
    }

    /** As in a title above the command. */
    private boolean isApostrophe() {
        return at >= 2 && Character.isLetter(text.charAt(at - 2)) && text.startsWith("s ", at);
    }

    private String enclosed(char open, char close) {
        int start = at;
        int startLine = line;
        for (int depth = 1; at < text.length(); at++) {
            char c = text.charAt(at);
            line += c == '\n' ? 1 : 0;
            if (c == '\\' && open == '"' && text.startsWith("\"", at + 1)) {
                at++;
            } else if (c == close && --depth == 0) {
                return text.substring(start, at++).replace("\\\"", "\"").replace("\\\n", "");
            } else if (c == open && open != close) {
                depth++;
            }
        }
        throw file.document()
                .fault(startLine, "a quotation mark or bracket is never closed. Copy the whole command.")
                .with(Remedy.KEEP_UNREAD);
    }

    private void append(String part) {
        wordLine = inWord ? wordLine : line;
        inWord = true;
        word.append(part);
    }

    private void endWord() {
        if (inWord && redirected) {
            redirected = false;
        } else if (inWord) {
            if (++words > MOST_WORDS) {
                throw file.document()
                        .fault("it has more than 200,000 words, the limit for commands. Keep only the command.");
            }
            command.add(new Word(word.toString(), file.atLine(wordLine), expands));
        }
        word.setLength(0);
        expands = false;
        inWord = false;
    }

    private void endCommand() {
        endWord();
        redirected = false;
        if (!command.isEmpty()) {
            commands.add(command);
            command = new ArrayList<>();
        }
    }
}
