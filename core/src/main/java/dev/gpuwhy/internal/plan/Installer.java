package dev.gpuwhy.internal.plan;

/** Whose commands a plan is spelt in. */
public enum Installer {
    PIP,
    UV,
    /** Makes the environment, with Python and CUDA from conda-forge. pip then installs the official wheels in it. */
    CONDA
}
