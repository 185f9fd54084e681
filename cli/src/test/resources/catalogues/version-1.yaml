version: 1
faults:
  - id: loader-ring-full
    signature: could not grow the shared ring to * bytes
    cause: shared-memory
    text: /dev/shm is too small for our data loader
    remedy: ask for more shared memory in the job's form

  - id: inference-server-still-up
    signature:
      - "ClusterError: card 0 is leased"
      - "ClusterError: карта занята"
    cause: gpu-memory-held-elsewhere
    text: the nightly inference server still holds the card
    explanation: It is meant to stop at 06:00, and does not after a failed export.
    remedy:
      - text: stop it
        kind: free-gpu
        snippet: systemctl stop "infer@${host}" && echo {done}
      - wait for the next lease
    confirm: "`nvidia-smi` lists no process"
