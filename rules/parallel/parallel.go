// Package parallel spreads like pieces of work over the processor's cores.
package parallel

import (
	"runtime"
	"sync"
)

// Each calls `do` with every index below `count`, and returns when all are done. A few are done on the caller's own goroutine.
func Each(count int, do func(i int)) {
	const worthAGoroutine = 16
	workers := min(runtime.GOMAXPROCS(0), 1+count/worthAGoroutine)
	work := func(worker int) {
		for i := worker; i < count; i += workers {
			do(i)
		}
	}
	var group sync.WaitGroup
	for worker := 1; worker < workers; worker++ {
		group.Go(func() { work(worker) })
	}
	work(0)
	group.Wait()
}
