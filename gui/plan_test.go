package gui

import (
	"fmt"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"bedrest/gui/game"
	"bedrest/rules/journal"
	"bedrest/rules/scenario"
)

func TestAPlanIsAcceptedAndItsRollsRetyped(t *testing.T) {
	d := start(t, "A 1/18\nB 9/9 class=Cleric level=2")
	d.pick("View", "Plan care")
	d.sees("Day 18, in 17 days", "Day 3, in 2 days", "B: 2 × cure light wounds on A", "90% sure by Day 4")
	d.click("Accept the plan")
	d.sees("Accepted")
	d.saved("? 1 A hp=1 full=3 estimate=yes")
	d.click("+1 day")
	d.write("1")
	d.press(fyne.KeyDown)
	d.write("2")
	d.sees("2 to 4 / 18")
	d.write("\n")
	d.saved("? 2 A hp=5 full=4")
	d.pick("Edit", "Undo")
	d.pick("Edit", "Undo")
	if len(d.saved("").Journal()) != 0 {
		t.Error("accepting, or advancing, was not one change")
	}
}

func TestAHealerTendsThePartyUntilTheOrderIsEnded(t *testing.T) {
	d := start(t, "Hale 9/9 class=Paladin level=5\nA 5/40")
	d.click("Tend the party")
	d.sees("Tends the party", "order: Day 29")
	d.saved("? 1 A full=5")
	d.pick("Time", "Give today's")
	d.sees("Laying on hands by Hale")
	d.click("Continue")
	d.saved("? 1 A hp=15")
	d.pick("Character", "Tend the party")
	d.write("2\n")
	d.saved("? 4 A hp=28")
	d.pick("Character", "Tend the party")
	d.click("End the order")
	d.saved("? 4 A hp=18")
}

func TestABlowNeverRestsOnAnUnrolledCure(t *testing.T) {
	d := start(t, "A 1/30\n1 A cure 1d8 planned=yes")
	d.sees("What was cast and rolled")
	d.write("1\n")
	d.saved("? 1 A hp=2 estimate=no")
}

func TestPickingABarShowsItsPlan(t *testing.T) {
	d := start(t, "A 1/30\nB 9/9 class=Cleric")
	d.pick("View", "Plan care")
	d.sees("own spells", "rest alone")
	chart := find(d, func(o interface {
		fyne.CanvasObject
		fyne.Focusable
	}) bool {
		return strings.Contains(fmt.Sprintf("%T", o), "tradeOff")
	})
	chart.TypedKey(&fyne.KeyEvent{Name: fyne.KeyLeft})
	d.sees("The temple: ", "Accept the plan")
}

func TestAPlanSpendsFromThePurse(t *testing.T) {
	d := start(t, "A 1/12")
	d.pick("View", "Plan care")
	d.click("Purse…")
	d.write("150\t1\n")
	d.tick("Potions")
	d.tick("Temple")
	d.sees("2 cures, 1 potion, 100 gp")
	d.click("Accept the plan")

	d.pick("Time", "Give today's")
	d.write("4")
	d.press(fyne.KeyDown)
	d.write("4\n")
	if purse := scenario.Purse(d.saved("? 1 A hp=9"), journal.CommonPurse, 1); purse != "50 map[potion of healing:0]" {
		t.Errorf("left: %+v", purse)
	}
}

func TestADateThatCannotBeMet(t *testing.T) {
	d := start(t, "A 1/9 bed=7\nB 9/9 class=Cleric")
	d.pick("View", "Plan care")
	d.press(fyne.KeyRight)
	d.write("\t+3")
	d.sees("1 of 2 at full HP", "A cannot make it", "In bed until Day 8")
}

func TestAStaffIsADailyCure(t *testing.T) {
	d := start(t, "A 1/20")
	d.pick("Edit", "Sources")
	d.click("Add a daily cure")
	d.write("staff\t3d6+3\t2\n")
	d.pick("View", "Plan care")
	d.sees("A: 2 × staff on A")
}

func TestRaisingTheDead(t *testing.T) {
	for keys, want := range map[string]string{
		"\t90\n":         "? 4 A is=bedridden bed=3 hp=1 adj=0",
		"\t95\n":         "? 4 A is=dead",
		"\t95\ts\t0\t\n": "? 4 A is=up hp=1",
		"r\t1\n":         "? 4 A is=up hp=30 adj=0",
		"o\n":            "? 4 A is=bedridden bed=7 adj=1",
	} {
		d := start(t, "A -20/30 con=15")
		game.AdvanceBy(d.UI, 3)
		d.click("Raise…")
		d.sees("Dead for 3 days. Raise dead takes a cleric of level 9", "level 16", "Survives at 94")
		d.write(keys)
		d.saved(want)
	}
}

func TestPlanCaresCalendarFollowsToday(t *testing.T) {
	d := start(t, "A 1/99")
	d.pick("View", "Plan care")
	game.AdvanceBy(d.UI, 200)
	d.sees("Days 197 to 224")
}
