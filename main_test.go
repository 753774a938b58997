package main

import (
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// The test binary stands in for bedrest, so that scripts and the real window run the same main.
func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"bedrest": main}) }

func TestCommandLine(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "testdata/script", RequireExplicitExec: true})
}
