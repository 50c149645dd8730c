package dev.skep.format.codec;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/** Text in another character set, as UTF-8. What is not a character becomes U+FFFD. */
public final class Utf8Stream extends ChunkStream {
    private final Reader reader;
    private final char[] chars = new char[1 << 14];

    public Utf8Stream(InputStream source, Charset charset) {
        reader = new InputStreamReader(source, charset);
    }

    @Override
    protected @Nullable ByteBuffer nextChunk() throws IOException {
        int length = reader.read(chars, 0, chars.length - 1);
        if (length > 0 && Character.isHighSurrogate(chars[length - 1])) {
            length += Math.max(0, reader.read(chars, length, 1));
        }
        return length < 0 ? null : ByteBuffer.wrap(new String(chars, 0, length).getBytes(UTF_8));
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }
}
