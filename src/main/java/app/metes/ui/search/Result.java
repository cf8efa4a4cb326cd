package app.metes.ui.search;

import org.kordamp.ikonli.Ikon;

/** @param kind a word or two on what it is, or where it lies */
record Result(Ikon icon, String text, String kind, Runnable open) {}
