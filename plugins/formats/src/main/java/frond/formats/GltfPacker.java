package frond.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import frond.api.PlainContext;
import frond.api.io.Packer;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URLEncoder;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Rewrites the names of the buffers and images in a glTF file for a pack, in which they all lie in one folder. */
record GltfPacker(String extension) implements Packer {
    @Override
    public void rewrite(Path path, Pack pack) throws IOException {
        GltfFile file = GltfFile.read(path, new PlainContext());
        List<String> renamed = new ArrayList<>();
        BiConsumer<String, Consumer<String>> rename = (uri, set) -> {
            if (uri != null && !uri.startsWith("data:")) {
                renamed.add(uri);
                set.accept(URLEncoder.encode(
                                file.named(uri)
                                        .flatMap(pack::nameOf)
                                        .orElseGet(() -> NamedFileSearch.withoutFolders(GltfFile.decoded(uri))),
                                UTF_8)
                        .replace("+", "%20"));
            }
        };
        GltfFile.list(file.json.getBuffers()).forEach(buffer -> rename.accept(buffer.getUri(), buffer::setUri));
        GltfFile.list(file.json.getImages()).forEach(image -> rename.accept(image.getUri(), image::setUri));
        if (renamed.isEmpty()) {
            return;
        }
        OutputStream stream = pack.open(path);
        if (extension.equals("glb")) {
            ByteBuffer binary = file.binary.orElse(ByteBuffer.allocate(0));
            GlbBuffer.writeHead(file.json, binary.limit(), stream);
            stream.write(binary.array(), binary.arrayOffset(), binary.limit());
        } else {
            stream.write(GlbBuffer.text(file.json));
        }
    }
}
