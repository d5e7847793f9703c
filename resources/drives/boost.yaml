# Full throttle with the stamina boost held, until the speed stops changing.
version: 1
name: Boost
steps:
  - { throttle: 1, boost: on, follow: true, height: 60, until: { steady: true }, limit: 120 }
