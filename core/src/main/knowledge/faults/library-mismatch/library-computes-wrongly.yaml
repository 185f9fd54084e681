headline:
  - "{step-library} gives wrong results on {step-card}, without reporting an error"
  - a library gives wrong results on this card, without reporting an error
explanation: The difference is far beyond rounding, while a plain copy came back right. Libraries that are older than the card can do this,
  and so can a card that fails only under some work.
confidence: possible
rules:
  - {on: probed-library-computes-wrongly}
remedies: [fresh-environment, update-driver, use-healthy-card]
confirm: "`gpuwhy check --live` passes several times in a row"
decide: run `gpuwhy check --live` on a new environment with a current framework; if that is wrong too, it is the card or its driver
sources:
  - "NVIDIA's description of TF32, for what rounding can explain"
