package app.metes.formats.archive;

import app.metes.model.BadInput;
import java.io.IOException;
import java.io.InputStream;

/** Is told of everything under an imported path. */
public interface MemberVisitor {
    /** May leave the stream unread. A {@link BadInput} or a failure to read spoils only this member. */
    void file(Member member, InputStream bytes) throws IOException;

    /** @param fault names the member and the cause */
    void refused(Member member, BadInput fault);

    /** Something that is no evidence, such as a link. */
    default void passedOver(Member member, String why) {}
}
