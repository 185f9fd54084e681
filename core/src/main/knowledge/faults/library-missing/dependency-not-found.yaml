headline:
  - the loader cannot find `{library}`, which the framework links against
  - the loader cannot find a library that the framework links against
explanation: It is not one of CUDA's, but the import fails without it.
details:
  - It is not one of CUDA's, but the import fails without it.
  - "Also missing: {more-missing}."
rules:
  - {on: probed-dependency-missing}
remedies: [search-installed-copy, install-dependency]
confirm: the import succeeds
sources:
  - "ld.so(8)"
