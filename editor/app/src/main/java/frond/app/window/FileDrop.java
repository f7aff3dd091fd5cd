package frond.app.window;

import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import javax.swing.TransferHandler;

/** Hands on a file that is dropped on a window. */
final class FileDrop extends TransferHandler {
    private final transient Consumer<Path> open;

    FileDrop(Consumer<Path> open) {
        this.open = open;
    }

    @Override
    public boolean canImport(TransferSupport drop) {
        boolean files = drop.isDataFlavorSupported(DataFlavor.javaFileListFlavor);
        if (files && drop.isDrop() && (drop.getSourceDropActions() & COPY) != 0) {
            // A move would let the file manager delete the original.
            drop.setDropAction(COPY);
        }
        return files;
    }

    @Override
    public boolean importData(TransferSupport drop) {
        try {
            List<?> files = (List<?>) drop.getTransferable().getTransferData(DataFlavor.javaFileListFlavor);
            // Later, because a dialog must not open while the other program still waits for the drop to end.
            files.stream()
                    .findFirst()
                    .ifPresent(file -> SwingUtilities.invokeLater(() -> open.accept(((File) file).toPath())));
            return !files.isEmpty();
        } catch (UnsupportedFlavorException | IOException e) {
            return false;
        }
    }
}
