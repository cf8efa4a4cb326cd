package app.metes.workbench.handover;

import app.metes.model.BadInput;
import app.metes.model.assessment.HandOver;
import app.metes.seal.key.Paper;
import app.metes.seal.key.Trust;
import app.metes.seal.pdf.PdfCheck;
import app.metes.seal.pdf.PdfFiles;
import app.metes.seal.pdf.PdfVerifier;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Opens a PDF by itself: checks its signatures and reads the assessment that it embeds. */
public final class OpenSignedPdf {
    /**
     * @param handOver null where the PDF embeds no readable assessment; to be relied on only while the check is intact
     * @param paper an assessment, unless it is an intact letter of authority or decision sheet
     */
    public record Opened(
            Path path, byte[] pdf, PdfCheck check, @Nullable HandOver handOver, Paper paper) {
        /** Whether the owner signs it beforehand, and alone. */
        public boolean letter() {
            return paper != Paper.ASSESSMENT;
        }
    }

    /** An altered, unsigned or unparsable PDF is a result. Only a file that cannot be read at all is bad input. */
    public Opened run(Path path, Trust trust) {
        byte[] pdf = PdfFiles.read(path);
        PdfCheck check = PdfVerifier.verify(pdf, trust);
        return new Opened(
                path,
                pdf,
                check,
                handOverIn(pdf, path.toString(), check),
                check.problems().isEmpty() ? PdfFiles.paperOf(pdf, path.toString()) : Paper.ASSESSMENT);
    }

    private static @Nullable HandOver handOverIn(byte[] pdf, String name, PdfCheck check) {
        try {
            return PdfFiles.handOverIn(pdf, name).orElse(null);
        } catch (BadInput unreadable) {
            if (check.state().intact()) {
                throw unreadable;
            }
            return null;
        }
    }
}
