package dev.gpuwhy.internal.facts;

import java.util.Optional;

/**
 * How many of a file's modules run on one card, and how.
 *
 * @param ptxVersion the newest version of PTX that the driver would have to compile
 */
public record Coverage(long machineCode, long ptxOnly, long none, Optional<Version> ptxVersion) {
    /** The answer for the file as a whole. */
    public enum Fit {
        NATIVE,
        PTX,
        PARTLY,
        NONE
    }

    public long modules() {
        return machineCode + ptxOnly + none;
    }

    public Fit fit() {
        if (none > 0) {
            return none == modules() ? Fit.NONE : Fit.PARTLY;
        }
        return ptxOnly > 0 ? Fit.PTX : Fit.NATIVE;
    }
}
