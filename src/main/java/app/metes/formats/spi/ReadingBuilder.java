package app.metes.formats.spi;

import app.metes.model.Records;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.fact.Action;
import app.metes.model.fact.Advisory;
import app.metes.model.fact.Lead;
import app.metes.model.fact.Listing;
import app.metes.model.fact.Observation;
import app.metes.model.fact.Place;
import app.metes.model.fact.ProbeResult;
import app.metes.model.fact.Reading;
import app.metes.model.fact.Secret;
import app.metes.model.fact.Span;
import app.metes.model.fact.Trait;
import app.metes.model.fact.Version;
import app.metes.model.fact.Warning;
import app.metes.secret.Masking;
import app.metes.secret.Redaction;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gathers what one file yields. */
public final class ReadingBuilder {
    private static final int MOST_WARNINGS = 100;

    private final String format;
    private final Set<Warning> warnings = new LinkedHashSet<>();
    private final Set<String> workloads = new LinkedHashSet<>();
    private final List<String> setAside = new ArrayList<>();
    private final List<Observation> observations = new ArrayList<>();
    private final List<Listing> listings = new ArrayList<>();
    private final Set<Trait> traits = new LinkedHashSet<>();
    private final List<Version> versions = new ArrayList<>();
    private final List<ProbeResult> probes = new ArrayList<>();
    private final List<Lead> leads = new ArrayList<>();
    private final List<Advisory> advisories = new ArrayList<>();
    private final Set<Secret> secrets = new LinkedHashSet<>();
    private final Set<Action> actions = EnumSet.noneOf(Action.class);
    private final List<Span> hostSteps = new ArrayList<>();
    private final UnreadLines unread = new UnreadLines();
    private long records;
    private long skipped;
    private long warningsLeftOut;
    private boolean listsConfiguration;
    private boolean proven;
    private @Nullable String checkedAgainst;
    private @Nullable Span span;

    /** For what no reader of a format reads, and nothing proves. */
    public ReadingBuilder(String format) {
        this.format = format;
    }

    public ReadingBuilder(FormatDescriptor format) {
        this(format.name());
        proven = format.proven();
        checkedAgainst = format.checkedAgainst();
    }

    /** Counts one event, container, tool call or result. */
    public void record() {
        records++;
    }

    public void records(long count) {
        records += count;
    }

    /** Counts a line that was not understood, and says why. */
    public void skip(Place place, String why) {
        skip(new Warning(place, why), 1);
    }

    public void skip(Place place, String why, long lines) {
        skip(new Warning(place, why), lines);
    }

    public void skip(Warning why, long lines) {
        skipped += lines;
        if (lines > 0) {
            unread.add(why.place());
        }
        warn(why);
    }

    public void warn(Place place, String text) {
        warn(new Warning(place, text));
    }

    public void warn(Warning warning) {
        if (warnings.size() < MOST_WARNINGS) {
            warnings.add(warning);
        } else {
            warningsLeftOut++;
        }
    }

    public void unread(Place lines) {
        unread.add(lines);
    }

    /** For a file of a proven format that another tool wrote, which the lab does not run. */
    public void unproven() {
        proven = false;
    }

    public void hostStep(Span step) {
        hostSteps.add(step);
    }

    public void workload(String name) {
        workloads.add(name);
    }

    public void setAside(String name) {
        workloads.add(name);
        setAside.add(name);
    }

    /** Says that the file describes a sandbox's privileges and mounts. */
    public void listsConfiguration() {
        listsConfiguration = true;
    }

    /** A key is never masked, so one that is a command or an address loses its secrets here. A redacted copy then gives the same. */
    public void add(Observation observation) {
        InterfaceKey key = observation.key();
        String target = key.target() == null || key.targetsPath() ? "" : key.target();
        String redacted = new Redaction(Masking.BY_TEXT).next(target);
        observations.add(
                redacted.equals(target)
                        ? observation
                        : Records.with(observation, Observation::key, new InterfaceKey(key.kind(), redacted)));
    }

    public void add(Listing listing) {
        listings.add(listing);
    }

    public void add(Trait trait) {
        traits.add(trait);
    }

    /** Names the machine that the file is about, unless the name is empty. */
    public void host(String name, Place place) {
        if (!name.isBlank()) {
            add(new Trait(null, Trait.Name.HOST, name, place));
        }
    }

    public void add(Version version) {
        versions.add(version);
    }

    public void add(ProbeResult probe) {
        probes.add(probe);
    }

    public void add(Lead lead) {
        leads.add(lead);
    }

    public void add(Advisory advisory) {
        advisories.add(advisory);
    }

    public void add(Secret secret) {
        secrets.add(secret);
    }

    /** Notes the operations and the time that some of a log's events cover. */
    public void events(Set<Action> shown, @Nullable Span covered) {
        actions.addAll(shown);
        if (covered != null) {
            span = span == null ? covered : span.union(covered);
        }
    }

    public Reading build() {
        List<Warning> all = new ArrayList<>(warnings);
        if (warningsLeftOut > 0) {
            all.add(new Warning(Place.WHOLE_FILE, warningsLeftOut + " more warnings are not shown."));
        }
        return new Reading(
                format,
                records,
                skipped,
                unread.runs(),
                List.copyOf(all),
                List.copyOf(workloads),
                List.copyOf(setAside),
                listsConfiguration,
                proven,
                checkedAgainst,
                List.copyOf(observations),
                List.copyOf(listings),
                List.copyOf(traits),
                List.copyOf(versions),
                List.copyOf(probes),
                List.copyOf(leads),
                List.copyOf(advisories),
                List.copyOf(secrets),
                List.copyOf(actions),
                span,
                List.copyOf(hostSteps));
    }
}
