package app.metes.workbench.kit;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.kit.Deployment;
import app.metes.kit.Gathering;
import app.metes.model.English;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.EvidenceEntry;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Status;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.record.Input;
import app.metes.model.record.Source;
import app.metes.store.AtomicFiles;
import app.metes.workbench.Engagement;
import app.metes.workbench.OutputFiles;
import app.metes.workbench.assess.Assessed;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Lists what the customer has still to send: a file or an answer for each missing input, each unknown interface, and each
 * exposed one that a firewall may close. */
public final class ListRequests {
    /**
     * @param what a sentence
     * @param commands those that produce it, one for each workload or namespace; empty where a person has to answer
     * @param needed whether the claim cannot be supported while something that it settles is open
     * @param byKit whether the collect-only kit gets it
     */
    public record Request(
            String what,
            List<String> commands,
            List<Input> inputs,
            List<InterfaceKey> interfaces,
            boolean needed,
            boolean byKit) {}

    private record Tally(boolean byKit, Set<String> commands, Set<Input> inputs, Set<InterfaceVerdict> interfaces) {}

    private ListRequests() {}

    /** Those that are needed come first. */
    public static List<Request> of(Assessment assessment) {
        return of(assessment, _ -> true, _ -> true);
    }

    /** Empty unless the interface is unknown, or a firewall may close it. */
    public static List<Request> about(Assessment assessment, InterfaceKey key) {
        return of(assessment, _ -> false, key::equals);
    }

    /** Empty unless the input is missing. */
    public static List<Request> about(Assessment assessment, Input input) {
        return of(assessment, input::equals, _ -> false);
    }

    /** Writes the list as Markdown, for the customer. */
    public static List<Request> write(Engagement engagement, Assessed assessed, OutputFiles.Target out) {
        OutputFiles.require(out, OutputFiles.Type.MARKDOWN, engagement);
        List<Request> requests = of(assessed.assessment());
        AtomicFiles.write(out.path(), markdown(assessed, requests).getBytes(UTF_8));
        return requests;
    }

    private static List<Request> of(Assessment assessment, Predicate<Input> inputs, Predicate<InterfaceKey> keys) {
        List<String> names = assessment.assessedWorkloads();
        List<Deployment> deployments = Deployment.of(names, assessment.traits());
        List<EvidenceEntry> sent = assessment.evidence().stream()
                .filter(file -> file.revision().equals(assessment.revision()) && file.source() == Source.HOST)
                .toList();
        Map<String, Tally> tallies = new LinkedHashMap<>();
        for (Input input : Input.values()) {
            if (inputs.test(input) && !assessment.inputs().getOrDefault(input, false)) {
                deployments.forEach(one ->
                        note(tallies, settling(input.id(), one, sent), one).forEach(tally -> tally.inputs.add(input)));
            }
        }
        for (InterfaceVerdict verdict : assessment.interfaces()) {
            if (!keys.test(verdict.key())
                    || !Set.of(Status.UNEXAMINED, Status.INCONCLUSIVE).contains(verdict.status())) {
                continue;
            }
            List<InterfaceVerdict.InWorkload> standings = verdict.in(names.isEmpty() ? List.of("") : names);
            for (int i = 0; i < deployments.size(); i++) {
                Deployment one = deployments.get(i);
                List<Gathering> rows = switch (standings.get(i).state()) {
                    case UNKNOWN -> settling(verdict.key().kind(), one, sent);
                    case EXPOSED -> unsent(Gathering.closing(verdict.key().kind(), one.platform()), one, sent);
                    case CLOSED -> List.of();
                };
                note(tallies, rows, one).forEach(tally -> tally.interfaces.add(verdict));
            }
        }
        return tallies.entrySet().stream()
                .map(entry -> request(entry.getKey(), entry.getValue()))
                .sorted(Comparator.comparing(request -> !request.needed))
                .toList();
    }

    private static List<Gathering> settling(String id, Deployment deployment, List<EvidenceEntry> sent) {
        List<Gathering> rows = unsent(Gathering.settling(id, deployment.platform()), deployment, sent);
        return rows.isEmpty() ? Gathering.lastResort(deployment.platform()) : rows;
    }

    private static List<Gathering> unsent(List<Gathering> rows, Deployment deployment, List<EvidenceEntry> sent) {
        return rows.stream().filter(row -> !row.isAmong(sent, deployment)).toList();
    }

    private static Stream<Tally> note(Map<String, Tally> tallies, List<Gathering> rows, Deployment deployment) {
        return rows.stream().map(row -> {
            Tally tally = tallies.computeIfAbsent(
                    row.what(),
                    _ -> new Tally(
                            row.isByKit(),
                            new LinkedHashSet<>(),
                            new LinkedHashSet<>(),
                            Collections.newSetFromMap(new IdentityHashMap<>())));
            Optional.ofNullable(row.typedFor(deployment)).ifPresent(tally.commands::add);
            return tally;
        });
    }

    private static Request request(String what, Tally tally) {
        return new Request(
                what,
                List.copyOf(tally.commands),
                List.copyOf(tally.inputs),
                tally.interfaces.stream().map(InterfaceVerdict::key).sorted().toList(),
                !tally.inputs.isEmpty() || tally.interfaces.stream().anyMatch(InterfaceVerdict::blocking),
                tally.byKit);
    }

    private static String markdown(Assessed assessed, List<Request> requests) {
        String title =
                assessed.masking().mask(English.or(assessed.snapshot().frame().title(), "the assessment"));
        StringBuilder page = new StringBuilder("# Evidence still needed for " + text(title) + "\n\nRevision "
                + text(assessed.assessment().revision().text()) + ". ");
        if (requests.isEmpty()) {
            return page + "No input is missing, and no interface is unknown.\n";
        }
        page.append("""
            Please send the items below. Run each command on the host, outside the sandbox. The commands only read.

            The output can hold passwords and tokens. Replace their values before you send it, and keep their names.
            """);
        if (requests.stream().anyMatch(Request::byKit)) {
            page.append(
                    "\nThe quickest way is to run the collect-only kit as root, and to send back the one file that it leaves. "
                            + "Ask the assessor for it. It gets every item that is marked **In the kit**.\n");
        }
        for (int i = 0; i < requests.size(); i++) {
            Request request = requests.get(i);
            if (i == 0 || request.needed != requests.get(i - 1).needed) {
                page.append(
                        request.needed
                                ? "\n## Needed for a conclusion\n"
                                : "\n## Useful\n\nThe claim does not need these. Without them, the report lists more as not examined.\n");
            }
            page.append("\n**" + (i + 1) + ".** " + request.what + (request.byKit ? " **In the kit.**" : "") + "\n\n");
            request.commands.forEach(command -> page.append("    " + command + "\n"));
            page.append(request.commands.isEmpty() ? "" : "\n").append("It helps to settle:\n\n");
            request.inputs.forEach(input -> page.append("- " + English.capitalised(input.unanswered()) + "\n"));
            request.interfaces.forEach(key ->
                    page.append("- " + text(assessed.snapshot().catalogue().titleOf(key)) + "\n"));
        }
        return page.toString();
    }

    private static String text(String written) {
        return written.replaceAll("[\\s\\p{Cc}]+", " ").replaceAll("[\\\\`*_\\[\\]<>&|~]", "\\\\$0");
    }
}
