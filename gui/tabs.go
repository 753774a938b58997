package gui

import (
	"slices"

	"fyne.io/fyne/v2"

	"bedrest/gui/character"
	"bedrest/gui/entries"
	"bedrest/gui/files"
	"bedrest/gui/game"
	"bedrest/gui/journaltab"
	"bedrest/gui/money"
	"bedrest/gui/month"
	"bedrest/gui/plan"
	"bedrest/gui/recovery"
	"bedrest/gui/setup"
	"bedrest/gui/treat"
	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/journal"
	"bedrest/rules/prose"
)

// tabs holds the open campaign's tabs. Each is built when it is first shown, so that launching pays for one.
type tabs struct {
	recovery *recovery.Tab
	month    *month.Tab
	journal  *journaltab.Tab
	plan     *plan.Tab
	ledger   *money.Tab
	inView   ui.Tab
}

type tabButton struct {
	title  string
	inView bool
	show   func()
}

func (m *mainWindow) tabButtons() []tabButton {
	t := &m.tabs
	return []tabButton{
		{"Recovery", t.inView == t.recovery, func() { m.showRecovery() }},
		{"Month", t.inView == t.month, m.showMonth},
		{"Journal", t.inView == t.journal, func() { m.showJournal() }},
		{"Plan care", t.inView == t.plan, m.showPlan},
		{ledgerTitle, t.inView == t.ledger, m.showLedger},
	}
}

// ledgerTitle is the tab that a DM who tracks no gold does not see.
const ledgerTitle = "Ledger"

// editEntry opens a game in its sheet, an order or what it is yet to give in the order's form, and any other entry in its own.
func editEntry(u *ui.UI, e *journal.Entry) {
	switch {
	case e.Event == journal.Game:
		game.Reopen(u, e.Game)
	case e.Expected():
		treat.EditOrder(u, u.Campaign().OrderOf(e))
	case e.Event == journal.Care:
		treat.EditOrder(u, e)
	default:
		entries.Edit(u, e)
	}
}

func (m *mainWindow) showLedger() {
	if m.tabs.ledger == nil {
		m.tabs.ledger = money.New(m.UI, editEntry)
	}
	m.showTab(m.tabs.ledger)
}

// forAccount runs a command for the account that the Ledger shows, or else the likeliest.
func (m *mainWindow) forAccount(run func(*ui.UI, journal.Account)) func(*ui.UI) {
	return func(u *ui.UI) {
		if m.tabs.inView == m.tabs.ledger {
			run(u, m.tabs.ledger.Account())
		} else {
			run(u, u.LikelyAccount())
		}
	}
}

func (m *mainWindow) recoveryInView() bool { return m.tabs.inView == m.tabs.recovery }

func (m *mainWindow) showRecovery() *recovery.Tab {
	if m.tabs.recovery == nil {
		m.tabs.recovery = recovery.New(m.UI, recovery.Actions{
			AddCharacter: character.Add, EditCharacter: character.Edit, SetParty: character.SetParty,
			AddEntry: entries.Add, EditEntry: editEntry, Schedule: treat.Schedule, ScheduleActivity: treat.ScheduleActivity,
			ApplyTyped: treat.ApplyTyped, Cure: treat.Cure, Heal: treat.Heal, Raise: treat.Raise, Scar: treat.Scar, Restore: treat.Restore,
			Afflict: treat.Afflict, Lift: treat.Lift, Tend: treat.Tend, RetypeRest: treat.RetypeRest, CopyStanding: files.CopyStanding,
			NextRound: treat.NextRound, GiveAid: treat.GiveAid, WaitUntilAwake: treat.WaitUntilAwake,
		})
	}
	m.showTab(m.tabs.recovery)
	return m.tabs.recovery
}

func (m *mainWindow) showMonth() {
	if m.tabs.month == nil {
		m.tabs.month = month.New(m.UI, month.Actions{
			AddNote: entries.AddDayNote, EditEntry: editEntry, Schedule: treat.Schedule, Advance: game.Advance,
			SetNextGame: game.SetNext, ShowRecovery: func() { m.showRecovery() },
		})
	}
	m.showTab(m.tabs.month)
}

func (m *mainWindow) showJournal() *journaltab.Tab {
	if m.tabs.journal == nil {
		m.tabs.journal = journaltab.New(m.UI, journaltab.Actions{AddEntry: entries.Add, EditEntry: editEntry})
	}
	m.showTab(m.tabs.journal)
	return m.tabs.journal
}

func (m *mainWindow) showPlan() {
	if m.tabs.plan == nil {
		m.tabs.plan = plan.New(m.UI, plan.Actions{CountPurse: money.Count, EditSources: setup.EditSources, EditOrder: treat.EditOrder})
	}
	m.showTab(m.tabs.plan)

}

func (m *mainWindow) showTab(tab ui.Tab) {
	if tab != m.tabs.inView {
		m.tabs.inView = tab
		m.page.Objects = []fyne.CanvasObject{tab.Object()}
		m.Toast.Hide()
		m.refreshTab()
		widgets.Rearrange(m.content)
		m.page.Refresh()
		m.tabStrip.Refresh()
	}
	m.FocusView()
}

func (m *mainWindow) drawTabs(p *widgets.Pen) {
	if m.Doc == nil {
		return
	}
	p.Rule(0, p.H-1, p.W)
	x := float32(widgets.Margin)
	for _, tab := range m.tabButtons() {
		if tab.title == ledgerTitle && !tab.inView && !m.Campaign().Ledger.InUse() {
			continue
		}
		font := widgets.Body().Sized(14).Colored(p.Muted)
		box := widgets.Box{X: x - 4, W: font.Strong().Width(tab.title) + 8, H: p.H}
		if tab.inView {
			font = font.Strong().Colored(p.Accent)
			p.Fill(widgets.Box{X: box.X, Y: p.H - 4, W: box.W, H: 3}, p.Accent)
		}
		p.TextCentred(box.X+box.W/2, p.H/2, tab.title, font)
		p.Link(box.Inset(-8, 0), tab.show)
		x += box.W + 16
	}
	problems, right := len(m.Campaign().Debts), p.W-widgets.Margin
	for _, h := range m.Campaign().Roster {
		problems += len(h.Problems)
	}
	if m.partyFilter.Visible() {
		right -= partyFilterWidth + widgets.Margin
	}
	if problems > 0 {
		left := p.TextRight(right, p.H/2, prose.Count(problems, "problem"), widgets.Small().Strong().Colored(p.Blood))
		p.Link(widgets.Box{X: left, W: right - left, H: p.H}, func() { m.showJournal().ShowProblems() })
	}
}

const partyFilterWidth = 180

// refreshPartyFilter offers the parties, if there is more than one to tell apart.
func (m *mainWindow) refreshPartyFilter() {
	parties := m.Campaign().Parties(m.Campaign().Today)
	at := slices.Index(parties, m.Selection.Party.Name)
	m.partyFilter.SetChoices(at+1, append([]string{"All parties"}, parties...)...)
	widgets.SetVisible(m.partyFilter, len(parties) > 1 || at >= 0)
}

func (m *mainWindow) onPartyFilter() {
	var party rules.Party
	if m.partyFilter.Index > 0 {
		party = rules.PartyNamed(m.partyFilter.Options[m.partyFilter.Index])
	}
	m.Selection.SetParty(party)
}

func (m *mainWindow) nextParty() {
	m.partyFilter.Pick((m.partyFilter.Index + 1) % len(m.partyFilter.Options))
}
