package gui

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"bedrest/gui/theme"
	"bedrest/persistence/sheets"
	"bedrest/rules/calendar"
)

type menu struct {
	title    string
	commands []command
}

// plain makes a command's action of a function that needs no UI.
func plain(run func()) func(*UI) { return func(*UI) { run() } }

func (m *mainWindow) menus() []menu {
	return []menu{
		{"File", m.fileCommands()},
		{"Edit", m.editCommands()},
		{"Character", m.characterCommands()},
		{"Time", timeCommands()},
		{"View", m.viewCommands()},
		{"Help", []command{
			{label: "Keyboard shortcuts", shortcut: ctrl(fyne.KeySlash), needs: needsNothing, run: plain(m.showShortcuts)},
			{label: "Rules and rulings", needs: needsNothing, run: (*UI).showRules},
			{label: "About Bedrest", needs: needsNothing, run: (*UI).showAbout},
		}},
	}
}

func (m *mainWindow) buildMenus() {
	var menus []*fyne.Menu
	for _, menu := range m.menus() {
		menus = append(menus, fyne.NewMenu(menu.title, m.menuItems(menu.commands)...))
	}
	m.Window.SetMainMenu(fyne.NewMainMenu(menus...))
}

func (m *mainWindow) fileCommands() []command {
	return []command{
		{label: "New campaign…", shortcut: ctrl(fyne.KeyN), needs: needsNothing, run: plain(m.newCampaign)},
		{label: "Open, or a recent one…", shortcut: ctrl(fyne.KeyO), needs: needsNothing, run: plain(m.files.showOpen)},
		{label: "Open a sample campaign", needs: needsNothing, run: plain(m.files.openSample)},
		{label: "Save a copy…", shortcut: ctrlShift(fyne.KeyS), run: plain(m.files.showSaveCopy)},
		{label: "Restore a backup…", run: plain(m.files.showRestore)},
		{},
		{label: "Import a roster or journal…", shortcut: ctrl(fyne.KeyI), run: func(w *UI) { w.showImport("") }},
		{label: "Export the roster…", run: func(w *UI) { w.showExport(sheets.Roster) }},
		{label: "Export the journal…", run: func(w *UI) { w.showExport(sheets.Journal) }},
		{label: "Tell the players…", shortcut: ctrl(fyne.KeyP), run: (*UI).showHandout},
		{},
		{label: "Quit", shortcut: ctrl(fyne.KeyQ), quits: true, run: plain(m.quit)},
	}
}

func (m *mainWindow) editCommands() []command {
	return []command{
		{label: "Undo", shortcut: &fyne.ShortcutUndo{}, run: (*UI).undo},
		{label: "Redo", shortcut: &fyne.ShortcutRedo{}, run: (*UI).redo},
		{},
		{label: "Find", shortcut: ctrl(fyne.KeyF), run: plain(m.find)},
		{label: "Select everyone", shortcut: &fyne.ShortcutSelectAll{}, run: func(*UI) { m.tabs.recovery.selectEveryone() }},
		{label: "Add an entry…", shortcut: ctrl(fyne.KeyJ), run: (*UI).showNewEntry},
		{label: "Move the entry earlier", shortcut: ctrl(fyne.KeyUp), run: func(*UI) { m.showJournal().reorder(-1) }},
		{label: "Move the entry later", shortcut: ctrl(fyne.KeyDown), run: func(*UI) { m.showJournal().reorder(1) }},
		{label: "Paste spreadsheet cells…", shortcut: &fyne.ShortcutPaste{Clipboard: m.App.Clipboard()}, run: (*UI).pasteCells},
		{},
		{label: "House rules…", shortcut: ctrl(fyne.KeyComma), run: (*UI).showHouseRules},
		{label: "Sources of healing…", run: (*UI).showSources},
		{label: "Rename the campaign…", run: (*UI).showRename},
	}
}

func (m *mainWindow) characterCommands() []command {
	commands := []command{
		{label: "Edit…", shortcut: ctrl(fyne.KeyE), run: func(w *UI) { w.showEditCharacter(w.Selection.Chosen()) }},
		{label: "Set party…", run: (*UI).showParty},
		{},
		{label: "Wound or cure", shortcut: ctrl(fyne.KeyL), run: func(*UI) { m.showRecovery().startTyping("") }},
		{label: "Schedule rest or an activity…", shortcut: ctrl(fyne.KeyR), run: (*UI).showSchedule},
		{label: "Heal spell…", shortcut: ctrlShift(fyne.KeyH), run: (*UI).showHeal},
		{},
		{label: "Next round", shortcut: ctrl(fyne.KeyPeriod), run: (*UI).nextRound},
		{label: "Bind wounds or revive", shortcut: ctrl(fyne.KeyB), run: (*UI).giveAid},
		{label: "Scar check…", shortcut: ctrl(fyne.KeyK), run: (*UI).showScar},
		{label: "Raise…", shortcut: ctrlShift(fyne.KeyR), run: (*UI).showRaise},
		{label: "Retire, or bring back", run: func(w *UI) { w.retire(w.Selection.AllChosen()) }},
		{label: "Delete", run: func(w *UI) { w.deleteCharacters(w.Selection.AllChosen()) }},
	}
	for i := range commands {
		commands[i].needs = needsCharacter
	}
	return slices.Insert(commands, 0, command{label: "Add…", shortcut: ctrlShift(fyne.KeyN), run: (*UI).showAddCharacter})
}

func timeCommands() []command {
	return []command{
		{label: "End of game session…", shortcut: ctrl(fyne.KeyReturn), run: (*UI).showSession},
		{},
		{label: "Advance 1 day", shortcut: ctrl(fyne.KeyD), run: func(w *UI) { w.advanceBy(1) }},
		{label: "Advance 7 days", shortcut: ctrlShift(fyne.KeyD), run: func(w *UI) { w.advanceBy(7) }},
		{label: "Advance to a date…", shortcut: ctrl(fyne.KeyT), run: (*UI).showAdvance},
		{label: "Advance until the party is fit", shortcut: ctrlShift(fyne.KeyT), run: (*UI).advanceUntilFit},
		{},
		{label: "Roll today's planned cures…", run: (*UI).rollDueCures},
		{},
		{label: "Next game…", shortcut: ctrlShift(fyne.KeyG), run: func(w *UI) { w.showNextGame(calendar.Never) }},
		{label: "Note on the day…", shortcut: ctrlShift(fyne.KeyJ), run: (*UI).addDayNote},
		{label: "Calendar", children: []command{
			{label: "Real time…", run: (*UI).showRealTime},
			{label: "Edit the calendar…", run: (*UI).showCalendarEditor},
			{label: "Change to another calendar…", run: func(w *UI) { w.showChangeCalendar(nil) }},
		}},
	}
}

func (m *mainWindow) viewCommands() []command {
	var commands []command
	for i, tab := range m.tabButtons() {
		commands = append(commands, command{label: tab.title, shortcut: ctrl(fyne.KeyName(strconv.Itoa(i + 1))), run: plain(tab.show)})
	}
	current := m.Prefs.theme()
	option := func(label string, mode theme.Mode, scale float32) command {
		wanted := theme.Theme{Mode: mode, Scale: scale}
		return command{label: label, needs: needsNothing, ticked: wanted == current, run: func(*UI) { m.setTheme(wanted) }}
	}
	return append(commands, []command{
		{},
		{label: "Look at today", shortcut: ctrl(fyne.Key0), run: func(w *UI) { w.Selection.JumpToToday() }},
		{label: "Look at a date…", shortcut: ctrl(fyne.KeyG), run: (*UI).showGoTo},
		{label: "Zoom in", shortcut: ctrl(fyne.KeyEqual), run: func(*UI) { m.tabs.recovery.zoom(-1) }},
		{label: "Zoom out", shortcut: ctrl(fyne.KeyMinus), run: func(*UI) { m.tabs.recovery.zoom(1) }},
		{label: "Next party", shortcut: ctrlShift(fyne.KeyP), run: plain(m.nextParty)},
		{label: "Problems", run: func(*UI) { m.showJournal().showProblems() }},
		{label: "Roster", children: m.rosterCommands()},
		{label: "Theme", children: []command{
			option("Light", theme.LightMode, current.Scale),
			option("Dark", theme.DarkMode, current.Scale),
			option("Follow the system", theme.FollowSystem, current.Scale),
		}},
		{label: "Text size", children: []command{
			option("Normal text", current.Mode, 1),
			option("Large text", current.Mode, 1.125),
			option("Larger text", current.Mode, 1.25),
		}},
	}...)
}
