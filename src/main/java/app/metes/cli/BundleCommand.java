package app.metes.cli;

import app.metes.model.BadInput;
import app.metes.model.Key;
import app.metes.model.record.Evidence;
import app.metes.model.record.Snapshot;
import app.metes.seal.key.KeySource;
import app.metes.secret.Masking;
import app.metes.workbench.Engagement;
import app.metes.workbench.bundle.FindSecrets;
import app.metes.workbench.bundle.WriteBundle;
import app.metes.workbench.handover.PrepareHandOver;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "bundle",
        description = "Write the signed evidence bundle: the PDF, the records and the evidence. Secrets are redacted.",
        footer = {"", "Example:", "  metes bundle worker.metes -o worker.zip --key assessor.p12 --withhold notes.txt"})
@SuppressWarnings("NullAway.Init")
final class BundleCommand implements Runnable {
    private static final int MOST_SUSPECTS = 10;

    @Mixin
    private final Terminal terminal = new Terminal();

    @Mixin
    private final EngagementArgument engagement = new EngagementArgument();

    @Mixin
    private final ForceOption force = new ForceOption();

    @Mixin
    private final KeyOptions key = new KeyOptions();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT.zip",
            description = "Where to write the bundle.")
    private @Nullable Path out;

    @Option(
            names = "--secrets",
            description = "Only list the secrets in the evidence. Needs no key, and writes nothing.")
    private boolean onlySecrets;

    @Option(
            names = "--withhold",
            paramLabel = "ITEM",
            description = "Leave this evidence out. Give its name, label or digest.")
    private List<String> withhold = new ArrayList<>();

    @Option(
            names = "--redact",
            paramLabel = "ITEM[=COPY]",
            description = "Replace this evidence by your own copy, or redact it in spite of --include-secrets.")
    private List<String> redact = new ArrayList<>();

    @Option(
            names = "--include",
            paramLabel = "ITEM",
            description = "Carry this evidence byte for byte, such as a picture that nothing cites.")
    private List<String> include = new ArrayList<>();

    @Option(names = "--include-secrets", description = "Carry all evidence byte for byte, with its secrets.")
    private boolean includeSecrets;

    @Option(
            names = "--encrypt",
            description = "Encrypt with OpenPGP. The passphrase comes from a prompt or METES_BUNDLE_PASSPHRASE.")
    private boolean encrypt;

    @Override
    public void run() {
        engagement
                .with((open, revision) -> onlySecrets ? listSecrets(open) : write(open, revision))
                .forEach(terminal::print);
    }

    private List<String> listSecrets(Engagement open) {
        FindSecrets.SecretsFound found = new FindSecrets(open).inBundle(terminal.progress());
        if (found.masked().isEmpty()) {
            terminal.tell("No secret was found.");
        }
        tellOfSuspects(found);
        found.unsearched()
                .forEach(file -> terminal.tell(file.item().name() + " is not text, and so was not searched."));
        return found.masked().stream()
                .map(secret -> secret.place() + ": " + secret.name() + " " + Masking.MASK)
                .toList();
    }

    private List<String> write(Engagement open, @Nullable Key revision) {
        if (out == null) {
            throw new BadInput("A bundle needs -o OUT.zip and --key KEY.p12. See 'metes bundle --help'.");
        }
        KeySource source = key.required(terminal);
        WriteBundle writing = new WriteBundle(open);
        PrepareHandOver.Prepared today = writing.prepare(revision, terminal.progress());
        WriteBundle.Written written = writing.run(request(open, today, out, source), () -> today, terminal.progress());
        return Stream.concat(
                        Stream.of("Wrote " + written.path() + "."),
                        written.notes().stream().map(note -> "  " + SignatureText.oneLine(note)))
                .toList();
    }

    private WriteBundle.Request request(Engagement open, PrepareHandOver.Prepared today, Path out, KeySource source) {
        Snapshot records = today.records();
        List<Evidence> withheld = called(withhold, records);
        List<Evidence> whole = includeSecrets ? new ArrayList<>(records.evidence()) : called(include, records);
        List<Evidence> redacted = new ArrayList<>();
        Map<Evidence, Path> replaced = new HashMap<>();
        for (String name : redact) {
            int equals = records.evidence().stream().anyMatch(item -> item.isCalled(name)) ? -1 : name.indexOf('=');
            if (equals < 0) {
                redacted.add(records.evidenceCalled(name, List.of()));
            } else {
                replaced.put(
                        records.evidenceCalled(name.substring(0, equals), List.of()),
                        Path.of(name.substring(equals + 1)));
            }
        }
        char[] encryptTo =
                encrypt ? terminal.passphrase("METES_BUNDLE_PASSPHRASE", "New passphrase for " + out, true) : null;
        FindSecrets.SecretsFound found = new FindSecrets(open).inBundle(records, today.masking(), terminal.progress());
        for (FindSecrets.Unsearched file : found.unsearched()) {
            Evidence item = file.item();
            if (holds(redacted, item)) {
                throw new BadInput(item.name()
                        + " is not text, so Metes cannot redact it. Withhold it, or give a redacted copy of your own.");
            }
            if (!holds(whole, item) && !holds(withheld, item) && !holds(replaced.keySet(), item)) {
                (carries(file) ? whole : withheld).add(item);
            }
        }
        whole.removeIf(item -> holds(redacted, item));
        if (includeSecrets || !include.isEmpty()) {
            terminal.tell(
                    "Warning: evidence that goes in byte for byte keeps its secrets. 'metes bundle --secrets' lists them.");
        }
        tellOfSuspects(found);
        return new WriteBundle.Request(
                force.target(out),
                source,
                today.handOver().assessment().revision(),
                withheld,
                whole,
                replaced,
                encryptTo);
    }

    private boolean carries(FindSecrets.Unsearched file) {
        String name = file.item().name();
        terminal.tell(name + " is not text, so it cannot be searched for secrets. "
                + (file.needed() ? "It is cited." : "Nothing cites it."));
        boolean carried = terminal.agrees("Put it in the bundle?", file.needed());
        terminal.tell(
                carried
                        ? "  It goes in as it is. To leave it out, use --withhold."
                        : "  It is withheld. To put it in, use --include.");
        return carried;
    }

    private void tellOfSuspects(FindSecrets.SecretsFound found) {
        if (!found.suspects().isEmpty()) {
            terminal.tell("These look like secrets, but are not masked. To mask one for good, use 'metes mask'.");
            found.suspects().stream()
                    .limit(onlySecrets ? Long.MAX_VALUE : MOST_SUSPECTS)
                    .forEach(suspect -> terminal.tell("  " + suspect.place() + ": " + suspect.hint()));
            if (!onlySecrets && found.suspects().size() > MOST_SUSPECTS) {
                terminal.tell("  --secrets lists all " + found.suspects().size() + ".");
            }
        }
    }

    private static List<Evidence> called(List<String> names, Snapshot records) {
        return names.stream()
                .map(name -> records.evidenceCalled(name, List.of()))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private static boolean holds(Collection<Evidence> items, Evidence item) {
        return items.stream().anyMatch(other -> other.sha256().equals(item.sha256()));
    }
}
