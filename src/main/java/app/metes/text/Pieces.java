package app.metes.text;

import java.io.Reader;
import java.util.Iterator;

/** Reads a text of which only one piece is held at a time. No read ends inside a surrogate pair, which YAML's scanner cannot take. */
final class Pieces extends Reader {
    /** Checks a piece, and gives what is to be read in its place. */
    interface Preparation {
        String of(String piece, int firstLine);
    }

    private final Iterator<String> rest;
    private final TreeBudget budget;
    private final Preparation preparation;
    private String piece = "";
    private int position;
    private int firstLine = 1;

    Pieces(Iterator<String> pieces, TreeBudget budget, Preparation preparation) {
        this.rest = pieces;
        this.budget = budget;
        this.preparation = preparation;
    }

    @Override
    public int read(char[] buffer, int offset, int length) {
        while (position == piece.length()) {
            if (!rest.hasNext()) {
                return -1;
            }
            firstLine += Decoding.lineEnds(piece);
            budget.spendText(piece.length(), firstLine);
            piece = preparation.of(rest.next(), firstLine);
            position = 0;
        }
        int count = Math.min(length, piece.length() - position);
        if (count > 1 && Character.isHighSurrogate(piece.charAt(position + count - 1))) {
            count--;
        }
        piece.getChars(position, position + count, buffer, offset);
        position += count;
        return count;
    }

    /** As {@link TreeBudget#pastedCharacter}, for a line of the file. */
    String pastedCharacter(int line) {
        return line < firstLine ? "" : TreeBudget.pastedCharacter(piece, line - firstLine + 1);
    }

    @Override
    public void close() {}
}
