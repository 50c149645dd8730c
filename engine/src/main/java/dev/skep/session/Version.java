package dev.skep.session;

/** Skep's release. */
public final class Version {
    public static final int MAJOR = 0;
    public static final int MINOR = 1;
    public static final String NAME = MAJOR + "." + MINOR + ".0";

    private Version() {}
}
