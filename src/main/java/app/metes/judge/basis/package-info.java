/** What every rule starts from: one revision with its records and evidence. */
@NullMarked
package app.metes.judge.basis;

import org.jspecify.annotations.NullMarked;
