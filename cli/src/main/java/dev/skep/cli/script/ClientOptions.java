package dev.skep.cli.script;

import dev.skep.session.Input;
import java.util.ArrayList;
import java.util.List;

/** What every command that runs scripts is told, in whichever spelling. */
public abstract class ClientOptions {
    public final SessionOptions session = new SessionOptions();

    /** The scripts that run first, also before the shell. */
    public final List<Input> preludes = new ArrayList<>();

    public final List<Input> inputs = new ArrayList<>();
    public boolean help;
    public boolean version;
}
