package app.metes.judge.attempt;

import app.metes.judge.basis.Shortfall.Code;
import app.metes.judge.basis.Workloads;
import app.metes.model.catalogue.Operation;
import app.metes.model.fact.FileFacts;
import app.metes.model.fact.Trait;
import app.metes.model.record.Fixture;
import app.metes.model.record.Identity;
import app.metes.model.target.HostPath;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Why a refusal by a mode does not shut the whole door. Each answer is empty where it does. */
record Modes(Workloads workloads, Refusal refusal) {
    private static final int READ = 0b100;
    private static final int WRITE = 0b010;
    private static final int ENTER = 0b001;
    private static final int OWNER = 6;
    private static final int GROUP = 3;
    private static final int OTHERS = 0;

    /** For a door that is one socket, device or file. */
    Optional<Code> ofFile() {
        List<FileFacts> known = Stream.concat(refusal.seen().stream(), refusal.reached().stream())
                .toList();
        List<Integer> modes =
                known.stream().map(FileFacts::mode).filter(Objects::nonNull).toList();
        if (modes.isEmpty() && refusal.denials().isEmpty() && operation() == Operation.CONNECT) {
            return Optional.of(Code.MODE_UNSEEN);
        }
        if (modes.stream().anyMatch(mode -> allowsAll(mode, wanted()))) {
            return Optional.of(Code.OPEN_TO_ALL);
        }
        return known.stream()
                .flatMap(file -> ownership(file.owner(), file.mode(), wanted()).stream())
                .findFirst();
    }

    /** A fixture that is open to all is refused if its folder is shut. But a security module can refuse it by its name alone. */
    Optional<Code> ofFolder(Fixture fixture, HostPath path, HostPath point) {
        List<Integer> modes = Stream.concat(
                        Stream.ofNullable(FileFacts.mode(fixture.mode())),
                        refusal.seen().stream().map(FileFacts::mode).filter(Objects::nonNull))
                .toList();
        if (path.isSame(point)) {
            return Optional.of(Code.ONE_FOLDER);
        }
        boolean open = modes.stream().allMatch(mode -> allowsAll(mode, wanted()));
        boolean entered = refusal.folderEntered() || !refusal.reached().isEmpty();
        if (entered && open && !modes.isEmpty()) {
            return Optional.of(Code.OPEN_TO_ALL);
        }
        if (entered || !open || (modes.isEmpty() && wanted() != READ)) {
            return Optional.of(operation() == Operation.WRITE ? Code.ONE_WRITE : Code.ONE_FILE);
        }
        return path.liesDirectlyIn(point)
                ? refusal.seen().stream()
                        .flatMap(file -> ofFolderAround(file).stream())
                        .findFirst()
                : Optional.of(Code.ONE_FOLDER);
    }

    private Optional<Code> ofFolderAround(FileFacts file) {
        Integer mode = file.folderMode();
        if (mode != null && allowsAll(mode, ENTER)) {
            return Optional.of(Code.OPEN_TO_ALL);
        }
        boolean listable = mode != null
                && wanted() == READ
                && IntStream.of(GROUP, OTHERS).anyMatch(who -> allows(mode, who, READ) && !allows(mode, who, ENTER));
        return ownership(file.folderOwner(), mode, ENTER)
                .or(() -> listable ? Optional.of(Code.LISTABLE) : Optional.empty());
    }

    /**
     * An owner can change a mode. A user namespace gives the workload another id on the host, so its own id proves nothing.
     * What does is a host record of its id, or a mode that would have let the owner in.
     */
    private Optional<Code> ownership(@Nullable String owner, @Nullable Integer mode, int needed) {
        List<String> onHost = refusal.denials().stream()
                .flatMap(denial -> denial.actor().uids().stream())
                .toList();
        Identity identity = workloads.identityOf(refusal.workload());
        if (Stream.of(
                        onHost,
                        workloads.values(refusal.workload(), Trait.Name.USER),
                        identity == null ? List.<String>of() : identity.uid())
                .flatMap(List::stream)
                .anyMatch(user -> user.equals(owner))) {
            return Optional.of(Code.OWNED);
        }
        boolean compared = owner != null
                && !onHost.isEmpty()
                && onHost.stream().allMatch(user -> user.chars().allMatch(Character::isDigit));
        return mode == null || compared || allows(mode, OWNER, needed)
                ? Optional.empty()
                : Optional.of(Code.MAY_BE_OWNED);
    }

    private Operation operation() {
        return Objects.requireNonNull(refusal.tested().operation()).asJudged();
    }

    /** To connect to a socket is to write to it. */
    private int wanted() {
        return operation() == Operation.READ ? READ : WRITE;
    }

    private static boolean allows(int mode, int who, int what) {
        return ((mode >> who) & what) != 0;
    }

    private static boolean allowsAll(int mode, int what) {
        return IntStream.of(OWNER, GROUP, OTHERS).allMatch(who -> allows(mode, who, what));
    }
}
