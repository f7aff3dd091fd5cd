package frond.app.inspector;

import com.formdev.flatlaf.util.UIScale;
import frond.api.Context;
import frond.api.field.Elements;
import frond.api.geometry.Bounds;
import frond.api.geometry.Column;
import frond.api.geometry.EditableGeometry;
import frond.api.geometry.ElementSet;
import frond.api.geometry.Instances;
import frond.app.look.Controls;
import frond.app.session.Session;
import frond.engine.plan.PlannedNode;
import frond.engine.run.Evaluator;
import frond.engine.run.Outcome;
import frond.engine.run.Report;
import frond.engine.run.Run;
import frond.engine.run.Task;
import java.awt.Dimension;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JComboBox;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import javax.swing.table.AbstractTableModel;
import javax.swing.table.DefaultTableCellRenderer;
import javax.swing.table.DefaultTableModel;
import net.miginfocom.swing.MigLayout;

/** The attributes of a node's geometry, a row for each element. Only the cells in view are ever read, so its length costs nothing. */
final class AttributeTable extends JPanel {
    private static final int MOST_SETS = 200;
    private static final int VISIBLE_ROWS = 12;

    private final transient Session session;
    private final transient Evaluator evaluator;
    private final JComboBox<String> chooser = new JComboBox<>();
    private final JTable table = new JTable();
    private transient List<Elements> sets = List.of();
    private transient Optional<Report> asked = Optional.empty();

    /** One set of elements, such as the vertices of one of a scene's meshes. */
    private record Named(String name, Elements elements) {}

    static final class Model extends AbstractTableModel {
        private final int count;
        private final transient List<Map.Entry<String, Column.Numbers>> columns;

        Model(Elements elements) {
            count = elements.count();
            columns = List.copyOf(elements.named().entrySet());
        }

        @Override
        public int getRowCount() {
            return count;
        }

        @Override
        public int getColumnCount() {
            return columns.size();
        }

        @Override
        public String getColumnName(int column) {
            return Controls.plain(columns.get(column).getKey());
        }

        @Override
        public Object getValueAt(int row, int column) {
            return new DecimalFormat("0.###", DecimalFormatSymbols.getInstance(Locale.ROOT))
                    .format(columns.get(column).getValue().at(row));
        }
    }

    AttributeTable(Session session, Evaluator evaluator) {
        super(new MigLayout("insets 0, fillx, wrap"));
        this.session = session;
        this.evaluator = evaluator;
        DefaultTableCellRenderer right = new DefaultTableCellRenderer();
        right.setHorizontalAlignment(SwingConstants.RIGHT);
        table.setDefaultRenderer(Object.class, right);
        table.setName("attributes");
        table.setAutoResizeMode(JTable.AUTO_RESIZE_OFF);
        table.setPreferredScrollableViewportSize(new Dimension(0, VISIBLE_ROWS * table.getRowHeight()));
        chooser.setPrototypeDisplayValue("");
        chooser.addActionListener(event -> showChosen());
        add(chooser, "growx, wmin 0");
        add(new JScrollPane(table), "growx, wmin 0");
    }

    /** Asks for the node's result, which is in the cache, each time that it has a new report. */
    @SuppressWarnings("FutureReturnValueIgnored")
    void follow(PlannedNode node, Optional<Report> report) {
        if (!report.equals(asked)) {
            asked = report;
            Run run = evaluator.start(session.moment());
            run.outcome(node.path(), node.result()).thenApplyAsync(this::setsIn).whenComplete((found, failure) -> {
                run.close();
                SwingUtilities.invokeLater(() -> {
                    if (report.equals(asked)) {
                        show(failure == null ? found : List.of());
                    }
                });
            });
        }
    }

    private List<Named> setsIn(Outcome outcome) {
        try (Task task = evaluator.task(() -> false)) {
            return outcome.values().stream()
                    .flatMap(value -> value instanceof List<?> list ? list.stream() : Stream.of(value))
                    .limit(MOST_SETS)
                    .flatMap(value ->
                            value instanceof EditableGeometry geometry ? setsOf(geometry, task) : Stream.empty())
                    .limit(MOST_SETS)
                    .toList();
        }
    }

    private static Stream<Named> setsOf(EditableGeometry geometry, Context context) {
        List<Map.Entry<ElementSet, Instances>> sets = new ArrayList<>();
        geometry.forEachSet((set, instances) -> sets.add(Map.entry(set, instances)), context);
        return sets.stream()
                .limit(MOST_SETS)
                .map(entry -> named(entry.getKey(), entry.getValue(), geometry.bounds(), context));
    }

    private static Named named(ElementSet set, Instances instances, Bounds bounds, Context context) {
        if (!instances.isOnce()) {
            return new Named(set.elementsName().replace("vertices", "instances"), Elements.of(instances, bounds));
        }
        ElementSet placed =
                instances.equals(Instances.ONCE) ? set : (ElementSet) set.transformed(instances.transform(0), context);
        return new Named(set.elementsName(), Elements.of(placed).within(bounds));
    }

    private void show(List<Named> found) {
        int chosen = Math.max(0, chooser.getSelectedIndex());
        sets = found.stream().map(Named::elements).toList();
        chooser.setModel(new DefaultComboBoxModel<>(IntStream.range(0, found.size())
                .mapToObj(index -> String.format(
                        Locale.ROOT,
                        "%s%,d %s",
                        found.size() > 1 ? (index + 1) + ":  " : "",
                        sets.get(index).count(),
                        found.get(index).name()))
                .toArray(String[]::new)));
        chooser.setSelectedIndex(Math.min(chosen, found.size() - 1));
        showChosen();
    }

    private void showChosen() {
        table.setModel(
                chooser.getSelectedIndex() < 0
                        ? new DefaultTableModel()
                        : new Model(sets.get(chooser.getSelectedIndex())));
        table.getColumnModel()
                .getColumns()
                .asIterator()
                .forEachRemaining(column -> column.setPreferredWidth(UIScale.scale(64)));
    }
}
