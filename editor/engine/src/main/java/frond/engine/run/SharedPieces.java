package frond.engine.run;

import java.util.IdentityHashMap;
import java.util.Map;

/** Adds up the memory of values that share some of their objects. An object counts once, for as long as any value holds it. */
final class SharedPieces {
    private final IdentityHashMap<Object, Integer> holders = new IdentityHashMap<>();
    private long total;

    long bytes() {
        return total;
    }

    void add(Map<Object, Long> pieces) {
        pieces.forEach((piece, bytes) -> total += holders.merge(piece, 1, Integer::sum) == 1 ? bytes : 0);
    }

    void remove(Map<Object, Long> pieces) {
        pieces.forEach((piece, bytes) -> {
            if (holders.merge(piece, -1, Integer::sum) == 0) {
                holders.remove(piece);
                total -= bytes;
            }
        });
    }
}
