package gui

import (
	"testing"

	"fyne.io/fyne/v2"

	"bedrest/gui/game"
	"bedrest/rules/journal"
	"bedrest/rules/scenario"
)

func TestAPlanIsAcceptedRolledAndReplanned(t *testing.T) {
	d := start(t, "A 1/18\nB 9/9 class=Cleric level=2")
	d.pick("View", "Plan care")
	d.sees("Day 18, in 17 days", "Day 2, tomorrow", "B: 2 × cure light wounds on A", "Likely Day 2")
	d.click("Accept the plan")
	d.sees("Accepted")
	d.saved("? 1 A full=2 estimate=yes")
	d.click("+1 day")
	d.write("1\t1\t2\t2\n")
	d.sees("The cures fell short")
	d.click("Make a new plan")
	d.saved("? 2 A hp=8 estimate=no")
	d.sees("Day 4, in 2 days")
	d.pick("Edit", "Undo")
	d.pick("Edit", "Undo")
	if len(d.saved("").Journal()) != 0 {
		t.Error("accepting was not one change")
	}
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

	d.pick("Time", "Roll today's")
	d.write("8\t10\n")
	if purse := scenario.Purse(d.saved("? 1 A hp=12"), journal.CommonPurse, 1); purse != "50 map[potion of healing:0]" {
		t.Errorf("left: %+v", purse)
	}
}

func TestADateThatCannotBeMet(t *testing.T) {
	d := start(t, "A 1/9 bed=7\nB 9/9 class=Cleric")
	d.pick("View", "Plan care")
	d.press(fyne.KeyRight)
	d.write("\t+3")
	d.sees("Day 4 cannot be met", "A is in bed until Day 8")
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
