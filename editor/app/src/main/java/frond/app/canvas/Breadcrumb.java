package frond.app.canvas;

import com.formdev.flatlaf.util.UIScale;
import frond.app.look.Controls;
import frond.app.look.ThemeColor;
import frond.app.session.Session;
import frond.engine.graph.NodePath;
import frond.engine.message.Words;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JButton;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** The way from the document to the group that the user is in. Each step is a button that leads back to it. */
final class Breadcrumb extends JPanel {
    private final transient Session session;
    private List<String> titles = List.of();
    private NodePath level = NodePath.ROOT;

    Breadcrumb(Session session) {
        super(new MigLayout("insets 0, gap 0"));
        this.session = session;
        setOpaque(false);
        Controls.styled(this, "arc: 10; background: fade($Frond.canvas,90%)");
        setLocation(UIScale.scale(6), UIScale.scale(6));
    }

    void refresh() {
        List<NodePath> way = IntStream.rangeClosed(0, session.level().ids().size())
                .mapToObj(depth -> new NodePath(session.level().ids().subList(0, depth)))
                .toList();
        List<String> now = way.stream()
                .map(path -> path.isRoot()
                        ? session.asSaved().name()
                        : session.wholePlan().title(path))
                .toList();
        if (now.equals(titles) && level.equals(session.level())) {
            return;
        }
        titles = now;
        level = session.level();
        removeAll();
        for (NodePath path : way) {
            if (!path.isRoot()) {
                add(Controls.label("›", ThemeColor.MUTED));
            }
            JButton step = Controls.quiet(
                    Controls.button(Words.brief(now.get(path.ids().size())), () -> session.goTo(path)));
            add(Controls.styled(
                    step,
                    "toolbar.margin: 3,8,3,8; font: -1; foreground: "
                            + (path.equals(level) && !path.isRoot() ? ThemeColor.TEXT : ThemeColor.MUTED).reference()));
        }
        setSize(getPreferredSize());
        validate();
    }
}
