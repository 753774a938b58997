// Package gui lays out Bedrest's window and its menus, and wires its features to one another.
package gui

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"bedrest/gui/files"
	"bedrest/gui/game"
	"bedrest/gui/setup"
	"bedrest/gui/theme"
	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/journal"
)

const (
	headerHeight, tabsHeight, statusHeight = 68, 36, 28
	leastWidth, leastHeight                = 900, 520
)

// mainWindow is the one window. It subscribes to the document and the selection, and refreshes what is in view.
type mainWindow struct {
	*ui.UI
	files *files.Keeper
	// frame holds the welcome, or else `content`.
	frame, content *fyne.Container

	header      *header
	status      *statusLine
	tabStrip    *widgets.Sketch
	partyFilter *widgets.Select
	page        *fyne.Container
	tabs        tabs
	// headerParty is the party that the header was last drawn for.
	headerParty   rules.Party
	unusedInMenus []journal.Event
	editMenu      *fyne.Menu
	// undoInMenu and redoInMenu are the changes that the Edit menu names.
	undoInMenu, redoInMenu string
}

func newMainWindow(app fyne.App) *mainWindow {
	m := &mainWindow{frame: container.NewStack(), page: container.NewStack(), partyFilter: widgets.NewSelect(0)}
	m.UI = ui.New(app, m)
	m.files = files.NewKeeper(m.UI)
	m.header, m.status = newHeader(m.UI), newStatusLine(m.UI)
	m.tabStrip = widgets.NewSketch(0, 0, m.drawTabs)
	m.partyFilter.OnEdit = m.onPartyFilter
	m.content = widgets.Arrange(m.arrange, m.header.object, m.tabStrip, m.partyFilter, m.page, m.status, m.Toast)

	least := canvas.NewRectangle(color.Transparent)
	least.SetMinSize(fyne.NewSize(leastWidth, leastHeight))
	m.Window.SetPadded(false)
	m.Window.SetContent(container.NewStack(least, m.frame))
	m.Window.Resize(m.Prefs.WindowSize(1))
	m.buildMenus()
	m.Window.Canvas().SetOnTypedKey(m.onKey)
	m.Window.Canvas().SetOnTypedRune(m.onRune)
	m.Window.SetCloseIntercept(m.quit)
	m.Window.SetOnDropped(m.onDropped)
	return m
}

func (m *mainWindow) arrange(area widgets.Box) {
	const top = headerHeight + tabsHeight
	page := widgets.Box{Y: top, W: area.W, H: area.H - top - statusHeight}
	widgets.Place(m.header.object, widgets.Box{W: area.W, H: headerHeight})
	widgets.Place(m.tabStrip, widgets.Box{Y: headerHeight, W: area.W, H: tabsHeight})
	widgets.Place(m.partyFilter, widgets.Box{X: area.W - widgets.Margin - partyFilterWidth, Y: headerHeight + 3, W: partyFilterWidth, H: tabsHeight - 9})
	widgets.Place(m.page, page)
	status := widgets.Box{Y: page.Bottom(), W: area.W, H: statusHeight}
	widgets.Place(m.status, status)
	m.Toast.PlaceIn(status)

}

// DocumentChanged implements ui.Host.
func (m *mainWindow) DocumentChanged() {
	m.frame.RemoveAll()
	if m.tabs.plan != nil {
		m.tabs.plan.Stop()
	}
	m.tabs = tabs{}
	if m.Doc == nil {
		m.showWelcome()
		return
	}
	m.Doc.Subscribe(m.refresh)
	m.Selection.Subscribe(m.onSelection)
	m.showRecovery()
	m.refreshHeader()
	m.frame.Add(m.content)
	m.FocusView()
	game.OfferRealDays(m.UI)
	if len(m.Campaign().Due()) > 0 && m.Dialogs.Top() == nil { // so that today's HP is no estimate
		m.Commit(rules.Change{Name: "Give the planned cures"}, nil)
	}
}

// PreferencesChanged implements ui.Host.
func (m *mainWindow) PreferencesChanged() {
	m.buildMenus()
	if m.Doc != nil {
		m.refresh()
		m.content.Refresh()
	}
}

// Point implements ui.Host.
func (m *mainWindow) Point(text string) { m.status.point(text) }

// ShowSaveError implements ui.Host.
func (m *mainWindow) ShowSaveError(err error) { m.files.ShowSaveError(err) }

func (m *mainWindow) refresh() {
	m.refreshHeader()
	m.refreshTab()
}

func (m *mainWindow) refreshHeader() {
	if title := m.Campaign().Settings.Name + " - Bedrest"; title != m.Window.Title() {
		m.Window.SetTitle(title)
	}
	if !slices.Equal(m.unusedInMenus, m.unusedEvents()) {
		m.buildMenus()
	}
	m.nameUndoAndRedo()
	m.headerParty = m.Selection.Party
	m.refreshPartyFilter()
	m.header.refresh()
	m.tabStrip.Refresh()
}

func (m *mainWindow) refreshTab() {
	m.tabs.inView.Refresh()
	m.status.refresh()
}

func (m *mainWindow) onSelection() {
	m.Toast.Hide()
	if m.Selection.Party != m.headerParty {
		m.refreshHeader()
	}
	m.refreshTab()
}

func (m *mainWindow) setTheme(wanted theme.Theme) {
	m.Prefs.SetTheme(wanted)
	m.App.Settings().SetTheme(wanted)
	m.PreferencesChanged()
}

func (m *mainWindow) newCampaign() { setup.NewCampaign(m.UI, nil, m.files.Create) }

func (m *mainWindow) quit() { m.files.Quit(m.Doc != nil && m.tabs.recovery.IsTyping()) }
