package frond.app.cli;

import frond.engine.catalog.Catalog;
import frond.engine.catalog.TimeLimit;
import frond.engine.file.GraphFiles;
import frond.engine.message.BadInputException;
import frond.engine.message.Words;
import frond.engine.plugin.PluginHost;
import frond.engine.plugin.PluginStatus;
import frond.engine.plugin.Plugins;
import frond.headless.check.PluginCheck;
import frond.headless.install.Installation;
import frond.headless.install.OperatingSystem;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "plugins", description = "List, install, remove, start or check plugins.")
@SuppressWarnings("NullAway.Init")
final class PluginsCommand {
    @ParentCommand
    FrondCommand frond;

    @Command(description = "List each plugin with its version, its state and what it offers.")
    void list() {
        Plugins plugins = frond.installation().plugins();
        for (PluginStatus status : plugins.statuses()) {
            frond.terminal.say(String.format(
                    Locale.ROOT,
                    "%-14s %-8s %-9s %-10s %s",
                    status.id(),
                    status.version(),
                    Words.lowerCase(status.state()),
                    Words.lowerCase(status.jar().place()),
                    status.state() == PluginStatus.State.RUNNING
                            ? plugins.catalog().summary(status.id())
                            : status.reason()));
        }
    }

    @Command(description = "Install a jar, in the place of any earlier version. An open editor takes it up at once.")
    void install(@Parameters(paramLabel = "JAR") Path jar) {
        PluginStatus status = frond.installation().pluginHost().install(jar);
        frond.terminal.say("Installed " + status.id() + " " + status.version() + ". " + Installation.RIGHTS);
    }

    @Command(description = "Delete an installed plugin. Graphs keep its nodes, as placeholders.")
    void remove(@Parameters(paramLabel = "ID") String id) {
        frond.installation().pluginFolders().remove(id);
        frond.terminal.say("Removed " + id + ".");
    }

    @Command(description = "Keep a plugin from loading.")
    void disable(@Parameters(paramLabel = "ID") String id) {
        frond.installation().pluginFolders().setEnabled(known(id), false);
    }

    @Command(description = "Let a disabled plugin load again.")
    void enable(@Parameters(paramLabel = "ID") String id) {
        frond.installation().pluginFolders().setEnabled(known(id), true);
    }

    @Command(name = "new", description = "Write a Maven project for a new plugin, named after its folder.")
    void create(@Parameters(paramLabel = "DIR") Path folder) {
        String id = Starter.write(frond.installation(), folder);
        frond.terminal.say("Wrote the plugin " + id + ". To build it and see it:");
        frond.terminal.say("  cd " + OperatingSystem.ofThisComputer().shellWord(folder.toString()));
        frond.terminal.say("  mvn package");
        frond.terminal.say("  frond --plugins target " + GraphFiles.EXAMPLE + id + "-demo");
    }

    @Command(description = "Try each node of a jar, and report what is missing or wrong. This runs its code.")
    int check(@Parameters(paramLabel = "JAR") Path jar) {
        PluginHost host = frond.installation().pluginHost();
        // Before the trial, since a plugin that holds a lock or a port cannot run in two hosts at once.
        Catalog installed = host.installedCatalog();
        return host.trying(jar, (trial, status) -> {
            Catalog catalog = trial.plugins().catalog();
            PluginCheck.Findings findings = PluginCheck.of(catalog, status, installed, TimeLimit.USUAL);
            findings.notes().forEach(note -> frond.terminal.say("note: " + note));
            findings.faults().forEach(frond.terminal::complain);
            frond.terminal.say(status.id() + " " + status.version() + ": "
                    + catalog.summary(status.id()) + "; "
                    + Words.count(findings.faults().size(), "fault") + ".");
            return findings.faults().isEmpty() ? 0 : 1;
        });
    }

    private String known(String id) {
        Set<String> ids = frond.installation().pluginFolders().ids();
        if (!ids.contains(id)) {
            throw new BadInputException("There is no plugin " + Words.quote(id) + "." + Words.suggest(id, ids));
        }
        return id;
    }
}
