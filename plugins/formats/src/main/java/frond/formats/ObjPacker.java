package frond.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import frond.api.PlainContext;
import frond.api.io.Packer;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Rewrites the names in an OBJ file and its MTL files for a pack. No folder's name stays in them, not even in a comment. */
final class ObjPacker implements Packer {
    private static final Pattern LIBRARY = Pattern.compile("(?i)(\\W*mtllib\\s+)(.*)");
    private static final Pattern TEXTURE = Pattern.compile("(?i)(\\W*(?:map_\\w+|bump|norm|disp|decal|refl)\\s+)(.*)");

    /** In a comment, a path up to its last separator. It starts at a quotation mark, a root, a drive or a dot, so a URL or a date is none. */
    private static final Pattern FOLDERS = Pattern.compile(
            "(?:(?<=['\"])(?!\\w+://)[^'\"]*|(?<=[\\s#])(?:[A-Za-z]:|~|\\.\\.?|)(?=[/\\\\]\\S)(?:(?!\\s\\w+://).)*)[/\\\\]");

    @Override
    public String extension() {
        return "obj";
    }

    @Override
    public void rewrite(Path obj, Pack pack) throws IOException {
        NamedFileSearch search = new NamedFileSearch(obj, place -> true, place -> {});
        Set<Path> libraries = new LinkedHashSet<>();
        copy(obj, pack, LIBRARY, written -> {
            List<Path> packed = search.libraries(written).stream()
                    .filter(file -> pack.nameOf(file).isPresent())
                    .toList();
            packed.forEach(file -> libraries.add(file.normalize()));
            return packed.isEmpty()
                    ? NamedFileSearch.withoutFolders(written)
                    : packed.stream()
                            .flatMap(file -> pack.nameOf(file).stream())
                            .collect(Collectors.joining("\nmtllib "));
        });
        for (Path library : libraries) {
            copy(library, pack, TEXTURE, written -> {
                String name = MtlFiles.OPTION.matcher(written).replaceAll("");
                return written.substring(0, written.length() - name.length())
                        + search.find(library, name)
                                .flatMap(pack::nameOf)
                                .orElseGet(() -> NamedFileSearch.withoutFolders(name));
            });
        }
    }

    /** Copies a file with each name that follows a keyword replaced. */
    private static void copy(Path file, Pack pack, Pattern naming, UnaryOperator<String> rename) throws IOException {
        Writer copy = new BufferedWriter(new OutputStreamWriter(pack.open(file), UTF_8));
        try (ObjStatements statements = new ObjStatements(file, new PlainContext())) {
            for (String statement = statements.next(); statement != null; statement = statements.next()) {
                Matcher named = naming.matcher(statement);
                copy.write(
                        statement.startsWith("#")
                                ? FOLDERS.matcher(statement).replaceFirst("")
                                : named.matches() ? named.group(1) + rename.apply(named.group(2)) : statement);
                copy.write('\n');
            }
        }
        copy.flush();
    }
}
