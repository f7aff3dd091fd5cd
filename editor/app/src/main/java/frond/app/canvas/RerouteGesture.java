package frond.app.canvas;

/** Drags a point that a wire passes. */
record RerouteGesture(CanvasModel model, Hit.Reroute point) implements Gesture {
    @Override
    public void drag(Pointer pointer) {
        model.session()
                .draftGraph(graph ->
                        point.wireShape().rerouted(graph, points -> points.set(point.index(), model.place(pointer))));
    }

    @Override
    public void release(Pointer pointer, boolean dragged) {
        model.session().endGesture("Move Reroute Point");
    }
}
