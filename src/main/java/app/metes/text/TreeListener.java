package app.metes.text;

/** Is given a file's values as they are parsed, so that a long list or a long row of documents is never held whole. */
public interface TreeListener {
    /** Whether to leave a field out. The object has only the fields that were written above it. */
    boolean drops(Node object, String field);

    /**
     * Offers an item of a list that is a document, or is a document's field.
     *
     * @return whether it was taken. It then keeps its place and its parent, but the list does not hold it.
     */
    boolean takes(Node item);

    void document(Node root);
}
