package app.metes.cli;

import app.metes.model.BadInput;
import app.metes.model.Key;
import app.metes.model.fact.Place;
import app.metes.model.record.Evidence;
import app.metes.model.record.Reference;
import app.metes.model.record.Snapshot;
import app.metes.workbench.Engagement;
import app.metes.workbench.bundle.FindSecrets;
import app.metes.workbench.bundle.WriteBundle;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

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

    @Parameters(paramLabel = "FILE", description = "The engagement file.")
    private Path file;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT.zip",
            description = "Where to write the bundle.")
    private @Nullable Path out;

    @Option(
            names = "--key",
            paramLabel = "KEY.p12",
            description = "Sign with this key. Its passphrase comes from a prompt or METES_PASSPHRASE.")
    private @Nullable Path key;

    @Option(names = "--revision", paramLabel = "KEY", description = "The revision to assess. Default: the last.")
    private @Nullable Key revision;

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
            description = "Encrypt with OpenPGP, to a passphrase from a prompt or METES_BUNDLE_PASSPHRASE.")
    private boolean encrypt;

    @Override
    public void run() {
        try (Engagement open = Engagement.open(file)) {
            if (onlySecrets) {
                List<FindSecrets.Found> found = new FindSecrets(open).run(terminal.progress());
                found.forEach(secret -> terminal.print(describe(secret)));
                terminal.tell((found.isEmpty() ? "No secret was found. " : "")
                        + "Only text is searched, and only for known names and shapes.");
                return;
            }
            WriteBundle.Request request = request(open.snapshot());
            warnOfSecrets(open, request);
            WriteBundle.Written written = new WriteBundle(open).run(request, terminal.progress());
            terminal.print("Wrote " + written.path() + ".");
            written.notes().forEach(note -> terminal.print("  " + SignatureText.oneLine(note)));
        }
    }

    private WriteBundle.Request request(Snapshot records) {
        if (out == null || key == null) {
            throw new BadInput("A bundle needs -o OUT.zip and --key KEY.p12. See 'metes bundle --help'.");
        }
        List<Evidence> withheld =
                withhold.stream().map(name -> item(records, name)).toList();
        List<Evidence> redacted = new ArrayList<>();
        Map<Evidence, Path> replaced = new HashMap<>();
        for (String name : redact) {
            int equals = records.evidence().stream().anyMatch(item -> item.isCalled(name)) ? -1 : name.indexOf('=');
            if (equals < 0) {
                redacted.add(item(records, name));
            } else {
                replaced.put(item(records, name.substring(0, equals)), Path.of(name.substring(equals + 1)));
            }
        }
        char[] passphrase = terminal.passphrase("Passphrase for " + key, false);
        char[] encryptTo =
                encrypt ? terminal.passphrase("METES_BUNDLE_PASSPHRASE", "New passphrase for " + out, true) : null;
        return new WriteBundle.Request(out, key, passphrase, revision, withheld, redacted, replaced, encryptTo);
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
            terminal.tell(
                    "Warning: the evidence goes in with these secrets. --redact or --withhold keeps an item's out.");
            carried.forEach(secret -> terminal.tell("  " + describe(secret)));
        }
    }

    private static String describe(FindSecrets.Found secret) {
        return Reference.to(secret.item(), Place.atLine(secret.line())).describe() + ": " + secret.name() + " "
                + secret.masked();
    }

    private static Evidence item(Snapshot records, String name) {
        List<Evidence> named = records.evidence().stream()
                .filter(item -> item.isCalled(name)
                        || (name.length() >= 8 && item.sha256().startsWith(name.toLowerCase(Locale.ROOT))))
                .toList();
        if (named.isEmpty()) {
            throw new BadInput("No evidence is called \"" + name
                    + "\". 'metes status --json' lists each item's name, label and digest.");
        }
        if (named.stream().map(Evidence::sha256).distinct().count() > 1) {
            throw new BadInput("Several items are called \"" + name + "\". Give one of these labels: "
                    + named.stream()
                            .map(item -> item.label() + " (revision " + item.revision() + ")")
                            .collect(Collectors.joining(", "))
                    + ".");
        }
        return named.getFirst();
    }
}
