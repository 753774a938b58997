package gui

import (
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"bedrest/gui/game"
)

func TestDroppingTheKnockoutFromTodayOrFromTheStart(t *testing.T) {
	d := start(t, "A 5/30\n1 A damage 5")
	game.AdvanceBy(d.UI, 19)
	d.pick("Edit", "House rules")
	d.sees("A blow to 0: knocked out")
	d.write(strings.Repeat("\t", 13) + "n")
	d.sees("Changed; in Dungeon Hours: yes", "A blow to 0: dying", "Nobody's HP or dates change today.")
	for range 12 {
		d.Window.Canvas().FocusPrevious()
	}
	d.press(fyne.KeyRight)
	d.sees("A is left dying on Day 1")
	d.press(fyne.KeyLeft, fyne.KeyReturn)
	d.saved("? 20 A is=up")
	d.pick("Help", "Rules and rulings")
	d.sees("There is no knockout at 0.")
}

func TestRulesMoveBetweenCampaignsByFile(t *testing.T) {
	d := start(t, "A 1/99")
	d.pick("Edit", "House rules")
	d.write("o\t\t\t0")
	d.sees("HP a day must be 1 to 100")
	d.press(fyne.KeyBackspace)
	d.write("9")
	d.sees("A's recovery moves from Day 29 to Day 12")
	d.click("Save to a file…")
	d.write("ours\n")

	other := start(t, "B 1/99")
	other.pick("Edit", "House rules")
	other.click("Load a file…")
	other.write(filepath.Join(filepath.Dir(d.Doc.Path()), "ours.toml") + "\n")
	other.sees("Changed; in OSRIC: 1")
	other.click("Apply")
	other.saved("? 2 B hp=10")
	other.sees("11 days of rest, 9 HP a day")
}
