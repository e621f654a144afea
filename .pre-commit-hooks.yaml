# For other repositories' level folders; see docs/validate-a-pack.md. `sokoscope` must be on PATH.
- id: sokoscope-lint
  name: Lint Sokoban levels
  description: Finds faults in level packs and replays, without solving.
  entry: sokoscope lint
  language: system
  files: (?i)\.(xsb|sok|slc|way)(\.gz)?$
  require_serial: true

- id: sokoscope-check
  name: Check that Sokoban levels can be solved
  description: Lints, and proves each level by its stored solution or by the solver.
  entry: sokoscope check
  language: system
  files: (?i)\.(xsb|sok|slc|way)(\.gz)?$
  require_serial: true
