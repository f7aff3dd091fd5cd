package frond.app.session;

import java.nio.file.Path;
import java.util.List;
import javax.swing.Timer;

/** Has the graph evaluated again when a file that it reads changes. It looks once a second, which works on any drive. */
public final class FileWatch {
    private final Timer timer;
    private List<List<Long>> seen = List.of();

    public FileWatch(Session session, Evaluation evaluation) {
        timer = new Timer(1000, event -> {
            List<List<Long>> now = evaluation
                    .evaluator()
                    .namedFiles()
                    .withNamed(session.wholePlan().files())
                    .stream()
                    .map(Path::toFile)
                    .map(file -> List.of(file.lastModified(), file.length()))
                    .toList();
            if (!now.equals(seen) && !evaluation.isStopped()) {
                seen = now;
                evaluation.refresh();
            }
        });
        timer.start();
    }

    public void stop() {
        timer.stop();
    }
}
