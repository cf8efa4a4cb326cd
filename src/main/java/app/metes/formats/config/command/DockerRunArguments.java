package app.metes.formats.config.command;

import app.metes.formats.config.check.Joins;
import app.metes.formats.config.docker.Word;
import app.metes.formats.config.sandbox.Origin;
import app.metes.formats.config.sandbox.Site;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.formats.spi.Document;
import app.metes.formats.spi.ReadingBuilder;
import app.metes.model.fact.Place;
import app.metes.model.fact.Reading;
import java.util.List;

/** Reads a run command that another file holds as a list of words, as an MCP server's entry does. */
public final class DockerRunArguments {
    private DockerRunArguments() {}

    /**
     * An empty reading where the words are no run command.
     *
     * @param command the program and its arguments
     */
    public static Reading read(List<String> command, String workload, Place place) {
        ReadingBuilder reading = new ReadingBuilder("docker-run");
        Origin origin = new Origin(new SourceFile(Document.of(workload, ""), reading), place);
        Site site = new Site();
        DockerRunFormat.describeCommand(
                command.stream().map(word -> new Word(word, origin)).toList(), workload, site);
        Joins.report(site);
        return reading.build();
    }
}
