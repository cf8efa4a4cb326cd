package app.metes.model;

import java.util.Objects;

/** This release of Metes. */
public final class Product {
    /** From the jar's manifest. */
    public static final String VERSION =
            Objects.requireNonNullElse(Product.class.getPackage().getImplementationVersion(), "unreleased");

    public static final String NAME_AND_VERSION = "Metes " + VERSION;

    /** Rises whenever the same records and evidence could be given another verdict. */
    public static final int RULES_VERSION = 3;

    private Product() {}
}
