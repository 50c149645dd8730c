package dev.skep.cli.print;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.error.SkepException;
import dev.skep.session.Failure;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.HexFormat;
import java.util.function.IntSupplier;

/** Standard output, for rows, and standard error, for all else. A progress bar gives way to either. */
public final class Output {
    private static final String ERASE_LINE = "\r\033[K";

    public final boolean outIsTerminal;
    public final boolean errIsTerminal;
    public final OutputStream out;
    private final PrintStream err;
    private boolean statusShown;
    private boolean midLine;
    private IntSupplier screenWidth = () -> 0;

    public Output(OutputStream out, boolean outIsTerminal, OutputStream err, boolean errIsTerminal) {
        this.out = new BufferedOutputStream(outIsTerminal ? new ErasingStatus(out) : out, 1 << 16);
        this.outIsTerminal = outIsTerminal;
        this.err = new PrintStream(err, true, UTF_8);
        this.errIsTerminal = errIsTerminal;
    }

    /** Takes what tells the terminal's present width, or 0 if that is not known. */
    public void fitTo(IntSupplier width) {
        screenWidth = width;
    }

    int width() {
        int known = screenWidth.getAsInt();
        return known > 0 ? known : Integer.MAX_VALUE;
    }

    public void print(String line) throws IOException {
        out.write((line + "\n").getBytes(UTF_8));
        out.flush();
    }

    /** A warning or an error may quote a file's data. */
    public synchronized void note(String line) {
        eraseStatus();
        err.print((errIsTerminal ? escapeControls(line) : line) + "\n");
    }

    /** Spells out the control characters, which a terminal would obey, but for line feeds and tabs. */
    static String escapeControls(String text) {
        StringBuilder shown = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (Character.isISOControl(c) && c != '\n' && c != '\t') {
                shown.append("\\x").append(HexFormat.of().toHexDigits((byte) c));
            } else {
                shown.append(c);
            }
        }
        return shown.toString();
    }

    /** Shows a line that the next output replaces. */
    synchronized void status(String line) {
        if (!midLine) {
            err.print(ERASE_LINE + line);
            statusShown = true;
        }
    }

    synchronized void eraseStatus() {
        if (statusShown) {
            err.print(ERASE_LINE);
            statusShown = false;
        }
    }

    public void fail(Exception exception) {
        // A reader such as head closes the pipe when it has seen enough, which is no news to the user.
        if (exception instanceof IOException && "Broken pipe".equals(exception.getMessage())) {
            return;
        }
        Failure failure =
                Failure.of(exception instanceof IOException io ? SkepException.io("write the output", io) : exception);
        fail("FAILED: " + failure.getMessage(), failure);
    }

    /** Prints a failure's first line as the caller words it, and then the place in the script. */
    public void fail(String line, Failure failure) {
        note(line + failure.excerpt());
        if (Boolean.getBoolean("skep.debug") && failure.isInternal()) {
            failure.printStackTrace(err);
        }
    }

    private final class ErasingStatus extends OutputStream {
        private final OutputStream terminal;

        ErasingStatus(OutputStream terminal) {
            this.terminal = terminal;
        }

        @Override
        public void write(int b) throws IOException {
            write(new byte[] {(byte) b}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            synchronized (Output.this) {
                eraseStatus();
                terminal.write(bytes, offset, length);
                midLine = length > 0 ? bytes[offset + length - 1] != '\n' : midLine;
            }
        }
    }
}
