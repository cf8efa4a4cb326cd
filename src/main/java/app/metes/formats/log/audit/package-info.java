/** What the kernel logs: audit records and netfilter lines, from auditd, syslog, the journal or dmesg. */
@NullMarked
package app.metes.formats.log.audit;

import org.jspecify.annotations.NullMarked;
