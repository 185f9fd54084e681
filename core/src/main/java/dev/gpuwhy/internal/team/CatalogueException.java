package dev.gpuwhy.internal.team;

/** A team's catalogue cannot be used. The message names the file, and the line where there is one. */
public final class CatalogueException extends Exception {
    CatalogueException(String message) {
        super(message);
    }
}
