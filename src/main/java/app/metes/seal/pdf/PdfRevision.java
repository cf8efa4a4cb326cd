package app.metes.seal.pdf;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.cos.COSObjectKey;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdfparser.PDFParser;
import org.apache.pdfbox.pdmodel.PDDocument;

/**
 * A PDF as it stood after one save, parsed with no repairs. It can also read the last save byte by byte, because a reader that
 * follows only the index would miss whatever else lies there, and PDFBox overlooks objects that the index deletes.
 */
final class PdfRevision extends PDFParser implements AutoCloseable {
    private static final int MOST_INDEXED = 100_000;

    private final PDDocument pdf;
    private final int length;

    PdfRevision(byte[] file, int length) throws IOException {
        super(new RandomAccessReadBuffer(ByteBuffer.wrap(file, 0, length).slice()));
        this.length = length;
        pdf = parse(false);
    }

    PDDocument pdf() {
        return pdf;
    }

    /** Whether this is the earlier revision plus one save, in which every byte belongs to an indexed object or to the index. */
    boolean isOneCleanSaveAfter(PdfRevision earlier) throws IOException {
        if (document.getTrailer().getLong(COSName.PREV) != earlier.document.getStartXref()) {
            return false;
        }
        Map<COSObjectKey, Long> index = document.getXrefTable();
        Set<Long> written = new HashSet<>();
        List<Long> indexed = null;
        source.seek(earlier.length);
        for (long at = skipBlanks(); indexed == null && isDigit(source.peek()); at = skipBlanks()) {
            var key = new COSObjectKey(readObjectNumber(), readGenerationNumber());
            COSBase object = readObject();
            written.add(key.getNumber());
            if (at == document.getStartXref() && object instanceof COSStream stream) {
                indexed = numbersIn(stream);
            } else if (!Objects.equals(index.get(key), at)) {
                return false;
            }
        }
        if (indexed == null) {
            if (source.getPosition() != document.getStartXref()) {
                return false;
            }
            indexed = readTable();
        }
        // A negative place names the stream in which an object is packed.
        index.forEach((key, place) -> {
            if (place < 0 && written.contains(-place)) {
                written.add(key.getNumber());
            }
        });
        Set<Long> known = earlier.document.getXrefTable().keySet().stream()
                .map(COSObjectKey::getNumber)
                .collect(Collectors.toSet());
        return indexed.stream().noneMatch(number -> known.contains(number) && !written.contains(number))
                && index.keySet().stream()
                        .noneMatch(key -> known.contains(key.getNumber())
                                && !earlier.document.getXrefTable().containsKey(key))
                && endsHere();
    }

    private COSBase readObject() throws IOException {
        expect("obj");
        COSBase object = parseDirObject();
        skipBlanks();
        if (source.peek() == 's' && object instanceof COSDictionary dictionary) {
            object = parseCOSStream(dictionary);
        }
        expect("endobj");
        return object;
    }

    private List<Long> readTable() throws IOException {
        expect("xref");
        List<Long> numbers = new ArrayList<>();
        for (skipBlanks(); isDigit(source.peek()); skipBlanks()) {
            long first = readLong();
            long count = readLong();
            addRange(numbers, first, count);
            skipBlanks();
            source.seek(source.getPosition() + 20 * count - 2);
        }
        expect("trailer");
        parseDirObject();
        return numbers;
    }

    private static List<Long> numbersIn(COSStream index) throws IOException {
        List<Long> numbers = new ArrayList<>();
        COSArray ranges = index.getCOSArray(COSName.INDEX);
        if (ranges == null) {
            addRange(numbers, 0, index.getLong(COSName.SIZE));
        }
        for (int i = 0; ranges != null && i + 1 < ranges.size(); i += 2) {
            addRange(
                    numbers,
                    ((COSNumber) ranges.getObject(i)).longValue(),
                    ((COSNumber) ranges.getObject(i + 1)).longValue());
        }
        return numbers;
    }

    private static void addRange(List<Long> numbers, long first, long count) throws IOException {
        if (count < 1 || count > MOST_INDEXED - numbers.size()) {
            throw new IOException("The index is not that of one signature");
        }
        LongStream.range(first, first + count).forEach(numbers::add);
    }

    private boolean endsHere() throws IOException {
        // Some signers leave their name in a comment here.
        skipSpaces();
        expect("startxref");
        readLong();
        expect("%%EOF");
        return skipBlanks() == length;
    }

    private void expect(String word) throws IOException {
        skipBlanks();
        for (char letter : word.toCharArray()) {
            readExpectedChar(letter);
        }
    }

    /** Unlike the parser's own, this does not pass over comments. */
    private long skipBlanks() throws IOException {
        while (!source.isEOF() && isWhitespace(source.peek())) {
            source.read();
        }
        return source.getPosition();
    }

    @Override
    public void close() throws IOException {
        pdf.close();
    }
}
