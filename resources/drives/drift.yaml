# With the assists off, the driver starts a slide, countersteers to hold it for 20 s, and straightens up.
version: 1
name: Drift
steps:
  - { tcs: off, esc: off, speed: 15, follow: true, until: { above: 14 }, limit: 8 }
  - { drift: 45, for: 20 }
  - { drift: off, for: 4 }
  # Tyres that heat are then put through 40 s of circles at full throttle, and a straight to cool down.
  - { only: tyreHeat, brake: 0.3, until: { speed: 0 }, limit: 10 }
  - { only: tyreHeat, brake: 0, throttle: 0.6, until: { above: 10 }, limit: 10 }
  - { only: tyreHeat, steer: 1, handbrake: 1, for: 0.6 }
  - { only: tyreHeat, throttle: 1, handbrake: 0, for: 20 }
  # Once the rear tyres are hot, less lock holds the slide, at a wider angle.
  - { only: tyreHeat, steer: 0.3, for: 20 }
  - { only: tyreHeat, throttle: 0, steer: 0, brake: 0.3, until: { speed: 0 }, limit: 10 }
  - { only: tyreHeat, speed: 12, for: 15 }
