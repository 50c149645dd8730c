package dev.skep.function;

/** The generated entry to the methods of one class, which are known by their numbers. */
public interface Family {
    /** A new kernel that runs a method on plain values. */
    Kernel kernel(int id, Invocation call);

    /** Calls a method that works out its own types. */
    Binding bind(int id, Invocation call);
}
