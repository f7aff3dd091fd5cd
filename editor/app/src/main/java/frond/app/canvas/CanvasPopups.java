package frond.app.canvas;

import com.formdev.flatlaf.util.UIScale;
import frond.app.look.Controls;
import frond.app.look.ThemeColor;
import frond.app.look.Typing;
import frond.app.session.Offer;
import frond.app.session.Session;
import frond.app.widget.WidgetTable;
import frond.engine.edit.Selection;
import frond.engine.layout.CardShape;
import frond.engine.plan.PlannedNode;
import java.awt.Choice;
import java.awt.GridLayout;
import java.awt.Point;
import java.awt.event.ActionEvent;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.swing.Action;
import javax.swing.JComponent;
import javax.swing.JPopupMenu;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;

/** The popups of a canvas that is in a window. */
final class CanvasPopups implements Popups {
    private static final int MOST_ROWS = 20;

    private final JComponent canvas;
    private final Session session;
    private final Supplier<CanvasModel> model;
    private final RowEditor rowEditor;
    private String query = "";
    private List<Action> commands = List.of();
    private JPopupMenu contextMenu = new JPopupMenu();

    CanvasPopups(JComponent canvas, Session session, Supplier<CanvasModel> model) {
        this.canvas = canvas;
        this.session = session;
        this.model = model;
        rowEditor = new RowEditor(canvas, session);
    }

    /** Sets what the next search starts with. */
    void seedSearch(String typed) {
        query = typed;
    }

    @Override
    public void edit(Socket.In in) {
        rowEditor.open(
                in,
                model.get().viewport(),
                () -> model.get().layout().card(in.nodeId()).ins().stream()
                        .filter(later -> later.center().getY() > in.center().getY()
                                && later.input()
                                        .typedValue()
                                        .filter(Number.class::isInstance)
                                        .isPresent()
                                && WidgetTable.choices(later.input().port()).isEmpty())
                        .findFirst()
                        .ifPresentOrElse(this::edit, rowEditor::close));
    }

    void closeEditor() {
        rowEditor.close();
    }

    void offer(List<Action> searchable, JPopupMenu menu) {
        commands = searchable;
        contextMenu = menu;
    }

    @Override
    public void searchNodes(Point2D place, Function<PlannedNode, OptionalInt> fit, Consumer<Offer> chosen) {
        List<Offer> offers = Offer.all(session);
        List<SearchPopup.Entry> entries = new ArrayList<>(
                SearchPopup.entries(offers, fit, (offer, query) -> chosen.accept(offer.choosing(query, session))));
        if (entries.size() == offers.size()) {
            commands.stream()
                    .filter(Action::isEnabled)
                    .forEach(command -> entries.add(new SearchPopup.Entry(
                            command.getValue(Action.NAME).toString(),
                            "Command",
                            "",
                            "",
                            ThemeColor.LINE.color(),
                            0,
                            false,
                            Optional::empty,
                            query -> command.actionPerformed(
                                    new ActionEvent(canvas, ActionEvent.ACTION_PERFORMED, "")))));
        }
        new SearchPopup(canvas, entries).open(onScreen(place), query);
        query = "";
    }

    @Override
    public void choose(Point2D place, List<Choice> choices) {
        JPopupMenu menu = new JPopupMenu();
        if (choices.size() > MOST_ROWS) {
            menu.setLayout(new GridLayout(0, 1 + choices.size() / MOST_ROWS));
        }
        choices.forEach(choice -> menu.add(Controls.item(choice.text(), choice.action())));
        menu.show(canvas, onScreen(place).x, onScreen(place).y);
    }

    @Override
    public void contextMenu(Point2D place) {
        SwingUtilities.updateComponentTreeUI(contextMenu);
        contextMenu.show(canvas, onScreen(place).x, onScreen(place).y);
    }

    @Override
    public void rename() {
        Selection selection = session.selection();
        if (selection.size() != 1) {
            return;
        }
        Rectangle2D box = model.get().layout().bounds(selection).orElseThrow();
        Optional<PlannedNode> node = session.selectedNode();
        int note = selection.notes().stream().findFirst().orElse(0);
        String before = node.map(PlannedNode::title)
                .orElseGet(() -> session.graph().notes().get(note).title());
        type(before, box, name -> {
            if (session.selection().equals(selection)) {
                session.edit(
                        "Rename",
                        graph -> node.map(renamed -> graph.change(renamed.path().id(), old -> old.withLabel(name)))
                                .orElseGet(() -> graph.changeNote(note, old -> old.withWords(name, old.text()))));
            }
        });
    }

    /** Lets the user type over the top of a box. Enter or a click elsewhere takes the text, and Esc drops it. */
    private void type(String before, Rectangle2D box, Consumer<String> typed) {
        JTextField field = new JTextField(before);
        Point corner = onScreen(new Point2D.Double(box.getX(), box.getY()));
        field.setBounds(corner.x, corner.y, UIScale.scale(CardShape.WIDTH), UIScale.scale(CardShape.HEADER));
        field.selectAll();
        Runnable finish = () -> {
            if (field.getParent() != null) {
                canvas.requestFocusInWindow();
                canvas.remove(field);
                canvas.repaint();
                if (!field.getText().equals(before)) {
                    typed.accept(field.getText().strip());
                }
            }
        };
        Typing.onCommit(field, finish);
        Typing.bind(field, "ESCAPE", () -> {
            field.setText(before);
            finish.run();
        });
        canvas.add(field);
        field.requestFocusInWindow();
        canvas.repaint();
    }

    private Point onScreen(Point2D place) {
        return model.get().viewport().toScreen(place);
    }
}
