package app.metes.formats.config.check;

import app.metes.formats.config.sandbox.Engine;
import app.metes.formats.config.sandbox.Mount;
import app.metes.formats.config.sandbox.Network;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Seccomp;
import app.metes.formats.config.sandbox.Setting;
import app.metes.formats.config.sandbox.Workload;
import app.metes.model.PosixPaths;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Trait;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** What a workload's configuration says besides its interfaces: the traits that a reader stated, and those that follow. */
final class TraitCheck {
    private TraitCheck() {}

    static void report(Workload workload) {
        Sandbox first = workload.parts().getFirst();
        List<Sandbox.StatedTrait> traits = new ArrayList<>();
        traits.add(new Sandbox.StatedTrait(Trait.Name.PLATFORM, first.platform().id(), first.origin()));
        for (Sandbox sandbox : workload.parts()) {
            traits.addAll(sandbox.traits());
            // A pod's reader states the name of its RuntimeClass, which is not that of its runtime.
            if (sandbox.engine() != Engine.POD && sandbox.engine() != Engine.POD_CONTAINER) {
                derive(Trait.Name.RUNTIME_CLASS, sandbox.runtime(), PosixPaths::baseName, traits);
            }
            derive(Trait.Name.SECURITY_PROFILE, sandbox.seccomp(), filter -> "seccomp:" + name(filter), traits);
            if (hasNoNetwork(sandbox)) {
                derive(
                        Trait.Name.NO_NETWORK,
                        sandbox.network(),
                        _ -> sandbox.network().noteOr("It has no network."),
                        traits);
            }
            if (sandbox.network().is(Network.INTERNAL)) {
                derive(Trait.Name.INTERNAL_NETWORK, sandbox.network(), _ -> "Its networks are all internal.", traits);
            }
            for (Mount mount : sandbox.mounts().items()) {
                if (mount.source().equals("/dev/null") && mount.inside() != null) {
                    traits.add(new Sandbox.StatedTrait(Trait.Name.MASKED_PATH, mount.inside(), mount.origin()));
                }
            }
        }
        if (first.engine() == Engine.KERNEL) {
            // The files name the platform, the user and the profiles. Another spelling would read as a change.
            boolean cutOff = workload.parts().stream().allMatch(TraitCheck::hasNoNetwork);
            traits.removeIf(trait -> !cutOff || trait.name() != Trait.Name.NO_NETWORK);
        }
        traits.forEach(trait -> trait.origin()
                .file()
                .reading()
                .add(new Trait(
                        workload.name(),
                        trait.name(),
                        trait.value(),
                        trait.origin().place())));
    }

    private static boolean hasNoNetwork(Sandbox sandbox) {
        return sandbox.network().is(Network.NONE)
                && sandbox.isChecked()
                && sandbox.doubtAbout(Kind.OPEN_EGRESS).isEmpty();
    }

    private static <T> void derive(
            Trait.Name name, Setting<T> setting, Function<T, String> spelling, List<Sandbox.StatedTrait> traits) {
        setting.value()
                .ifPresent(value -> traits.add(new Sandbox.StatedTrait(name, spelling.apply(value), setting.origin())));
    }

    private static String name(Seccomp filter) {
        return switch (filter) {
            case Seccomp.Off _ -> "Unconfined";
            case Seccomp.RuntimeDefault _ -> "RuntimeDefault";
            case Seccomp.Named named -> PosixPaths.baseName(named.path());
            // What a custom filter allows is compared call by call, as interfaces.
            case Seccomp.Profile _ -> "custom";
        };
    }
}
