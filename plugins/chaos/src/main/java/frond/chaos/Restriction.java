package frond.chaos;

import java.util.List;

/** Which attractors a walker may not choose next, as offsets from its last choice. */
public enum Restriction {
    NONE(List.of(), List.of()),
    NO_REPEAT(List.of(0), List.of()),
    NO_DOUBLE_REPEAT(List.of(), List.of(0)),
    NO_NEIGHBOUR(List.of(-1, 1), List.of()),
    NO_NEIGHBOUR_AFTER_REPEAT(List.of(), List.of(-1, 1)),
    NO_RIGHT_NEIGHBOUR(List.of(-1), List.of());

    @SuppressWarnings("ImmutableEnumChecker")
    final List<Integer> always;

    @SuppressWarnings("ImmutableEnumChecker")
    final List<Integer> afterRepeat;

    Restriction(List<Integer> always, List<Integer> afterRepeat) {
        this.always = always;
        this.afterRepeat = afterRepeat;
    }
}
