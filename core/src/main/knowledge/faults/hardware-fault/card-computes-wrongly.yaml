headline:
  - "{step-card} gives wrong results without reporting an error"
  - the card gives wrong results without reporting an error
explanation: A plain copy, or a kernel of integer arithmetic, has exactly one right result. Only the card and its driver took part, so
  nothing that was computed on it can be trusted.
rules:
  - {on: probed-card-computes-wrongly}
remedies: [undo-overclock, use-healthy-card, service-card]
confirm: "`gpuwhy check --live` passes several times in a row"
sources:
  - "tests/kat_vectors of Random123, for the right results of Philox"
