package dev.gpuwhy.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * One log to read.
 *
 * @param size in bytes, or {@link #UNKNOWN_SIZE} for a pipe
 * @param fromFolder whether the user named only its folder, which may well hold other things than logs
 */
record Input(String name, Opener opener, long size, boolean fromFolder) {
    static final long UNKNOWN_SIZE = Long.MAX_VALUE;

    /** Opens the log when its turn comes. */
    interface Opener {
        InputStream open() throws IOException;
    }

    /** What an argument stands for. One that cannot be read gives an input that fails when it is opened. */
    static List<Input> of(String argument, Host host) {
        if (argument.equals("-")) {
            return List.of(new Input("<stdin>", host::in, UNKNOWN_SIZE, false));
        }
        try {
            if (argument.isEmpty()) {
                throw new NoSuchFileException(argument);
            }
            Path path = host.files().getPath(argument);
            BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
            if (attributes.isDirectory()) {
                return inFolder(path);
            }
            return List.of(new Input(
                    argument,
                    () -> Files.newInputStream(path),
                    attributes.isRegularFile() ? attributes.size() : UNKNOWN_SIZE,
                    false));
        } catch (IOException e) {
            return List.of(failing(argument, e, false));
        } catch (InvalidPathException e) {
            return List.of(failing(argument, new IOException("that is not a valid file name here"), false));
        }
    }

    /** Regular files at any depth, in name order. Hidden ones and links to folders are left out. */
    private static List<Input> inFolder(Path folder) throws IOException {
        List<Input> inputs = new ArrayList<>();
        Path start = Files.isSymbolicLink(folder) ? folder.resolve(".") : folder;
        Files.walkFileTree(start, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes attributes) {
                return !directory.equals(start) && isHidden(directory)
                        ? FileVisitResult.SKIP_SUBTREE
                        : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
                if (!isHidden(file) && Files.isRegularFile(file)) {
                    inputs.add(new Input(file.toString(), () -> Files.newInputStream(file), Files.size(file), true));
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException e) {
                inputs.add(failing(file.toString(), e, true));
                return FileVisitResult.CONTINUE;
            }
        });
        if (inputs.isEmpty()) {
            throw new IOException("the folder holds no files");
        }
        inputs.sort(Comparator.comparing(Input::name));
        return inputs;
    }

    private static boolean isHidden(Path path) {
        return String.valueOf(path.getFileName()).startsWith(".");
    }

    private static Input failing(String name, IOException problem, boolean fromFolder) {
        return new Input(
                name,
                () -> {
                    throw problem;
                },
                0,
                fromFolder);
    }
}
