package dev.gpuwhy.internal.plan;

/** What can stand in a plan's way, the easiest to change first. The ids are part of the JSON contract. */
public enum Constraint {
    DRIVER,
    PYTHON,
    OS,
    GLIBC,
    /** The bounds given for a package of the tables. */
    VERSION,
    /** The bounds given for one of its dependencies. */
    REQUIREMENT,
    /** Two frameworks in one environment. */
    SHARING,
    GPU,
    /** The tables do not reach that far, so nothing is known to be wrong. */
    UNKNOWN
}
