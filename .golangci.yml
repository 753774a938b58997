version: "2"

run:
  tests: true
  timeout: 30m

linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - exhaustive
    - gocritic
    - gocyclo
    - intrange
    - misspell
    - nolintlint
    - revive
    - rowserrcheck
    - unconvert
    - unparam
    - usetesting
  settings:
    depguard:
      rules:
        rules-use-only-the-standard-library:
          files: ["**/rules/**", "!$test", "!**/rules/scenario/**"]
          allow: [$gostd, bedrest/rules]
        persistence-has-no-window:
          files: ["**/persistence/**"]
          deny: [{pkg: fyne.io}, {pkg: bedrest/gui}]
        outside-files-have-no-database:
          files: ["**/persistence/*/*.go", "!$test"]
          deny: [{pkg: modernc.org}, {pkg: database/sql}, {pkg: bedrest/persistence$}]
        the-document-has-no-window:
          files: ["**/gui/document/**", "!$test"]
          allow: [$gostd, bedrest/rules, bedrest/persistence]
        widgets-know-nothing-of-the-document:
          files: ["**/gui/widgets/**", "**/gui/theme/**", "**/gui/timeline/**", "**/gui/monthgrid/**", "!$test"]
          allow: [$gostd, fyne.io, bedrest/rules, bedrest/gui/theme, bedrest/gui/widgets]
        no-feature-imports-another:
          files: ["**/gui/*/*.go", "!$test"]
          allow:
            - $gostd
            - fyne.io
            - golang.org/x/text
            - github.com/adrg/xdg
            - bedrest/rules
            - bedrest/persistence
            - bedrest/gui/document
            - bedrest/gui/ui
            - bedrest/gui/theme
            - bedrest/gui/widgets
            - bedrest/gui/timeline
            - bedrest/gui/monthgrid
    exhaustive:
      check: [switch]
      default-signifies-exhaustive: true
      ignore-constants: "(eventCount|MaxDay|Never)$"
    gocyclo:
      min-complexity: 22
    errcheck:
      exclude-functions:
        # Closing after reading, or after a commit, can lose nothing.
        - (*os.File).Close
        - (io.ReadCloser).Close
        - (*io.PipeReader).Close
        - (*database/sql.Rows).Close
        - (*bedrest/persistence.File).Close
        - (*database/sql.DB).Close
        - os.Remove
        - os.RemoveAll
        - fmt.Fprintf
        - fmt.Fprintln

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
