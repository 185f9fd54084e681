headline:
  - "`{library}` is really version {true-version}, under another release's name"
  - a CUDA library is another release than its name says
explanation: The file was renamed or linked so that the loader would accept it. NVIDIA changes the name when the interface changes, so
  calls into it can crash or give wrong results.
rules:
  - {on: probed-library-renamed}
remedies: [remove-false-copy, match-libraries]
confirm: "`gpuwhy check --all` shows the version that the name promises"
sources:
  - "the SONAME and export names in the libraries of cudatoolkit 10.0 to 11.8"
