package app.metes.formats;

import app.metes.formats.config.kubernetes.KubernetesFormat;
import app.metes.formats.spi.Sample;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Files that set up a sandbox in a way that Metes does not read. Parts of them look like formats that it does. */
final class OtherPlatforms {
    /** @param instead a sentence that says what to send */
    record Layout(String what, Predicate<Sample> mark, String instead) {}

    private static final String FROM_INSIDE =
            "Its provider runs the host, so ask for the provider's own assessment. Run the run kit's probe inside it, and import that too.";
    private static final Pattern TERRAFORM = Pattern.compile(
            "(?:(?:resource|data|module|provider|variable|output)(?: ++\"[^\"]++\"){1,2}+|terraform|locals) *+\\{");
    private static final Pattern BASE_IMAGE = Pattern.compile("^FROM ++(?:--\\S++ ++)?\\S++(?i: ++AS ++\\S++)?\\s*+$");
    private static final Pattern HOSTED_SDK = Pattern.compile(
            "^(?:(?:from|import) (?:e2b|modal|daytona)(?:_\\w++)?\\b|import .{1,200} from [\"'](?:e2b|@e2b/|@daytona|@vercel/sandbox|@cloudflare/sandbox))");

    private static final List<Layout> LAYOUTS = List.of(
            new Layout(
                    "Terraform",
                    sample -> TERRAFORM.matcher(sample.firstLine()).lookingAt()
                            || sample.name().matches(".+\\.(tf|tfvars|tfstate)(\\.json)?")
                            || (sample.isJson() && sample.has("terraform_version")),
                    "Import a report of what it made too, such as docker inspect, kubectl get -o yaml or aws ecs describe-task-definition."),
            new Layout(
                    "a Cloud Run service or job",
                    sample -> sample.has("apiVersion")
                            && Stream.of("run.googleapis.com/", "cloud.googleapis.com/location", ".gserviceaccount.com")
                                    .anyMatch(sample::contains)
                            && !sample.values("apiVersion").isEmpty()
                            && sample.values("apiVersion").stream()
                                    .allMatch(version ->
                                            version.matches("(serving\\.knative\\.dev|run\\.googleapis\\.com)/.*")),
                    FROM_INSIDE),
            new Layout(
                    "a Dockerfile",
                    sample -> sample.firstLine().matches("(FROM|ARG) .*") && sample.anyLine(BASE_IMAGE),
                    "It describes an image, and not how that is run. Import the output of docker inspect for the running container too."),
            new Layout(
                    "the values of a Helm chart",
                    sample -> (sample.name().matches("(.*[._-])?values([._-].*)?\\.ya?ml")
                                    || sample.hasAny("replicaCount", "fullnameOverride")
                                    || sample.has("services", "*", "runtimeClassName")
                                    || (!sample.isJson() && sample.has("image", "repository")))
                            && !sample.has("apiVersion")
                            && !KubernetesFormat.readsValues(sample),
                    "Import the output of helm template, or of kubectl get -o yaml, too."),
            new Layout(
                    "the settings of a hosted sandbox",
                    sample -> sample.name().matches("(e2b|fly|wrangler)\\.(toml|jsonc?)")
                            || sample.hasAny("primary_region", "compatibility_date")
                            || (sample.has("template_id") && sample.has("dockerfile"))
                            || (!sample.isJson() && sample.anyLine(HOSTED_SDK)),
                    FROM_INSIDE));

    private OtherPlatforms() {}

    static Optional<Layout> of(Sample sample) {
        return LAYOUTS.stream().filter(layout -> layout.mark().test(sample)).findFirst();
    }
}
