package app.metes.plan;

import app.metes.model.BadInput;
import app.metes.model.Records;
import app.metes.text.Decoding;
import app.metes.text.Node;
import app.metes.text.Trees;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.dataformat.yaml.YAMLGenerator;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.util.List;

/** A file that holds one record, such as a case library, read with the plan's leniency and its error messages. */
public final class RecordFile {
    private RecordFile() {}

    /** @param noun what the file is, for errors */
    public static <R> R read(byte[] bytes, String fileName, Class<R> type, String noun) {
        List<Node> documents = Trees.jsonOrYaml(Decoding.text(bytes), fileName);
        if (documents.size() != 1) {
            throw new BadInput(fileName + (documents.isEmpty() ? " is empty." : " holds several documents.") + " A "
                    + noun + " is one YAML or JSON document.");
        }
        PlanFile file = new PlanFile(fileName);
        return new RecordReader(file, new Mentions(file)).merge(documents.getFirst(), Records.blank(type), noun);
    }

    public static String yaml(Object record) {
        try {
            return YAMLMapper.builder()
                    .disable(YAMLGenerator.Feature.WRITE_DOC_START_MARKER)
                    .disable(YAMLGenerator.Feature.SPLIT_LINES)
                    .enable(YAMLGenerator.Feature.INDENT_ARRAYS_WITH_INDICATOR)
                    .build()
                    .writeValueAsString(Json.MAPPER.valueToTree(record));
        } catch (JsonProcessingException e) {
            throw new IllegalArgumentException(
                    "Cannot write " + record.getClass().getSimpleName() + " as YAML", e);
        }
    }
}
