package frond.app.canvas;

/** What lies under the pointer. */
sealed interface Hit permits Socket, Card, Hit.Eye, Hit.Reroute, Hit.NoteTitle, Hit.NoteCorner, Hit.Nothing {
    record Eye(Card card) implements Hit {}

    record Reroute(WireShape wireShape, int index) implements Hit {}

    record NoteTitle(int index) implements Hit {}

    record NoteCorner(int index) implements Hit {}

    record Nothing() implements Hit {}
}
