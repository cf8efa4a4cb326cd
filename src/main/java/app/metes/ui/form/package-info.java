/**
 * Editors bound to the fields of records. They write as the user works, so there is no Save, and a refresh never
 * overwrites what is being typed.
 */
@NullMarked
package app.metes.ui.form;

import org.jspecify.annotations.NullMarked;
