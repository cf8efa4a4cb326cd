package app.metes.workbench.bundle;

import app.metes.model.BadInput;
import app.metes.seal.bag.BundleCheck;
import app.metes.seal.key.Decision;
import app.metes.seal.key.Declaration;
import app.metes.seal.key.KeySource;
import app.metes.seal.pdf.PdfCheck;
import app.metes.workbench.OutputFiles;
import app.metes.workbench.handover.Countersign;
import java.nio.file.Path;

/** Countersigns the PDF that a bundle holds. A reviewer's signature says that they followed it to this evidence. */
public record CountersignBundle(OpenBundle.Opened bundle) {
    public PdfCheck run(OutputFiles.Target out, KeySource source, Declaration declaration) {
        Path path = bundle.engagement().path();
        OutputFiles.requireApart(out.path(), path, "the bundle");
        BundleCheck check = bundle.check();
        if (!check.state().intact()) {
            throw new BadInput(path + " is " + check.state().id() + ", so nothing was signed. "
                    + String.join(" ", check.problems()) + " Ask for a fresh bundle.");
        }
        Decision decision = declaration.decision();
        if (!check.differences().isEmpty()
                && decision != Decision.DISSENT
                && decision != Decision.DEFER
                && decision != Decision.REJECT) {
            throw new BadInput(path + ": its verdicts do not all follow from its evidence ("
                    + check.differences().getFirst().describe()
                    + "). You can dissent, defer or reject, or ask for a new issue.");
        }
        return new Countersign().run(bundle.pdf(), path, out, source, declaration);
    }
}
