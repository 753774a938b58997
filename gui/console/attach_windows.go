package console

import (
	"os"
	"syscall"
)

// A packaged Windows program starts with no console. Borrowing the parent's lets the command line print;
// a stream that is already redirected is left as it is.
func init() {
	const parentProcess = ^uintptr(0)
	_, outErr := os.Stdout.Stat()
	_, errErr := os.Stderr.Stat()
	if outErr == nil && errErr == nil {
		return
	}
	if attached, _, _ := syscall.NewLazyDLL("kernel32.dll").NewProc("AttachConsole").Call(parentProcess); attached == 0 {
		return
	}
	console, err := os.OpenFile("CONOUT$", os.O_RDWR, 0)
	if err != nil {
		return
	}
	if outErr != nil {
		os.Stdout = console
	}
	if errErr != nil {
		os.Stderr = console
	}
}
