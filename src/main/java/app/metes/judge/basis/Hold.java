package app.metes.judge.basis;

import app.metes.model.Key;
import app.metes.model.catalogue.Mechanism;
import app.metes.model.catalogue.Operation;
import app.metes.model.record.Reference;
import app.metes.model.target.HostPath;
import org.jspecify.annotations.Nullable;

/**
 * A mechanism that one case confirmed.
 *
 * @param operation as {@link Operation#asJudged()}
 * @param path of the fixture, where that is a file
 * @param container in which it was tried, if the result says
 */
public record Hold(
        Key tested,
        Mechanism mechanism,
        Operation operation,
        @Nullable HostPath path,
        @Nullable String container,
        @Nullable Reference reference) {}
