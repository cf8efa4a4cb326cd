/** The OCI runtime's own files, and what a node's runtime reports of them: config.json, seccomp profiles and crictl. */
@NullMarked
package app.metes.formats.config.oci;

import org.jspecify.annotations.NullMarked;
