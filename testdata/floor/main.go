// The empty Fyne window that launch time, memory and idle CPU are measured against.
package main

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
)

func main() {
	window := app.NewWithID("app.bedrest.floor").NewWindow("Floor")
	window.Resize(fyne.NewSize(1340, 690))
	window.ShowAndRun()
}
