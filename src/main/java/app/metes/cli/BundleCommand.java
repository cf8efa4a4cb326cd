package app.metes.cli;

import app.metes.model.BadInput;
import app.metes.model.Key;
import app.metes.model.fact.Place;
import app.metes.model.record.Evidence;
import app.metes.model.record.Reference;
import app.metes.model.record.Snapshot;
import app.metes.seal.key.KeySource;
import app.metes.secret.Masking;
import app.metes.workbench.Engagement;
import app.metes.workbench.bundle.FindSecrets;
import app.metes.workbench.bundle.WriteBundle;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "bundle",
        description =
                "Write the signed evidence bundle: the PDF, the records and the evidence. It first lists the secrets in the evidence.",
        footer = {
            "",
            "Example:",
            "  metes bundle worker.metes -o worker.zip --key assessor.p12 --redact inspect-r1.json"
        })
@SuppressWarnings("NullAway.Init")
final class BundleCommand implements Runnable {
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
            description = "Replace this evidence by a copy without its secrets, or by your own copy.")
    private List<String> redact = new ArrayList<>();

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
        List<FindSecrets.Found> found = new FindSecrets(open).run(terminal.progress());
        terminal.tell((found.isEmpty() ? "No secret was found. " : "")
                + "Only text is searched, and only for known names and shapes.");
        return found.stream().map(BundleCommand::describe).toList();
    }

    private List<String> write(Engagement open, @Nullable Key revision) {
        WriteBundle.Request request = request(open.snapshot(), revision);
        warnOfSecrets(open, request);
        WriteBundle.Written written = new WriteBundle(open).run(request, terminal.progress());
        return Stream.concat(
                        Stream.of("Wrote " + written.path() + "."),
                        written.notes().stream().map(note -> "  " + SignatureText.oneLine(note)))
                .toList();
    }

    private WriteBundle.Request request(Snapshot records, @Nullable Key revision) {
        if (out == null) {
            throw new BadInput("A bundle needs -o OUT.zip and --key KEY.p12. See 'metes bundle --help'.");
        }
        List<Evidence> withheld = withhold.stream()
                .map(name -> records.evidenceCalled(name, List.of()))
                .toList();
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
        KeySource source = key.required(terminal);
        char[] encryptTo =
                encrypt ? terminal.passphrase("METES_BUNDLE_PASSPHRASE", "New passphrase for " + out, true) : null;
        return new WriteBundle.Request(force.target(out), source, revision, withheld, redacted, replaced, encryptTo);
    }

    private void warnOfSecrets(Engagement open, WriteBundle.Request request) {
        Set<String> handled = Stream.of(
                        request.withhold(), request.redact(), request.replace().keySet())
                .flatMap(Collection::stream)
                .map(Evidence::sha256)
                .collect(Collectors.toSet());
        List<FindSecrets.Found> carried = new FindSecrets(open)
                .run(terminal.progress()).stream()
                        .filter(secret -> !handled.contains(secret.item().sha256()))
                        .toList();
        if (!carried.isEmpty()) {
            terminal.tell("Warning: the bundle will hold these secrets. To keep them out, use --redact or --withhold.");
            carried.forEach(secret -> terminal.tell("  " + describe(secret)));
        }
    }

    private static String describe(FindSecrets.Found secret) {
        return Reference.to(secret.item(), Place.atLine(secret.line())).describe() + ": " + secret.name() + " "
                + Masking.MASK;
    }
}
