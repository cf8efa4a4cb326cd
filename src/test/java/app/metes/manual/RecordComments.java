package app.metes.manual;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.doctree.DocCommentTree;
import com.sun.source.doctree.DocTree;
import com.sun.source.doctree.LiteralTree;
import com.sun.source.doctree.ParamTree;
import com.sun.source.doctree.TextTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.util.DocTrees;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePathScanner;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.RecordComponent;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** What the source's comments say of a record and of its components, as Markdown. */
final class RecordComments {
    private final Map<Class<?>, Map<String, DocCommentTree>> byFile = new HashMap<>();

    String of(Class<?> record) {
        return markdown(comment(record)
                .orElseThrow(() -> new AssertionError(record + " has no comment"))
                .getFullBody());
    }

    String of(RecordComponent component) {
        return comment(component.getDeclaringRecord()).stream()
                .flatMap(comment -> comment.getBlockTags().stream())
                .filter(ParamTree.class::isInstance)
                .map(ParamTree.class::cast)
                .filter(tag -> tag.getName().getName().contentEquals(component.getName()))
                .map(tag -> markdown(tag.getDescription()))
                .filter(meaning -> !meaning.isEmpty())
                .findFirst()
                .orElseThrow(() -> new AssertionError("Give %s a \"@param %s\" with its meaning, for the manual."
                        .formatted(component.getDeclaringRecord().getSimpleName(), component.getName())));
    }

    private Optional<DocCommentTree> comment(Class<?> record) {
        return Optional.ofNullable(byFile.computeIfAbsent(record.getNestHost(), RecordComments::parse)
                .get(record.getSimpleName()));
    }

    private static Map<String, DocCommentTree> parse(Class<?> outermost) {
        Map<String, DocCommentTree> comments = new HashMap<>();
        Path source = Path.of("src/main/java", outermost.getName().replace('.', '/') + ".java");
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, UTF_8)) {
            JavacTask task = (JavacTask) javac.getTask(null, files, null, null, null, files.getJavaFileObjects(source));
            new TreePathScanner<Void, Void>() {
                @Override
                public Void visitClass(ClassTree type, Void nothing) {
                    comments.put(
                            type.getSimpleName().toString(),
                            DocTrees.instance(task).getDocCommentTree(getCurrentPath()));
                    return super.visitClass(type, nothing);
                }
            }.scan(task.parse().iterator().next(), null);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return comments;
    }

    private static String markdown(List<? extends DocTree> parts) {
        return parts.stream()
                .map(part -> switch (part) {
                    case LiteralTree code ->
                        Manual.code(code.getBody().getBody().strip());
                    case TextTree text -> text.getBody();
                    default -> throw new AssertionError("The manual cannot show " + part);
                })
                .collect(Collectors.joining())
                .replaceAll("\\s+", " ")
                .strip();
    }
}
