package frond.app.export;

import java.nio.file.Path;
import java.util.List;

/** Decides whether an export may replace files that exist. It is asked on the export's thread. */
public interface Overwriting {
    /** Asked once, at the first file that the user named and that exists. The answer holds for the rest of a sequence. */
    boolean mayReplace(Path named);

    /** Asked of the companions that would replace files which Frond did not write, or which have been edited since. */
    boolean mayReplaceOthers(List<Path> others);
}
