package frond.app.inspector;

import com.formdev.flatlaf.util.UIScale;
import frond.app.look.Controls;
import frond.app.look.Icons;
import frond.app.look.ThemeColor;
import frond.app.look.Typing;
import frond.app.session.Session;
import frond.engine.edit.History;
import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Map;
import javax.swing.ImageIcon;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** The states that the user has set aside. Holding the button down on one's thumbnail shows it in the picture. */
final class SnapshotsPage extends Page {
    SnapshotsPage(Session session, List<History.Snapshot> snapshots, Map<History.Snapshot, BufferedImage> pictures) {
        add(Controls.heading("Snapshots"), WHOLE_ROW);
        for (History.Snapshot snapshot : snapshots) {
            JLabel thumbnail = new JLabel();
            thumbnail.setName(snapshot.name());
            thumbnail.setPreferredSize(UIScale.scale(new Dimension(88, 55)));
            thumbnail.setToolTipText("Hold the button down to compare");
            thumbnail.setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
            thumbnail.addMouseListener(new MouseAdapter() {
                @Override
                public void mousePressed(MouseEvent event) {
                    Typing.commitTyping();
                    session.compare(snapshot);
                }

                @Override
                public void mouseReleased(MouseEvent event) {
                    session.abortGesture();
                }
            });
            JPanel words = new JPanel(new MigLayout("insets 0, wrap, gap 3"));
            words.add(Controls.label(snapshot.name(), ThemeColor.TEXT));
            words.add(Controls.button("Go Back to It", () -> session.restore(snapshot)));
            addRow(thumbnail, words, false, Icons.CLOSE.button("Delete", () -> session.dropSnapshot(snapshot)));
            onRefresh(() -> {
                BufferedImage picture = pictures.get(snapshot);
                if (picture != null && thumbnail.getIcon() == null) {
                    thumbnail.setIcon(new ImageIcon(picture.getScaledInstance(
                            UIScale.scale(88), UIScale.scale(55), BufferedImage.SCALE_SMOOTH)));
                }
            });
        }
    }
}
