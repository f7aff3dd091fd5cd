package frond.app.canvas;

import frond.app.look.Paints;
import frond.app.look.ThemeColor;
import frond.app.session.Session;
import frond.engine.catalog.InputPort;
import frond.engine.catalog.Kinds;
import frond.engine.edit.Wires;
import frond.engine.graph.Graph;
import frond.engine.graph.Input;
import frond.engine.graph.Position;
import frond.engine.layout.CardShape;
import frond.engine.message.Words;
import frond.engine.plan.PlannedInput;
import frond.engine.plan.PlannedNode;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Point2D;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Drags a wire from a socket, or picks up the end of one that is plugged in there. It can be dropped on a socket, on a
 * card, which offers its ports that fit, or on the empty canvas, which offers the nodes that fit.
 */
final class WireGesture implements Gesture {
    /** A wire that could be made, and what a menu calls its far end. */
    private record Candidate(Input.Wire wire, Socket.In to, String text) {}

    private final CanvasModel model;
    private final Session session;
    private final Optional<WireShape> pickedUp;
    /** The end that stays where it is. */
    private final Socket held;

    private final IdentityHashMap<Socket, Boolean> faded = new IdentityHashMap<>();
    private Point2D loose;

    WireGesture(CanvasModel model, Socket pressed, Pointer pointer) {
        this.model = model;
        session = model.session();
        loose = pressed.center();
        pickedUp = model.layout().wireShapes().stream()
                .filter(wireShape -> wireShape.to().equals(pressed) && !pointer.shift())
                .reduce((earlier, last) -> last);
        held = pickedUp.<Socket>map(WireShape::from).orElse(pressed);
    }

    @Override
    public void drag(Pointer pointer) {
        loose = model.hit(pointer) instanceof Socket socket && !fades(socket) ? socket.center() : model.place(pointer);
    }

    @Override
    public void release(Pointer pointer, boolean dragged) {
        Hit hit = model.hit(pointer);
        Point2D place = model.place(pointer);
        session.endGesture("");
        if (!dragged
                || hit.equals(held)
                || pickedUp.filter(wireShape -> wireShape.to().equals(hit)).isPresent()) {
            return;
        }
        if (hit instanceof Socket socket) {
            candidate(socket)
                    .ifPresentOrElse(
                            candidate -> refusal(candidate).ifPresentOrElse(session::say, () -> connect(candidate)),
                            () -> session.say(
                                    "A wire goes from an output, on the right of a card, to an input, on the left."));
        } else if (hit instanceof Card || hit instanceof Hit.Eye) {
            offerPorts(hit instanceof Hit.Eye eye ? eye.card() : (Card) hit, place);
        } else if (pickedUp.isPresent()) {
            session.edit("Unplug", this::unplugged);
        } else {
            offerNodes(place);
        }
    }

    @Override
    public boolean fades(Socket socket) {
        return faded.computeIfAbsent(
                socket,
                other -> !other.equals(held)
                        && candidate(other).filter(this::fits).isEmpty());
    }

    /** The wire that was picked up is drawn by this gesture, not where it was. */
    @Override
    public boolean hides(WireShape wireShape) {
        return pickedUp.filter(lifted -> lifted.to().equals(wireShape.to())
                                && lifted.wire().equals(wireShape.wire()))
                        .isPresent()
                && !loose.equals(wireShape.to().center());
    }

    @Override
    public void paint(Graphics2D graphics) {
        boolean forward = held instanceof Socket.Out;
        Class<?> type = held instanceof Socket.Out out
                ? out.output().type()
                : ((Socket.In) held).input().type();
        Color color = ThemeColor.of(model.kinds().of(type));
        Paints.outline(
                graphics,
                forward ? WireShape.curve(held.center(), loose) : WireShape.curve(loose, held.center()),
                color,
                2.2);
        Paints.fill(graphics, Paints.disc(loose.getX(), loose.getY(), 4), color);
    }

    private Optional<Candidate> candidate(Socket other) {
        if (held instanceof Socket.Out out && other instanceof Socket.In in) {
            String text = in.input().port().label();
            boolean named = in.input().port().shape() == InputPort.Shape.NAMED;
            return Optional.of(new Candidate(out.wire(), in, named ? text + ": a new one" : text));
        }
        return held instanceof Socket.In in && other instanceof Socket.Out out
                ? Optional.of(new Candidate(
                        out.wire(), in, Words.sentenceCase(out.output().name())))
                : Optional.empty();
    }

    private Optional<String> refusal(Candidate candidate) {
        return Wires.refusal(
                session.plan(),
                model.kinds(),
                candidate.wire(),
                candidate.to().nodeId(),
                candidate.to().input());
    }

    private boolean fits(Candidate candidate) {
        return refusal(candidate).isEmpty();
    }

    private void connect(Candidate candidate) {
        session.edit("Wire", graph -> candidate.to().connect(unplugged(graph), candidate.wire()));
    }

    private Graph unplugged(Graph graph) {
        return pickedUp.map(wireShape -> wireShape.removedFrom(graph)).orElse(graph);
    }

    private void offerPorts(Card card, Point2D place) {
        PlannedNode node = card.node();
        List<Candidate> candidates = Stream.<Socket>concat(
                        card.outs().stream(), node.inputs().stream().map(input -> new Socket.In(node, input, place)))
                .flatMap(socket -> candidate(socket).stream())
                .toList();
        List<Candidate> fitting = candidates.stream().filter(this::fits).toList();
        if (fitting.isEmpty()) {
            session.say(candidates.stream()
                    .flatMap(candidate ->
                            Wires.cycle(
                                    session.plan(),
                                    candidate.wire(),
                                    candidate.to().nodeId())
                                    .stream())
                    .findFirst()
                    .orElse(model.layout().title(card) + " has no port that fits this wire."));
        } else if (fitting.size() == 1) {
            connect(fitting.get(0));
        } else {
            List<Popups.Choice> choices = fitting.stream()
                    .map(candidate -> new Popups.Choice(candidate.text(), () -> connect(candidate)))
                    .toList();
            model.popups().choose(place, choices);
        }
    }

    private void offerNodes(Point2D place) {
        Kinds kinds = model.kinds();
        Position corner = CanvasModel.position(place).moved(0, -CardShape.HEADER - CardShape.ROW);
        if (held instanceof Socket.Out out) {
            Class<?> given = out.output().type();
            Function<PlannedNode, OptionalInt> fit = node -> node.inputs().stream()
                    .map(PlannedInput::port)
                    .filter(port -> Wires.fits(kinds, given, port))
                    .mapToInt(port -> Wires.distance(given, port))
                    .min();
            model.searchAndAdd(place, corner, fit, (graph, node) -> {
                PlannedInput input = Wires.bestInput(node, kinds, given).orElseThrow();
                return Wires.connect(graph, out.wire(), node.path().id(), input.port());
            });
        } else if (held instanceof Socket.In in) {
            model.searchAndFeed(in, place);
        }
    }
}
