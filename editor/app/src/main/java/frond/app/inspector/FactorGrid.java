package frond.app.inspector;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import frond.app.look.Controls;
import frond.app.look.ThemeColor;
import frond.app.look.Typing;
import frond.app.session.Session;
import frond.engine.catalog.InputPort;
import frond.engine.edit.WireList;
import frond.engine.json.Json;
import frond.engine.literal.Literals;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Optional;
import java.util.function.Supplier;
import javax.swing.CellEditor;
import javax.swing.DefaultCellEditor;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.JTextField;
import javax.swing.table.AbstractTableModel;

/** Edits a {@link WireList.Table}: the factor in row r and column c is on the step from item r to item c. */
final class FactorGrid extends AbstractTableModel {
    private final transient Session session;
    private final transient Supplier<WireList> list;
    private transient Optional<WireList.Table> table;

    FactorGrid(Session session, Supplier<WireList> list) {
        this.session = session;
        this.list = list;
        table = list.get().table();
    }

    void addTo(Page page, InputPort input) {
        JTable grid = new JTable(this);
        grid.setName("grid-" + input.name());
        grid.setCellSelectionEnabled(true);
        grid.setShowGrid(true);
        grid.setAutoResizeMode(getRowCount() > 7 ? JTable.AUTO_RESIZE_OFF : JTable.AUTO_RESIZE_ALL_COLUMNS);
        grid.getTableHeader().setReorderingAllowed(false);
        grid.putClientProperty("terminateEditOnFocusLost", true);
        grid.getColumnModel()
                .getColumns()
                .asIterator()
                .forEachRemaining(column -> column.setPreferredWidth(UIScale.scale(34)));
        JTextField field = new JTextField();
        field.putClientProperty(
                FlatClientProperties.SELECT_ALL_ON_FOCUS_POLICY, FlatClientProperties.SELECT_ALL_ON_FOCUS_POLICY_NEVER);
        grid.setSurrendersFocusOnKeystroke(true);
        // What is typed replaces the cell's number, whether a key or a click has started the edit.
        DefaultCellEditor editor = new DefaultCellEditor(field) {
            @Override
            public Component getTableCellEditorComponent(
                    JTable owner, Object value, boolean selected, int row, int column) {
                Component component = super.getTableCellEditorComponent(owner, value, selected, row, column);
                field.selectAll();
                return component;
            }
        };
        Typing.onCommit(field, () -> Optional.ofNullable(grid.getCellEditor()).ifPresent(CellEditor::stopCellEditing));
        field.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseReleased(MouseEvent event) {
                field.selectAll();
            }
        });
        editor.setClickCountToStart(1);
        grid.setDefaultEditor(Object.class, editor);
        grid.setPreferredScrollableViewportSize(new Dimension(10, Math.min(10, getRowCount()) * grid.getRowHeight()));
        page.add(Controls.small(input.label() + ", from each row to each column", ThemeColor.MUTED), Page.WHOLE_ROW);
        page.add(new JScrollPane(grid), Page.WHOLE_ROW);
        page.onRefresh(() -> {
            table = list.get().table();
            grid.repaint();
        });
    }

    @Override
    public int getRowCount() {
        return table.map(known -> known.rows().size()).orElse(0);
    }

    @Override
    public int getColumnCount() {
        return getRowCount() + 1;
    }

    @Override
    public String getColumnName(int column) {
        return column == 0 ? "" : String.valueOf(column);
    }

    @Override
    public Object getValueAt(int row, int column) {
        return column == 0
                ? (row + 1) + " →"
                : Json.number(table.orElseThrow().at(row, column - 1)).asText();
    }

    @Override
    public boolean isCellEditable(int row, int column) {
        return column > 0;
    }

    @Override
    public void setValueAt(Object typed, int row, int column) {
        table.filter(known -> Math.max(row, column - 1) < known.rows().size())
                .ifPresent(known -> session.edit(
                        "Change " + known.input().label(),
                        graph -> known.with(graph, row, column - 1, (Double)
                                known.input().checked(Literals.NUMBER.parse(typed.toString())))));
    }
}
