package app.metes.model;

import java.io.Serializable;
import java.lang.invoke.SerializedLambda;
import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;

/** One component of a record, written as its accessor: {@code Case::title}. */
@FunctionalInterface
public interface Field<R, V> extends Serializable {
    @Nullable
    V get(R record);

    /** The component's Java name. */
    default String name() {
        try {
            Method describe = getClass().getDeclaredMethod("writeReplace");
            describe.setAccessible(true);
            return ((SerializedLambda) describe.invoke(this)).getImplMethodName();
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException("A field must be an accessor's method reference", e);
        }
    }

    /** A copy of the record with this component changed. */
    default R set(R record, @Nullable V value) {
        return Records.with(record, this, value);
    }
}
