package frond.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import frond.api.Context;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Reads the statements of an OBJ file one by one: continued lines are joined, and stray characters are dropped. */
final class ObjStatements implements Closeable {
    /** A statement is copied a few times while it is taken apart, and one may be the whole file. */
    private static final long BYTES_PER_CHARACTER = 8;

    private final Reader reader;
    private final Context context;
    private final char[] block = new char[1 << 16];
    private final StringBuilder statement = new StringBuilder();
    private int position;
    private int filled;
    private int reserved;
    private int nextLine = 1;
    private int line;
    private boolean afterReturn;

    ObjStatements(Path file, Context context) throws IOException {
        reader = new InputStreamReader(Files.newInputStream(file), UTF_8);
        this.context = context;
    }

    /** The line on which the last statement started. */
    int line() {
        return line;
    }

    /** The next statement, with its comment, or null at the end. */
    @Nullable
    String next() throws IOException {
        statement.setLength(0);
        line = nextLine;
        int lineStart = 0;
        while (position < filled || refill()) {
            char character = block[position++];
            if (character == 0
                    || character == 0x1a
                    || character == '\uFEFF'
                    || (character == '\uFFFD' && statement.isEmpty())) {
                continue;
            }
            boolean secondHalf = afterReturn && character == '\n';
            afterReturn = character == '\r';
            if (character != '\r' && character != '\n') {
                statement.append(character);
            } else if (!secondHalf) {
                nextLine++;
                int end = statement.length();
                while (end > lineStart && statement.charAt(end - 1) <= ' ') {
                    end--;
                }
                if (end == lineStart || statement.charAt(end - 1) != '\\' || statement.indexOf("#", lineStart) >= 0) {
                    return statement.toString().strip();
                }
                statement.setLength(end - 1);
                lineStart = statement.append(' ').length();
            }
        }
        return statement.isEmpty() ? null : statement.toString().strip();
    }

    private boolean refill() throws IOException {
        context.checkpoint();
        context.reserve(BYTES_PER_CHARACTER * Math.max(0, statement.length() - reserved));
        reserved = Math.max(reserved, statement.length());
        position = 0;
        filled = reader.read(block);
        return filled > 0;
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }
}
