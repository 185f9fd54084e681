package dev.gpuwhy.cli.run.process;

/** The command could not be run at all. */
public final class NotStartedException extends Exception {
    private static final int CANNOT_EXECUTE = 126;
    private static final int NOT_FOUND = 127;

    private final boolean missing;

    NotStartedException(String command, String reason, boolean missing) {
        super("cannot run `" + command + "`: " + reason);
        this.missing = missing;
    }

    static NotStartedException notFound(String command) {
        String hint = command.contains(" ") ? " (no shell is used, so give each argument as a word of its own)" : "";
        return new NotStartedException(command, "there is no such command" + hint, true);
    }

    /** The status that a shell would give. */
    public Exit exit() {
        return Exit.with(missing ? NOT_FOUND : CANNOT_EXECUTE);
    }
}
