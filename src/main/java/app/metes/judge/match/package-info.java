/** Whether two spellings mean the same resource, workload, marker or version. It uses only the model. */
@NullMarked
package app.metes.judge.match;

import org.jspecify.annotations.NullMarked;
