package app.metes.model.fact;

import app.metes.model.Records;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a file yields apart from its events, which are never kept.
 *
 * @param records the events, containers, tool calls or results described
 * @param skipped lines not understood
 * @param unread where those lie
 * @param setAside those of its workloads that were not read, since there are too many and they are not picked
 * @param proven whether the lab checks its reader against the real tool, so that it closes a door by itself
 * @param checkedAgainst the tool and version that its reader follows, where the lab does not run that
 * @param listsConfiguration whether it describes a sandbox's privileges and mounts, as the two configuration inputs need
 * @param actions the operations that its events show; empty for anything but a log
 * @param span of its events, before the clock offset
 * @param hostSteps when the run kit itself worked on the host, before the clock offset
 */
public record Reading(
        String format,
        long records,
        long skipped,
        List<Place> unread,
        List<Warning> warnings,
        List<String> workloads,
        List<String> setAside,
        boolean listsConfiguration,
        boolean proven,
        @Nullable String checkedAgainst,
        List<Observation> observations,
        List<Listing> listings,
        List<Trait> traits,
        List<Version> versions,
        List<ProbeResult> probes,
        List<Lead> leads,
        List<Advisory> advisories,
        List<Secret> secrets,
        List<Action> actions,
        @Nullable Span span,
        List<Span> hostSteps) {
    public static Reading empty(String format) {
        return Records.with(Records.blank(Reading.class), Reading::format, format);
    }
}
