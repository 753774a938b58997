// The empty Fyne window that launch time, memory and idle CPU are measured against.
package main

import (
	"os"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/widget"
)

func main() {
	window := app.NewWithID("app.bedrest.floor").NewWindow("Floor")
	if len(os.Args) > 1 { // with a word in it, which costs Fyne its fonts
		window.SetContent(widget.NewLabel(os.Args[1]))
	}
	window.Resize(fyne.NewSize(1340, 690))
	window.ShowAndRun()
}
