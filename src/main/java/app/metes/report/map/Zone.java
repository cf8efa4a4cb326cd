package app.metes.report.map;

import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.catalogue.Kind;

/** A part of the picture, and the interfaces that are drawn in it. */
enum Zone {
    MANAGEMENT("Management endpoints", Side.LEFT, true),
    HOST("Host", Side.LEFT, true),
    PRIVILEGE("Privilege", Side.INSIDE, false),
    CONTENTS("Files and secrets", Side.INSIDE, false),
    LIFECYCLE("Life cycle", Side.INSIDE, false),
    SHARED("Network and shared services", Side.RIGHT, true),
    TOOLS("Agent tools", Side.RIGHT, false),
    KERNEL("Kernel and isolation layer", Side.BELOW, true);

    enum Side {
        LEFT,
        INSIDE,
        RIGHT,
        BELOW
    }

    final String title;
    final Side side;
    final boolean drawnWhenEmpty;

    Zone(String title, Side side, boolean drawnWhenEmpty) {
        this.title = title;
        this.side = side;
        this.drawnWhenEmpty = drawnWhenEmpty;
    }

    static Zone of(InterfaceVerdict verdict) {
        return switch (verdict.surface()) {
            case MANAGEMENT -> MANAGEMENT;
            case HOST -> HOST;
            case PRIVILEGE -> PRIVILEGE;
            case KERNEL -> KERNEL;
            case FILESYSTEM -> {
                if (verdict.key().is(Kind.LINK_TRAVERSAL)) {
                    yield HOST;
                }
                yield verdict.key().is(Kind.SHARED_VOLUME) ? SHARED : CONTENTS;
            }
            case NETWORK -> SHARED;
            case SECRETS -> CONTENTS;
            case TOOLS -> TOOLS;
            case LIFECYCLE -> LIFECYCLE;
        };
    }
}
