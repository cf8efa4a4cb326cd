package app.metes.workbench.spelling;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.model.BadInput;
import app.metes.store.AtomicFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.text.ParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.lucene.analysis.hunspell.Dictionary;
import org.apache.lucene.analysis.hunspell.Hunspell;
import org.apache.lucene.analysis.hunspell.SortingStrategy;

/** Finds the misspelt words in prose. Code, paths, addresses, keys and abbreviations are passed over. Thread-safe. */
public final class Spelling {
    private static final Pattern TOKEN = Pattern.compile("(?s)```.*?(?:```|\\z)|`[^`\\n]*+`|[^\\s`]++");
    private static final Pattern PROSE =
            Pattern.compile("[\\p{P}|>&&[^/\\\\.-]]*+(?!-)([\\p{L}'’–—-]++)[\\p{P}|&&[^/\\\\]]*+");
    private static final Pattern WORD =
            Pattern.compile("(?<!\\p{L})\\p{L}\\p{Ll}{1,40}+(?:['’]\\p{Ll}{1,3}+)?+(?!\\p{L})");
    private static final int MOST_SUGGESTED = 6;
    /** Words of the trade that general dictionaries lack. */
    private static final String TRADE = """
        allowlist auditd bubblewrap bwrap cgroup cgroups cilium config containerd crun denylist dockerd egress errno errnos falco filesystem filesystems
        hostname hypervisor hypervisors iptables kubectl kubelet kubernetes localhost loopback metadata metes misconfiguration misconfigured namespace namespaces
        nftables podman retest retested rootless runc runsc runtime runtimes sandbox sandboxed sandboxes sandboxing seccomp setuid sidecar sudo symlink symlinks
        syscall syscalls sysctl systemd tetragon tmpfs uid unconfined unexamined unmounted unprivileged unreviewed untrusted webhook writable""";

    private final Hunspell hunspell;
    private final Path ownWords;
    private final Set<String> known = ConcurrentHashMap.newKeySet();

    /** A word, and where in the text it starts. */
    public record Slip(int start, String word) {
        public int end() {
            return start + word.length();
        }
    }

    private Spelling(Hunspell hunspell, Path ownWords) {
        this.hunspell = hunspell;
        this.ownWords = ownWords;
    }

    static Spelling read(Path affixes, Path words, Path ownWords) {
        try (InputStream rules = Files.newInputStream(affixes);
                InputStream stems = Files.newInputStream(words)) {
            Spelling spelling = new Spelling(
                    new Hunspell(new Dictionary(rules, List.of(stems), false, SortingStrategy.inMemory())), ownWords);
            String own = Files.exists(ownWords) ? new String(Files.readAllBytes(ownWords), UTF_8) : "";
            Pattern.compile("[\\s\\uFEFF]+")
                    .splitAsStream(TRADE + " " + own)
                    .map(Spelling::plain)
                    .forEach(spelling.known::add);
            return spelling;
        } catch (IOException e) {
            throw BadInput.of(words, e);
        } catch (ParseException | IllegalArgumentException | IllegalStateException e) {
            throw new BadInput(affixes + " is not a Hunspell dictionary that can be read: " + e.getMessage(), e);
        }
    }

    public synchronized List<Slip> check(String text) {
        List<Slip> slips = new ArrayList<>();
        for (Matcher token = TOKEN.matcher(text); token.find(); ) {
            Matcher prose = PROSE.matcher(text).region(token.start(), token.end());
            if (prose.matches()) {
                WORD.matcher(text)
                        .region(prose.start(1), prose.end(1))
                        .results()
                        .filter(word -> !known.contains(plain(word.group()))
                                && !hunspell.spell(word.group().replace('’', '\'')))
                        .forEach(word -> slips.add(new Slip(word.start(), word.group())));
            }
        }
        return slips;
    }

    public synchronized List<String> suggest(String word) {
        return hunspell.suggest(word).stream().limit(MOST_SUGGESTED).toList();
    }

    /** Accepts the word from now on, in every engagement. */
    public void learn(String word) {
        known.add(plain(word));
        AtomicFiles.createFolder(Objects.requireNonNull(ownWords.getParent()));
        try {
            Files.writeString(ownWords, word + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        } catch (IOException e) {
            throw BadInput.of(ownWords, e);
        }
    }

    private static String plain(String word) {
        return word.toLowerCase(Locale.ROOT).replaceFirst("['’]s$", "");
    }
}
