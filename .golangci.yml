version: "2"

run:
  tests: true
  timeout: 30m

linters:
  default: standard
  enable:
    - copyloopvar
    - errorlint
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
