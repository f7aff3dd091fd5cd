package frond.engine.plan;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;

/** The first 128 bits of a SHA-256 hash, which stand for a result without anyone having to compare values. */
public record Digest(long high, long low) {
    /** Of these parts, each by its {@code toString}. */
    public static Digest of(List<?> parts) {
        MessageDigest sha = sha256();
        for (Object part : parts) {
            byte[] bytes = part.toString().getBytes(UTF_8);
            sha.update(ByteBuffer.allocate(Integer.BYTES).putInt(bytes.length).array());
            sha.update(bytes);
        }
        return ofHash(sha.digest());
    }

    public static Digest ofContent(byte[] bytes) {
        return ofHash(sha256().digest(bytes));
    }

    public static Digest ofContent(Path file) throws IOException {
        return ofContent(Files.newInputStream(file));
    }

    /** It closes the stream. */
    public static Digest ofContent(InputStream content) throws IOException {
        MessageDigest sha = sha256();
        try (InputStream stream = new DigestInputStream(content, sha)) {
            stream.transferTo(OutputStream.nullOutputStream());
        }
        return ofHash(sha.digest());
    }

    /** As 32 hexadecimal digits. */
    public String hex() {
        return HexFormat.of().toHexDigits(high) + HexFormat.of().toHexDigits(low);
    }

    private static Digest ofHash(byte[] bytes) {
        ByteBuffer hash = ByteBuffer.wrap(bytes);
        return new Digest(hash.getLong(), hash.getLong());
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java platform has SHA-256", e);
        }
    }
}
