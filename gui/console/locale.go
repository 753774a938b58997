// Package console readies the process's standard streams, before Fyne's own packages start.
// Go initialises packages in the order of their paths as soon as their imports are ready,
// so this one must import nothing but the lowest layers of the standard library.
package console

import (
	"os"
	"strings"
)

// Under C.UTF-8, as in cron jobs and containers, Fyne logs a locale error on every start.
// It accepts LANGUAGE in that locale's place.
func init() {
	for _, name := range []string{"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"} {
		if locale := os.Getenv(name); locale != "" {
			if strings.HasPrefix(locale, "C.") || name == "LANGUAGE" && locale == "C" {
				_ = os.Setenv("LANGUAGE", "en")
			}
			return
		}
	}
}
