package frond.headless.export;

import frond.engine.message.BadInputException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** Decides whether an export may replace files that exist. It is asked on the export's thread. */
public interface Overwriting {
    /** Replaces the files that were named. It refuses to replace others, with a message that names them, unless {@code others} is set. */
    static Overwriting unattended(boolean others) {
        return new Overwriting() {
            @Override
            public boolean mayReplace(Path named) {
                return true;
            }

            @Override
            public boolean mayReplaceOthers(List<Path> files) {
                if (!others) {
                    throw new BadInputException(
                            "Nothing was written, since the export would also replace files that Frond has no record of writing, or that have been edited: "
                                    + files.stream().map(Path::toString).collect(Collectors.joining(", "))
                                    + ". Choose another name, or add --overwrite.");
                }
                return true;
            }
        };
    }

    /** Asked once, at the first file that the user named and that exists. The answer holds for the rest of a sequence. */
    boolean mayReplace(Path named);

    /** Asked of the companions that would replace files which Frond did not write, or which have been edited since. */
    boolean mayReplaceOthers(List<Path> others);
}
