// Package gui is Bedrest's window. A handler builds a rules.Change, commit saves it, and the views redraw.
package gui

import (
	"image/color"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"bedrest/gui/widgets"
	"bedrest/persistence"
	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/prose"
	"bedrest/rules/replay"
)

const (
	headerHeight, tabsHeight, statusHeight = 68, 36, 28
	leastWidth, leastHeight                = 900, 520
	margin                                 = 16
)

// Window is the one window, and what it has open.
type Window struct {
	app     fyne.App
	window  fyne.Window
	prefs   preferences
	dialogs *widgets.Dialogs
	// frame holds the welcome or the campaign.
	frame *fyne.Container
	// patience is how long work may hold the window before it goes on behind a progress dialog.
	patience time.Duration
	// glance is how long the window waits for a result that could as well come later.
	glance time.Duration
	now    func() time.Time

	file     *persistence.File
	campaign *rules.Campaign
	// trouble is what is wrong with the open file, once the DM has been told.
	trouble      error
	backupTried  time.Time
	backupFailed *persistence.File
	// looking holds while the file is being checked for outside changes.
	looking bool
	// quitQuestion is the question about unsaved work, while it is open.
	quitQuestion *widgets.Dialog

	// selected ends with the character whom the side panel shows.
	selected []journal.CharacterID
	day      calendar.Day
	// party narrows every view.
	party rules.Party

	header      *header
	status      *statusLine
	toast       *toast
	panel       *panel
	recovery    *recoveryTab
	tabs        []*tab
	tab         *tab
	tabStrip    *widgets.Sketch
	partyFilter *widgets.Select
	pages       *fyne.Container
	content     *fyne.Container
}

func newWindow(app fyne.App) *Window {
	w := &Window{app: app, prefs: preferences{app.Preferences()}, patience: 200 * time.Millisecond, glance: 2 * time.Millisecond, now: time.Now}
	app.Settings().SetTheme(w.prefs.theme())
	w.window = app.NewWindow("Bedrest")
	w.window.SetPadded(false)
	w.frame = container.NewStack()
	least := canvas.NewRectangle(color.Transparent)
	least.SetMinSize(fyne.NewSize(leastWidth, leastHeight))
	w.window.SetContent(container.NewStack(least, w.frame))
	w.dialogs = widgets.NewDialogs(w.window.Canvas(), w.focusView)
	w.window.Resize(w.prefs.windowSize(1))
	return w
}

// listen hands the window its menus and its handlers, once the views are built.
func (w *Window) listen() {
	w.buildMenus()
	w.window.Canvas().SetOnTypedKey(w.onKey)
	w.window.Canvas().SetOnTypedRune(w.onRune)
	w.window.SetCloseIntercept(w.quit)
	w.window.SetOnDropped(w.onDropped)
}

func (w *Window) buildViews() {
	w.header, w.status, w.toast, w.panel = newHeader(w), newStatusLine(w), newToast(), newPanel(w)
	w.recovery = newRecoveryTab(w)
	w.tabs = w.newTabs()
	w.tab, w.tabs[0].view = w.tabs[0], w.recovery
	w.tabStrip, w.pages = widgets.NewSketch(0, 0, w.drawTabs), container.NewStack(w.recovery.object())
	w.partyFilter = widgets.NewSelect(0)
	w.partyFilter.OnEdit = w.onPartyFilter
	w.content = widgets.Arrange(w.arrange, w.header.object, w.tabStrip, w.partyFilter, w.pages, w.panel.object, w.status, w.toast)
}

func panelWidth(window float32) float32 { return float32(int(min(360, max(270, window*0.227)))) }

func (w *Window) arrange(area widgets.Box) {
	top := float32(headerHeight + tabsHeight)
	page := widgets.Box{Y: top, W: area.W, H: area.H - top - statusHeight}
	if w.panel.object.Visible() {
		width := panelWidth(area.W)
		page.W -= width
		widgets.Place(w.panel.object, widgets.Box{X: page.W, Y: top, W: width, H: page.H})
	}
	widgets.Place(w.header.object, widgets.Box{W: area.W, H: headerHeight})
	widgets.Place(w.tabStrip, widgets.Box{Y: headerHeight, W: area.W, H: tabsHeight})
	widgets.Place(w.partyFilter, widgets.Box{X: area.W - margin - partyFilterWidth, Y: headerHeight + 3, W: partyFilterWidth, H: tabsHeight - 9})
	widgets.Place(w.pages, page)
	widgets.Place(w.status, widgets.Box{Y: page.Bottom(), W: area.W, H: statusHeight})
	w.toast.placeIn(page)
}

// adopt makes a file the open one.
func (w *Window) adopt(file *persistence.File) {
	first := w.file == nil
	w.closeFile()
	w.file, w.campaign, w.trouble = file, file.Campaign(), nil
	w.selected, w.day, w.party = nil, w.campaign.Today, rules.Party{}
	w.toast.Hide()
	w.recovery.reset()
	w.resetTabs()
	w.refresh()
	w.retitle()
	w.prefs.remember(file.Path())
	if first {
		w.fill(w.content)
	}
	w.focusView()
	w.offerRealDays()
}

func (w *Window) retitle() {
	if title := w.campaign.Settings.Name + " - Bedrest"; title != w.window.Title() {
		w.window.SetTitle(title)
	}
}

func (w *Window) closeFile() {
	if w.file != nil {
		w.backupTried = time.Time{}
		_ = w.file.Close()
	}
}

// reload shows what the file now holds.
func (w *Window) reload() {
	before := w.campaign
	w.campaign = w.file.Campaign()
	if w.campaign.Today != before.Today {
		w.day = w.campaign.Today
		w.recovery.board.Home(w.day)
	}
	w.retitle()
	w.refresh()
}

// refresh redraws everything in view. A tab that is not in view catches up when it is shown.
func (w *Window) refresh() {
	w.refreshPartyFilter()
	w.selected = slices.DeleteFunc(w.selected, func(id journal.CharacterID) bool { return w.campaign.History(id) == nil })
	w.header.refresh()
	w.tabStrip.Refresh()
	w.refreshSelection()
}

func (w *Window) refreshSelection() {
	w.tab.view.refresh()
	if w.tab.hasPanel {
		w.panel.refresh()
	}
	w.status.refresh()
}

// choose selects characters and a day. Looking at a day is not moving today.
func (w *Window) choose(who []journal.CharacterID, day calendar.Day) {
	if !w.campaign.Calendar.Holds(day) {
		return
	}
	moved := day != w.day
	w.selected, w.day = who, day
	w.toast.Hide()
	w.refreshSelection()
	if h := w.chosen(); h != nil {
		w.recovery.board.RevealRow(h.ID)
	}
	if moved {
		w.recovery.board.RevealDay(day)
	}
}

// chosen is the character whom the side panel shows, or nil.
func (w *Window) chosen() *replay.History {
	if len(w.selected) == 0 {
		return nil
	}
	return w.campaign.History(w.selected[len(w.selected)-1])
}

func (w *Window) allChosen() []*replay.History {
	chosen := make([]*replay.History, len(w.selected))
	for i, id := range w.selected {
		chosen[i] = w.campaign.History(id)
	}
	return chosen
}

func (w *Window) teller() prose.Formatter { return prose.For(w.campaign) }

func (w *Window) fill(content fyne.CanvasObject) {
	w.frame.RemoveAll()
	w.frame.Add(content)
}
