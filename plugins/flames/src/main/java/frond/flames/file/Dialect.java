package frond.flames.file;

import java.util.Locale;

/** The program that wrote a flame. The same text means something else in each, and the readers turn that into ordinary inputs. */
enum Dialect {
    /** Also Fractorium, Fr0st and Electric Sheep, and any file that names no program. */
    FLAM3,
    APOPHYSIS,
    APOPHYSIS_7X,
    JWILDFIRE;

    static Dialect of(Tag flame) {
        String version = flame.word("version").orElse("").toLowerCase(Locale.ROOT);
        if (version.contains("apophysis") || version.startsWith("apo")) {
            return version.contains("7x") ? APOPHYSIS_7X : APOPHYSIS;
        }
        return version.contains("jwildfire") ? JWILDFIRE : FLAM3;
    }
}
