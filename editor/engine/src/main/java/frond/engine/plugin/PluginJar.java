package frond.engine.plugin;

import frond.engine.catalog.Declaration;
import frond.engine.catalog.PluginNeed;
import frond.engine.message.BadInputException;
import frond.engine.message.Words;
import java.io.IOException;
import java.lang.ref.Cleaner;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.UUID;
import java.util.jar.JarFile;
import org.pf4j.DefaultVersionManager;
import org.pf4j.ManifestPluginDescriptorFinder;
import org.pf4j.PluginDescriptor;
import org.pf4j.VersionManager;

/**
 * A private copy of a jar as it was at one moment. Classes load from the copy, since a loaded jar that is overwritten
 * breaks, and on Windows is locked. The copy lasts for as long as this object does.
 */
final class PluginJar {
    /** In a manifest's constraint, a bare version means that one or any later. */
    static final VersionManager VERSIONS = new DefaultVersionManager() {
        @Override
        public boolean checkVersionConstraint(String version, String constraint) {
            return super.checkVersionConstraint(
                    version, constraint.matches("\\d+\\.\\d+\\.\\d+") ? ">=" + constraint : constraint);
        }
    };

    static final String HOME = "Plugin-Home";

    /** Marks a jar that Frond has made from a folder, which has no index of its extensions. */
    static final String FROM_A_FOLDER = "Frond-From-Folder";

    private static final Cleaner CLEANER = Cleaner.create();

    final JarListing listing;
    final Path copy;
    final PluginDescriptor descriptor;

    /** Fails with a {@link BadInputException} if it is no plugin's jar. */
    PluginJar(JarListing listing, Path copies) {
        this.listing = listing;
        copy = copies.resolve(UUID.randomUUID() + ".jar");
        CLEANER.register(this, copy.toFile()::delete);
        try {
            if (listing.isCode()) {
                SourceCompiler.writeJar(listing, copy);
            } else {
                Files.copy(listing.file(), copy);
            }
        } catch (IOException e) {
            throw BadInputException.of("read", listing.file(), e);
        }
        descriptor = describe(copy);
    }

    String id() {
        return descriptor.getPluginId();
    }

    PluginNeed need() {
        return new PluginNeed(id(), descriptor.getVersion(), attribute(HOME));
    }

    /** One of its manifest's, or the empty string. */
    String attribute(String name) {
        try (JarFile jar = new JarFile(copy.toFile())) {
            return Objects.requireNonNullElse(
                    jar.getManifest().getMainAttributes().getValue(name), "");
        } catch (IOException e) {
            throw BadInputException.of("read", listing.file(), e);
        }
    }

    static PluginDescriptor describe(Path jar) {
        PluginDescriptor descriptor;
        try {
            descriptor = new ManifestPluginDescriptorFinder().find(jar);
        } catch (RuntimeException e) {
            throw new BadInputException("It is damaged, or not a jar with a manifest.", e);
        }
        if (descriptor.getPluginId() == null || descriptor.getVersion() == null) {
            throw new BadInputException("It is not a plugin: its manifest lacks Plugin-Id or Plugin-Version.");
        }
        Declaration.requireId(descriptor.getPluginId());
        return descriptor;
    }

    static boolean meets(String version, String constraint) {
        try {
            return VERSIONS.checkVersionConstraint(version, constraint);
        } catch (RuntimeException e) {
            throw new BadInputException(
                    "Its manifest asks for the version " + Words.quote(constraint) + ", which cannot be compared with "
                            + Words.quote(version) + ". Versions are written as 1.0.0, and ranges as >=1.0.0.",
                    e);
        }
    }
}
