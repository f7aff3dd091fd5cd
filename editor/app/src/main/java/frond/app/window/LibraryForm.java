package frond.app.window;

import com.formdev.flatlaf.FlatClientProperties;
import frond.app.export.Export;
import frond.app.export.ExportSettings;
import frond.app.look.Controls;
import frond.app.session.LiveLibrary;
import frond.app.session.Session;
import frond.engine.file.OpenedDocument;
import frond.engine.graph.Document;
import frond.engine.library.Origin;
import frond.engine.message.Words;
import frond.engine.plan.PlannedNode;
import frond.engine.run.Evaluator;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import javax.swing.JCheckBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;
import net.miginfocom.swing.MigLayout;

/** Node > Save to Library: asks for a name and a doc, saves the group, and draws its thumbnail. */
record LibraryForm(Session session, LiveLibrary library, Evaluator evaluator, PromptDialogs dialogs) {
    private static final int THUMBNAIL_WIDTH = 336;
    private static final int THUMBNAIL_HEIGHT = 210;

    void ask(PlannedNode group) {
        JTextField name = new JTextField(group.node().label());
        JTextField doc = new JTextField(group.node().doc());
        name.setName("entry name");
        doc.putClientProperty(
                FlatClientProperties.PLACEHOLDER_TEXT, "What it makes, in words that you would search for");
        JPanel fields = new JPanel(new MigLayout("insets 4 0 0 0, wrap 2", "[][380,fill]"));
        fields.add(new JLabel("Name"));
        fields.add(name, "wmin 0");
        fields.add(new JLabel("Doc"));
        fields.add(doc, "wmin 0");
        String changed = group.inputs().stream()
                .filter(input -> input.asDefault().isPresent()
                        && !input.asDefault().equals(input.port().initial()))
                .map(input -> input.port().label())
                .collect(Collectors.joining(", "));
        // A mend must not carry this graph's sizes into all the others.
        BooleanSupplier isNew = () -> Origin.of(group.node()).isEmpty()
                || !name.getText().strip().equalsIgnoreCase(group.node().label());
        JCheckBox adopt =
                new JCheckBox("Make the present " + Words.brief(changed) + " the default", isNew.getAsBoolean());
        Controls.onTyping(name, () -> adopt.setSelected(isNew.getAsBoolean()));
        if (!changed.isEmpty()) {
            fields.add(adopt, "skip, wmin 0");
        }
        if (dialogs.ask("Save to Library", "Save this group to the library", fields, "Save", "Cancel") == 0) {
            library.save(group.path().id(), name.getText(), doc.getText(), adopt.isSelected())
                    .ifPresent(alone -> draw(
                            alone, library.folder().thumbnail(name.getText().strip())));
        }
    }

    /** A group that needs wires, or gives no geometry, has no picture and so no thumbnail. */
    private void draw(Document alone, Path file) {
        ExportSettings settings = new ExportSettings(
                file,
                THUMBNAIL_WIDTH,
                THUMBNAIL_HEIGHT,
                Map.of(),
                Optional.empty(),
                session.moment().seconds(),
                ExportSettings.USUAL_FPS,
                Optional.empty());
        Export export = new Export(session.catalog(), settings, evaluator, existing -> true);
        OpenedDocument opened = session.snapshot().withDocument(alone);
        CompletableFuture<?> unused = CompletableFuture.runAsync(() -> export.write(opened, Optional.empty()));
    }
}
