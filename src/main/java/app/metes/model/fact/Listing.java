package app.metes.model.fact;

import app.metes.model.catalogue.Kind;
import org.jspecify.annotations.Nullable;

/** The configuration lists every target of this kind for the workload, so one that it does not list is closed. */
public record Listing(Kind kind, @Nullable String workload, Place place) {}
