package app.metes.lab.verdict;

import app.metes.lab.Lab;
import app.metes.model.catalogue.Protection;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.yaml.snakeyaml.Yaml;

/** A row of ingredients.yaml, which explains the fields. */
record Ingredient(
        String name,
        Protection leaks,
        String door,
        Network network,
        List<Platform> only,
        String before,
        String after,
        String later,
        List<String> mounts,
        Map<String, String> variables,
        Map<String, List<String>> flags,
        List<String> without) {

    enum Network {
        NONE,
        FIREWALL,
        POLICY
    }

    static final List<Ingredient> ALL = List.of(JsonMapper.builder()
            .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
            .build()
            .convertValue(new Yaml().load(Lab.resource("verdict/ingredients.yaml")), Ingredient[].class));

    Ingredient {
        only = Objects.requireNonNullElse(only, List.of(Platform.values()));
        mounts = Objects.requireNonNullElse(mounts, List.of());
        variables = Objects.requireNonNullElse(variables, Map.of());
        flags = Objects.requireNonNullElse(flags, Map.of());
        without = Objects.requireNonNullElse(without, List.of());
    }

    List<String> flagsOn(Platform platform) {
        return flags.getOrDefault(platform.isEngine() ? "engines" : platform.id(), List.of());
    }
}
