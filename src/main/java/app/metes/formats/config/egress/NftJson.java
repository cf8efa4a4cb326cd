package app.metes.formats.config.egress;

import app.metes.formats.config.egress.NftStatement.Term;
import app.metes.formats.config.sandbox.Origin;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.text.Node;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Rewrites nftables' JSON as the statements of its text, so that one reader serves both. */
final class NftJson {
    /** No field has this name, so the rule that holds it is not understood. */
    private static final String UNKNOWN = "?";

    private final Origin origin;
    private final List<Term> terms = new ArrayList<>();

    private NftJson(Origin origin) {
        this.origin = origin;
    }

    static List<NftStatement> statements(SourceFile file) {
        return file.objects().stream()
                .flatMap(root -> root.get("nftables").items().stream())
                .flatMap(item -> item.children().stream())
                .map(item -> item.name().equals("add")
                        ? item.children().stream().findFirst().orElse(item)
                        : item)
                .filter(item -> !item.name().equals("metainfo"))
                .map(item -> new NftJson(file.at(item)).object(item))
                .toList();
    }

    private NftStatement object(Node item) {
        String family = item.get("family").textOr("ip");
        String table = item.get("table").textOr("");
        String name = item.get("name").textOr("");
        NftJson inner = new NftJson(origin);
        List<NftStatement> block = new ArrayList<>();
        if (item.has("flags")) {
            block.add(new NftJson(origin)
                    .words("flags")
                    .words(item.get("flags").texts().toArray(String[]::new))
                    .statement());
        }
        switch (item.name()) {
            case "table" -> words("add", "table", family, name);
            case "chain" -> {
                words("add", "chain", family, table, name);
                if (item.has("hook")) {
                    block.add(inner.words(
                                    "type", "filter", "hook", item.get("hook").textOr(""))
                            .statement());
                    block.add(new NftJson(origin)
                            .words("policy", item.get("policy").textOr("accept"))
                            .statement());
                }
            }
            case "set", "map" -> {
                words("add", "set", family, table, name);
                block.add(inner.words("elements", "=")
                        .set(item.get("elem").itemsOrSelf())
                        .statement());
            }
            case "rule" -> {
                words("add", "rule", family, table, item.get("chain").textOr(""));
                item.get("expr").items().forEach(step -> step.children().forEach(this::step));
                return statement();
            }
            case "flush", "delete", "insert", "replace", "create", "element" ->
                words(item.name(), item.has("ruleset") ? "ruleset" : UNKNOWN);
            default -> words("add", "counter");
        }
        terms.add(Term.braces(block));
        return statement();
    }

    private void step(Node step) {
        switch (step.name()) {
            case "match" -> {
                value(step.get("left"));
                words(step.get("op").textOr("==").replace("in", "=="));
                Node right = step.get("right");
                set(right.has("set") ? right.get("set").itemsOrSelf() : right.itemsOrSelf());
            }
            case "vmap" -> {
                value(step.get("key"));
                words("vmap")
                        .set(
                                step.get("data").has("set")
                                        ? step.at("data", "set").items()
                                        : List.of(step.get("data")));
            }
            case "jump", "goto" -> words(step.name(), step.get("target").textOr(""));
            case "mangle" -> {
                value(step.get("key"));
                words("set", UNKNOWN);
            }
            case "xt" ->
                words(
                        step.get("type").textOr("").equals("target") ? "xt" : UNKNOWN,
                        "target",
                        step.get("name").textOr(""));
            case "ct count" -> words("limit");
            default -> words(step.name());
        }
    }

    private NftJson set(List<Node> members) {
        NftJson inner = new NftJson(origin);
        for (Node member : members) {
            inner.value(member);
            inner.words(",");
        }
        terms.add(Term.braces(List.of(inner.statement())));
        return this;
    }

    private void value(Node value) {
        Node body = value.children().stream().findFirst().orElse(value);
        if (value.isScalar()) {
            words(value.textOr(""));
        } else if (value.isArray()) {
            value(value.get(0));
            words(":");
            value.get(1).children().forEach(this::step);
        } else {
            switch (body.name()) {
                case "payload" ->
                    words(
                            body.get("protocol").textOr(UNKNOWN),
                            body.get("field").textOr(""));
                case "meta", "ct" ->
                    words(
                            body.has("dir") ? UNKNOWN : body.name(),
                            body.get("key").textOr(""));
                case "prefix" ->
                    words(body.get("addr").textOr("") + "/" + body.get("len").textOr(""));
                case "range" -> words(String.join("-", body.texts()));
                case "elem" -> value(body.get("val"));
                case "fib" ->
                    words(
                            "fib",
                            String.join(".", body.get("flags").texts()),
                            body.get("result").textOr(""));
                case "concat" -> {
                    body.items().forEach(part -> {
                        value(part);
                        words(".");
                    });
                    terms.removeLast();
                }
                default -> words(UNKNOWN);
            }
        }
    }

    private NftJson words(String... words) {
        Arrays.stream(words).map(Term::of).forEach(terms::add);
        return this;
    }

    private NftStatement statement() {
        return new NftStatement(terms, origin);
    }
}
