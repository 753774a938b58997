package persistence

import (
	"runtime/debug"
	"testing"
)

func BenchmarkZZ(b *testing.B) {
	debug.SetGCPercent(400)
	for b.Loop() {
		f, _ := Open("/tmp/l/large.bedrest")
		f.Close()
	}
}
