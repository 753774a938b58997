// Package parallel spreads like pieces of work over the processor's cores.
package parallel

import (
	"runtime"
	"sync"
)

// Each calls `do` with every index below `count`, and returns when all are done. A few are done on the caller's own goroutine.
func Each(count int, do func(i int)) {
	const worthAGoroutine = 16
	spread(count, 1+count/worthAGoroutine, do)
}

// EachLong is Each for pieces of work so long that every one is worth a goroutine.
func EachLong(count int, do func(i int)) { spread(count, max(1, count), do) }

func spread(count, workers int, do func(i int)) {
	workers = min(runtime.GOMAXPROCS(0), workers)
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
