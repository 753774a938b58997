// Package journaltab is the Journal tab: every entry as a sentence, with filters.
package journaltab

import (
	"cmp"
	"errors"
	"slices"

	"fyne.io/fyne/v2"

	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/rules/calendar"
	"bedrest/rules/edit"
	"bedrest/rules/journal"
	"bedrest/rules/prose"
	"bedrest/rules/replay"
)

const journalRowHeight = 28

// Tab lists every entry as a sentence.
type Tab struct {
	ui        *ui.UI
	list      *widgets.List
	Search    *widgets.Entry
	who, kind *widgets.Select
	footer    *widgets.Sketch
	content   *fyne.Container

	roster []journal.CharacterID // behind the options of `who`
	rows   []*journal.Entry
	listed journalQuery
	notes  map[string]string
	// selected follows an entry through edits. picked holds it and any others that are selected with it, and anchor starts a Shift range.
	selected, anchor journal.EntryID
	picked           map[journal.EntryID]bool
	// restoring holds while Refresh puts the selection back.
	restoring bool
	// game is the number of the game that is opened to its entries, or 0.
	game        int
	mend, games *widgets.Button
	buttons     *fyne.Container
	editEntry   func(*ui.UI, *journal.Entry)
	scrolled    bool
}

// Actions holds what the tab asks of other features.
type Actions struct {
	AddEntry  func(*ui.UI)
	EditEntry func(*ui.UI, *journal.Entry)
}

// ShowProblems lists only the entries that have a problem.
func (j *Tab) ShowProblems() {
	j.showOnly(problemsKind, 0)
	j.list.Select(0)
}

// ShowGames lists the games.
func (j *Tab) ShowGames() {
	opened := j.game
	j.showOnly(gamesKind, 0)
	if at := slices.IndexFunc(j.rows, func(e *journal.Entry) bool { return e.Game == opened }); at >= 0 {
		j.list.Select(at)
	} else {
		j.list.Select(len(j.rows) - 1)
	}
	j.ui.Host.FocusView()
}

func (j *Tab) showOnly(kind, game int) {
	j.game = game
	j.Search.SetText("")
	j.who.Pick(0)
	j.kind.Pick(kind)
	j.Refresh()
}

// onOpen opens a game in the list of games to its entries, and otherwise edits.
func (j *Tab) onOpen(row int) {
	if e := j.rows[row]; e.Event == journal.Game && j.kind.Index == gamesKind {
		j.showOnly(0, e.Game)
	} else {
		j.editEntry(j.ui, e)
	}
}

func (j *Tab) onFilter() {
	if j.kind.Index == gamesKind {
		j.game = 0
	}
	j.Refresh()
}

// onGamesButton goes to the list of games, or from there back to everything.
func (j *Tab) onGamesButton() {
	if j.kind.Index == gamesKind {
		j.showOnly(0, 0)
	} else {
		j.ShowGames()
	}
}

// New builds the tab for the open campaign.
func New(u *ui.UI, do Actions) *Tab {
	j := &Tab{
		ui: u, list: widgets.NewList(), Search: widgets.NewEntry("", "Find a name, a note or a word such as dying"),
		who: widgets.NewSelect(0), kind: widgets.NewSelect(0), roster: []journal.CharacterID{0}, notes: map[string]string{},
		editEntry: do.EditEntry, picked: map[journal.EntryID]bool{},
	}
	for _, kind := range entryKinds {
		j.kind.SetChoices(0, append(j.kind.Options, kind.label)...)
	}
	j.Search.OnEdit, j.who.OnEdit, j.kind.OnEdit = j.Refresh, j.Refresh, j.onFilter
	j.Search.OnKey = ui.LeavesSearch(j.Search, func() {
		u.Host.FocusView()
		if j.list.Selected < 0 {
			j.list.Select(j.list.RowAt(1))
		}
	})
	j.list.OnSelect = j.onSelect
	j.list.OnOpen, j.list.OnDelete = j.onOpen, j.onDelete
	j.list.Highlighted = func(row int) bool { return j.picked[j.rows[row].ID] }
	j.mend, j.games = widgets.NewButton("Mend all like it…", func() { j.withSelected(j.onMend) }), widgets.NewButton("Games", j.onGamesButton)
	j.footer = widgets.NewSketch(0, 0, j.drawFooter)
	filters := widgets.Row([]float32{2, 1, 1, 0.7}, j.Search, j.who, j.kind, j.games)
	buttons := widgets.PackedRow(
		widgets.NewButton("Add an entry…", u.Bind(do.AddEntry)), widgets.NewButton("Edit…", func() {
			j.withSelected(func(row int) { do.EditEntry(u, j.rows[row]) })
		}),
		widgets.NewButton("Move…", func() { j.withSelected(j.onMove) }),
		widgets.NewButton("Earlier", func() { j.Reorder(-1) }), widgets.NewButton("Later", func() { j.Reorder(1) }),
		widgets.NewButton("Delete", func() { j.withSelected(j.onDelete) }), j.mend,
	)
	j.buttons = buttons
	j.content = widgets.Arrange(func(area widgets.Box) {
		const top = 54
		widgets.Place(filters, widgets.Box{X: widgets.Margin, Y: 11, W: min(940, area.W-2*widgets.Margin), H: widgets.MinBox(filters).H})
		widgets.Place(j.list, widgets.Box{Y: top, W: area.W, H: area.H - top - widgets.FooterHeight})
		widgets.Place(j.footer, widgets.Box{Y: area.H - widgets.FooterHeight, W: area.W, H: widgets.FooterHeight})
		widgets.Place(buttons, widgets.Box{X: widgets.Margin, Y: area.H - widgets.FooterHeight + 10, W: widgets.MinBox(buttons).W, H: widgets.MinBox(buttons).H})
		if !j.scrolled {
			j.scrolled = true
			j.scrollToToday()
		}
	}, filters, j.list, j.footer, buttons)
	return j
}

// Object implements ui.Tab.
func (j *Tab) Object() fyne.CanvasObject { return j.content }

// Focusable implements ui.Tab.
func (j *Tab) Focusable() fyne.Focusable { return j.list }

// Refresh implements ui.Tab.
func (j *Tab) Refresh() {
	c := j.ui.Campaign()
	query := journalQuery{c, j.ui.Selection.Party, j.roster[j.who.Index], j.kind.Index, j.Search.Value(), j.game}
	if c.History(query.who) == nil {
		query.who = 0
	}
	if query == j.listed {
		return
	}
	if c != j.listed.campaign {
		names := []string{"Everyone"}
		j.roster = j.roster[:1]
		for _, h := range c.Roster {
			j.roster, names = append(j.roster, h.ID), append(names, h.Name)
		}
		j.who.SetChoices(slices.Index(j.roster, query.who), names...)
	}
	refiltered, was := c == j.listed.campaign, j.list.Selected
	j.listed, j.rows = query, query.rows(j.notes)
	j.list.Selected = -1
	if j.selected != 0 {
		j.list.Selected = slices.IndexFunc(j.rows, func(e *journal.Entry) bool { return e.ID == j.selected })
	}
	j.list.Empty = "No entry matches."
	if len(c.Journal()) == 0 {
		j.list.Empty = "Nothing has happened yet. Record a wound on the Recovery tab, or add an entry below."
	}
	if query.kind == gamesKind && query.search == "" {
		j.list.Empty = "No game is recorded yet. End of game session, above, records one."
	}
	j.list.Set(widgets.UniformRows(len(j.rows), journalRowHeight, j.drawRow))
	j.restoring = j.list.Selected >= 0
	if !j.restoring {
		clear(j.picked)
	}
	switch {
	case j.list.Selected >= 0:
		j.list.Select(j.list.Selected)
	case refiltered:
		j.scrollToToday()
	default:
		j.list.Select(min(was, len(j.rows)-1)) // the neighbour of a deleted entry
	}
	j.restoring = false
	j.refreshButtons()
}

func (j *Tab) refreshButtons() {
	if j.kind.Index == gamesKind {
		j.games.Relabel("All entries")
	} else {
		j.games.Relabel("Games")
	}
	hasProblem := j.list.Selected >= 0 && j.ui.Campaign().FaultOf(j.rows[j.list.Selected]) != replay.NoFault
	if hasProblem != j.mend.Visible() {
		widgets.SetVisible(j.mend, hasProblem)
		widgets.Rearrange(j.content)
		widgets.Rearrange(j.buttons)
	}
	j.footer.Refresh()
}

// firstAhead is the first row after today.
func (j *Tab) firstAhead() int {
	row, _ := slices.BinarySearchFunc(j.rows, j.ui.Campaign().Today+1, func(e *journal.Entry, day calendar.Day) int { return cmp.Compare(e.Day, day) })
	return row
}

func (j *Tab) scrollToToday() {
	j.list.ScrollTo(float32(j.firstAhead())*journalRowHeight - j.list.Area().H*0.75)
}

// onSelect takes the rest of the window to the entry, so that the other tabs and the status line show it too.
func (j *Tab) onSelect(row int) {
	e := j.rows[row]
	j.selected = e.ID
	if !j.restoring {
		j.pick(row, widgets.Modifiers())
	}
	j.refreshButtons()
	if e.Who != 0 {
		j.ui.Selection.Choose([]journal.CharacterID{e.Who}, j.ui.Selection.Day)
	}
	j.ui.Host.Point(prose.Join(". ", j.ui.Formatter().Entry(e, j.ui.Campaign().StepOf(e)), j.ui.Campaign().FaultOf(e).String()))
}

func (j *Tab) withSelected(act func(row int)) {
	if j.list.Selected < 0 {
		j.ui.Fail(errors.New("select an entry in the journal first"))
	} else {
		act(j.list.Selected)
	}
}

// Reorder moves the selected entry past the next in its day, or with -1 past the one before.
func (j *Tab) Reorder(direction int) {
	j.withSelected(func(row int) {
		var past *journal.Entry
		if next := row + direction; next >= 0 && next < len(j.rows) {
			past = j.rows[next]
		}
		if ch, err := edit.Reorder(j.ui.Campaign(), j.rows[row], past); err != nil {
			j.ui.Fail(err)
		} else {
			j.ui.CommitOrAsk(ch)
		}
	})
}

func (j *Tab) drawRow(p *widgets.Pen, row int, b widgets.Box) {
	c, e := j.ui.Campaign(), j.rows[row]
	name := widgets.Margin + min(170, b.W*0.16)
	text := widgets.Margin + min(340, b.W*0.31)
	right := b.Right() - widgets.Margin
	if first := row == 0 || j.rows[row-1].Day != e.Day; first || b.Y >= 0 && b.Y < b.H { // or the top row that shows whole
		font := widgets.Small()
		if e.Day == c.Today {
			font = font.Strong().Colored(p.Accent)
		}
		p.TextWithin(widgets.Margin, name-8, b.Middle(), c.Calendar.Text(e.Day), font)
		if first {
			p.Rule(0, b.Y, b.W)
		}
	}
	p.TextWithin(name, text-8, b.Middle(), cmp.Or(c.NameOf(e.Who), c.AccountName(e.Account)), widgets.Body().Strong())
	font, ahead := widgets.Body(), ""
	if e.Event == journal.Game {
		font = font.Strong()
		if j.game == 0 {
			right = p.LinkRight(right, b.Middle(), "Its entries", func() { j.showOnly(0, e.Game) }) - 12
		}
		right = p.TextRight(right, b.Middle(), prose.PlayedOn(e), widgets.Small()) - 12
	}
	if e.Day > c.Today {
		font, ahead = font.Colored(p.Muted), "to come"
	}
	right = p.TextRight(right, b.Middle(), prose.Join(", ", prose.Secrecy(e), ahead), widgets.Small().Colored(p.Bed)) - 8
	if fault := c.FaultOf(e); fault != replay.NoFault {
		reason := widgets.Small().Strong().Colored(p.Blood)
		right = p.TextRight(right, b.Middle(), reason.Fit(fault.String(), (right-text)/2), reason) - 8
	}
	p.TextWithin(text, right, b.Middle(), j.ui.Formatter().Entry(e, c.StepOf(e)), font)
}

func (j *Tab) drawFooter(p *widgets.Pen) {
	p.Rule(0, 0, p.W)
	count := prose.Count(len(j.ui.Campaign().Journal()), "entry")
	if len(j.rows) != len(j.ui.Campaign().Journal()) {
		count = prose.Number(len(j.rows)) + " of " + count
	}
	if len(j.picked) > 1 {
		count = prose.Number(len(j.picked)) + " selected; " + count
	}
	right := p.TextRight(p.W-widgets.Margin, p.H/2, count, widgets.Small())
	if j.game != 0 {
		p.LinkRight(right-12, p.H/2, "Game "+prose.Number(j.game)+" only. Show all", func() { j.showOnly(0, 0) })
	}
}
