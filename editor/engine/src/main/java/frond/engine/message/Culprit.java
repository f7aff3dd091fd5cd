package frond.engine.message;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Finds the plugin that something was thrown from. A stack trace tells, since each plugin's class loader has its name. */
public final class Culprit {
    private static final String PREFIX = "plugin ";

    private Culprit() {}

    public static String loaderName(String plugin) {
        return PREFIX + plugin;
    }

    /** A sentence on a fault in a plugin's code. */
    public static String sentence(Throwable thrown) {
        Throwable root = ExceptionUtils.getRootCause(thrown);
        Optional<StackTraceElement> frame = Stream.of(root, thrown)
                .flatMap(each -> Arrays.stream(each.getStackTrace()))
                .filter(each -> String.valueOf(each.getClassLoaderName()).startsWith(PREFIX))
                .findFirst();
        String who = frame.map(found -> "The plugin "
                        + Words.quote(String.valueOf(found.getClassLoaderName()).substring(PREFIX.length())))
                .orElse("Its plugin");
        String where = frame.filter(found -> found.getFileName() != null && found.getLineNumber() > 0)
                .map(found -> " at " + found.getFileName() + ":" + found.getLineNumber())
                .orElse("");
        return who + " " + deed(root) + where + ".";
    }

    private static String deed(Throwable root) {
        if (root instanceof OutOfMemoryError) {
            return "ran out of memory";
        }
        if (root instanceof StackOverflowError) {
            return "overflowed the stack";
        }
        if (root instanceof UnsupportedClassVersionError) {
            return "was compiled for a newer Java than this one, which is Java "
                    + Runtime.version().feature();
        }
        if (root instanceof ClassNotFoundException) {
            String name = String.valueOf(root.getMessage());
            return "needs the class " + name
                    + (name.startsWith("frond.api.") ? ", from a newer Frond" : ", which its jar lacks");
        }
        return "failed with " + Words.describe(root);
    }
}
