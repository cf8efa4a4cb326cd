package app.metes.store;

/**
 * One stretch of an evidence file.
 *
 * @param index counted from 0
 * @param offset of its first byte in the file
 * @param length in bytes, before compression
 */
public record Chunk(int index, long offset, int length, long firstLine, long lines) {}
