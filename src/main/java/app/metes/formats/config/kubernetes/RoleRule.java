package app.metes.formats.config.kubernetes;

import app.metes.model.catalogue.SensitiveRights;
import app.metes.model.target.Right;
import app.metes.text.Node;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One rule of a role, matched as the API server matches it. */
record RoleRule(Node rule) {
    private static final Pattern PLAIN_TO_READ = Pattern.compile("[a-z0-9]++(?:/status|/scale)?|pods/log");
    private static final Pattern PLAIN_TO_WRITE = Pattern.compile("events|selfsubject[a-z]*reviews");
    private static final Pattern PLAIN_URL = Pattern.compile("/|/(?!logs|debug)[\\w.-]++(?:/[\\w./*-]*+)?");

    /** Each is named {@code verb/resource}. */
    Stream<String> sensitive() {
        List<String> verbs = distinct("verbs").stream()
                .filter(verb -> verb.equals(Right.ALL) || SensitiveRights.hasVerb(verb))
                .toList();
        Set<String> groups = Set.copyOf(distinct("apiGroups"));
        boolean anyGroup = groups.isEmpty() || groups.contains(Right.ALL);
        List<SensitiveRights.Row> rows = SensitiveRights.ALL.stream()
                .filter(row -> anyGroup || groups.contains(row.group()))
                .toList();
        return distinct("resources").stream()
                .flatMap(resource -> anyGroup && resource.equals(Right.ALL)
                        ? verbs.stream().map(verb -> verb + "/" + resource)
                        : rows.stream()
                                .filter(row -> covers(resource, row.resource()))
                                .flatMap(row -> verbs.stream()
                                        .filter(verb -> verb.equals(Right.ALL)
                                                || row.verbs().contains(verb))
                                        .map(verb -> verb + "/" + row.resource())))
                .distinct();
    }

    /** Something that it allows, and that is neither sensitive nor known to be harmless. */
    Optional<String> unrated() {
        Set<String> sensitive = Set.copyOf(sensitive().toList());
        List<String> verbs = distinct("verbs");
        for (String resource : distinct("resources")) {
            for (String verb : verbs) {
                boolean plain = SensitiveRights.READING.contains(verb)
                        ? PLAIN_TO_READ.matcher(resource).matches()
                        : verb.matches("create|update|patch")
                                && PLAIN_TO_WRITE.matcher(resource).matches();
                if (!plain && !sensitive.contains(verb + "/" + resource)) {
                    return Optional.of(verb + "/" + resource);
                }
            }
        }
        return distinct("nonResourceURLs").stream()
                .filter(url ->
                        !verbs.equals(List.of("get")) || !PLAIN_URL.matcher(url).matches())
                .findFirst();
    }

    /** A star stands for every resource, or for every resource before one subresource. */
    private static boolean covers(String written, String resource) {
        return written.equals(resource)
                || written.equals(Right.ALL)
                || (written.startsWith("*/") && resource.endsWith(written.substring(1)));
    }

    private List<String> distinct(String field) {
        return rule.get(field).texts().stream().distinct().toList();
    }
}
