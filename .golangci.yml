version: "2"

run:
  allow-parallel-runners: true

linters:
  default: standard
  enable:
    - errorlint
    - gocritic
    - misspell
    - revive
    - unconvert
    - unparam
  settings:
    misspell:
      locale: UK
      # CSS, the DOM and the standard library spell names the American way.
      mode: restricted
      # Names from those places and of the product's buttons also appear in comments.
      ignore-rules: [analyze, dialog, dialogs, randomize, randomized, randomizes]
  exclusions:
    presets:
      - std-error-handling

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
