package gui

import (
	"strconv"

	"fyne.io/fyne/v2"

	"bedrest/gui/theme"
	"bedrest/persistence/sheets"
	"bedrest/rules/calendar"
	"bedrest/rules/replay"
)

// need is what a command cannot run without.
type need uint8

const (
	needsCampaign need = iota
	needsCharacter
	needsNothing
)

// command is one row of the table behind the menus, the shortcuts and the help sheet. A blank one is a separator.
type command struct {
	label    string
	shortcut fyne.Shortcut
	needs    need
	run      func()
	ticked   bool
	children []command
}

type menu struct {
	title    string
	commands []command
}

var undoShortcut, redoShortcut fyne.Shortcut = &fyne.ShortcutUndo{}, &fyne.ShortcutRedo{}

func (w *Window) menus() []menu {
	return []menu{
		{"File", w.fileCommands()},
		{"Edit", []command{
			{label: "Undo", shortcut: undoShortcut, run: w.undo},
			{label: "Redo", shortcut: redoShortcut, run: w.redo},
			{},
			{label: "Find", shortcut: ctrl(fyne.KeyF), run: w.find},
			{label: "Select everyone", shortcut: &fyne.ShortcutSelectAll{}, run: func() { w.choose(w.recovery.board.Characters(), w.day) }},
			{label: "Add an entry…", shortcut: ctrl(fyne.KeyJ), run: w.showNewEntry},
			{label: "Move the entry earlier", shortcut: ctrl(fyne.KeyUp), run: func() { w.journal().reorder(-1) }},
			{label: "Move the entry later", shortcut: ctrl(fyne.KeyDown), run: func() { w.journal().reorder(1) }},
			{label: "Paste spreadsheet cells…", shortcut: &fyne.ShortcutPaste{Clipboard: w.app.Clipboard()}, run: w.pasteCells},
			{},
			{label: "House rules…", shortcut: ctrl(fyne.KeyComma), run: w.showHouseRules},
			{label: "Sources of healing…", run: w.showSources},
			{label: "Rename the campaign…", run: w.showRename},
		}},
		{"Character", w.characterCommands()},
		{"Time", []command{
			{label: "End of game session…", shortcut: ctrl(fyne.KeyReturn), run: w.showSession},
			{},
			{label: "Advance 1 day", shortcut: ctrl(fyne.KeyD), run: func() { w.advanceBy(1) }},
			{label: "Advance 7 days", shortcut: ctrlShift(fyne.KeyD), run: func() { w.advanceBy(7) }},
			{label: "Advance to a date…", shortcut: ctrl(fyne.KeyT), run: w.showAdvance},
			{label: "Advance until the party is fit", shortcut: ctrlShift(fyne.KeyT), run: w.advanceUntilFit},
			{},
			{label: "Roll today's planned cures…", run: w.rollDueCures},
			{},
			{label: "Next game…", shortcut: ctrlShift(fyne.KeyG), run: func() { w.showNextGame(calendar.Never) }},
			{label: "Note on the day…", shortcut: ctrlShift(fyne.KeyJ), run: func() { w.showDayNote(nil) }},
			{label: "Calendar", children: []command{
				{label: "Real time…", run: w.showRealTime},
				{label: "Edit the calendar…", run: w.showCalendarEditor},
				{label: "Change to another calendar…", run: func() { w.showChangeCalendar(nil) }},
			}},
		}},
		{"View", w.viewCommands()},
		{"Help", []command{
			{label: "Keyboard shortcuts", shortcut: ctrl(fyne.KeySlash), needs: needsNothing, run: w.showShortcuts},
			{label: "Rules and rulings", needs: needsNothing, run: w.showRules},
			{label: "About Bedrest", needs: needsNothing, run: w.showAbout},
		}},
	}
}

func (w *Window) fileCommands() []command {
	return []command{
		{label: "New campaign…", shortcut: ctrl(fyne.KeyN), needs: needsNothing, run: w.showNewCampaign},
		{label: "Open, or a recent one…", shortcut: ctrl(fyne.KeyO), needs: needsNothing, run: w.showOpen},
		{label: "Open a sample campaign", needs: needsNothing, run: w.openSample},
		{label: "Save a copy…", shortcut: ctrlShift(fyne.KeyS), run: w.showSaveCopy},
		{label: "Restore a backup…", run: w.showRestore},
		{},
		{label: "Import a roster or journal…", shortcut: ctrl(fyne.KeyI), run: func() { w.showImport("") }},
		{label: "Export the roster…", run: func() { w.showExport(sheets.Roster) }},
		{label: "Export the journal…", run: func() { w.showExport(sheets.Journal) }},
		{label: "Tell the players…", shortcut: ctrl(fyne.KeyP), run: w.showHandout},
		{},
		{label: quitLabel, shortcut: ctrl(fyne.KeyQ), needs: needsNothing, run: w.quit},
	}
}

func (w *Window) characterCommands() []command {
	commands := []command{
		{label: "Edit…", shortcut: ctrl(fyne.KeyE), run: func() { w.showCharacter(w.chosen()) }},
		{label: "Set party…", run: w.showParty},
		{},
		{label: "Wound or cure", shortcut: ctrl(fyne.KeyL), run: w.typeAmount},
		{label: "Schedule rest or an activity…", shortcut: ctrl(fyne.KeyR), run: func() { w.showSchedule(replay.DayRange{First: w.day, End: calendar.Never}) }},
		{label: "Heal spell…", shortcut: ctrlShift(fyne.KeyH), run: w.showHeal},
		{},
		{label: "Next round", shortcut: ctrl(fyne.KeyPeriod), run: w.nextRound},
		{label: "Bind wounds or revive", shortcut: ctrl(fyne.KeyB), run: w.giveAid},
		{label: "Scar check…", shortcut: ctrl(fyne.KeyK), run: w.showScar},
		{label: "Raise…", shortcut: ctrlShift(fyne.KeyR), run: w.showRaise},
		{label: "Retire, or bring back", run: func() { w.retire(w.allChosen()) }},
		{label: "Delete", run: func() { w.deleteCharacters(w.allChosen()) }},
	}
	for i := range commands {
		commands[i].needs = needsCharacter
	}
	return append([]command{{label: "Add…", shortcut: ctrlShift(fyne.KeyN), run: func() { w.showCharacter(nil) }}}, commands...)
}

func (w *Window) viewCommands() []command {
	var commands []command
	for i, t := range w.tabs {
		commands = append(commands, command{label: t.title, shortcut: ctrl(fyne.KeyName(strconv.Itoa(i + 1))), run: func() { w.showTab(t) }})
	}
	current := w.prefs.theme()
	appearance := func(label string, t theme.Theme) command {
		return command{label: label, needs: needsNothing, ticked: t == current, run: func() { w.setTheme(t) }}
	}
	return append(commands, []command{
		{},
		{label: "Look at today", shortcut: ctrl(fyne.Key0), run: w.showToday},
		{label: "Look at a date…", shortcut: ctrl(fyne.KeyG), run: w.showGoTo},
		{label: "Zoom in", shortcut: ctrl(fyne.KeyEqual), run: func() { w.recovery.board.Zoom(-1) }},
		{label: "Zoom out", shortcut: ctrl(fyne.KeyMinus), run: func() { w.recovery.board.Zoom(1) }},
		{label: "Next party", shortcut: ctrlShift(fyne.KeyP), run: w.nextParty},
		{label: "Problems", run: w.showProblems},
		{label: "Roster", children: w.rosterCommands()},
		{label: "Theme", children: []command{
			appearance("Light", theme.Theme{Mode: theme.LightMode, Scale: current.Scale}),
			appearance("Dark", theme.Theme{Mode: theme.DarkMode, Scale: current.Scale}),
			appearance("Follow the system", theme.Theme{Mode: theme.FollowSystem, Scale: current.Scale}),
		}},
		{label: "Text size", children: []command{
			appearance("Normal text", theme.Theme{Mode: current.Mode, Scale: 1}),
			appearance("Large text", theme.Theme{Mode: current.Mode, Scale: 1.125}),
			appearance("Larger text", theme.Theme{Mode: current.Mode, Scale: 1.25}),
		}},
	}...)
}

func (w *Window) rosterCommands() []command {
	current := w.recovery.view
	option := func(label string, ticked bool, edit func(*rosterView)) command {
		view := current
		edit(&view)
		return command{label: label, ticked: ticked, run: func() { w.recovery.setView(view) }}
	}
	sort := func(label string, o order) command {
		return option(label, current.order == o, func(v *rosterView) { v.order = o })
	}
	group := func(label string, g grouping) command {
		return option(label, current.grouping == g, func(v *rosterView) { v.grouping = g })
	}
	return []command{
		sort("In the order added", rosterOrder), sort("By name", nameOrder), sort("Worst hurt first", hurtOrder), sort("Last back first", returnOrder),
		{},
		group("Group by party", byParty), group("Group by player", byPlayer), group("No groups", ungrouped),
		{},
		option("Compact rows", current.compact, func(v *rosterView) { v.compact = !v.compact }),
		option("Show the dead and the retired", current.showGone, func(v *rosterView) { v.showGone = !v.showGone }),
	}
}
