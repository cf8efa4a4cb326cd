package app.metes.model.assessment;

import app.metes.model.record.ControlReview;
import app.metes.model.record.Safeguard;
import org.jspecify.annotations.Nullable;

/** One of the six safeguards: the reviewer's rating, if any, beside what the evidence shows. */
public record ControlVerdict(Safeguard control, ControlReview.@Nullable Rating rating, Why why) {}
