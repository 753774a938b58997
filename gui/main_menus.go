package gui

import (
	"runtime"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"bedrest/gui/character"
	"bedrest/gui/entries"
	"bedrest/gui/files"
	"bedrest/gui/game"
	"bedrest/gui/money"
	"bedrest/gui/recovery"
	"bedrest/gui/setup"
	"bedrest/gui/theme"
	"bedrest/gui/treat"
	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/persistence/sheets"
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/ruleset"
)

type menu struct {
	title    string
	commands []ui.Command
}

func keys(shortcuts ...fyne.Shortcut) []fyne.Shortcut { return shortcuts }

// plain makes a command's action of a function that needs no UI.
func plain(run func()) func(*ui.UI) { return func(*ui.UI) { run() } }

const editTitle, helpTitle = "Edit", "Help"

func (m *mainWindow) menus() []menu {
	about := "About Bedrest"
	if runtime.GOOS == "darwin" {
		about = "About" // by which Fyne knows to move it to the application's menu
	}
	menus := []menu{
		{"File", m.fileCommands()},
		{editTitle, m.editCommands()},
		{"Character", m.characterCommands()},
		{"Time", timeCommands()},
		{"View", m.viewCommands()},
	}
	var otherKeys []ui.Command
	for _, menu := range menus {
		otherKeys = append(otherKeys, ui.ByOtherKeys(menu.commands)...)
	}
	return append(menus, menu{helpTitle, []ui.Command{
		{Label: "Keyboard shortcuts (F1)", Shortcut: ui.Ctrl(fyne.KeySlash), Needs: ui.NeedsNothing, Run: plain(m.showShortcuts)},
		{Label: "Other keys, for other keyboards", Children: otherKeys},
		{Label: "Rules and rulings", Needs: ui.NeedsNothing, Run: setup.ShowRules},
		{Label: about, Needs: ui.NeedsNothing, Run: showAbout},
	}})
}

func (m *mainWindow) nameUndoAndRedo() {
	if m.undoInMenu != m.Doc.UndoName() || m.redoInMenu != m.Doc.RedoName() {
		m.undoInMenu, m.redoInMenu = m.Doc.UndoName(), m.Doc.RedoName()
		m.editMenu.Items = m.MenuItems(m.editCommands())
		m.editMenu.Refresh()
	}
}

// naming writes "Undo “Advance 7 days”".
func naming(verb, change string) string {
	const widest = 220
	if change == "" {
		return verb
	}
	return verb + " “" + widgets.Body().Fit(change, widest) + "”"
}

// unusedEvents lists what today's rules have no use for.
func (m *mainWindow) unusedEvents() []journal.Event {
	inForce := new(ruleset.DungeonHours())
	if m.Doc != nil {
		inForce = m.Campaign().RulesToday()
	}
	return slices.DeleteFunc(journal.Events(), inForce.Uses)
}

func (m *mainWindow) buildMenus() {
	m.unusedInMenus = m.unusedEvents()
	var menus []*fyne.Menu
	for _, menu := range m.menus() {
		menus = append(menus, fyne.NewMenu(menu.title, m.MenuItems(menu.commands)...))
		if menu.title == editTitle {
			m.editMenu = menus[len(menus)-1]
		}
	}
	m.Window.SetMainMenu(fyne.NewMainMenu(menus...))
}

func (m *mainWindow) fileCommands() []ui.Command {
	return []ui.Command{
		{Label: "New campaign…", Shortcut: ui.Ctrl(fyne.KeyN), Needs: ui.NeedsNothing, Run: plain(m.newCampaign)},
		{Label: "Open, or a recent one…", Shortcut: ui.Ctrl(fyne.KeyO), Needs: ui.NeedsNothing, Run: plain(m.files.ShowOpen)},
		{Label: "Open a sample campaign", Needs: ui.NeedsNothing, Run: plain(m.files.OpenSample)},
		{Label: "Save a copy…", Shortcut: ui.CtrlShift(fyne.KeyS), Run: plain(m.files.SaveCopy)},
		{Label: "Restore a backup…", Run: plain(m.files.ShowRestore)},
		{},
		{Label: "Import characters or a journal…", Shortcut: ui.Ctrl(fyne.KeyI), Run: func(u *ui.UI) { files.Import(u) }},
		{Label: "Export the roster…", Run: func(u *ui.UI) { files.Export(u, sheets.Roster) }},
		{Label: "Export the journal…", Run: func(u *ui.UI) { files.Export(u, sheets.Journal) }},
		{Label: "Export a workbook of both, with the ledger…", Run: files.ExportWorkbook},
		{Label: "Tell the players…", Shortcut: ui.Ctrl(fyne.KeyP), Run: files.TellPlayers},
		{Label: "Your sheet for game night…", Run: files.SaveDMSheet},
		{},
		{Label: "Quit", Shortcut: ui.Ctrl(fyne.KeyQ), Quits: true, Run: plain(m.quit)},
	}
}

func (m *mainWindow) editCommands() []ui.Command {
	return []ui.Command{
		{Label: naming("Undo", m.undoInMenu), Shortcut: &fyne.ShortcutUndo{}, Run: (*ui.UI).Undo},
		{Label: naming("Redo", m.redoInMenu), Shortcut: &fyne.ShortcutRedo{}, OtherKeys: keys(ui.CtrlShift(fyne.KeyZ)), Run: (*ui.UI).Redo},
		{},
		{Label: "Find", Shortcut: ui.Ctrl(fyne.KeyF), Run: plain(m.find)},
		{Label: "Select all", Shortcut: &fyne.ShortcutSelectAll{}, Run: plain(m.selectAll)},
		{Label: "Add an entry…", Shortcut: ui.Ctrl(fyne.KeyJ), Run: entries.Add},
		{Label: "Move the entry earlier", Shortcut: ui.Ctrl(fyne.KeyUp), Run: func(*ui.UI) { m.showJournal().Reorder(-1) }},
		{Label: "Move the entry later", Shortcut: ui.Ctrl(fyne.KeyDown), Run: func(*ui.UI) { m.showJournal().Reorder(1) }},
		{Label: "Paste a table…", Shortcut: &fyne.ShortcutPaste{Clipboard: m.App.Clipboard()}, Run: files.PasteCells},
		{},
		{Label: "Gold and potions", Children: []ui.Command{
			{Label: "Buy potions…", Shortcut: ui.CtrlShift(fyne.KeyB), Run: m.forAccount(money.Buy)},
			{Label: "Gold in or out…", Shortcut: ui.Ctrl(fyne.KeyM), Run: m.forAccount(money.Gold)},
			{Label: "Move gold…", Shortcut: ui.CtrlShift(fyne.KeyM), Run: m.forAccount(money.Move)},
			{Label: "Count the purse…", Run: m.forAccount(money.Count)},
			{Label: "Upkeep…", Run: money.Upkeep},
		}},
		{Label: "House rules…", Shortcut: ui.Ctrl(fyne.KeyComma), OtherKeys: keys(ui.CtrlShift(fyne.KeyL)), Run: setup.EditHouseRules},
		{Label: "Sources of healing…", Run: setup.EditSources},
		{Label: "Known afflictions…", Run: setup.EditAfflictions},
		{Label: "Rename the campaign…", Run: setup.Rename},
	}
}

func (m *mainWindow) characterCommands() []ui.Command {
	unused := func(event journal.Event) bool { return slices.Contains(m.unusedInMenus, event) }
	commands := []ui.Command{
		{Label: "Edit…", Shortcut: ui.Ctrl(fyne.KeyE), Run: func(u *ui.UI) { character.Edit(u, u.Selection.Chosen()) }},
		{Label: "Party and place", Children: []ui.Command{
			{Label: "Set party…", Run: character.SetParty},
			{Label: "Rename the party…", Run: character.RenameParty},
			{Label: "Set place…", Run: character.SetPlace},
		}},
		{Label: "Copy for their player", Shortcut: ui.CtrlShift(fyne.KeyY), Run: files.CopyStanding},
		{},
		{Label: "Wound or cure", Shortcut: ui.Ctrl(fyne.KeyL), Run: func(*ui.UI) { m.showRecovery().StartTyping("") }},
		{Label: "Schedule rest or an activity…", Shortcut: ui.Ctrl(fyne.KeyR), Run: treat.Schedule},
		{Label: "Tend the party", Shortcut: ui.CtrlShift(fyne.KeyC), Run: treat.Tend},
		{Label: "Heal spell…", Shortcut: ui.CtrlShift(fyne.KeyH), Run: treat.Heal, Unused: unused(journal.Heal)},
		{Label: "Affliction…", Shortcut: ui.CtrlShift(fyne.KeyA), Run: func(u *ui.UI) { treat.Afflict(u, "", nil) }},
		{Label: "Cure an affliction…", Run: treat.LiftFirst},
		{Label: "Energy drain…", Run: treat.Drain},
		{Label: "Restoration…", Run: treat.Restore, Unused: unused(journal.Restore)},
		{Label: "Retype the rolls for rest…", Run: treat.RetypeRest, Unused: unused(journal.RestRoll)},
		{Label: "Down or dead", Children: []ui.Command{
			{Label: "Next round", Shortcut: ui.Ctrl(fyne.KeyPeriod), OtherKeys: keys(ui.CtrlShift(fyne.KeyX), ui.CtrlShift(fyne.KeySemicolon)), Run: treat.NextRound, Unused: unused(journal.Rounds)},
			{Label: "Bind wounds or revive", Shortcut: ui.Ctrl(fyne.KeyB), Run: treat.GiveAid, Unused: unused(journal.Aid)},
			{Label: "Scar check…", Shortcut: ui.Ctrl(fyne.KeyK), Run: treat.Scar, Unused: unused(journal.Scar)},
			{Label: "Raise…", Shortcut: ui.CtrlShift(fyne.KeyR), Run: treat.Raise},
		}},
		{},
		{Label: "Retire, or bring back", Run: func(u *ui.UI) { character.Retire(u, u.Selection.AllChosen()) }},
		{Label: "Delete", Run: func(u *ui.UI) { character.Delete(u, u.Selection.AllChosen()) }},
	}
	for i := range commands {
		commands[i].Needs = ui.NeedsCharacter
		for j := range commands[i].Children {
			commands[i].Children[j].Needs = ui.NeedsCharacter
		}
	}
	return slices.Insert(commands, 0, ui.Command{Label: "Add…", Shortcut: ui.CtrlShift(fyne.KeyN), Run: character.Add})
}

func timeCommands() []ui.Command {
	return []ui.Command{
		{Label: "End of game session…", Shortcut: ui.Ctrl(fyne.KeyReturn), OtherKeys: keys(ui.Ctrl(fyne.KeyEnter)), Run: game.EndSession},
		{},
		{Label: "Advance 1 day", Shortcut: ui.Ctrl(fyne.KeyD), Run: func(u *ui.UI) { game.AdvanceBy(u, 1) }},
		{Label: "Advance 7 days", Shortcut: ui.CtrlShift(fyne.KeyD), Run: func(u *ui.UI) { game.AdvanceBy(u, 7) }},
		{Label: "Advance to a date…", Shortcut: ui.Ctrl(fyne.KeyT), Run: game.Advance},
		{Label: "Advance until the party is fit", Shortcut: ui.CtrlShift(fyne.KeyT), Run: game.AdvanceUntilFit},
		{},
		{Label: "Give today's cures now…", Shortcut: ui.Ctrl(fyne.KeyU), Run: (*ui.UI).GiveTodaysCures},
		{},
		{Label: "Next game…", Shortcut: ui.CtrlShift(fyne.KeyG), Run: func(u *ui.UI) { game.SetNext(u, calendar.Never) }},
		{Label: "Note on the day…", Shortcut: ui.CtrlShift(fyne.KeyJ), Run: entries.AddDayNote},
		{Label: "Calendar", Children: []ui.Command{
			{Label: "Real time…", Run: game.SetRealTime},
			{Label: "Edit the calendar…", Run: setup.EditCalendar},
			{Label: "Change to another calendar…", Run: func(u *ui.UI) { setup.ChangeCalendar(u, nil) }},
		}},
	}
}

func (m *mainWindow) viewCommands() []ui.Command {
	var commands []ui.Command
	for i, tab := range m.tabButtons() {
		commands = append(commands, ui.Command{Label: tab.title, Shortcut: ui.Ctrl(fyne.KeyName(strconv.Itoa(i + 1))), Run: plain(tab.show)})
	}
	current := m.Prefs.Theme()
	option := func(label string, mode theme.Mode, scale float32) ui.Command {
		wanted := theme.Theme{Mode: mode, Scale: scale}
		return ui.Command{Label: label, Needs: ui.NeedsNothing, Ticked: wanted == current, Run: func(*ui.UI) { m.setTheme(wanted) }}
	}
	return append(commands, []ui.Command{
		{},
		{Label: "Look at today", Shortcut: ui.Ctrl(fyne.Key0), Run: func(u *ui.UI) { u.Selection.JumpToToday() }},
		{Label: "Look at a date…", Shortcut: ui.Ctrl(fyne.KeyG), Run: game.LookAtDate},
		{Label: "Zoom in", Shortcut: ui.Ctrl(fyne.KeyEqual), OtherKeys: keys(ui.Ctrl(fyne.KeyPlus), ui.CtrlShift(fyne.KeyEqual), ui.CtrlShift(fyne.Key0)), Run: func(*ui.UI) { m.tabs.recovery.Zoom(-1) }},
		{Label: "Zoom out", Shortcut: ui.Ctrl(fyne.KeyMinus), OtherKeys: keys(ui.Ctrl(fyne.Key6)), Run: func(*ui.UI) { m.tabs.recovery.Zoom(1) }},
		{Label: "Next party", Shortcut: ui.CtrlShift(fyne.KeyP), Run: plain(m.nextParty)},
		{Label: "Games", Run: func(*ui.UI) { m.showJournal().ShowGames() }},
		{Label: "Problems", Run: func(*ui.UI) { m.showJournal().ShowProblems() }},
		{Label: "Roster", Children: recovery.RosterCommands(m.UI)},
		{Label: "Theme", Children: []ui.Command{
			option("Light", theme.LightMode, current.Scale),
			option("Dark", theme.DarkMode, current.Scale),
			option("Follow the system", theme.FollowSystem, current.Scale),
		}},
		{Label: "Text size", Children: []ui.Command{
			option("Normal text", current.Mode, 1),
			option("Large text", current.Mode, 1.125),
			option("Larger text", current.Mode, 1.25),
		}},
	}...)
}
