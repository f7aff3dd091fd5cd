package frond.api.formula;

import java.lang.invoke.MethodHandles;
import java.lang.ref.WeakReference;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** The compiled loop of one tree. Its class is hidden, so the JVM unloads it once no script uses it. */
abstract class Kernel {
    /** Kernels are shared, since many texts differ only in their numbers. An entry lasts as long as its kernel does. */
    private static final Map<Shape, WeakReference<Kernel>> SHARED = Collections.synchronizedMap(new WeakHashMap<>());

    record Shape(Term tree, boolean fast) {}

    @SuppressWarnings("UnusedVariable") // It keeps this kernel's entry in the map.
    private @Nullable Shape shape;

    static Kernel of(Shape shape) {
        Kernel kernel =
                Optional.ofNullable(SHARED.get(shape)).map(WeakReference::get).orElse(null);
        if (kernel == null) {
            try {
                Class<?> compiled = MethodHandles.lookup()
                        .defineHiddenClass(KernelWriter.compile(shape), true)
                        .lookupClass();
                kernel = (Kernel) compiled.getDeclaredConstructor().newInstance();
            } catch (ReflectiveOperationException e) {
                throw new LinkageError("A compiled formula cannot be loaded", e);
            }
            kernel.shape = shape;
            SHARED.remove(shape);
            SHARED.put(shape, new WeakReference<>(kernel));
        }
        return kernel;
    }

    /** Runs the tree for each element of a range. Returns the last element's value, if the tree has one. */
    abstract double run(double[] constants, double[] values, double[][] columns, int from, int to, Script.Host host);
}
