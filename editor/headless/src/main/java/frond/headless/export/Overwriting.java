package frond.headless.export;

import frond.engine.message.BadInputException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** Decides whether an export may overwrite existing files. Its methods are called on the export's thread. */
public interface Overwriting {
    /** Overwrites the files that the user named. Unless {@code others} is true, it refuses to overwrite other files, with a message that lists them. */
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

    /** Called once, for the first existing file that the user named. The answer applies to the rest of a sequence. */
    boolean mayReplace(Path named);

    /** Called with the existing files that companions would overwrite, and that Frond did not write or that have been edited since. */
    boolean mayReplaceOthers(List<Path> others);
}
