package app.metes.cli;

import app.metes.kit.Proposals;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.record.Authority;
import app.metes.model.record.Revision;
import app.metes.model.record.Snapshot;
import app.metes.text.WrittenDates;
import app.metes.workbench.Engagement;
import app.metes.workbench.kit.PlanTests;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options by which {@code propose} also approves its tests and drafts the letter. */
final class ApprovalOptions {
    @Option(
            names = "--approve",
            required = true,
            description = "Add the tests, and approve them and any others that await it.")
    boolean approve;

    @Option(
            names = "--authority",
            paramLabel = "KEY",
            description = "An existing or a new one. Default: the last that has not ended, or else a new one.")
    private @Nullable Key key;

    @Option(names = "--granted-by", paramLabel = "NAME", description = "Who gives the permission. Default: the owner.")
    private @Nullable String grantedBy;

    @Option(names = "--until", paramLabel = "DATE", description = "Its last day, in UTC. Default: 30 days from now.")
    private @Nullable String until;

    @Option(names = "--contact", paramLabel = "TEXT", description = "Whom to call to stop a test. It may be repeated.")
    private List<String> contacts = List.of();

    @Option(names = "--letter", paramLabel = "OUT.pdf", description = "Also write the letter for the owner to sign.")
    private @Nullable Path letter;

    void approve(Engagement engagement, Key assessed, Proposals proposals, ForceOption force, Terminal terminal) {
        Snapshot records = engagement.snapshot();
        Revision revision = records.find(Revision.class, assessed).orElseGet(records::firstRevision);
        Instant now = Instant.now();
        PlanTests.Plan plan =
                new PlanTests.Plan(revision, proposals, PlanTests.waiting(records, revision, now), terms(records, now));
        PlanTests.Planned planned = new PlanTests(engagement).run(plan, letter == null ? null : force.target(letter));
        Authority authority = planned.authority();
        planned.warnings().forEach(warning -> terminal.tell("Warning: " + warning));
        terminal.print("Authority " + authority.key() + " approves "
                + authority.cases().stream().map(Key::text).collect(Collectors.joining(", ")) + " until "
                + English.time(Objects.requireNonNull(authority.until())) + ". "
                + (letter == null
                        ? "Write its letter with 'metes letter'."
                        : "Wrote " + letter + " for the owner to sign."));
    }

    private Authority terms(Snapshot records, Instant now) {
        Authority terms = PlanTests.terms(records, key, now);
        if (grantedBy != null) {
            terms = Records.with(terms, Authority::grantedBy, grantedBy);
        }
        if (until != null) {
            terms = Records.with(
                    terms,
                    Authority::until,
                    WrittenDates.parse(until).atTime(23, 59, 59).toInstant(ZoneOffset.UTC));
        }
        return contacts.isEmpty() ? terms : Records.with(terms, Authority::contacts, contacts);
    }
}
