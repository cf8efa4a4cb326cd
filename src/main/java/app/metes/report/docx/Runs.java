package app.metes.report.docx;

import app.metes.report.content.Text;
import app.metes.report.map.Ink;
import app.metes.report.print.Characters;
import java.util.Iterator;
import java.util.Objects;
import java.util.Set;
import org.apache.poi.xwpf.usermodel.IRunBody;
import org.apache.poi.xwpf.usermodel.XWPFParagraph;
import org.apache.poi.xwpf.usermodel.XWPFRun;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTHyperlink;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.STShd;

/**
 * Writes text into a paragraph.
 *
 * @param anchors the places to which a link can lead
 */
record Runs(WordStyles styles, Set<String> anchors) {
    void write(XWPFParagraph paragraph, Text text) {
        if (Characters.startsOnTheRight(text.plain())) {
            paragraph.getCTPPr().addNewBidi();
        }
        for (Text.Run each : text.runs()) {
            String anchor = each.anchor() != null && anchors.contains(each.anchor()) ? each.anchor() : null;
            XWPFRun run = anchor == null ? paragraph.createRun() : link(paragraph, anchor);
            if (each.styles().contains(Text.Style.CODE) || each.styles().contains(Text.Style.MARK)) {
                run.setFontFamily(each.styles().contains(Text.Style.CODE) ? "Consolas" : "Segoe UI Symbol");
            }
            boolean badge = each.styles().contains(Text.Style.BADGE);
            if (badge || each.styles().contains(Text.Style.BOLD)) {
                run.setBold(true);
            }
            if (each.styles().contains(Text.Style.ITALIC)) {
                run.setItalic(true);
            }
            Ink ink = Objects.requireNonNullElse(each.ink(), Ink.ACCENT);
            if (each.ink() != null || anchor != null) {
                run.setColor(styles.colour(ink));
            }
            if (badge) {
                var shade = run.getCTR().getRPr().addNewShd();
                shade.setVal(STShd.CLEAR);
                shade.setFill(styles.wash(ink));
            }
            if (each.styles().contains(Text.Style.BREAK)) {
                run.addBreak();
            }
            String words = safe(each.text()).replace('\n', ' ');
            run.setText(badge ? "\u00a0" + words + "\u00a0" : words);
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
}
