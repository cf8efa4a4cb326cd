package app.metes.report.docx;

import app.metes.report.content.Text;
import app.metes.report.map.Ink;
import app.metes.report.print.Characters;
import java.util.Iterator;
import java.util.Objects;
import org.apache.poi.xwpf.usermodel.IRunBody;
import org.apache.poi.xwpf.usermodel.XWPFParagraph;
import org.apache.poi.xwpf.usermodel.XWPFRun;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTHyperlink;

/** Writes text into a paragraph. */
final class Runs {
    private Runs() {}

    static void write(XWPFParagraph paragraph, Text text) {
        for (Text.Run each : text.runs()) {
            XWPFRun run = each.anchor() == null ? paragraph.createRun() : link(paragraph, each.anchor());
            for (Text.Style style : each.styles()) {
                switch (style) {
                    case BOLD, BADGE -> run.setBold(true);
                    case ITALIC -> run.setItalic(true);
                    case CODE -> run.setFontFamily("Consolas");
                    case MARK -> run.setFontFamily("Segoe UI Symbol");
                    case BREAK -> run.addBreak();
                }
            }
            if (each.ink() != null || each.anchor() != null) {
                run.setColor(colour(Objects.requireNonNullElse(each.ink(), Ink.ACCENT)));
            }
            run.setText(safe(each.text()).replace('\n', ' '));
        }
    }

    /** Keeps its line breaks. */
    static void writeLines(XWPFParagraph paragraph, String text) {
        XWPFRun run = paragraph.createRun();
        Iterator<String> lines = safe(text).replace("\t", "    ").lines().iterator();
        while (lines.hasNext()) {
            run.setText(lines.next());
            if (lines.hasNext()) {
                run.addBreak();
            }
        }
    }

    static XWPFRun link(XWPFParagraph paragraph, String anchor) {
        CTHyperlink link = paragraph.getCTP().addNewHyperlink();
        link.setAnchor(anchor);
        return new XWPFRun(link.addNewR(), (IRunBody) paragraph);
    }

    static String safe(String text) {
        return Characters.spelt(text, _ -> false);
    }

    static String colour(Ink ink) {
        return "%06X".formatted(ink.printed());
    }
}
